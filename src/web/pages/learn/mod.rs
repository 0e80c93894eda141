//! The pages that teach.

mod exercise;
mod home;
mod lesson;
mod questions;

use crate::web::pages::prelude::*;

pub fn routes() -> Router<App> {
    Router::new()
        .typed_get(home::show)
        .typed_get(questions::show)
        .typed_get(lesson::show)
        .typed_get(exercise::show)
        .form(exercise::answer)
}
