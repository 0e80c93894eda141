//! A move, and the play that the engine expects after it. The score is left out, so that no idea can
//! merely restate it.

use std::ops::Deref;

use crate::{
    patterns::Move,
    rules::{Color, Position, Square},
};

/// A line stands for its first move. The rest of it may tell an idea which reply to name, or whether
/// a threat matters, but one line proves nothing about what a side can do.
pub struct Line(Vec<Move>);

impl Deref for Line {
    type Target = Move;

    fn deref(&self) -> &Move {
        &self.0[0]
    }
}

impl Line {
    /// `None` unless the first of `squares` is a legal move.
    pub fn of(mut position: Position, squares: &[Square]) -> Option<Self> {
        let play = |&square| Move::new(position, square).inspect(|it| position = it.after);
        let moves: Vec<_> = squares.iter().map_while(play).collect();
        (!moves.is_empty()).then_some(Self(moves))
    }

    /// How many squares are empty before the move.
    pub fn empties(&self) -> u8 {
        self.before.empty_squares().len()
    }

    /// The other side's strongest answer. `None` if it has no move.
    pub fn answer(&self) -> Option<&Move> {
        self.0.get(1).filter(|answer| answer.side != self.side)
    }

    /// The mover's next move after that answer.
    pub fn follow_up(&self) -> Option<&Move> {
        self.answer().and(self.0.get(2)).filter(|next| next.side == self.side)
    }

    pub fn moves(&self) -> &[Move] {
        &self.0
    }

    /// Whether it soon comes to the `other` line's move and answer.
    pub fn goes_on_with(&self, other: &Self) -> bool {
        let is_same =
            |one: &Move, other: &Move| (one.side, one.square) == (other.side, other.square);
        let mut pairs = self.0.windows(2).skip(2).take(3);
        other
            .answer()
            .is_some_and(|answer| pairs.any(|it| is_same(&it[0], other) && is_same(&it[1], answer)))
    }

    /// Whether the side plays `square` within the line's first `moves` moves, or could all along.
    pub fn secures(&self, side: Color, square: Square, moves: usize) -> bool {
        let mut turns = self.0.iter().take(moves).filter(|it| it.side != side);
        self.has(side, square, moves) || turns.all(|it| it.replies().contains(square))
    }

    /// Whether the side plays `square` within the line's first `moves` moves.
    pub fn has(&self, side: Color, square: Square, moves: usize) -> bool {
        self.0.iter().take(moves).any(|it| (it.side, it.square) == (side, square))
    }
}
