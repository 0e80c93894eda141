//! Puzzles.

mod drill;
mod endgame;
mod feedback;
mod home;
mod mistakes;
mod moments;
mod rated;
mod round;
pub(super) mod sheet;
mod tried;

use crate::web::pages::prelude::*;

pub fn routes() -> Router<App> {
    Router::new()
        .typed_get(home::show)
        .typed_get(rated::next)
        .typed_get(rated::of_the_day)
        .typed_get(rated::show)
        .form(rated::answer)
        .typed_get(mistakes::show)
        .form(mistakes::answer)
        .typed_get(endgame::new)
        .typed_get(endgame::show)
        .typed_get(moments::show)
        .typed_get(drill::show)
        .form(drill::answer)
        .form(round::begin)
        .typed_get(round::show)
        .form(round::answer)
}
