//! The front page: the game on the board.

mod advice;
mod board;
mod clocks;
mod confirm;
mod ending;
mod turns;
mod welcome;

use crate::web::pages::prelude::*;

pub fn routes() -> Router<App> {
    Router::new()
        .typed_get(board::show)
        .form(turns::play)
        .form(turns::hint)
        .form(turns::take_back)
        .form(turns::pause)
        .form(turns::resume)
        .form(clocks::check)
        .typed_get(confirm::undo)
        .form(turns::undo)
        .typed_get(confirm::resign)
        .form(turns::resign)
}
