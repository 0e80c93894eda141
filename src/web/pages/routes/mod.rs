//! Every page's route with its policy, and the queries that links carry between pages.

mod address;
mod analysis;
mod learn;
mod practice;
mod study;

use serde::{Deserialize, Serialize};

use self::address::routes;
pub use self::{
    address::{Address, Destination, Route},
    analysis::*,
    learn::*,
    practice::*,
    study::*,
};
use crate::{
    play::{GameId, LinkId, PlayerId},
    service::{Salt, UploadId},
};

routes! {
    Board = "/";
    Move = "/move", at_board;
    Undo = "/undo", at_board, personal;
    Hint = "/hint", at_board;
    TakeBack = "/take-back", at_board;
    Pause = "/pause";
    Resume = "/resume", at_board;
    Clock = "/clock", at_board;
    Resign = "/resign", personal;
    NewGame = "/new", at_board, personal;

    Games = "/games";
    DownloadAll = "/games/download", personal;
    Download(GameId) = "/games/{id}/record", personal;
    Review(GameId) = "/games/{id}/review";
    DeleteGame(GameId) = "/games/{id}/delete", personal;
    DeleteFound = "/games/delete", personal;
    ClaimGame(GameId) = "/games/{id}/claim";
    MarkXot(GameId) = "/games/{id}/xot";
    OwnNames = "/games/mine", personal;
    Import = "/import", takes_record, personal;
    ImportChoice = "/import/choice", takes_record, personal;
    Stats = "/stats";
    InsightGames = "/stats/games", personal;
    ResetStats = "/stats/reset", personal;

    Settings = "/settings";
    Overlays = "/settings/overlays", at_board;
    Token = "/settings/token", personal;
    ReplaceToken = "/settings/token/replace", personal;
    RevokeToken = "/settings/token/revoke", personal;
    Players = "/players", for_any_player;
    Family = "/players/family";
    Rename = "/players/name";
    Switch = "/players/switch", for_any_player;
    SignOut = "/players/sign-out", for_any_player, personal;
    DeletePlayer = "/players/delete", for_any_player, personal;
    Code = "/players/code", personal;
    EnterCode = "/link", for_any_player;

    Reference = "/api";
    OpenApi = "/api/v1/openapi.json";
    ApiGames = "/api/v1/games";
    ApiMove = "/api/v1/move";
    Asset(String) = "/static/{file}";
    Health = "/healthz";
    Ready = "/readyz";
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

/// An upload of many games, and which of them the page shows.
#[derive(Clone, Serialize, Deserialize)]
pub struct UploadView {
    pub upload: UploadId,
    pub search: Option<String>,
    pub skip: Option<usize>,
    /// The indexes of the games that are ticked, on any page, with full stops between them.
    pub ticked: Option<String>,
    /// The player's name in these games, once they have said. It is empty if none is theirs.
    pub me: Option<String>,
}

impl UploadView {
    pub fn first_page(upload: UploadId) -> Self {
        Self { upload, search: None, skip: None, ticked: None, me: None }
    }
}
