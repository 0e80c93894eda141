//! The routes of puzzles.

use serde::{Deserialize, Serialize};

use crate::{
    play::PuzzleId,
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
