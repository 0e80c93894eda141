//! The routes for looking at games and positions.

use serde::{Deserialize, Serialize};

use crate::{
    notation::start_text,
    play::GameId,
    rules::{self, Square},
    web::pages::address::{Address, Destination, routes},
};

routes! {
    Game(GameId) = "/games/{id}";
    Position = "/position";
    Analysis = "/analysis";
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

    /// The game after `moves` moves, with `line` ready to be stepped through from there.
    pub fn branching(&self, moves: usize, line: &[Square]) -> Address {
        let line: String = line.iter().map(Square::to_string).collect();
        self.with([("from", moves.to_string()), ("line", line)]).with(Step { at: Some(moves) })
    }
}

impl Analysis {
    /// The game at its last move.
    pub fn of(&self, game: &rules::Game) -> Address {
        self.with([("start", start_text(game.start())), ("moves", Some(game.transcript()))])
    }

    /// The game after `moves` moves, with the rest ready to be stepped through.
    pub fn of_line(&self, game: &rules::Game, moves: usize) -> Address {
        self.of(game).with(Step { at: Some(moves) })
    }
}
