//! Bringing in games from elsewhere. One game is saved at once, and several are offered first.

use askama::Template;
use axum::response::IntoResponse;

use crate::{
    notation,
    service::{Files, Imported, Reading},
    web::{
        body::BodyLimit,
        pages::{
            error::{Answer, PageError},
            parts::{Frame, Icon},
            request::{Notice, Post, Upload, Visit, error_page::describe},
            routes::{self, Destination, Held},
        },
        words::{Message, filters},
    },
};

/// A longer paste was not typed, and escaped for the page it could be five times the size.
const MOST_ECHOED: usize = 1 << 20;

#[derive(Template)]
#[template(path = "games/import.html")]
struct ImportPage<'a> {
    frame: &'a Frame,
    text: String,
    error: Option<Vec<Message>>,
}

impl ImportPage<'_> {
    fn file_label() -> Message {
        Message::ImportFile { limit: BodyLimit::RECORD_MIB.into() }
    }
}

pub async fn show(_: routes::Import, visit: Visit) -> Answer {
    visit.frame.render(&ImportPage { frame: &visit.frame, text: String::new(), error: None })
}

pub async fn read(Post { visit, form, .. }: Post<routes::Import, Upload>) -> Answer {
    let Upload { text, files } = form;
    let attempt = async {
        let files = files?;
        let files: Files = if files.is_empty() { [text.to_vec()].into() } else { files.into() };
        let reading = visit.service.records.read_records(Files::clone(&files)).await?;
        if reading.records.len() == 1 {
            return save(&visit, reading).await;
        }
        let upload = visit.service.records.hold_upload(&visit.visitor.browser, files);
        visit.redirect(routes::ImportChoice.with(Held::first_page(upload)))
    };
    // Whatever went wrong, the pasted text comes back with the reason.
    attempt.await.or_else(|error: PageError| {
        let (frame, text) =
            (&visit.frame, notation::decode(if text.len() > MOST_ECHOED { &[] } else { &text }));
        let page = ImportPage { frame, text, error: Some(describe(&error, frame).1) };
        Ok((error.status(), frame.render(&page)?).into_response())
    })
}

/// Imports the games, and leads to the one game or to the list.
pub async fn save(visit: &Visit, reading: Reading) -> Answer {
    let player = visit.service.players.enrol(&visit.visitor).await?.player;
    match visit.service.records.import(player, reading).await? {
        Imported { added: 1, known: 0, last: Some(game) } => {
            visit.announce(Notice::Imported, routes::Game(game))
        }
        Imported { added: 0, known: 1, last: Some(game) } => {
            visit.announce(Notice::AlreadyImported, routes::Game(game))
        }
        Imported { added, known, .. } => {
            visit.announce(Notice::ImportedMany { added, known }, routes::Games)
        }
    }
}
