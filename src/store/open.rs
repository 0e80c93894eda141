//! Opening the database: checking it, copying it if it must change, and migrating it.

use std::path::Path;

use anyhow::{Context, anyhow, ensure};
use sqlx::{ConnectOptions, Connection, Executor, migrate::Migrator, sqlite::SqliteJournalMode};

use super::{
    Store,
    backup::copy_file,
    check::{check, drop_a_foreign_log},
    connection::{options, plainly, pool},
    file::{blame_a_full_disk, folder_of, is_blank, log_of, real_path, unused_name},
    migrations::{MIGRATOR, newest_format},
    owner::{create_private, hand_over},
};

const READERS: u32 = 4;

/// Migrates the database, and tries a write, since SQLite opens a file that it cannot write
/// without complaint.
///
/// Each migration is one transaction with the note that it was made, so a kill leaves the old
/// format or the new. Foreign keys are off, or rebuilding a table would delete its children.
pub(super) async fn migrate(path: &Path, migrator: &Migrator) -> anyhow::Result<()> {
    let options = options(path).journal_mode(SqliteJournalMode::Wal).foreign_keys(false);
    let mut connection = options.connect().await.map_err(plainly)?;
    let migrated = async {
        migrator.run(&mut connection).await.map_err(|error| anyhow!("{error}"))?;
        connection.execute("DELETE FROM link_codes WHERE false").await.map(drop).map_err(plainly)
    };
    migrated.await.and(connection.close().await.map_err(plainly))
}

/// Creates the database, or brings it to the newest format. A refusal leaves it untouched.
async fn create_or_upgrade(path: &Path, migrator: &Migrator) -> anyhow::Result<()> {
    ensure!(!is_blank(path) || is_blank(&log_of(path)), "only its log is left");
    if !path.exists() {
        hand_over(&create_private(path)?, &folder_of(path))?;
    }
    drop_a_foreign_log(path).await?;
    let format = check(path, migrator).await?;
    if (1..newest_format(migrator)).contains(&format) {
        let copy = unused_name(path, &format!(".format-{format}"));
        let copied = copy_file(path, &copy, Some(path), migrator).await;
        copied.context("cannot copy it before upgrading")?;
        tracing::info!("upgrading the database; a copy is in {}", copy.display());
    }
    migrate(path, migrator).await
}

impl Store {
    /// Opens the database, creating or upgrading it as needed. No server may be using it.
    pub async fn open(path: &Path) -> anyhow::Result<Self> {
        create_or_upgrade(&real_path(path)?, &MIGRATOR).await?;
        Self::connect(path).await
    }

    /// Opens a database only if it has this build's format. It may be a backup, or in use by a
    /// server of another release, so it must not be upgraded.
    pub async fn open_existing(path: &Path) -> anyhow::Result<Self> {
        ensure!(!is_blank(path), "there is no database at {}", path.display());
        let open = async {
            let (format, known) = (check(path, &MIGRATOR).await?, newest_format(&MIGRATOR));
            ensure!(
                format == known,
                "it has format {format}, and this release uses {known}; \
                 use the release that made it, or let `reversi serve` upgrade it first"
            );
            Self::connect(path).await
        };
        let opened = open.await.map_err(|error| blame_a_full_disk(path, error));
        opened.with_context(|| format!("cannot open the database {}", path.display()))
    }

    async fn connect(path: &Path) -> anyhow::Result<Self> {
        let writer = pool(1, options(path)).await?;
        let readers = pool(READERS, options(path).read_only(true)).await?;
        Ok(Self { writer, readers, path: real_path(path)?.into() })
    }
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;
    use crate::{
        play::Time,
        store::{SecretHash, file::sibling},
    };

    #[tokio::test]
    async fn an_upgrade_is_preceded_by_a_copy_and_cannot_be_opened_by_the_old_build() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("reversi.db");
        let store = Store::open(&path).await.unwrap();
        store.create_api_player(&SecretHash::of("token"), Time(0)).await.unwrap();
        store.close().await;

        for entry in fs::read_dir("migrations").unwrap().map(Result::unwrap) {
            fs::copy(entry.path(), folder.path().join(entry.file_name())).unwrap();
        }
        fs::write(folder.path().join("9999_next.sql"), "DELETE FROM players").unwrap();
        create_or_upgrade(&path, &Migrator::new(folder.path()).await.unwrap()).await.unwrap();

        let copy = sibling(&path, &format!(".format-{}", newest_format(&MIGRATOR)));
        assert_eq!(Store::open(&copy).await.unwrap().all_players().await.unwrap().len(), 1);
        let refusal = Store::open(&path).await.err().unwrap();
        assert!(format!("{refusal:#}").contains("newer release"));
    }
}
