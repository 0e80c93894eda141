//! A player's preferences and API token.

mod preferences;
mod token;

pub use self::preferences::Shown;
use crate::web::pages::prelude::*;

pub fn routes() -> Router<App> {
    Router::new()
        .typed_get(preferences::show)
        .form(preferences::save)
        .form(preferences::save_overlays)
        .typed_get(token::show)
        .typed_get(token::confirm_replace)
        .form(token::issue)
        .typed_get(token::confirm_revoke)
        .form(token::revoke)
}
