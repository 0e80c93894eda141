//! Stepping through a game: one of the player's own, or one that a link carries.

use askama::Template;
use axum::{
    extract::{Path, Query},
    http::HeaderMap,
};
use serde::Deserialize;

use super::{
    Answer, Frame,
    board::BoardView,
    frame::{Visit, query},
    render,
};
use crate::{
    coach::{self},
    notation::{Format, Record, parse_moves, start_text},
    opponent::Level,
    play::GameId,
    play::Origin,
    play::Standing,
    rules::{Color, Game, Ply},
    service::SavedGame,
};

#[derive(Deserialize)]
pub struct Place {
    start: Option<String>,
    #[serde(default)]
    moves: String,
    /// How many moves to show. All by default.
    at: Option<usize>,
}

#[derive(Template)]
#[template(path = "replay.html")]
struct ReplayPage<'a> {
    frame: Frame,
    game: &'a Game,
    saved: Option<&'a SavedGame>,
    at: usize,
    last: Option<&'a Ply>,
    board: BoardView,
    opening: Option<&'static str>,
    /// This page's path, ready for `at=N`.
    path: String,
    /// The query that names the position on show.
    position: String,
    address: String,
    transcript: String,
}

/// A query that carries a game's start and moves, and nothing about who played it.
pub fn position_query(game: &Game) -> String {
    query([("start", start_text(game.start()).as_deref()), ("moves", Some(&game.transcript()))])
}

fn page(
    visit: &Visit,
    headers: &HeaderMap,
    game: &Game,
    saved: Option<&SavedGame>,
    at: Option<usize>,
) -> Answer {
    let at = at.unwrap_or(usize::MAX).min(game.len());
    let (shown, last) = (game.truncated(at), &game.plies()[at.saturating_sub(1)..at]);
    render(&ReplayPage {
        frame: visit.frame(),
        game,
        saved,
        at,
        last: last.first(),
        board: BoardView::of(shown.position()).showing(last).animating(last, &[]),
        opening: coach::opening_name(&shown),
        path: match saved {
            Some(saved) => format!("/games/{}?", saved.id),
            None => format!("/position?{}&", position_query(game)),
        },
        position: position_query(&shown),
        address: visit.site.address(headers),
        transcript: Format::Txt.write(&Record { game: game.clone(), ..Record::default() }),
    })
}

pub async fn saved_game(
    visit: Visit,
    headers: HeaderMap,
    Path(id): Path<GameId>,
    Query(place): Query<Place>,
) -> Answer {
    let saved = visit.service.game(visit.visitor.owner()?, id).await?;
    page(&visit, &headers, &saved.table.game, Some(&saved), place.at)
}

pub async fn shared_position(
    visit: Visit,
    headers: HeaderMap,
    Query(place): Query<Place>,
) -> Answer {
    page(&visit, &headers, &parse_moves(place.start.as_deref(), &place.moves)?, None, place.at)
}
