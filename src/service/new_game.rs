//! The choices that set up a game.

use crate::{
    play::{Handicap, Origin, PlayerId, Rival, Table},
    rules::{Color, Game},
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Start {
    Standard(Handicap),
    BalancedOpening(Handicap),
    From(Game),
}

#[derive(Clone, Debug, PartialEq)]
pub struct NewGame {
    pub rival: Rival,
    /// The seat of the player who starts the game. Any handicap is as they see it.
    pub seat: Color,
    pub start: Start,
}

impl NewGame {
    /// How `table` was set up, as `player` would ask for it.
    pub fn like(table: &Table, player: PlayerId) -> Self {
        let seat = table.seat_of(player).unwrap_or_default();
        let start = match (table.origin, table.given) {
            (Origin::Played, 0) => Start::Standard(table.handicap(seat)),
            (Origin::Played, _) => Start::BalancedOpening(table.handicap(seat)),
            _ => Start::From(table.game.truncated(table.given)),
        };
        Self { rival: Rival::from(&table.seats[!seat]), seat, start }
    }
}
