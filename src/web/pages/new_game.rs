//! Choosing an opponent and starting a game, from the beginning or from any position.

use askama::Template;
use axum::{Form, extract::Query};
use serde::Deserialize;

use super::{Answer, Frame, board::BoardView, frame::Visit, render};
use crate::{
    notation::parse_moves,
    opponent::{Dial, Level},
    play::{GameId, Handicap, Refusal, Rival},
    rules::{Color, Game},
    service::Error,
    service::NewGame,
    service::SavedGame,
    service::Start,
    web::Failure,
};

/// The form's value for a game with no computer.
const TWO_PEOPLE: &str = "two";

#[derive(Deserialize)]
pub struct Choices {
    level: Option<String>,
    color: Option<Color>,
    random_opening: Option<String>,
    /// The position to play on from.
    start: Option<String>,
    moves: Option<String>,
    /// The unfinished game that the person has agreed to set aside.
    replaces: Option<GameId>,
}

#[derive(Template)]
#[template(path = "new_game.html")]
struct NewGamePage<'a> {
    frame: Frame,
    choices: &'a Choices,
    level: Option<Level>,
    color: Color,
    dial: Dial,
    unfinished: Option<&'a SavedGame>,
    from: Option<BoardView>,
}

impl Choices {
    /// `Some(None)` is a game for two people.
    fn level(&self) -> Result<Option<Option<Level>>, Failure> {
        let read = |name: &str| match Level::named(name) {
            None if name != TWO_PEOPLE => Err(Failure::BadValue("there is no such level".into())),
            level => Ok(level),
        };
        self.level.as_deref().map(read).transpose()
    }

    fn position(&self) -> Result<Option<Game>, Failure> {
        if self.start.is_none() && self.moves.is_none() {
            return Ok(None);
        }
        let game = parse_moves(self.start.as_deref(), self.moves.as_deref().unwrap_or_default())?;
        game.position().turn().map(|_| Some(game)).ok_or(Error::from(Refusal::GameOver).into())
    }
}

fn unfinished(visit: &Visit) -> Option<&SavedGame> {
    visit.visitor.game.as_ref().filter(|game| game.table.is_open() && game.table.person_has_moved())
}

pub async fn show(visit: Visit, Query(choices): Query<Choices>) -> Answer {
    let last = visit.visitor.game.as_ref().map(|game| &game.table);
    let from = choices.position()?;
    let mover = from.as_ref().and_then(|game| game.position().turn());
    let dial = match visit.visitor.id() {
        Some(player) => visit.service.dial(player).await?,
        None => Dial::default(),
    };
    render(&NewGamePage {
        frame: visit.frame(),
        level: choices
            .level()?
            .unwrap_or(last.map_or(Some(Level::default()), |table| table.level())),
        color: choices
            .color
            .or(mover)
            .or(last.and_then(|table| table.lone_person()))
            .unwrap_or_default(),
        choices: &choices,
        dial,
        unfinished: unfinished(&visit),
        from: from.map(|game| BoardView::of(game.position())),
    })
}

pub async fn start(visit: Visit, Form(choices): Form<Choices>) -> Answer {
    // The form may have been sent from a page that knew of no unfinished game.
    if unfinished(&visit).is_some_and(|game| choices.replaces != Some(game.id)) {
        return show(visit, Query(choices)).await;
    }
    let start = match choices.position()? {
        Some(game) => Start::From(game),
        None if choices.random_opening.is_some() => Start::BalancedOpening(Handicap::NONE),
        None => Start::Standard(Handicap::NONE),
    };
    let level = choices.level()?.unwrap_or(Some(Level::default()));
    let rival = level.map_or(Rival::Guest(None), Rival::Computer);
    let new = NewGame { rival, seat: choices.color.unwrap_or_default(), start };
    visit.service.start_game(&visit.visitor, new).await?;
    visit.redirect("/")
}
