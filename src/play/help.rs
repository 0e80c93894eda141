//! What counts as help. A helped seat's win is counted apart, and does not raise Match me.

use super::Table;
use crate::rules::Color;

#[derive(Clone, Copy, Debug)]
pub enum Help {
    /// A hint, or the overlay of values. It helps whoever is to move.
    Advice,
    Undo(Color),
}

impl Table {
    /// Nothing takes help back, and advice about a finished game is none.
    pub fn receive(&mut self, help: Help) {
        let helped = match help {
            Help::Advice => self.turn(),
            Help::Undo(seat) => Some(seat),
        };
        if let Some(seat) = helped.filter(|&seat| self.seats[seat].is_person()) {
            self.seats[seat].helped = true;
        }
    }

    /// The person who has won with no help. An undo would cost them that for good.
    pub fn unaided_winner(&self) -> Option<Color> {
        self.winner().filter(|&winner| self.seats[winner].is_person() && !self.seats[winner].helped)
    }
}
