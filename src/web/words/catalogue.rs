//! One language's messages, and how a phrase is put into its words.

use std::{borrow::Cow, collections::HashMap};

use askama::filters::{Html, escape};
use fluent_bundle::{FluentArgs, FluentResource, FluentValue, concurrent::FluentBundle};

pub struct Catalogue {
    pub language: &'static str,
    bundle: FluentBundle<FluentResource>,
    /// The words of each message that has no variables. They are formatted once, because a board
    /// says over a hundred of them.
    fixed: HashMap<&'static str, String>,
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
        let mut catalogue = Self { language, bundle, fixed: HashMap::new() };
        catalogue.fixed =
            ids.filter_map(|id| Some((id, catalogue.format(id, None)?.into_owned()))).collect();
        Some(catalogue)
    }

    /// Says a phrase with no markup, as the API needs it.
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
    pub(super) fn with(self, catalogue: &'static Catalogue) -> Self {
        match self {
            Self::Html(_) => Self::Html(catalogue),
            Self::Plain(_) => Self::Plain(catalogue),
        }
    }

    /// `None` if this language lacks the message, or uses a variable that it is not given.
    pub(super) fn message(self, id: &str, variables: &Variables) -> Option<Cow<'static, str>> {
        let (Self::Html(catalogue) | Self::Plain(catalogue)) = self;
        catalogue.fixed.get(id).map(Cow::from).or_else(|| {
            let arguments = variables.iter().map(|&(name, value)| (name, value.argument(self)));
            catalogue.format(id, Some(&arguments.collect()))
        })
    }

    /// Keeps words on one line. A browser would otherwise break a score after its dash.
    pub(super) fn unbroken(self, words: Cow<'_, str>) -> Cow<'_, str> {
        match self {
            Self::Html(_) => format!("<bdi class=\"unbroken\">{words}</bdi>").into(),
            Self::Plain(_) => words,
        }
    }

    /// Escapes text that must not be taken for markup.
    pub(super) fn literal(self, text: &str) -> String {
        match self {
            Self::Html(_) => {
                escape(text, Html).map_or_else(|never| match never {}, |it| it.to_string())
            }
            Self::Plain(_) => text.to_owned(),
        }
    }

    /// Escapes a person's own text, and isolates it in case it runs from right to left.
    pub(super) fn quoted(self, text: &str) -> String {
        match self {
            Self::Html(_) => format!("<bdi>{}</bdi>", self.literal(text)),
            Self::Plain(_) => text.to_owned(),
        }
    }
}

pub(super) type Variables<'a> = [(&'static str, &'a dyn Phrase)];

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
