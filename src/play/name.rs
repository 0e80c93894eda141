//! What people are called.

use std::fmt;

use icu_normalizer::ComposingNormalizerBorrowed;
use icu_properties::{
    CodePointMapData, CodePointSetData,
    props::{DefaultIgnorableCodePoint, GeneralCategory, GeneralCategoryGroup},
};
use serde::{Deserialize, Serialize};

use crate::{
    notation::clean_name,
    rules::{ByColor, Color},
};

/// One line of text. Equal names are spelled alike; see [`Name::reads_like`] for the looser test.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "String")]
pub struct Name(String);

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum NameFault {
    #[error("a name needs at least one character that can be seen")]
    Blank,
    #[error("a name can have at most {} characters", Name::MAX_CHARS)]
    TooLong,
    #[error("someone who shares a browser with this player is already called {0}")]
    Taken(Name),
}

/// Unicode counts this as a symbol, but it is drawn as a space.
const BLANK_BRAILLE: char = '\u{2800}';

fn leaves_no_ink(symbol: char) -> bool {
    symbol.is_whitespace()
        || symbol == BLANK_BRAILLE
        || CodePointSetData::new::<DefaultIgnorableCodePoint>().contains(symbol)
}

/// These open or close a run of text in another direction, and one that is unpaired would reach
/// past the name into the sentence around it, even from inside `<bdi>`.
fn sets_direction(symbol: char) -> bool {
    matches!(symbol, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// Accents and formatting marks need a character to sit on.
fn stands_alone(symbol: char) -> bool {
    let category = CodePointMapData::<GeneralCategory>::new().get(symbol);
    !GeneralCategoryGroup::Mark.contains(category) && category != GeneralCategory::Format
}

impl Name {
    pub const MAX_CHARS: usize = 24;

    /// A name that a person is choosing now.
    pub fn typed(text: &str) -> Result<Self, NameFault> {
        let is_visible =
            |name: &String| name.chars().any(|it| !leaves_no_ink(it) && stands_alone(it));
        let name = clean_name(&text.replace(sets_direction, ""));
        let name = name.filter(is_visible).ok_or(NameFault::Blank)?;
        if name.chars().count() > Self::MAX_CHARS {
            Err(NameFault::TooLong)
        } else {
            Ok(Self(name))
        }
    }

    /// A name from a record or the database, which is never refused.
    pub fn recorded(mut name: String) -> Self {
        name.retain(|symbol| !sets_direction(symbol));
        Self(name)
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// Neither case, spacing nor the way that an accent is encoded tells two people apart.
    pub fn reads_like(&self, other: &Self) -> bool {
        as_read(&self.0) == as_read(&other.0)
    }
}

/// The side that has one of `names`, unless both have.
pub fn side_called(names: &[Name], sides: ByColor<Option<&str>>) -> Option<Color> {
    let is_called = |side: Option<&str>| {
        side.map(as_read).is_some_and(|side| names.iter().any(|name| as_read(&name.0) == side))
    };
    let called = sides.map(is_called);
    called.find(|&it| it).filter(|_| called.black != called.white)
}

/// Text without what [`Name::reads_like`] overlooks.
pub(super) fn as_read(text: &str) -> String {
    let ink = text.chars().filter(|&symbol| !leaves_no_ink(symbol));
    let composed = ComposingNormalizerBorrowed::new_nfkc().normalize_iter(ink);
    composed.collect::<String>().to_lowercase()
}

impl From<String> for Name {
    fn from(name: String) -> Self {
        Self::recorded(name)
    }
}

impl fmt::Display for Name {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(formatter)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_that_cannot_be_seen_is_blank() {
        for text in
            ["", " \t", "\u{200b}", "\u{3164}\u{2800}", "\u{202e}\u{fe0f}", "\u{301}", "\u{ad}"]
        {
            assert_eq!(Name::typed(text), Err(NameFault::Blank), "{text:?}");
        }
        for text in ["Zoë", "ゆき", "👩‍👧", "7"] {
            assert_eq!(Name::typed(text).unwrap().as_str(), text);
        }
        assert_eq!(Name::typed(&"é".repeat(25)), Err(NameFault::TooLong));
    }

    #[test]
    fn no_name_can_turn_the_text_around_it() {
        let text = "\u{2069}\u{202e}שרה \u{2067}B\u{202c}";
        let read = serde_json::from_value(text.into()).unwrap();
        for name in [Name::typed(text).unwrap(), Name::recorded(text.into()), read] {
            assert_eq!(name.as_str(), "שרה B");
        }
    }

    #[test]
    fn names_that_look_alike_read_alike() {
        let reads_like_zoe =
            |text| Name::typed(text).unwrap().reads_like(&Name::typed("Zoë").unwrap());
        assert!(["ZOË", "Zoe\u{308}", "Zo\u{200b}ë", "Ｚｏë "].into_iter().all(reads_like_zoe));
        assert!(!reads_like_zoe("Zoe"));
    }
}
