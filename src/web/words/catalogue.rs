//! One language's messages, and how a phrase is put into its words.

use std::borrow::Cow;

use askama::filters::{Html, escape};
use fluent_bundle::{FluentArgs, FluentResource, FluentValue, concurrent::FluentBundle};

pub struct Catalogue {
    pub language: &'static str,
    bundle: FluentBundle<FluentResource>,
    /// By number, each message's id, and its words if it has no variables. A board says over a
    /// hundred of those.
    messages: Vec<(&'static str, Option<String>)>,
}

impl Catalogue {
    /// The name under which templates are given their catalogue.
    pub const KEY: &str = "catalogue";

    pub(super) fn new(
        language: &'static str,
        source: &str,
        ids: impl Iterator<Item = &'static str>,
    ) -> Option<Self> {
        let mut bundle = FluentBundle::new_concurrent(vec![language.parse().ok()?]);
        // Text browsers print Fluent's isolation marks, so people's text gets `<bdi>` instead.
        bundle.set_use_isolating(false);
        bundle.add_resource(FluentResource::try_new(source.to_owned()).ok()?).ok()?;
        let mut catalogue = Self { language, bundle, messages: Vec::new() };
        catalogue.messages =
            ids.map(|id| (id, catalogue.format(id, None).map(Cow::into_owned))).collect();
        Some(catalogue)
    }

    /// For words that go to a program, and not into a page.
    pub fn plain(&'static self, phrase: impl Phrase) -> String {
        phrase.say(Voice::Plain(self)).into_owned()
    }

    /// `None` if there is no such message, or it needs something that `arguments` lacks.
    pub(super) fn format(&self, id: &str, arguments: Option<&FluentArgs>) -> Option<Cow<'_, str>> {
        let (pattern, mut errors) = (self.bundle.get_message(id)?.value()?, Vec::new());
        let text = self.bundle.format_pattern(pattern, arguments, &mut errors);
        errors.is_empty().then_some(text)
    }
}

/// A language, and whether its words are going into HTML or into plain text.
#[derive(Clone, Copy)]
pub enum Voice {
    Html(&'static Catalogue),
    Plain(&'static Catalogue),
}

impl Voice {
    pub(super) fn message(
        self,
        number: usize,
        variables: &[(&'static str, &dyn Phrase)],
    ) -> Cow<'static, str> {
        let (Self::Html(catalogue) | Self::Plain(catalogue)) = self;
        let (id, fixed) = &catalogue.messages[number];
        if let Some(words) = fixed.as_deref().filter(|_| variables.is_empty()) {
            return words.into();
        }
        let arguments =
            variables.iter().map(|&(name, value)| (name, value.argument(self))).collect();
        catalogue.format(id, Some(&arguments)).unwrap_or_else(|| {
            tracing::error!("the message {id} cannot be said in {}", catalogue.language);
            (*id).into()
        })
    }

    /// Text that must not be taken for markup.
    pub(super) fn literal(self, text: &str) -> String {
        match self {
            Self::Html(_) => {
                escape(text, Html).map_or_else(|never| match never {}, |it| it.to_string())
            }
            Self::Plain(_) => text.to_owned(),
        }
    }

    /// A person's own text, which may also run from right to left.
    pub(super) fn quoted(self, text: &str) -> String {
        match self {
            Self::Html(_) => format!("<bdi>{}</bdi>", self.literal(text)),
            Self::Plain(_) => text.to_owned(),
        }
    }
}

/// Something that can be said, alone or as a variable of a message.
pub trait Phrase {
    fn say(&self, voice: Voice) -> Cow<'static, str>;

    fn argument(&self, voice: Voice) -> FluentValue<'static> {
        FluentValue::String(self.say(voice))
    }
}

impl<T: Phrase + ?Sized> Phrase for &T {
    fn say(&self, voice: Voice) -> Cow<'static, str> {
        (**self).say(voice)
    }

    fn argument(&self, voice: Voice) -> FluentValue<'static> {
        (**self).argument(voice)
    }
}
