//! The questions that people ask.

use askama::Template;

use crate::web::{
    pages::{error::Answer, parts::Frame, request::Visit, routes},
    words::{Message, filters},
};

#[derive(Template)]
#[template(path = "learn/questions.html")]
struct QuestionsPage<'a> {
    frame: &'a Frame,
}

pub async fn show(_: routes::Questions, visit: Visit) -> Answer {
    visit.frame.render(&QuestionsPage { frame: &visit.frame })
}
