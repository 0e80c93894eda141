//! The list of a player's games, and downloading or deleting them.

use askama::Template;
use axum::extract::{Path, Query};
use serde::Deserialize;

use super::{Answer, Frame, frame::Visit, render};
use crate::{
    notation::Format,
    opponent::Level,
    play::GameId,
    play::Origin,
    play::Standing,
    rules::Color,
    service::HistoryPage,
    service::Listing,
    web::records::{FormatQuery, download, record_of},
};

const PAGE_SIZE: u8 = 20;

#[derive(Deserialize)]
pub struct Paging {
    before: Option<GameId>,
}

#[derive(Template)]
#[template(path = "history.html")]
struct GamesPage {
    frame: Frame,
    page: HistoryPage,
    is_first_page: bool,
}

pub async fn list(visit: Visit, Query(Paging { before }): Query<Paging>) -> Answer {
    let page = match visit.visitor.id() {
        Some(player) => visit.service.history(player, before, PAGE_SIZE, Listing::Played).await?,
        None => HistoryPage::default(),
    };
    render(&GamesPage { frame: visit.frame(), page, is_first_page: before.is_none() })
}

pub async fn download_one(
    visit: Visit,
    Path(id): Path<GameId>,
    Query(FormatQuery { format }): Query<FormatQuery>,
) -> Answer {
    let game = visit.service.game(visit.visitor.owner()?, id).await?;
    Ok(download(id, format, format.write(&record_of(&game.table))))
}

pub async fn download_all(visit: Visit) -> Answer {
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

pub async fn delete(visit: Visit, Path(id): Path<GameId>) -> Answer {
    visit.service.delete_game(visit.visitor.owner()?, id).await?;
    visit.redirect("/games")
}
