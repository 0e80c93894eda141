//! A move, with the positions on both sides of it.

use crate::rules::{Color, Position, Square, SquareSet};

#[derive(Clone, Copy, Debug)]
pub struct Move {
    pub side: Color,
    pub square: Square,
    pub flipped: SquareSet,
    pub before: Position,
    pub after: Position,
}

impl Move {
    /// `None` if the move is not legal.
    pub fn new(before: Position, square: Square) -> Option<Self> {
        let (after, flipped) = before.play(square).ok()?;
        Some(Self { side: before.turn()?, square, flipped, before, after })
    }

    /// Every legal move, from a1 to h8.
    pub fn all(position: Position) -> impl Iterator<Item = Self> {
        position.legal_moves().into_iter().filter_map(move |square| Self::new(position, square))
    }

    /// The other side's reply on `square`, if it is legal.
    pub fn reply(&self, square: Square) -> Option<Self> {
        Self::new(self.after, square).filter(|reply| reply.side != self.side)
    }

    pub fn all_replies(&self) -> impl Iterator<Item = Self> {
        self.replies().into_iter().filter_map(|square| self.reply(square))
    }

    pub fn replies(&self) -> SquareSet {
        self.after.moves_for(!self.side)
    }

    /// The replies that were not legal before this move.
    pub fn opened(&self) -> SquareSet {
        self.replies() & !self.before.moves_for(!self.side)
    }

    pub fn forces_pass(&self) -> bool {
        self.after.turn() == Some(self.side)
    }
}
