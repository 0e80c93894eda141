//! A short round of practice: a few puzzles of each kind, chosen when it begins.

use serde::{Deserialize, Serialize};

use super::bank::BankId;
use crate::{
    coach::Concept,
    play::{PuzzleId, StudyId},
};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Task {
    Mistake(PuzzleId),
    Rated(BankId),
    /// The position after these moves of a repertoire.
    Opening(StudyId, String),
    /// The position, as its text.
    Endgame(String),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Round {
    /// Each task, and whether its first attempt solved it, once that has ended.
    pub tasks: Vec<(Task, Option<bool>)>,
    /// The habit that its rated puzzles are about.
    pub theme: Option<Concept>,
    pub rating_before: i32,
}

impl Round {
    pub const MISTAKES: usize = 3;
    pub const RATED_PUZZLES: usize = 3;
    pub const OPENING_LINES: usize = 2;

    /// How many tasks of one kind were solved, and how many there were.
    pub fn score(&self, is_of_kind: impl Fn(&Task) -> bool) -> (usize, usize) {
        let tasks = || self.tasks.iter().filter(|(task, _)| is_of_kind(task));
        (tasks().filter(|it| it.1 == Some(true)).count(), tasks().count())
    }
}
