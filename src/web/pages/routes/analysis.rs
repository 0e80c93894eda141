//! The routes for looking at games and positions.

use serde::{Deserialize, Serialize};

use super::address::{Address, Destination, routes};
use crate::{
    play::{ExplorerFilter, GameId, StudyId},
    rules::{self, Square, Symmetry},
    web::position::{Flag, Where},
};

routes! {
    Game(GameId) = "/games/{id}";
    AnalyseGame(GameId) = "/games/{id}/analyse", personal;
    Position = "/position";
    Analysis = "/analysis";
    LookDeeper = "/analysis/deeper", for_any_player;
    SetUp = "/analysis/set-up";
    SaveLine = "/analysis/save", personal;
    ScoreSheet = "/analysis/sheet";
    Openings = "/openings";
    Picture = "/api/v1/board.svg";
}

/// All that the analysis board shows.
#[derive(Default, Serialize, Deserialize)]
pub struct View {
    /// The main line is this saved game's, or this study's, or else `main`.
    pub game: Option<GameId>,
    pub study: Option<StudyId>,
    #[serde(flatten)]
    pub main: Where,
    /// The Black, White, event and date of `main`, with a bar between them.
    pub about: Option<String>,
    /// How the main line is turned. The variation's squares are as they are shown.
    pub turned: Option<Symmetry>,
    /// The other variations that have been entered, such as `37.a1b2_12.c3`. Each says how many moves
    /// it shares with the line before it, and then its own. The first follows the main line.
    pub others: Option<String>,
    /// The variation on show leaves the main line after this many moves, and goes on with `line`.
    pub from: Option<usize>,
    pub line: Option<String>,
    /// How many moves are on the board. All by default.
    pub at: Option<usize>,
    pub values: Option<Flag>,
    pub numbers: Option<Flag>,
    /// Takes the values from a deeper look, if one is remembered.
    pub deeper: Option<Flag>,
    #[serde(flatten)]
    pub explorer: ExplorerFilter,
}

impl Game {
    pub fn at(&self, moves: usize) -> Address {
        self.with(View { at: Some(moves), ..View::default() })
    }

    /// The game after `moves` moves, with `line` ready to be stepped through from there.
    pub fn branching(&self, moves: usize, line: &[Square]) -> Address {
        let line = Some(line.iter().map(Square::to_string).collect());
        self.with(View { from: Some(moves), line, at: Some(moves), ..View::default() })
    }
}

impl Analysis {
    /// The game at its last move.
    pub fn of(&self, game: &rules::Game) -> Address {
        self.with(Where::of(game))
    }

    /// The game after `moves` moves, with the rest ready to be stepped through.
    pub fn of_line(&self, game: &rules::Game, moves: usize) -> Address {
        self.of(game).with(View { at: Some(moves), ..View::default() })
    }
}
