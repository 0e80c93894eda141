//! A saved game in a line or two, for lists and for questions about it.

use askama::Template;

use crate::{
    service::SavedGame,
    web::words::{Message, filters, game as words},
};

#[derive(Template)]
#[template(path = "parts/summary.html")]
pub struct Summary {
    result: Message,
    pairing: Message,
    length: Message,
    date: jiff::civil::Date,
    remarks: Vec<Message>,
}

impl askama::filters::HtmlSafe for Summary {}

impl Summary {
    pub fn of(SavedGame { table, created_at, .. }: &SavedGame) -> Self {
        Self {
            result: words::result(table),
            pairing: words::pairing(table),
            length: Message::MoveCount { count: table.game.len().into() },
            date: created_at.date(),
            remarks: words::remarks(table),
        }
    }
}
