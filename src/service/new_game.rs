//! The choices that set up a game.

use crate::{
    play::{ExplorerFilter, Handicap, Origin, PlayerId, Rival, Table, TimeControl},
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
    pub clock: Option<TimeControl>,
    /// The explorer's games from which the computer draws its replies.
    pub drawn_from: Option<ExplorerFilter>,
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
        let (clock, drawn_from) =
            (table.clock.as_ref().map(|it| it.control), table.drawn_from.clone());
        Self { rival: Rival::from(&table.seats[!seat]), seat, start, clock, drawn_from }
    }
}
