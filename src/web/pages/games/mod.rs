//! A player's saved games: their list and reviews, and moving them in and out.

mod claims;
mod delete;
mod download;
pub(super) mod import;
mod import_choice;
mod list;
mod moment;
mod review;

use crate::web::pages::prelude::*;

pub fn routes() -> Router<App> {
    Router::new()
        .typed_get(list::list)
        .typed_get(download::download_all)
        .typed_get(download::download_one)
        .typed_get(delete::confirm)
        .form(delete::delete)
        .typed_get(delete::confirm_found)
        .form(delete::delete_found)
        .form(claims::claim_one)
        .form(claims::mark_xot)
        .typed_get(claims::show_names)
        .form(claims::claim_by_name)
        .typed_get(review::show)
        .typed_get(import::show)
        .form(import::read)
        .typed_get(import_choice::show)
        .form(import_choice::choose)
}
