//! The analysis board, which shows saved games, studies, shared positions and the coach's lines alike, and
//! the pages around it.

mod editing;
mod explorer;
mod help;
mod move_list;
mod openings;
mod opinion;
mod particulars;
mod remarks;
mod save;
mod score_sheet;
mod set_up;
mod study_details;
mod tools;
mod viewer;
mod viewing;

use crate::web::pages::prelude::*;

pub fn routes() -> Router<App> {
    Router::new()
        .typed_get(viewer::saved_game)
        .typed_get(viewer::linked_game::<super::routes::Analysis>)
        .typed_get(viewer::linked_game::<super::routes::Position>)
        .typed_get(viewer::saved_study)
        .form(editing::keep_as_study)
        .form(editing::edit)
        .typed_get(editing::show_note)
        .form(editing::save_note)
        .typed_get(study_details::show)
        .form(study_details::save)
        .form(viewer::look_deeper)
        .typed_get(help::ask)
        .form(help::accept)
        .typed_get(set_up::show)
        .typed_get(save::show)
        .form(save::save)
        .typed_get(score_sheet::show)
        .typed_get(openings::show)
}
