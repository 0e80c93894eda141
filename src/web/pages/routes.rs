//! Every page's route with its policy, and the queries that links carry between pages.

use axum_extra::routing::TypedPath;
use serde::{Deserialize, Serialize};

use super::{
    address::{Address, Destination, Policy, Route},
    error::PageError,
};
use crate::{
    notation::start_text,
    play::{GameId, LinkId, PlayerId, PuzzleId},
    rules::{self, Color},
    service::{Salt, SavedGame, SeenBoard, UploadId},
};

macro_rules! routes {
    ($($name:ident $(($value:ty))? = $path:tt $(, $policy:ident)*;)+) => {$(
        #[derive(TypedPath, Deserialize)]
        #[typed_path($path, rejection(PageError))]
        pub struct $name $((pub $value))?;

        impl Route for $name {
            const POLICY: Policy = Policy::USUAL$(.$policy())*;
        }

        impl Destination for $name {
            fn address(&self) -> Address {
                Address::of(self)
            }
        }
    )+};
}

routes! {
    Board = "/";
    Move = "/move", at_board;
    Undo = "/undo", at_board, personal;
    Hint = "/hint", at_board;
    Pause = "/pause";
    Resume = "/resume", at_board;
    Resign = "/resign", personal;
    NewGame = "/new", at_board, personal;

    Games = "/games";
    DownloadAll = "/games/download", personal;
    Game(GameId) = "/games/{id}";
    Download(GameId) = "/games/{id}/record", personal;
    Review(GameId) = "/games/{id}/review";
    DeleteGame(GameId) = "/games/{id}/delete", personal;
    Position = "/position";
    Import = "/import", takes_record, personal;
    ImportChoice = "/import/choice", personal;
    ImportFound = "/import/found";
    Stats = "/stats";
    ResetStats = "/stats/reset", personal;

    Settings = "/settings";
    Overlays = "/settings/overlays", at_board;
    Token = "/settings/token", personal;
    ReplaceToken = "/settings/token/replace", personal;
    RevokeToken = "/settings/token/revoke", personal;
    Players = "/players", for_any_player;
    Rename = "/players/name";
    Switch = "/players/switch", for_any_player;
    SignOut = "/players/sign-out", for_any_player, personal;
    DeletePlayer = "/players/delete", for_any_player, personal;
    Code = "/players/code", personal;
    EnterCode = "/link", for_any_player;

    Practice = "/practice";
    Mistake(PuzzleId) = "/practice/mistakes/{id}", personal;
    NewEndgame = "/practice/endgame/new";
    Endgame = "/practice/endgame";
    Learn = "/learn";
    Chapter(String) = "/learn/{chapter}";
    TryIt(usize) = "/learn/try/{number}";

    Reference = "/api";
    OpenApi = "/api/v1/openapi.json";
    ApiGames = "/api/v1/games";
    ApiMove = "/api/v1/move";
    Asset(String) = "/static/{file}";
    Health = "/healthz";
    Ready = "/readyz";
}

/// A game's start and moves, and nothing about who played it.
#[derive(Default, Serialize, Deserialize)]
pub struct Moves {
    pub start: Option<String>,
    pub moves: Option<String>,
}

impl Moves {
    pub fn of(game: &rules::Game) -> Self {
        Self { start: start_text(game.start()), moves: Some(game.transcript()) }
    }

    pub fn game(&self) -> Result<rules::Game, PageError> {
        let moves = self.moves.as_deref().unwrap_or_default();
        Ok(crate::notation::parse_moves(self.start.as_deref(), moves)?)
    }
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

/// What every form on the board says of it. The unsaved first game has no id.
#[derive(Clone, Copy, Default, Serialize, Deserialize)]
pub struct BoardForm {
    pub game: Option<GameId>,
    #[serde(default)]
    pub revision: i64,
    /// Who acts. By default, whoever is due to.
    pub seat: Option<Color>,
}

impl BoardForm {
    pub fn of(game: &SavedGame) -> Self {
        Self { game: Some(game.id), revision: game.revision, seat: None }
    }

    pub fn board(self) -> SeenBoard {
        SeenBoard { game: self.game, revision: self.revision }
    }
}

#[derive(Serialize, Deserialize)]
pub struct WhichPlayer {
    pub player: PlayerId,
}

#[derive(Serialize, Deserialize)]
pub struct WhichBrowser {
    pub link: LinkId,
}

/// The token that a form means to replace or revoke. The default salt is no token.
#[derive(Serialize, Deserialize)]
pub struct WhichToken {
    pub replaces: Option<Salt>,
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

/// A record of many games that the server is holding, and which of them are on show.
#[derive(Clone, Serialize, Deserialize)]
pub struct Held {
    pub upload: UploadId,
    pub search: Option<String>,
    pub skip: Option<usize>,
}

impl Held {
    pub fn first_page(upload: UploadId) -> Self {
        Self { upload, search: None, skip: None }
    }
}
