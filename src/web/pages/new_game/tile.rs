//! An opponent as something to tap: a picture, a name, and its place on the ladder.

use super::choices::Pick;
use crate::{
    coach::Concept,
    opponent::{Dial, LADDER, Level, Rung},
    play::Player,
    web::{
        pages::{parts::Portrait, prelude::*},
        words::levels,
    },
};

/// Renders as what goes inside a button or a link.
#[derive(Clone, Template)]
#[template(path = "new_game/tile.html")]
pub struct Tile {
    pub(super) pick: Pick,
    pub(super) portrait: Portrait,
    pub(super) name: Who,
    pub(super) about: Message,
    pub(super) weakness: Option<Concept>,
    rating: Option<u16>,
    is_beaten: bool,
}

impl askama::filters::HtmlSafe for Tile {}

impl Tile {
    /// Every rung, weakest first.
    pub fn ladder(beaten: &[Level]) -> Vec<Self> {
        let tile = |Rung { level, .. }| Self {
            is_beaten: beaten.contains(&level),
            ..Self::level(level, Dial::default())
        };
        LADDER.map(tile).into()
    }

    pub(super) fn level(level: Level, dial: Dial) -> Self {
        Self {
            pick: Pick::Level(level),
            portrait: Portrait::of(level),
            name: Who::Level(level),
            about: levels::about(level, dial),
            weakness: level.profile().weakness,
            rating: Rung::of(level).map(|rung| rung.rating),
            is_beaten: false,
        }
    }

    pub(super) fn guest() -> Self {
        Self {
            pick: Pick::Guest,
            portrait: Portrait::PEOPLE,
            name: Who::Guest,
            about: Message::AboutGuest,
            weakness: None,
            rating: None,
            is_beaten: false,
        }
    }

    pub(super) fn player(player: &Player) -> Self {
        let (pick, name) = (Pick::Player(player.id), player.into());
        Self {
            pick,
            name,
            portrait: Portrait::of_player(player),
            about: Message::AboutPlayer,
            ..Self::guest()
        }
    }

    /// The New game page, with this opponent featured.
    pub fn address(&self) -> Address {
        routes::NewGame.with([("level", self.pick)])
    }
}
