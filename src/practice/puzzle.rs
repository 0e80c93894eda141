//! What a puzzle asks. Lessons, a player's own mistakes, endgames and the bank all pose one of these.

use crate::{
    coach::{Assessment, Judgement},
    rules::{Color, Position, Square, SquareSet},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Puzzle {
    pub start: Position,
    pub goal: Goal,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    /// This many right moves in a row, against the best defence.
    PlayWell { moves: u8 },
    /// An endgame played to its end. Any move that keeps the win is right.
    Win,
    /// One move, to any of these squares, whatever the coach thinks of it.
    OneOf(SquareSet),
}

impl Puzzle {
    pub fn solver(&self) -> Color {
        self.start.turn().unwrap_or_default()
    }
}

impl Goal {
    /// Whether the legal move `square` is a right answer in `position`.
    pub fn accepts(self, square: Square, position: Position, assessment: &Assessment) -> bool {
        match self {
            Self::PlayWell { .. } => {
                Judgement::of(assessment, position, square).is_some_and(|it| it.is_right())
            }
            Self::Win => assessment.of_move(square).is_some_and(|it| it.score.value() > 0),
            Self::OneOf(squares) => squares.contains(square),
        }
    }
}
