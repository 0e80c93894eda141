//! What an idea can find on a board.

use std::mem::discriminant;

use super::sentence::Sentence;
use crate::{
    patterns::Move,
    rules::{Color, Square, SquareSet},
};

/// Something that is said of one move. It must be true whatever the other side does, or name the
/// replies that it assumes.
#[derive(Clone, Debug)]
pub struct Statement {
    pub mover: Color,
    pub sentence: Sentence,
    /// The move, and then the moves that the sentence assumes.
    pub line: Vec<Square>,
    /// The squares that the sentence names or counts, besides the move.
    pub marks: SquareSet,
}

impl Statement {
    pub(super) fn new(played: &Move, sentence: Sentence, marks: impl Into<SquareSet>) -> Self {
        Self { mover: played.side, sentence, line: vec![played.square], marks: marks.into() }
    }

    /// Adds a move that the sentence names, and marks it.
    pub(super) fn then(mut self, square: Square) -> Self {
        self.line.push(square);
        Self { marks: self.marks | square.into(), ..self }
    }

    pub fn square(&self) -> Square {
        self.line[0]
    }

    /// Whether the two are the same sentence, whatever they are said of.
    pub(super) fn is_like(&self, other: &Self) -> bool {
        discriminant(&self.sentence) == discriminant(&other.sentence)
    }

    pub(super) fn shares_corner(&self, other: &Self) -> bool {
        (self.marks & other.marks).meets(SquareSet::CORNERS)
    }
}

/// How much a finding tells a learner. The coach gives the one that ranks highest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Rank {
    /// Something is counted.
    Count,
    /// Something is counted, and the squares that make the difference are named.
    Cause,
    /// A shape that teachers name is on the board.
    Shape,
    /// One reply makes the difference.
    Reply,
    /// A corner changes hands, or the other side loses a turn.
    Corner,
    /// A known manoeuvre wins a corner, or pays for one.
    Tactic,
}

/// One case of an idea: what is wrong with the worse move, what is right with the better, or both.
#[derive(Clone, Debug)]
pub struct Finding {
    pub rank: Rank,
    pub fault: Option<Statement>,
    pub merit: Option<Statement>,
    /// The merit already says why it is right to play an X-square or to give a corner.
    pub(super) excuses_risk: bool,
    /// It passes the swap test by itself, so its stake need not be won.
    pub(super) needs_no_line: bool,
    /// The other side's move that the merit takes away or spoils.
    pub(super) denied: Option<Square>,
}

impl Finding {
    fn of(rank: Rank, fault: Option<Statement>, merit: Option<Statement>) -> Self {
        Self { rank, fault, merit, excuses_risk: false, needs_no_line: false, denied: None }
    }

    pub(super) fn fault(rank: Rank, fault: Statement) -> Self {
        Self::of(rank, Some(fault), None)
    }

    pub(super) fn merit(rank: Rank, merit: Statement) -> Self {
        Self::of(rank, None, Some(merit))
    }

    pub(super) fn both(rank: Rank, fault: Statement, merit: Statement) -> Self {
        Self::of(rank, Some(fault), Some(merit))
    }

    pub(super) fn with_merit(self, merit: Option<Statement>) -> Self {
        Self { merit, ..self }
    }

    pub(super) fn denying(self, reply: Square) -> Self {
        Self { denied: Some(reply), ..self }
    }

    pub(super) fn excusing_risk(self) -> Self {
        Self { excuses_risk: true, ..self }
    }
}
