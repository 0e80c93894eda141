//! The analysis board, which shows saved games, shared positions and the coach's lines alike, and
//! the pages around it.

mod explorer;
mod help;
mod move_list;
mod openings;
mod opinion;
mod remarks;
mod save;
mod score_sheet;
mod set_up;
mod tools;
mod viewer;
mod viewing;

use crate::web::pages::prelude::*;

pub fn routes() -> Router<App> {
    Router::new()
        .typed_get(viewer::saved_game)
        .typed_get(viewer::linked_game::<super::routes::Analysis>)
        .typed_get(viewer::linked_game::<super::routes::Position>)
        .form(viewer::look_deeper)
        .typed_get(help::ask)
        .form(help::accept)
        .typed_get(set_up::show)
        .typed_get(save::show)
        .form(save::save)
        .typed_get(score_sheet::show)
        .typed_get(openings::show)
}
