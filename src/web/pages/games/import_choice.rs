//! Searching a record of many games, and choosing which of them to import.

use askama::Template;
use serde::Deserialize;

use super::import::save;
use crate::{
    notation::{Record, clean_name, parse_moves},
    play::Table,
    rules::Square,
    service::{Reading, UploadId},
    web::{
        pages::{
            error::{Answer, PageError},
            parts::{Frame, Icon, Summary},
            request::{Notice, Post, Query, Visit},
            routes::{self, Address, Destination, Held},
        },
        words::{Message, filters},
    },
};

const PAGE_SIZE: usize = 50;
/// Enough of a game's moves to tell it from another with no names.
const MOVES_SHOWN: usize = 6;

struct Row {
    /// The upload, and the game's place in it.
    ticket: String,
    summary: Summary,
    opening: Vec<Square>,
}

#[derive(Template)]
#[template(path = "games/import_choice.html")]
struct ChoicePage<'a> {
    frame: &'a Frame,
    held: Held,
    total: usize,
    found: usize,
    rows: Vec<Row>,
}

impl ChoicePage<'_> {
    fn count(&self) -> Vec<Message> {
        let found =
            (self.found < self.total).then(|| Message::ImportFound { count: self.found.into() });
        [Message::ImportHolds { count: self.total.into() }].into_iter().chain(found).collect()
    }

    fn all_label(&self) -> Message {
        let count = self.found.into();
        if self.found < self.total {
            Message::ImportAllFound { count }
        } else {
            Message::ImportAll { count }
        }
    }

    fn search(&self) -> Address {
        routes::ImportChoice.with(Held::first_page(self.held.upload))
    }

    /// The other pages of the list, with the words on their links.
    fn neighbours(&self) -> impl Iterator<Item = (Message, Address)> {
        let skip = self.held.skip.unwrap_or_default();
        let earlier = (skip > 0).then(|| (Message::ImportEarlier, skip.saturating_sub(PAGE_SIZE)));
        let later = skip
            .checked_add(PAGE_SIZE)
            .filter(|&it| it < self.found)
            .map(|it| (Message::ImportLater, it));
        let page = |skip| routes::ImportChoice.with(Held { skip: Some(skip), ..self.held.clone() });
        earlier.into_iter().chain(later).map(move |(label, skip)| (label, page(skip)))
    }
}

async fn reread(visit: &Visit, upload: UploadId) -> Result<Reading, PageError> {
    let files = visit
        .service
        .records
        .held_upload(&visit.visitor.browser, upload)
        .ok_or(PageError::UploadGone)?;
    Ok(visit.service.records.read_records(files).await?)
}

pub async fn show(_: routes::ImportChoice, visit: Visit, Query(held): Query<Held>) -> Answer {
    let (search, skip) = (held.search.clone().unwrap_or_default(), held.skip.unwrap_or_default());
    let choose = move |records: Vec<Record>| {
        let total = records.len();
        let found: Vec<_> = records.iter().enumerate().filter(|it| it.1.matches(&search)).collect();
        let row = |&(index, record): &(usize, &Record)| Row {
            ticket: format!("{}.{index}", held.upload.0),
            opening: record.game.plies().iter().take(MOVES_SHOWN).map(|ply| ply.square).collect(),
            summary: Summary::of_record(&Table::imported(record.clone())),
        };
        (total, found.len(), found.iter().skip(skip).take(PAGE_SIZE).map(row).collect())
    };
    let (total, found, rows) = reread(&visit, held.upload).await?.digest(choose).await?;
    visit.frame.render(&ChoicePage { frame: &visit.frame, held, total, found, rows })
}

pub async fn import_found(Post { visit, form, .. }: Post<routes::ImportFound, Held>) -> Answer {
    let mut reading = reread(&visit, form.upload).await?;
    reading.records.retain(|record| record.matches(form.search.as_deref().unwrap_or_default()));
    save(&visit, reading).await
}

/// What a `record` field can hold.
enum Ticket {
    Held(UploadId, usize),
    /// The start, moves and two names, between tabs, as a program may send them.
    Whole(String),
}

impl From<String> for Ticket {
    fn from(value: String) -> Self {
        let held = |(upload, index): (&str, &str)| {
            Some(Self::Held(UploadId(upload.parse().ok()?), index.parse().ok()?))
        };
        value.split_once('.').and_then(held).unwrap_or(Self::Whole(value))
    }
}

fn unpack(value: &str) -> Result<Record, PageError> {
    let mut parts = value.split('\t').map(|part| Some(part).filter(|it| !it.is_empty()));
    let [start, moves, black, white] = [(); 4].map(|()| parts.next().flatten());
    let game = parse_moves(start, moves.unwrap_or_default())?;
    let [black, white] = [black, white].map(|name| name.and_then(clean_name));
    Ok(Record { game, black, white, ..Record::default() })
}

/// Each `record` box that is ticked.
#[derive(Deserialize)]
#[serde(from = "Vec<(String, String)>")]
pub struct Ticked {
    tickets: Vec<Ticket>,
    upload: Option<UploadId>,
}

impl From<Vec<(String, String)>> for Ticked {
    fn from(fields: Vec<(String, String)>) -> Self {
        let upload = fields
            .iter()
            .find(|it| it.0 == "upload")
            .and_then(|it| it.1.parse().ok())
            .map(UploadId);
        Self {
            tickets: fields
                .into_iter()
                .filter(|it| it.0 == "record")
                .map(|it| it.1.into())
                .collect(),
            upload,
        }
    }
}

pub async fn import_ticked(
    Post { route, visit, form, .. }: Post<routes::ImportChoice, Ticked>,
) -> Answer {
    let reading = match form.tickets.first() {
        None => {
            let list =
                form.upload.map_or(routes::Import.address(), |it| route.with(Held::first_page(it)));
            return visit.announce(Notice::NoneTicked, list);
        }
        Some(Ticket::Whole(value)) => {
            visit.service.records.hold_records(vec![unpack(value)?]).await?
        }
        Some(&Ticket::Held(upload, _)) => {
            let is_ticked = |place| {
                form.tickets.iter().any(
                    |it| matches!(*it, Ticket::Held(id, index) if (id, index) == (upload, place)),
                )
            };
            let (mut reading, mut places) = (reread(&visit, upload).await?, 0..);
            reading.records.retain(|_| places.next().is_some_and(is_ticked));
            reading
        }
    };
    save(&visit, reading).await
}
