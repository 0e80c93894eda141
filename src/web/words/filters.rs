//! How templates say a phrase, in the language that their page is being rendered in.

use std::borrow::Cow;

use askama::{Values, filters::Safe, get_value};

use super::catalogue::{Catalogue, Phrase, Voice};

fn catalogue(values: &dyn Values) -> askama::Result<&'static Catalogue> {
    get_value(values, Catalogue::KEY).copied()
}

/// Says a phrase in a page's body. The catalogue's own markup is kept, and all else is escaped.
#[askama::filter_fn]
pub fn say(phrase: impl Phrase, values: &dyn Values) -> askama::Result<Safe<Cow<'static, str>>> {
    Ok(Safe(phrase.say(Voice::Html(catalogue(values)?))))
}

/// Says a phrase in a title or an attribute, where there can be no markup.
#[askama::filter_fn]
pub fn plain(phrase: impl Phrase, values: &dyn Values) -> askama::Result<Cow<'static, str>> {
    Ok(phrase.say(Voice::Plain(catalogue(values)?)))
}
