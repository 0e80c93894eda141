//! What counts as help. A helped seat's win is counted apart, and does not raise Match me.

use serde::{Deserialize, Serialize};

use super::Table;
use crate::rules::{Color, Position, Square, Symmetry};

/// What the coach is saying about the position on the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Advice {
    /// The first step of a hint.
    Idea,
    Square,
    /// This move is a blunder, and waits to be taken back or played.
    Warning(Square),
}

#[derive(Clone, Copy, Debug)]
pub enum Help {
    /// A hint, a warning or the overlay of values. It helps whoever is to move.
    Advice,
    Undo(Color),
}

impl Table {
    /// Marks a seat as helped for good. Advice about a finished game helps nobody.
    pub fn receive(&mut self, help: Help) {
        let helped = match help {
            Help::Advice => self.turn(),
            Help::Undo(seat) => Some(seat),
        };
        if let Some(seat) = helped.filter(|&seat| self.seats[seat].is_person()) {
            self.seats[seat].helped = true;
        }
    }

    /// The seat that advice would now help for the first time.
    pub fn unhelped_turn(&self) -> Option<Color> {
        self.turn().filter(|&seat| !self.seats[seat].helped)
    }

    /// Whether the values of `position` would give unasked help in this game, however it is turned.
    pub fn is_given_away_by(&self, position: Position) -> bool {
        let is_same = Symmetry::between(self.game.position().board(), position.board()).is_some();
        is_same && self.is_contested() && self.unhelped_turn().is_some()
    }

    /// The person who has won with no help. An undo would cost them that for good.
    pub fn unaided_winner(&self) -> Option<Color> {
        self.winner().filter(|&winner| self.seats[winner].is_person() && !self.seats[winner].helped)
    }
}
