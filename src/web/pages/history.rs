//! The list of a player's games, and downloading or deleting them.

use askama::Template;
use serde::{Deserialize, Serialize};

use super::{
    address::{Address, Destination},
    error::Answer,
    extract::{Post, Pressed, Query},
    frame::Frame,
    notice::Notice,
    routes::{self, BoardForm},
    summary::Summary,
    visit::Visit,
};
use crate::{
    notation::Format,
    play::GameId,
    service::{HistoryPage, Listing, SavedGame},
    web::{
        records::download,
        words::{Message, filters},
    },
};

const PAGE_SIZE: u8 = 20;

#[derive(Serialize, Deserialize)]
pub struct Paging {
    before: Option<GameId>,
}

#[derive(Template)]
#[template(path = "history.html")]
struct GamesPage<'a> {
    frame: &'a Frame,
    games: Vec<SavedGame>,
    is_first_page: bool,
    older: Option<Address>,
}

pub async fn list(
    route: routes::Games,
    visit: Visit,
    Query(Paging { before }): Query<Paging>,
) -> Answer {
    let HistoryPage { games, older } = match visit.visitor.id() {
        Some(player) => visit.service.history(player, before, PAGE_SIZE, Listing::Played).await?,
        None => HistoryPage::default(),
    };
    let older = older.map(|game| route.with(Paging { before: Some(game) }));
    visit.frame.render(&GamesPage {
        frame: &visit.frame,
        games,
        is_first_page: before.is_none(),
        older,
    })
}

#[derive(Deserialize)]
pub struct Wanted {
    #[serde(default)]
    format: Format,
}

pub async fn download_one(
    routes::Download(id): routes::Download,
    visit: Visit,
    Query(Wanted { format }): Query<Wanted>,
) -> Answer {
    let game = visit.service.game(visit.visitor.owner()?, id).await?;
    Ok(download(id, format, format.write(&game.record())))
}

/// One of the files that a long history is downloaded in.
#[derive(Serialize, Deserialize)]
pub struct Part {
    part: Option<usize>,
    before: Option<GameId>,
}

#[derive(Template)]
#[template(path = "download_parts.html")]
struct PartsPage<'a> {
    frame: &'a Frame,
    parts: Vec<(Message, Address)>,
}

/// Every file can be imported again, so a history that is too long for one comes as a list of parts.
pub async fn download_all(
    route: routes::DownloadAll,
    visit: Visit,
    Query(asked): Query<Part>,
) -> Answer {
    let player = visit.visitor.owner()?;
    let export = visit.service.export(player, asked.before).await?;
    let mut starts = match (asked.part, export.older) {
        (Some(part), _) => {
            return Ok(download(format_args!("games-{part}"), Format::Pgn, export.text));
        }
        (None, None) => return Ok(download("games", Format::Pgn, export.text)),
        (None, older) => vec![None, older],
    };
    while let Some(older) = visit.service.export(player, starts[starts.len() - 1]).await?.older {
        starts.push(Some(older));
    }
    let part = |(number, before): (usize, _)| {
        (
            Message::DownloadPart { number: number.into() },
            route.with(Part { part: Some(number), before }),
        )
    };
    visit.frame.render(&PartsPage {
        frame: &visit.frame,
        parts: (1..).zip(starts.into_iter().rev()).map(part).collect(),
    })
}

pub async fn delete(Post { route, visit, .. }: Post<routes::DeleteGame, Pressed>) -> Answer {
    let was_there = visit.service.delete_game(visit.visitor.owner()?, route.0).await?;
    visit.announce(
        if was_there { Notice::GameDeleted } else { Notice::GameAlreadyGone },
        routes::Games,
    )
}
