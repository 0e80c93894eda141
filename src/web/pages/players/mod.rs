//! The people who share a browser, and the browsers that share a player.

mod family;
mod link;
mod list;

use crate::web::pages::prelude::*;

pub fn routes() -> Router<App> {
    Router::new()
        .typed_get(list::show)
        .typed_get(family::show)
        .form(list::add)
        .form(list::rename)
        .form(list::switch)
        .typed_get(list::confirm_sign_out)
        .form(list::sign_out)
        .typed_get(list::confirm_delete)
        .form(list::delete)
        .typed_get(link::show_code)
        .form(link::issue)
        .typed_get(link::show)
        .form(link::redeem)
}
