//! The question that comes before anything that cannot be taken back. Each says what is lost.

use askama::Template;

use super::{diagram::Diagram, frame::Frame, icon::Icon, summary::Summary};
use crate::{
    service::SavedGame,
    web::{
        pages::{
            error::Answer,
            routes::{self, Address, Destination},
        },
        words::{Message, filters},
    },
};

#[derive(Template)]
#[template(path = "parts/confirmation.html")]
pub struct Confirmation<'a> {
    frame: &'a Frame,
    heading: Message,
    /// The game that it is about.
    game: Option<&'a SavedGame>,
    consequences: Vec<Message>,
    /// Each way to go ahead: the words on its button, and what it posts.
    answers: Vec<(Message, Address)>,
    refusal: (Message, Address),
}

impl<'a> Confirmation<'a> {
    pub fn new(frame: &'a Frame, heading: Message, consequences: Vec<Message>) -> Self {
        let refusal = (Message::Cancel, routes::Board.address());
        Self { frame, heading, game: None, consequences, answers: Vec::new(), refusal }
    }

    pub fn about(self, game: &'a SavedGame) -> Self {
        Self { game: Some(game), ..self }
    }

    pub fn answer(mut self, words: Message, post: impl Destination) -> Self {
        self.answers.push((words, post.address()));
        self
    }

    pub fn or(self, words: Message, back_to: impl Destination) -> Answer {
        self.frame.render(&Self { refusal: (words, back_to.address()), ..self })
    }
}
