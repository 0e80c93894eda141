//! How a request says which position it is about. Pages and the API read it alike.

use serde::{Deserialize, Serialize};

use super::failure::Failure;
use crate::{
    notation,
    rules::{Color, Game},
};

/// `moves`, played from the standard start, from `start`, or from `board` with `turn` to move.
#[derive(Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Where {
    /// The 64 cells and the side to move, in one text.
    pub start: Option<String>,
    pub board: Option<String>,
    pub turn: Option<Color>,
    pub moves: Option<String>,
}

impl Where {
    pub fn of(game: &Game) -> Self {
        let (start, moves) = (notation::start_text(game.start()), Some(game.transcript()));
        Self { start, moves, ..Self::default() }
    }

    pub fn game(&self) -> Result<Game, Failure> {
        let moves = self.moves.as_deref().unwrap_or_default();
        let board = match (&self.start, &self.board, self.turn) {
            (start, None, None) => return Ok(notation::parse_moves(start.as_deref(), moves)?),
            (_, None, Some(_)) => {
                return Err(Failure::bad_value("turn", "give it together with board"));
            }
            (Some(_), Some(_), _) => {
                return Err(Failure::bad_value("start", "give it or board, not both"));
            }
            (None, Some(board), turn) => notation::parse_board(board, turn.unwrap_or_default()),
        };
        let board = board.map_err(|cause| Failure::bad_value("board", cause))?;
        // A finished position has no turn, and may be sent back as it came.
        if self.turn.is_none() && board.game.start().turn().is_some() {
            return Err(Failure::bad_value(
                "turn",
                "a board needs the side to move, black or white",
            ));
        }
        Ok(board.play_all(moves)?)
    }
}

/// A yes or no in a query, which has no booleans, in any of its usual spellings.
#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Flag {
    #[serde(rename = "true", alias = "1", alias = "on", alias = "")]
    On,
    #[serde(rename = "false", alias = "0", alias = "off")]
    Off,
}
