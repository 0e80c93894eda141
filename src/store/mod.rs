//! All SQL. One connection writes and a pool reads, so readers never wait for a write.
//!
//! The busiest queries write their parameters as `+?`. Given a bare `?` beside an indexed column,
//! SQLite plans the query afresh for each value, which costs more than running it.

mod backup;
mod browsers;
mod columns;
mod course;
mod file;
mod games;
mod histories;
mod ladder;
mod migrations;
mod open;
mod openings;
mod owner;
mod players;
mod presence;
mod puzzles;
mod restore;
mod reviews;
mod search;
mod secrets;
mod shelf;
mod statistics;
mod turns;
mod upkeep;

use std::{fs::File, sync::Arc};

pub use backup::backup;
pub use browsers::{Acquaintance, Browser, Chosen, LinkedBrowser};
pub use columns::{Salt, SecretHash};
pub use file::is_blank;
pub use games::SavedGame;
pub use histories::Placing;
pub use players::PlayerSummary;
pub use restore::restore;
pub use search::Listing;
pub use secrets::Redemption;
pub use shelf::Shelf;
use sqlx::{Sqlite, SqlitePool, Transaction};

pub type Result<T> = sqlx::Result<T>;

#[derive(Clone)]
pub struct Store {
    writer: SqlitePool,
    readers: SqlitePool,
    turns: tokio::sync::mpsc::Sender<turns::Turn>,
    presence: Arc<presence::Presence>,
    /// Held while the database is open, so that `restore` can tell.
    _in_use: Arc<File>,
}

/// Why the database could not do its work.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Trouble {
    /// Another program holds the write lock.
    Locked,
    /// The disk is full or refuses writes.
    CannotWrite,
    /// The file has been deleted, emptied or corrupted.
    Lost,
    Other,
}

/// The writer's commit hook has found that the file is lost.
const COMMIT_REFUSED: u32 = 531;

impl Trouble {
    pub fn of(error: &sqlx::Error) -> Self {
        let code = error.as_database_error().and_then(|it| it.code()?.parse::<u32>().ok());
        // The low byte is SQLite's primary result code.
        match (error, code.map(|code| code & 0xff)) {
            (sqlx::Error::PoolTimedOut, _) | (_, Some(5 | 6)) => Self::Locked,
            (_, Some(8 | 10 | 13)) => Self::CannotWrite,
            _ if code == Some(COMMIT_REFUSED) || file::is_corruption(error) => Self::Lost,
            _ => Self::Other,
        }
    }
}

/// Takes the write lock at once: a read that later turns into a write would not wait for it.
async fn begin_writing(writer: &SqlitePool) -> Result<Transaction<'static, Sqlite>> {
    writer.begin_with("BEGIN IMMEDIATE").await
}

impl Store {
    async fn begin(&self) -> Result<Transaction<'static, Sqlite>> {
        begin_writing(&self.writer).await
    }

    pub async fn ping(&self) -> Result<()> {
        self.presence.check().map_err(std::io::Error::other)?;
        sqlx::query("SELECT 1 FROM players LIMIT 1").execute(&self.readers).await.map(drop)
    }

    /// Rewrites the file and empties the log, where pieces of deleted rows would linger. The rows
    /// are gone either way, so a failure is only logged.
    async fn scrub(&self) {
        let scrub = sqlx::raw_sql("VACUUM; PRAGMA wal_checkpoint(TRUNCATE)");
        if let Err(error) = scrub.execute(&self.writer).await {
            tracing::warn!("traces of a deleted player may remain in the database: {error}");
        }
    }

    /// The writer closes last, and folds the write-ahead log into the main file.
    pub async fn close(&self) {
        if is_blank(self.presence.path()) || self.presence.is_overwritten() {
            // The log may be all that is left, and closing would delete it or write it into a stranger.
            return std::mem::forget(self.clone());
        }
        self.readers.close().await;
        self.writer.close().await;
    }
}
