//! Bringing in a game from elsewhere. Nothing is saved until one whole game has been chosen.

use std::sync::Arc;

use askama::Template;
use axum::response::IntoResponse;
use serde::{Deserialize, Serialize};

use super::{
    address::Destination,
    error::{Answer, PageError},
    error_page::describe,
    extract::{Post, Query, Upload},
    frame::Frame,
    notice::Notice,
    routes,
    visit::Visit,
};
use crate::{
    notation::{self, Record, clean_name, parse_moves, start_text},
    play::Name,
    rules::Color,
    service::{Arrival, Error, UploadId},
    web::{
        body::BodyLimit,
        words::{Message, Who, filters},
    },
};

#[derive(Template)]
#[template(path = "import.html")]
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

#[derive(Serialize, Deserialize)]
pub struct Held {
    upload: UploadId,
}

pub async fn read(Post { visit, form, .. }: Post<routes::Import, Upload>) -> Answer {
    let source: Arc<[u8]> = if form.file.is_empty() { &form.text } else { &form.file }[..].into();
    let only = |records: Vec<Record>| <[Record; 1]>::try_from(records).ok();
    let result = match visit.service.read_records(Arc::clone(&source), only).await {
        Ok(Some([record])) => save(&visit, record).await,
        Ok(None) => {
            let upload = visit.service.hold_upload(&visit.visitor.browser, source);
            visit.redirect(routes::ImportChoice.with(Held { upload }))
        }
        Err(error) => Err(error.into()),
    };
    // Whatever went wrong, the pasted text comes back with the reason.
    result.or_else(|error| {
        let (frame, text) = (&visit.frame, notation::decode(&form.text));
        let page = ImportPage { frame, text, error: Some(describe(&error, frame).1) };
        Ok((error.status(), frame.render(&page)?).into_response())
    })
}

#[derive(Template)]
#[template(path = "import_choice.html")]
struct ChoicePage<'a> {
    frame: &'a Frame,
    records: Vec<Record>,
}

impl ChoicePage<'_> {
    fn question(&self) -> Message {
        Message::ImportWhich { count: self.records.len().into() }
    }

    fn options(&self) -> impl Iterator<Item = (String, Message)> {
        (1_usize..).zip(&self.records).map(|(number, record)| {
            let (game, end) = (&record.game, record.game.position());
            let [who, rival] = Color::BOTH.map(|color| {
                let name = color.pick(&record.black, &record.white).clone();
                name.map_or(Who::Side(color), |name| Who::Named(Name::recorded(name)))
            });
            let [own, theirs] = Color::BOTH.map(|color| end.count(color).into());
            let squares = game.plies().iter().take(4).map(|ply| ply.square).collect();
            let (number, count) = (number.into(), game.len().into());
            (
                pack(record),
                Message::ImportOption { number, who, own, rival, theirs, count, squares },
            )
        })
    }
}

pub async fn offer_choice(
    _: routes::ImportChoice,
    visit: Visit,
    Query(held): Query<Held>,
) -> Answer {
    let Visit { service, visitor, frame, .. } = visit;
    let source = service.held_upload(&visitor.browser, held.upload).ok_or(PageError::UploadGone)?;
    service
        .read_records(source, move |records| frame.render(&ChoicePage { frame: &frame, records }))
        .await?
}

/// A whole game as one form value, so that a choice outlives the file that it was made from.
/// Names hold no control characters, so a tab cannot be mistaken.
fn pack(record: &Record) -> String {
    let parts = [
        start_text(record.game.start()),
        Some(record.game.transcript()),
        record.black.clone(),
        record.white.clone(),
    ];
    parts.map(Option::unwrap_or_default).join("\t")
}

fn unpack(value: &str) -> Result<Record, PageError> {
    let mut parts = value.split('\t').map(|part| Some(part).filter(|it| !it.is_empty()));
    let [start, moves, black, white] = [(); 4].map(|()| parts.next().flatten());
    let game = parse_moves(start, moves.unwrap_or_default())?;
    let [black, white] = [black, white].map(|name| name.and_then(clean_name));
    Ok(Record { game, black, white, ..Record::default() })
}

#[derive(Deserialize)]
pub struct Choice {
    record: Option<String>,
}

pub async fn choose(Post { visit, form, .. }: Post<routes::ImportChoice, Choice>) -> Answer {
    save(&visit, unpack(&form.record.ok_or(Error::NotFound)?)?).await
}

async fn save(visit: &Visit, record: Record) -> Answer {
    let player = visit.service.enrol(&visit.visitor).await?.player;
    let (game, arrival) = visit.service.import(player, record).await?;
    let notice = if arrival == Arrival::New { Notice::Imported } else { Notice::AlreadyImported };
    visit.announce(notice, routes::Game(game))
}
