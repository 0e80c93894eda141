//! The routes of puzzles.

use serde::{Deserialize, Serialize};

use super::address::{Address, Destination, routes};
use crate::{
    coach::Concept,
    notation::start_text,
    play::{GameId, PuzzleId, RoundId},
    practice::bank::BankId,
    rules::Position,
};

routes! {
    Practice = "/practice";
    NextPuzzle = "/practice/puzzles/next";
    DailyPuzzle = "/practice/puzzles/today";
    RatedPuzzle(BankId) = "/practice/puzzles/{id}";
    Mistake(PuzzleId) = "/practice/mistakes/{id}", personal;
    Moments(GameId) = "/games/{id}/moments";
    NewRound = "/practice/rounds";
    Round(RoundId) = "/practice/rounds/{id}", personal;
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

/// A place in a series of puzzles, counting from 0.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct InSeries {
    #[serde(default)]
    pub step: usize,
}

/// How hard an endgame is to be.
#[derive(Serialize, Deserialize)]
pub struct Difficulty {
    pub empties: u8,
    /// The one that was just played, as its text, which is not to come again at once.
    pub after: Option<String>,
}

impl NewEndgame {
    pub fn with_empties(&self, empties: u8) -> Address {
        self.with(Difficulty { empties, after: None })
    }
}

impl Endgame {
    pub fn starting_at(&self, start: Position) -> Address {
        self.with([("start", start_text(start))])
    }
}
