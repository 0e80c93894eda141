//! Opening the database: checking it, copying it if it must change, and migrating it.

use std::{fs::File, path::Path, sync::Arc, time::Duration};

use anyhow::{Context, anyhow, bail, ensure};
use sqlx::{
    ConnectOptions, Connection, Executor, SqlitePool,
    migrate::Migrator,
    sqlite::{SqliteConnectOptions, SqliteJournalMode, SqlitePoolOptions, SqliteSynchronous},
};

use super::{
    Store,
    backup::copy_file,
    file::{
        inspect, is_blank, lock, log_of, newest_version, options, plainly, real_path, unused_name,
    },
    migrations::MIGRATOR,
    owner::{create_private, hand_over},
    presence::Presence,
};
use crate::play::Time;

const READERS: u32 = 4;
/// How long to wait for a turn at a connection.
const QUEUE_TIMEOUT: Duration = Duration::from_secs(4);
/// The log is folded into the main file at this size. SQLite's own 4 MB could fill a small disk.
const LOG_BYTES: u32 = 512 << 10;
const PAGE_BYTES: u32 = 4096;

fn writing(path: &Path) -> SqliteConnectOptions {
    options(path)
        .journal_mode(SqliteJournalMode::Wal)
        .synchronous(SqliteSynchronous::Full)
        // What is deleted must not stay readable in free pages.
        .pragma("secure_delete", "ON")
        .pragma("wal_autocheckpoint", (LOG_BYTES / PAGE_BYTES).to_string())
        // With room to spare, or the file would shrink and grow again at every fold.
        .pragma("journal_size_limit", (LOG_BYTES + LOG_BYTES / 4).to_string())
}

/// Every connection is opened now and kept, so none is left to fail for want of a descriptor, or
/// to open whatever has taken the database's name.
async fn pool(size: u32, options: SqliteConnectOptions) -> anyhow::Result<SqlitePool> {
    let pool = SqlitePoolOptions::new()
        .min_connections(size)
        .max_connections(size)
        .idle_timeout(None)
        .max_lifetime(None)
        .acquire_timeout(QUEUE_TIMEOUT)
        .test_before_acquire(false)
        // The log is opened by the first read.
        .after_connect(|it, _| {
            Box::pin(async { it.execute("PRAGMA schema_version").await.map(drop) })
        });
    pool.connect_with(options).await.map_err(plainly)
}

/// Migrates the database, and tries a write, since SQLite opens a file that it cannot write
/// without complaint.
///
/// Each migration is one transaction with the note that it was made, so a kill leaves the old
/// format or the new. Foreign keys are off, or rebuilding a table would delete its children.
pub(super) async fn make_ready(path: &Path, migrator: &Migrator) -> anyhow::Result<()> {
    let mut connection = writing(path).foreign_keys(false).connect().await.map_err(plainly)?;
    let ready = async {
        migrator.run(&mut connection).await.map_err(|error| anyhow!("{error}"))?;
        let probe = sqlx::query("DELETE FROM link_codes WHERE expires_at < ?").bind(Time::now());
        probe.execute(&mut connection).await.map(drop).map_err(plainly)
    };
    ready.await.and(connection.close().await.map_err(plainly))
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
        let path = &real_path(path)?;
        ensure!(!is_blank(path) || is_blank(&log_of(path)), "only its log is left");
        if !path.exists() {
            hand_over(&create_private(path)?, &path.with_file_name("."))?;
        }
        let version = inspect(path, migrator).await?;
        if (1..newest_version(migrator)).contains(&version) {
            let copy = unused_name(path, &format!(".format-{version}"));
            let copied = copy_file(path, &copy, Some(path), migrator).await;
            copied.context("cannot copy it before upgrading")?;
            tracing::info!("upgrading the database; a copy is in {}", copy.display());
        }
        make_ready(path, migrator).await?;

        let writer = pool(1, writing(path)).await?;
        let readers = pool(READERS, options(path).read_only(true)).await?;
        let mut connection = writer.acquire().await.map_err(plainly)?;
        let presence = Arc::new(Presence::of(path)?);
        let watch = Arc::clone(&presence);
        connection.lock_handle().await?.set_commit_hook(move || watch.check().is_ok());

        let turns = super::turns::spawn_saver(writer.clone());
        Ok(Self { writer, readers, turns, presence, _in_use: Arc::new(in_use) })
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
