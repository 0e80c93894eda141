//! A saved game in a line or two, for lists and for questions about it.

use askama::Template;

use crate::{
    notation::GameDate,
    play::Table,
    service::SavedGame,
    web::words::{Message, Text, filters, game as words},
};

#[derive(Template)]
#[template(path = "parts/summary.html")]
pub struct Summary {
    result: Message,
    pairing: Message,
    length: Message,
    event: Option<Text>,
    date: Option<GameDate>,
    remarks: Vec<Message>,
}

impl askama::filters::HtmlSafe for Summary {}

impl Summary {
    pub fn of(SavedGame { table, created_at, .. }: &SavedGame) -> Self {
        let date = table.date(created_at.date());
        Self { date, remarks: words::remarks(table), ..Self::of_record(table) }
    }

    /// For a game that is not saved, and so has only the date that its record gives.
    pub fn of_record(table: &Table) -> Self {
        Self {
            result: words::result(table),
            pairing: words::pairing(table),
            length: Message::MoveCount { count: table.game.len().into() },
            event: table.occasion.event.clone().map(Text),
            date: table.occasion.date,
            remarks: Vec::new(),
        }
    }
}
