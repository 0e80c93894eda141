//! The study room: a player's studies and collections, and the ways into the analysis board.

pub(super) mod collections;
mod guess;
mod home;
mod records;

use crate::web::pages::prelude::*;

pub fn routes() -> Router<App> {
    Router::new()
        .typed_get(home::show)
        .typed_get(home::confirm_delete)
        .form(home::delete)
        .typed_get(records::show_import)
        .form(records::import)
        .typed_get(records::download_one)
        .typed_get(records::download_all)
        .typed_get(collections::show)
        .form(collections::upload)
        .typed_get(collections::confirm_delete)
        .form(collections::delete)
        .typed_get(guess::show)
}
