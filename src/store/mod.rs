//! All SQL. One connection writes and a pool reads, so readers never wait for a write.
//!
//! The busiest queries write their parameters as `+?`. Given a bare `?` beside an indexed column,
//! SQLite plans the query afresh for each value, which costs more than running it.

mod backup;
mod browsers;
mod games;
mod open;
mod players;
mod reviews;
mod settings;
mod statistics;
mod turns;

use std::{fmt, fs::File, sync::Arc};

pub use backup::{backup, restore};
pub use browsers::{Browser, LinkedBrowser};
pub use games::{SavedGame, Shelf};
pub use players::{Player, PlayerSummary};
pub use reviews::{Puzzle, PuzzleCounts};
use serde::Deserialize;
pub use settings::{BoardColor, Settings};
use sha2::{Digest, Sha256};
use sqlx::{Sqlite, SqlitePool, Transaction};
pub use statistics::{LevelResults, RecentGame, Standing};

pub type Result<T> = sqlx::Result<T>;

#[derive(Clone)]
pub struct Store {
    writer: SqlitePool,
    readers: SqlitePool,
    turns: tokio::sync::mpsc::Sender<turns::Turn>,
    /// Held while the database is open, so that `restore` can tell.
    _in_use: Arc<File>,
}

macro_rules! row_id {
    ($($name:ident),+) => {$(
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, sqlx::Type)]
        #[sqlx(transparent)]
        pub struct $name(pub i64);

        impl fmt::Display for $name {
            fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
                self.0.fmt(formatter)
            }
        }
    )+};
}
row_id!(PlayerId, GameId, PuzzleId, LinkId);

/// What is stored in place of a secret, so that a copy of the database lets nobody in.
#[derive(Clone, Debug, sqlx::Type)]
#[sqlx(transparent)]
pub struct SecretHash(Vec<u8>);

impl SecretHash {
    pub fn of(secret: &str) -> Self {
        Self(Sha256::digest(secret).to_vec())
    }
}

/// Seconds since 1970.
pub fn now() -> i64 {
    jiff::Timestamp::now().as_second()
}

/// A day in the server's time zone, such as `3 Mar 2027`.
pub fn date(seconds: i64) -> String {
    let time = jiff::Timestamp::from_second(seconds).unwrap_or_default();
    time.to_zoned_datetime(jiff::tz::TimeZone::system()).strftime("%-d %b %Y").to_string()
}

/// A stored value that this build cannot make sense of.
fn damaged(error: impl fmt::Display) -> sqlx::Error {
    sqlx::Error::Decode(error.to_string().into())
}

/// Why the database could not do its work.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Trouble {
    /// Another program holds the write lock.
    Locked,
    /// The disk is full or refuses writes.
    CannotWrite,
    Other,
}

impl Trouble {
    pub fn of(error: &sqlx::Error) -> Self {
        let code = error.as_database_error().and_then(|it| it.code()?.parse::<u32>().ok());
        // The low byte is SQLite's primary result code.
        match (error, code.map(|code| code & 0xff)) {
            (sqlx::Error::PoolTimedOut, _) | (_, Some(5 | 6)) => Self::Locked,
            (_, Some(8 | 10 | 13 | 14)) => Self::CannotWrite,
            _ => Self::Other,
        }
    }
}

impl Store {
    /// Takes the write lock at once: a read that later turns into a write would not wait for it.
    async fn begin(&self) -> Result<Transaction<'static, Sqlite>> {
        self.writer.begin_with("BEGIN IMMEDIATE").await
    }

    pub async fn ping(&self) -> Result<()> {
        sqlx::query("SELECT 1 FROM players LIMIT 1").execute(&self.readers).await.map(drop)
    }

    /// The writer closes last, and folds the write-ahead log into the main file.
    pub async fn close(&self) {
        self.readers.close().await;
        self.writer.close().await;
    }
}
