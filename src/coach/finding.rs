//! What an idea can find on a board.

use super::sentence::Sentence;
use crate::rules::{Color, Position, Square, SquareSet};

/// Gives the squares of one side that are counted, such as its legal moves.
pub type Counter = fn(Position, Color) -> SquareSet;

/// One case of an idea: what to say of it, and what to mark on the board.
#[derive(Clone, Copy, Debug)]
pub struct Finding {
    pub(super) sentences: [Option<Sentence>; 2],
    /// The wall, region, edge or other squares that the sentences speak of.
    pub squares: SquareSet,
    /// How many moves of the two lines it takes to show.
    pub ahead: usize,
    /// What the sentences count, and for which side, to be marked once those moves are played.
    pub(super) counted: Option<(Counter, Color)>,
    /// This is 1 for a usual case of the idea.
    pub strength: f64,
    /// Whether it only faults the worse move, and says nothing for the better one.
    pub is_of_worse_alone: bool,
    /// What can be said without giving the better move away.
    pub teaser: Option<Sentence>,
    /// A corner that the better move puts at risk, if the sentences say why that is right.
    pub(super) excused_corner: Option<Square>,
}

impl Finding {
    pub(super) fn new(sentence: Sentence, squares: impl Into<SquareSet>, ahead: u8) -> Self {
        Self {
            sentences: [Some(sentence), None],
            squares: squares.into(),
            ahead: ahead.into(),
            counted: None,
            strength: 1.0,
            is_of_worse_alone: false,
            teaser: None,
            excused_corner: None,
        }
    }

    pub(super) fn and(self, second: Sentence) -> Self {
        Self { sentences: [self.sentences[0], Some(second)], ..self }
    }

    pub(super) fn times(self, strength: f64) -> Self {
        Self { strength, ..self }
    }

    pub(super) fn of_worse_alone(self) -> Self {
        Self { is_of_worse_alone: true, teaser: self.sentences[0], ..self }
    }

    pub(super) fn excusing(self, corner: Square) -> Self {
        Self { excused_corner: Some(corner), ..self }
    }

    pub fn sentences(&self) -> impl Iterator<Item = Sentence> {
        self.sentences.into_iter().flatten()
    }

    /// What to mark on the board that one of the lines has led to.
    pub fn squares_on(&self, later: Position) -> SquareSet {
        self.counted.map_or(self.squares, |(counter, side)| counter(later, side))
    }
}
