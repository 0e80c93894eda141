//! A player's own mistakes, as puzzles.

use crate::{
    coach::{Assessment, Judgement, Verdict, review::Review},
    engine::Engines,
    play::{GameId, Origin, PuzzleId, Table},
    rules::{Color, Position, Square},
};

/// A position where the player went wrong.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Mistake {
    pub position: Position,
    pub played: Square,
    pub better: Square,
}

/// A mistake that is kept for its maker to try again.
#[derive(Debug)]
pub struct Puzzle {
    pub id: PuzzleId,
    pub game: GameId,
    pub mistake: Mistake,
}

#[derive(Debug, Default)]
pub struct PuzzleCounts {
    pub due: u32,
    /// Missed, and waiting to come back.
    pub later: u32,
    pub solved: u32,
}

impl Mistake {
    /// The moments at which a seat's own choice clearly cost something. A guest has nowhere to
    /// practise, unless both seats are guests' and one of them is really the game's keeper.
    pub fn all_by(seat: Color, table: &Table, review: &Review) -> Vec<Self> {
        let has_learner = table.origin != Origin::Imported
            && (table.seats[seat].player().is_some() || table.seats[!seat].player().is_none());
        let is_own_mistake = |index: usize, ply: &Judgement| {
            has_learner
                && ply.color == seat
                && table.is_persons_move(index)
                && ply.verdict() >= Verdict::Inaccuracy
        };
        let mistake = |index: usize| Self {
            position: table.game.position_at(index),
            played: review.plies[index].played.square,
            better: review.plies[index].best.square,
        };
        review.moments(is_own_mistake).into_iter().map(mistake).collect()
    }

    /// Judges a legal answer, and says whether it is as good as the better move.
    pub fn mark(&self, answer: Square, engines: &Engines) -> Option<(bool, Judgement)> {
        let judgement =
            Judgement::of(&Assessment::of(self.position.board(), engines), self.position, answer)?;
        Some((judgement.is_right(), judgement))
    }
}
