//! Opening the database: checking it, copying it if it must change, and migrating it.

use std::{fs::File, path::Path, sync::Arc, time::Duration};

use anyhow::{Context, anyhow, bail};
use sqlx::{
    ConnectOptions, Connection,
    migrate::Migrator,
    sqlite::{SqliteConnectOptions, SqliteJournalMode, SqlitePoolOptions, SqliteSynchronous},
};

use super::{
    Store,
    backup::checked_copy,
    file::{MIGRATOR, inspect, lock, newest_version, options, plainly, unused_name},
};
use crate::play::Time;

const READERS: u32 = 4;
/// How long to wait for a turn at a connection.
const QUEUE_TIMEOUT: Duration = Duration::from_secs(4);

/// Each migration is one transaction with the note that it was made, so a kill leaves the old
/// format or the new. Foreign keys are off, or rebuilding a table would delete its children.
async fn migrate(writing: SqliteConnectOptions, migrator: &Migrator) -> anyhow::Result<()> {
    let mut connection = writing.foreign_keys(false).connect().await.map_err(plainly)?;
    let migrated = migrator.run(&mut connection).await;
    connection.close().await.map_err(plainly)?;
    migrated.map_err(|error| anyhow!("{error}"))
}

impl Store {
    /// Opens the database, creating or upgrading it as needed. A refusal leaves it untouched.
    pub async fn open(path: &Path) -> anyhow::Result<Self> {
        Self::open_with(path, &MIGRATOR)
            .await
            .with_context(|| format!("cannot open the database {}", path.display()))
    }

    async fn open_with(path: &Path, migrator: &Migrator) -> anyhow::Result<Self> {
        let Some(in_use) = lock(path, File::try_lock_shared)? else {
            bail!("it is being restored")
        };
        let version = if path.exists() { inspect(path, migrator).await? } else { 0 };
        if (1..newest_version(migrator)).contains(&version) {
            let copy = unused_name(path, &format!(".format-{version}"));
            checked_copy(path, &copy, migrator).await.context("cannot copy it before upgrading")?;
            tracing::info!("upgrading the database; a copy is in {}", copy.display());
        }

        // Connections are local and long-lived, so there is nothing to gain by testing them.
        let pool = |size| {
            SqlitePoolOptions::new()
                .max_connections(size)
                .acquire_timeout(QUEUE_TIMEOUT)
                .test_before_acquire(false)
        };
        let writing = options(path)
            .create_if_missing(true)
            .journal_mode(SqliteJournalMode::Wal)
            .synchronous(SqliteSynchronous::Full)
            // Deleting a player should not leave their games readable in free pages.
            .pragma("secure_delete", "FAST");
        migrate(writing.clone(), migrator).await?;
        let writer = pool(1)
            .idle_timeout(None)
            .max_lifetime(None)
            .connect_with(writing)
            .await
            .map_err(plainly)?;
        // SQLite opens a file that it cannot write without complaint.
        let probe = sqlx::query("DELETE FROM link_codes WHERE expires_at < ?").bind(Time::now());
        probe.execute(&writer).await.map_err(plainly)?;
        let readers =
            pool(READERS).connect_with(options(path).read_only(true)).await.map_err(plainly)?;
        let turns = super::turns::spawn_saver(writer.clone());
        Ok(Self { writer, readers, turns, _in_use: Arc::new(in_use) })
    }
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;
    use crate::store::file::sibling;

    #[tokio::test]
    async fn an_upgrade_is_preceded_by_a_copy_and_cannot_be_opened_by_the_old_build() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("reversi.db");
        let store = Store::open(&path).await.unwrap();
        store.create_api_player(&crate::store::SecretHash::of("token")).await.unwrap();
        store.close().await;

        for entry in fs::read_dir("migrations").unwrap().map(Result::unwrap) {
            fs::copy(entry.path(), folder.path().join(entry.file_name())).unwrap();
        }
        fs::write(folder.path().join("9999_next.sql"), "DELETE FROM players").unwrap();
        let newer = Migrator::new(folder.path()).await.unwrap();
        Store::open_with(&path, &newer).await.unwrap().close().await;

        let copy = sibling(&path, &format!(".format-{}", newest_version(&MIGRATOR)));
        assert_eq!(Store::open(&copy).await.unwrap().all_players().await.unwrap().len(), 1);
        let refusal = Store::open(&path).await.err().unwrap();
        assert!(format!("{refusal:#}").contains("newer release"));
    }
}
