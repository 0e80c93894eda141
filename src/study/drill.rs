//! Drilling a repertoire: each of its positions comes back on the schedule that own mistakes use.

use std::collections::HashMap;

use fastrand::Rng;

use super::repertoire::{Repertoire, canonical};
use crate::{
    play::Time,
    practice::{Goal, Puzzle, Schedule},
    rules::{Game, Position, Symmetry},
};

pub struct Drill {
    pub repertoire: Repertoire,
    /// By canonical position, for those that have been asked.
    pub schedules: HashMap<Position, Schedule>,
}

impl Drill {
    pub fn schedule(&self, position: Position) -> Schedule {
        self.schedules.get(&canonical(position)).copied().unwrap_or(Schedule::NEW)
    }

    pub fn due(&self, now: Time) -> usize {
        self.repertoire.questions().filter(|&it| self.schedule(it).is_due(now)).count()
    }

    /// `None` unless the player has a prepared move at the end of `line`.
    pub fn puzzle(&self, line: &Game) -> Option<Puzzle> {
        let (start, moves) = (line.position(), self.repertoire.moves(line.position()));
        let is_asked = start.turn() == Some(self.repertoire.side) && !moves.is_empty();
        is_asked.then(|| Puzzle { start, goal: Goal::OneOf(moves.into_iter().collect()) })
    }

    /// The lines to the positions that are due, from a first move that `rng` chooses.
    pub fn due_lines(&self, now: Time, rng: &mut Rng) -> Vec<Game> {
        let start = self.repertoire.start();
        let turns = Symmetry::ALL.into_iter().filter(|it| it.position(start) == start);
        let turn = rng.choice(Vec::from_iter(turns)).unwrap_or_default();
        let lines = self.due_after(&Game::starting_at(start), now);
        lines.iter().map(|line| turn.game(line)).collect()
    }

    /// The lines to the due positions that follow from `line`.
    pub fn due_after(&self, line: &Game, now: Time) -> Vec<Game> {
        self.repertoire.lines_to(line, |position| self.schedule(position).is_due(now))
    }
}
