//! Bringing in games from elsewhere. One game is saved at once, and several are offered first.

use std::sync::Arc;

use axum::response::IntoResponse;

use crate::{
    notation::{self, Record, RecordList},
    service::Imported,
    web::{
        body::BodyLimit,
        pages::{
            prelude::*,
            request::{Upload, error_page::describe},
            routes::UploadView,
        },
    },
};

/// A refused paste comes back in the form up to this size. Escaping can make it five times as large.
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
        let (files, records) = (files?, &visit.service.records);
        let list = records.read(if files.is_empty() { vec![text.clone()] } else { files }).await?;
        if list.len() == 1 {
            return save_one(&visit, list.get(0)).await;
        }
        let upload = records.uploads.keep(&visit.visitor.browser, list);
        visit.redirect(routes::ImportChoice.with(UploadView::first_page(upload)))
    };
    // Whatever went wrong, the pasted text comes back with the reason.
    attempt.await.or_else(|error: PageError| {
        let (frame, text) =
            (&visit.frame, notation::decode(if text.len() > MOST_ECHOED { &[] } else { &text }));
        let page = ImportPage { frame, text, error: Some(describe(&error, frame).1) };
        Ok((error.status(), frame.render(&page)?).into_response())
    })
}

/// Imports a single game, and leads to it.
pub async fn save_one(visit: &Visit, record: Record) -> Answer {
    let mut list = RecordList::default();
    list.push(record).map_err(notation::RecordError::from)?;
    announce(visit, &save(visit, Arc::new(list), vec![0]).await?)
}

pub async fn save(
    visit: &Visit,
    list: Arc<RecordList>,
    chosen: Vec<usize>,
) -> Result<Imported, PageError> {
    let actor = visit.service.players.enrol(&visit.visitor).await?;
    Ok(visit.service.records.import(actor.player, list, chosen, actor.now).await?)
}

/// Says what was imported, on the page of the one game or on the list of games.
pub fn announce(visit: &Visit, imported: &Imported) -> Answer {
    match *imported {
        Imported { added: 1, known: 0, last: Some(game), .. } => {
            visit.announce(Notice::Imported, routes::Game(game))
        }
        Imported { added: 0, known: 1, last: Some(game), .. } => {
            visit.announce(Notice::AlreadyImported, routes::Game(game))
        }
        Imported { added, known, .. } => {
            visit.announce(Notice::ImportedMany { added, known }, routes::Games)
        }
    }
}
