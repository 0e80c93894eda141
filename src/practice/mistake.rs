//! A player's own mistakes, as puzzles.

use crate::{
    coach::review::{Judgement, Review, Verdict},
    engine::{Engine, Memory, StopFlag},
    play::Table,
    rules::{Position, Square},
};

/// A position where the player went wrong.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Mistake {
    pub position: Position,
    pub played: Square,
    pub better: Square,
}

impl Mistake {
    /// The moments of a review at which a person's own choice clearly cost something.
    pub fn all_in(table: &Table, review: &Review) -> Vec<Self> {
        let is_own_mistake = |index: usize, ply: &Judgement| {
            table.is_own_move(index, ply.color) && ply.verdict() >= Verdict::Inaccuracy
        };
        let mistake = |index: usize| Self {
            position: table.game.position_at(index),
            played: review.plies[index].played.square,
            better: review.plies[index].best.square,
        };
        review.moments(is_own_mistake).into_iter().map(mistake).collect()
    }

    /// Judges a legal answer, and says whether it is as good as the better move.
    pub fn mark(&self, answer: Square, stop: &StopFlag) -> Option<(bool, Judgement)> {
        let judgement =
            Judgement::of(&mut Engine::new(Memory::Medium), self.position, answer, stop)?;
        // Estimates within a disc of each other cannot be told apart.
        let as_good = judgement.loss() <= if judgement.is_exact() { 0.0 } else { 1.0 };
        Some((answer == self.better || (as_good && answer != self.played), judgement))
    }
}
