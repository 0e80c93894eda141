//! Bringing in a game from elsewhere. Nothing is saved until one whole game has been chosen.

use askama::Template;
use axum::{Form, body::Bytes, extract::Multipart, response::IntoResponse};
use serde::Deserialize;

use super::{Answer, Frame, frame::Visit, render};
use crate::{
    notation::{self, Record, clean_name, parse_moves, start_text},
    rules::Color,
    service::Error,
    web::Failure,
};

#[derive(Template)]
#[template(path = "import.html")]
struct ImportPage {
    frame: Frame,
    text: String,
    error: Option<String>,
}

#[derive(Template)]
#[template(path = "import_choice.html")]
struct ChoicePage {
    frame: Frame,
    records: Vec<Record>,
}

/// A whole game as one form value, so that the server need remember nothing between the pages.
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

fn unpack(value: &str) -> Result<Record, Failure> {
    let mut parts = value.split('\t').map(|part| Some(part).filter(|it| !it.is_empty()));
    let [start, moves, black, white] = [(); 4].map(|()| parts.next().flatten());
    let game = parse_moves(start, moves.unwrap_or_default())?;
    Ok(Record {
        game,
        black: black.and_then(clean_name),
        white: white.and_then(clean_name),
        ..Record::default()
    })
}

pub async fn show(visit: Visit) -> Answer {
    render(&ImportPage { frame: visit.frame(), text: String::new(), error: None })
}

enum Reading {
    One(Box<Record>),
    Many(Answer),
}

pub async fn read(visit: Visit, mut form: Multipart) -> Answer {
    let unreadable = |_| Failure::Malformed("the upload could not be read".into());
    let (mut text, mut file) = (Bytes::new(), Bytes::new());
    while let Some(field) = form.next_field().await.map_err(unreadable)? {
        let target = if field.name() == Some("file") { &mut file } else { &mut text };
        *target = field.bytes().await.map_err(unreadable)?;
    }

    let frame = visit.frame();
    let digest = move |records: Vec<Record>| match <[Record; 1]>::try_from(records) {
        Ok([record]) => Reading::One(Box::new(record)),
        Err(records) => Reading::Many(render(&ChoicePage { frame, records })),
    };
    let source = if file.is_empty() { text.clone() } else { file };
    let result = match visit.service.read_records(source, digest).await {
        Ok(Reading::Many(page)) => return page,
        Ok(Reading::One(record)) => save(&visit, *record).await,
        Err(error) => Err(error.into()),
    };
    // Whatever went wrong, the pasted text comes back with the reason.
    result.or_else(|failure| {
        let page = ImportPage {
            frame: visit.frame(),
            text: notation::decode(&text),
            error: Some(failure.to_string()),
        };
        Ok((failure.status_and_code().0, render(&page)?).into_response())
    })
}

#[derive(Deserialize)]
pub struct Choice {
    record: Option<String>,
}

pub async fn choose(visit: Visit, Form(choice): Form<Choice>) -> Answer {
    save(&visit, unpack(&choice.record.ok_or(Error::NotFound)?)?).await
}

async fn save(visit: &Visit, record: Record) -> Answer {
    let (id, _) =
        visit.service.import(visit.service.enrol(&visit.visitor).await?.player, record).await?;
    visit.redirect(format_args!("/games/{id}"))
}
