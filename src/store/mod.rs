//! All SQL. One connection writes and a pool reads, so readers never wait for a write.
//!
//! The busiest queries write their parameters as `+?`. Given a bare `?` beside an indexed column,
//! SQLite plans the query afresh for each value, which costs more than running it.

mod backup;
mod browsers;
mod columns;
mod file;
mod games;
mod histories;
mod open;
mod players;
mod puzzles;
mod reviews;
mod rows;
mod secrets;
mod statistics;
mod turns;

use std::{fs::File, sync::Arc};

pub use backup::{backup, restore};
pub use browsers::{Acquaintance, Browser, Chosen, LinkedBrowser};
pub use columns::SecretHash;
pub use games::{Listing, SavedGame};
pub use histories::Placing;
pub use players::PlayerSummary;
pub use secrets::{Redemption, Salt};
use sqlx::{Sqlite, SqlitePool, Transaction};

pub type Result<T> = sqlx::Result<T>;

#[derive(Clone)]
pub struct Store {
    writer: SqlitePool,
    readers: SqlitePool,
    turns: tokio::sync::mpsc::Sender<turns::Turn>,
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

/// Takes the write lock at once: a read that later turns into a write would not wait for it.
async fn begin_writing(writer: &SqlitePool) -> Result<Transaction<'static, Sqlite>> {
    writer.begin_with("BEGIN IMMEDIATE").await
}

impl Store {
    async fn begin(&self) -> Result<Transaction<'static, Sqlite>> {
        begin_writing(&self.writer).await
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
