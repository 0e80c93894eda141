//! The routes for looking at games and positions.

use serde::{Deserialize, Serialize};

use crate::{
    play::GameId,
    web::pages::address::{Address, Destination, routes},
};

routes! {
    Game(GameId) = "/games/{id}";
    Position = "/position";
}

/// How many of a game's moves to show. All by default.
#[derive(Serialize, Deserialize)]
pub struct Step {
    pub at: Option<usize>,
}

impl Game {
    pub fn at(&self, moves: usize) -> Address {
        self.with(Step { at: Some(moves) })
    }
}
