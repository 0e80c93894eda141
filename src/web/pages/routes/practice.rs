//! The routes of puzzles.

use serde::{Deserialize, Serialize};

use super::address::{Address, Destination, routes};
use crate::{
    coach::Concept, notation::start_text, play::PuzzleId, practice::bank::BankId, rules::Position,
};

routes! {
    Practice = "/practice";
    NextPuzzle = "/practice/puzzles/next";
    DailyPuzzle = "/practice/puzzles/today";
    RatedPuzzle(BankId) = "/practice/puzzles/{id}";
    Mistake(PuzzleId) = "/practice/mistakes/{id}", personal;
    NewEndgame = "/practice/endgame/new";
    Endgame = "/practice/endgame";
}

/// The idea that a run of puzzles keeps to.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Theme {
    pub theme: Option<Concept>,
}

impl NextPuzzle {
    pub fn on(&self, theme: Concept) -> Address {
        self.with(Theme { theme: Some(theme) })
    }
}

/// How hard an endgame is to be.
#[derive(Serialize, Deserialize)]
pub struct Difficulty {
    pub empties: u8,
}

impl NewEndgame {
    pub fn with_empties(&self, empties: u8) -> Address {
        self.with(Difficulty { empties })
    }
}

impl Endgame {
    pub fn starting_at(&self, start: Position) -> Address {
        self.with([("start", start_text(start))])
    }
}
