//! The languages, one for each folder under `templates/locales`, and choosing among them.

use std::sync::{LazyLock, OnceLock};

use axum::http::HeaderValue;
use fluent_langneg::{NegotiationStrategy, negotiate_languages};
use unic_langid::LanguageIdentifier;

use super::{catalogue::Catalogue, message::Message};
use crate::play::Settings;

pub struct Language {
    /// Such as `de` or `zh-Hans`.
    pub tag: &'static str,
    pub(super) source: &'static str,
    /// The source is parsed when it is first wanted, since most households read only one language.
    catalogue: OnceLock<Catalogue>,
}

include!(concat!(env!("OUT_DIR"), "/languages.rs"));

/// The languages that an `Accept-Language` header asks for, best first. An entry that is malformed,
/// or whose weight is not above 0 and at most 1, asks for nothing.
fn preferences(header: &str) -> impl Iterator<Item = LanguageIdentifier> {
    let read = |entry: &str| {
        let entry = entry.to_ascii_lowercase().replace([' ', '\t'], "");
        let (tag, weight) = entry.split_once(";q=").unwrap_or((&entry, "1"));
        let weight = weight.parse().ok().filter(|it: &f32| 0.0 < *it && *it <= 1.0)?;
        Some((tag.parse().ok()?, weight))
    };
    let mut entries: Vec<_> = header.split(',').filter_map(read).collect();
    entries.sort_by(|first, second| second.1.total_cmp(&first.1));
    entries.into_iter().map(|it| it.0)
}

impl Language {
    const fn new(tag: &'static str, source: &'static str) -> Self {
        Self { tag, source, catalogue: OnceLock::new() }
    }

    /// English comes first.
    pub fn all() -> &'static [Self] {
        &LANGUAGES
    }

    pub fn tagged(tag: &str) -> Option<&'static Self> {
        LANGUAGES.iter().find(|language| language.tag == tag)
    }

    /// The language that a player picked, if this build has it.
    pub fn picked_in(settings: Settings) -> Option<&'static Self> {
        Self::tagged(&settings.language?)
    }

    /// The player's pick, or else the browser's.
    pub fn for_reader(settings: Settings, accepted: Option<&HeaderValue>) -> &'static Self {
        Self::picked_in(settings).unwrap_or_else(|| Self::accepted_by(accepted))
    }

    /// The best answer to an `Accept-Language` header, or else English.
    pub fn accepted_by(header: Option<&HeaderValue>) -> &'static Self {
        static OFFERED: LazyLock<Vec<LanguageIdentifier>> = LazyLock::new(|| {
            LANGUAGES.iter().map(|language| language.tag.parse().unwrap_or_default()).collect()
        });
        let header = header.and_then(|it| it.to_str().ok()).unwrap_or_default();
        // Another script of the same language is nearer than English.
        let widened = |tag: LanguageIdentifier| {
            let bare = LanguageIdentifier::from_parts(tag.language, None, None, &[]);
            [tag, bare]
        };
        let wanted = Vec::from_iter(preferences(header).flat_map(widened));
        let best = negotiate_languages(&wanted, &OFFERED, None, NegotiationStrategy::Matching);
        &LANGUAGES[OFFERED.iter().position(|it| Some(&it) == best.first()).unwrap_or(0)]
    }

    pub fn catalogue(&'static self) -> &'static Catalogue {
        self.catalogue.get_or_init(|| {
            Catalogue::new(self.tag, self.source, Message::INDEX.iter().map(|it| it.0))
                .expect("a test has loaded every catalogue")
        })
    }

    /// What the language calls itself.
    pub fn name(&'static self) -> String {
        self.catalogue().plain(Message::LanguageName)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_weight_that_is_not_a_fraction_asks_for_nothing() {
        let many = (0..21).map(|it| format!("de;q={},", if it % 3 == 0 { "NaN" } else { "0.1" }));
        for (header, expected) in [
            (many.collect::<String>() + "fr;q=0.5", "fr"),
            ("de;q=NaN, es;q=inf, fr;q=2, zh;q=-1, ja ; Q=0.2".into(), "ja"),
            ("de;q=0, ;;, *".into(), "en"),
            ("fr;q=0.5, es, de".into(), "es"),
        ] {
            assert_eq!(Language::accepted_by(header.parse().ok().as_ref()).tag, expected);
        }
    }
}
