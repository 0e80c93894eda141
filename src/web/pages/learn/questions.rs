//! The questions that people ask.

use crate::web::pages::prelude::*;

#[derive(Template)]
#[template(path = "learn/questions.html")]
struct QuestionsPage<'a> {
    frame: &'a Frame,
}

pub async fn show(_: routes::Questions, visit: Visit) -> Answer {
    visit.frame.render(&QuestionsPage { frame: &visit.frame })
}
