//! Searching a record of many games, and choosing which of them to import.

use askama::Template;
use serde::Deserialize;

use super::{
    address::{Address, Destination},
    error::{Answer, PageError},
    extract::{Post, Query},
    frame::Frame,
    import::save,
    notice::Notice,
    routes::{self, Held},
    summary::Summary,
    visit::Visit,
};
use crate::{
    notation::{GameDate, Record, clean_name, parse_moves, start_text},
    play::Table,
    rules::Square,
    service::{Reading, UploadId},
    web::words::{Message, filters},
};

const PAGE_SIZE: usize = 50;
/// Enough of a game's moves to tell it from another with no names.
const MOVES_SHOWN: usize = 6;

struct Row {
    /// The whole game, so that a choice outlives the file that it was made from.
    packed: String,
    summary: Summary,
    opening: Vec<Square>,
}

#[derive(Template)]
#[template(path = "import_choice.html")]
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
    let files =
        visit.service.held_upload(&visit.visitor.browser, upload).ok_or(PageError::UploadGone)?;
    Ok(visit.service.read_records(files).await?)
}

pub async fn show(_: routes::ImportChoice, visit: Visit, Query(held): Query<Held>) -> Answer {
    let (search, skip) = (held.search.clone().unwrap_or_default(), held.skip.unwrap_or_default());
    let choose = move |mut records: Vec<Record>| {
        let total = records.len();
        records.retain(|record| record.matches(&search));
        let row = |record: Record| Row {
            packed: pack(&record),
            opening: record.game.plies().iter().take(MOVES_SHOWN).map(|ply| ply.square).collect(),
            summary: Summary::of_record(&Table::imported(record)),
        };
        (total, records.len(), records.into_iter().skip(skip).take(PAGE_SIZE).map(row).collect())
    };
    let (total, found, rows) = reread(&visit, held.upload).await?.digest(choose).await?;
    visit.frame.render(&ChoicePage { frame: &visit.frame, held, total, found, rows })
}

pub async fn import_found(Post { visit, form, .. }: Post<routes::ImportFound, Held>) -> Answer {
    let mut reading = reread(&visit, form.upload).await?;
    reading.records.retain(|record| record.matches(form.search.as_deref().unwrap_or_default()));
    save(&visit, reading).await
}

/// Names hold no control characters, so a tab cannot be mistaken.
fn pack(record: &Record) -> String {
    let parts = [
        start_text(record.game.start()),
        Some(record.game.transcript()),
        record.black.clone(),
        record.white.clone(),
        record.event.clone(),
        record.date.map(|date| date.to_string()),
        record.resigned.map(|color| color.to_string()),
    ];
    parts.map(Option::unwrap_or_default).join("\t")
}

fn unpack(value: &str) -> Result<Record, PageError> {
    let mut parts = value.split('\t').map(|part| Some(part).filter(|it| !it.is_empty()));
    let [start, moves, black, white, event, date, resigned] =
        [(); 7].map(|()| parts.next().flatten());
    let game = parse_moves(start, moves.unwrap_or_default())?;
    let [black, white, event] = [black, white, event].map(|name| name.and_then(clean_name));
    let resigned =
        resigned.filter(|_| game.position().turn().is_some()).and_then(|it| it.parse().ok());
    Ok(Record { game, black, white, event, date: date.and_then(GameDate::parse), resigned })
}

/// The value of each `record` box that is ticked.
#[derive(Deserialize)]
#[serde(from = "Vec<(String, String)>")]
pub struct Ticked {
    records: Vec<String>,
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
            records: fields.into_iter().filter(|it| it.0 == "record").map(|it| it.1).collect(),
            upload,
        }
    }
}

pub async fn import_ticked(
    Post { route, visit, form, .. }: Post<routes::ImportChoice, Ticked>,
) -> Answer {
    if form.records.is_empty() {
        let list =
            form.upload.map_or(routes::Import.address(), |it| route.with(Held::first_page(it)));
        return visit.announce(Notice::NoneTicked, list);
    }
    if form.records.len() > PAGE_SIZE {
        return Err(PageError::Unreadable(Some("record".into())));
    }
    let records = form.records.iter().map(|value| unpack(value)).collect::<Result<_, _>>()?;
    save(&visit, visit.service.hold_records(records).await?).await
}
