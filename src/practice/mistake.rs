//! A player's own mistakes, as puzzles that come back at growing intervals.

use std::time::Duration;

use super::puzzle::{Goal, Puzzle};
use crate::{
    coach::{Judgement, review::Review},
    play::{GameId, Origin, PuzzleId, Table, Time},
    rules::{Color, Position, Square},
};

/// A move with which the player went wrong.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Mistake {
    /// The number of moves that came before it in its game.
    pub index: usize,
    pub position: Position,
    pub played: Square,
}

impl Mistake {
    /// The seat's worst moves. A guest who faces a player gets none. If both seats of a game played here are guests', one
    /// of them is probably the player who keeps the game, so both get theirs.
    pub fn all_by(seat: Color, table: &Table, review: &Review) -> Vec<Self> {
        let has_learner = table.seats[seat].player().is_some()
            || (table.origin != Origin::Imported && table.seats[!seat].player().is_none());
        let is_own_mistake = |index: usize, ply: &Judgement| {
            has_learner && ply.color == seat && table.is_persons_move(index)
        };
        let mistake = |index: usize| Self {
            index,
            position: table.game.position_at(index),
            played: review.plies[index].played.square,
        };
        review.moments(is_own_mistake).into_iter().map(mistake).collect()
    }

    pub fn puzzle(&self) -> Puzzle {
        Puzzle { start: self.position, goal: Goal::PlayWell { moves: 1 } }
    }
}

/// A position that is kept for a player to try again, with the latest game in which they got it wrong.
#[derive(Debug)]
pub struct KeptMistake {
    pub id: PuzzleId,
    pub game: GameId,
    pub mistake: Mistake,
    pub schedule: Schedule,
}

#[derive(Debug, Default)]
pub struct MistakeCounts {
    pub due: u32,
    /// Those that are not due, by whether the last answer was a miss or right.
    pub missed: u32,
    pub solved: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Schedule {
    /// Right answers since the last miss.
    pub successes: u8,
    /// `None` once the puzzle has been solved often enough never to return.
    pub due_at: Option<Time>,
}

/// The hours until a puzzle comes back, by its successes.
const RESTS: [u64; 5] = [1, 24, 3 * 24, 7 * 24, 21 * 24];

impl Schedule {
    /// For something that has never been asked.
    pub const NEW: Self = Self { successes: 0, due_at: Some(Time(0)) };

    pub fn is_due(self, now: Time) -> bool {
        self.due_at.is_some_and(|due| due <= now)
    }

    /// Only the first answer to a puzzle that is due says what the player remembers.
    pub fn after(self, is_solved: bool, now: Time) -> Self {
        if !self.is_due(now) {
            return self;
        }
        let successes = if is_solved { self.successes.saturating_add(1) } else { 0 };
        let rest = RESTS.get(usize::from(successes));
        Self { successes, due_at: rest.map(|&hours| now + Duration::from_hours(hours)) }
    }
}
