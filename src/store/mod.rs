//! All SQL. One connection writes and a pool reads, so readers never wait for a write.
//!
//! The busiest queries write their parameters as `+?`. Given a bare `?` beside an indexed column,
//! SQLite plans the query afresh for each value, which costs more than running it.

mod backup;
mod backup_folder;
mod browsers;
mod check;
mod claims;
mod collections;
mod columns;
mod connection;
mod course;
mod file;
mod games;
mod histories;
mod ladder;
mod migrations;
mod open;
mod own_games;
mod owner;
mod players;
mod puzzles;
mod restore;
mod reviews;
mod rounds;
mod scrub;
mod search;
mod secrets;
mod served;
mod statistics;
mod studies;
mod turns;
mod watch;

use std::{path::Path, sync::Arc};

pub use backup::backup;
pub use backup_folder::BackupFolder;
pub use browsers::{Acquaintance, Browser, Chosen, LinkedBrowser};
pub use collections::{Collection, ScannedChunk};
pub use columns::{Salt, SecretHash};
pub use connection::ErrorKind;
pub use games::SavedGame;
pub use histories::{Import, Placing};
pub use own_games::OwnOpening;
pub use players::{DELETE_BATCH, PlayerSummary};
pub use restore::restore;
pub use search::Listing;
pub use secrets::Redemption;
pub use served::ServedDatabase;
use sqlx::{Sqlite, SqlitePool, Transaction};
pub use statistics::Activity;
pub use studies::{ListedStudy, SavedStudy};

pub type Result<T> = sqlx::Result<T>;

#[derive(Clone)]
pub struct Store {
    writer: SqlitePool,
    readers: SqlitePool,
    path: Arc<Path>,
}

impl Store {
    /// Takes the write lock at once: a read that later turns into a write would not wait for it.
    async fn begin(&self) -> Result<Transaction<'static, Sqlite>> {
        self.writer.begin_with("BEGIN IMMEDIATE").await
    }

    /// Fails unless a turn could be saved now. It writes nothing to the database.
    pub async fn ping(&self) -> Result<()> {
        let mut transaction = self.begin().await?;
        sqlx::query("SELECT 1 FROM players LIMIT 1").execute(&mut *transaction).await?;
        file::try_writing(&self.path)?;
        // Even an empty commit is refused once the file is lost.
        transaction.commit().await
    }

    /// The writer closes last, because only it can empty the log into the database as it goes.
    pub async fn close(&self) {
        self.readers.close().await;
        self.writer.close().await;
    }
}
