//! The list of a player's games, and downloading or deleting them.

use askama::Template;
use serde::{Deserialize, Serialize};

use super::{
    address::{Address, Destination},
    error::Answer,
    extract::{Post, Pressed, Query},
    frame::Frame,
    notice::Notice,
    routes::{self, Seen},
    summary::Summary,
    visit::Visit,
};
use crate::{
    notation::Format,
    play::GameId,
    service::{HistoryPage, Listing, SavedGame},
    web::{
        records::{download, record_of},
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
    Ok(download(id, format, format.write(&record_of(&game.table))))
}

pub async fn download_all(_: routes::DownloadAll, visit: Visit) -> Answer {
    let (player, mut text, mut before) = (visit.visitor.owner()?, String::new(), None);
    loop {
        let page = visit.service.history(player, before, u8::MAX, Listing::Played).await?;
        text.extend(page.games.iter().map(|game| Format::Pgn.write(&record_of(&game.table))));
        before = page.older;
        if before.is_none() {
            return Ok(download("games", Format::Pgn, text));
        }
    }
}

pub async fn delete(Post { route, visit, .. }: Post<routes::DeleteGame, Pressed>) -> Answer {
    let was_there = visit.service.delete_game(visit.visitor.owner()?, route.0).await?;
    visit.announce(
        if was_there { Notice::GameDeleted } else { Notice::GameAlreadyGone },
        routes::Games,
    )
}
