//! The routes of puzzles.

use serde::{Deserialize, Serialize};

use crate::{
    notation::start_text,
    play::PuzzleId,
    rules::Position,
    web::pages::address::{Address, Destination, routes},
};

routes! {
    Practice = "/practice";
    Mistake(PuzzleId) = "/practice/mistakes/{id}", personal;
    NewEndgame = "/practice/endgame/new";
    Endgame = "/practice/endgame";
}

/// How hard an endgame is to be.
#[derive(Serialize, Deserialize)]
pub struct Grade {
    pub empties: u8,
}

impl NewEndgame {
    pub fn with_empties(&self, empties: u8) -> Address {
        self.with(Grade { empties })
    }
}

impl Endgame {
    pub fn starting_at(&self, start: Position) -> Address {
        self.with([("start", start_text(start))])
    }
}
