//! Everything that can keep a request from being carried out.

use std::time::Duration;

use crate::{
    notation::RecordError,
    play::{Name, NameFault, Refusal},
    rules::IllegalMove,
    store::ErrorKind,
};

pub const MOST_STUDIES: usize = 1000;
pub const MOST_COLLECTED_GAMES: usize = 500_000;

pub type Result<T> = std::result::Result<T, Error>;

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error("you have nothing with that id")]
    NotFound,
    #[error("there is no such puzzle")]
    NoSuchPuzzle,
    #[error("there is no puzzle on that theme that you have not tried")]
    NoPuzzleLeft,
    #[error("your attempt at this puzzle has ended")]
    PuzzleOver,
    #[error("it has changed since that revision")]
    Stale,
    #[error(transparent)]
    Refused(#[from] Refusal),
    #[error("a game between two players is played only at a browser that both of them are on")]
    RivalAway(Option<Name>),
    #[error(transparent)]
    Name(#[from] NameFault),
    #[error("a game is reviewed once it has ended")]
    Unfinished,
    #[error(transparent)]
    Record(#[from] RecordError),
    #[error("a player can keep at most {MOST_STUDIES} studies")]
    TooManyStudies,
    #[error("a player's collections can hold at most {MOST_COLLECTED_GAMES} games in all")]
    TooManyCollectedGames,
    #[error("the code is wrong, used or too old")]
    WrongCode,
    #[error("too many such requests; try again in {} seconds", .0.as_secs() + 1)]
    TooOften(Duration),
    #[error("the server has too much work waiting; try again shortly")]
    Busy,
    #[error("the database is locked by another program; nothing was changed")]
    DatabaseLocked,
    #[error("the server's disk is full or cannot be written; nothing was changed")]
    CannotSave,
    #[error("the server's database has been deleted or damaged; nothing was changed")]
    DatabaseLost,
    /// The cause is logged where it arises, and never shown.
    #[error("the server failed to carry out this request")]
    Internal,
}

impl Error {
    pub fn internal(cause: impl std::fmt::Display) -> Self {
        tracing::error!("{cause}");
        Self::Internal
    }
}

impl From<IllegalMove> for Error {
    fn from(error: IllegalMove) -> Self {
        Self::Refused(error.into())
    }
}

impl From<sqlx::Error> for Error {
    fn from(error: sqlx::Error) -> Self {
        let kind = ErrorKind::of(&error);
        match kind {
            ErrorKind::Lost => {}
            ErrorKind::Corrupt => {
                tracing::error!("the database is corrupt; stop the server and restore a backup");
            }
            _ => tracing::error!("database: {error}"),
        }
        match kind {
            ErrorKind::Locked => Self::DatabaseLocked,
            ErrorKind::CannotWrite => Self::CannotSave,
            ErrorKind::Lost | ErrorKind::Corrupt => Self::DatabaseLost,
            ErrorKind::Other => Self::Internal,
        }
    }
}
