//! How a request says where it is about.

use super::error::ApiError;
use crate::{
    notation,
    rules::{Color, Game},
};

/// Declares a request that says where it is about. serde cannot both flatten a struct into
/// another and refuse unknown fields, so each request has the three fields itself.
macro_rules! request {
    ($(#[$meta:meta])* struct $name:ident { $($fields:tt)* }) => {
        #[derive(serde::Deserialize, utoipa::ToSchema)]
        #[serde(deny_unknown_fields)]
        $(#[$meta])*
        pub struct $name {
            /// A transcript, played from `board` or from the start.
            moves: Option<String>,
            /// 64 of `X` (black), `O` (white) and `-`, from a1 to h8 by rows.
            board: Option<String>,
            /// The side to move on `board`.
            turn: Option<Color>,
            $($fields)*
        }

        impl $name {
            pub(super) fn game(&self) -> Result<$crate::rules::Game, ApiError> {
                let moves = self.moves.as_deref().unwrap_or_default();
                super::place::locate(self.board.as_deref(), self.turn, moves)
            }
        }
    };
}
pub(super) use request;

request! {
    /// A place in a game. `{}` is the start.
    #[schema(examples(json!({"moves": "f5d6c3"})))]
    struct Where {}
}

pub fn locate(board: Option<&str>, turn: Option<Color>, moves: &str) -> Result<Game, ApiError> {
    let start = match board {
        None if turn.is_some() => {
            return Err(ApiError::BadValue("turn: give it together with board".into()));
        }
        None => Default::default(),
        Some(board) => notation::parse_board(board, turn.unwrap_or_default())
            .map_err(|cause| ApiError::BadValue(format!("board: {cause}")))?,
    };
    // A finished Position has no turn, and may be sent back as it came.
    if board.is_some() && turn.is_none() && start.game.start().turn().is_some() {
        return Err(ApiError::BadValue(
            "turn: a board needs the side to move, black or white".into(),
        ));
    }
    Ok(start.play_all(moves)?)
}
