//! The pages that teach.

mod exercise;
mod home;
mod lesson;
mod questions;

use axum::Router;
use axum_extra::routing::RouterExt;

use super::request::Forms;
use crate::web::app::App;

pub fn routes() -> Router<App> {
    Router::new()
        .typed_get(home::show)
        .typed_get(questions::show)
        .typed_get(lesson::show)
        .typed_get(exercise::show)
        .form(exercise::answer)
}
