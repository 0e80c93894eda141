//! Opening the database: checking it, copying it if it must change, and migrating it.

use std::{
    fs::{self, File, TryLockError},
    path::{Path, PathBuf},
    sync::Arc,
    time::Duration,
};

use anyhow::{Context, anyhow, bail, ensure};
use sqlx::{
    ConnectOptions, Connection, SqliteConnection,
    migrate::Migrator,
    sqlite::{SqliteConnectOptions, SqliteJournalMode, SqlitePoolOptions, SqliteSynchronous},
};

use super::{Store, backup};

pub(super) static MIGRATOR: Migrator = sqlx::migrate!();

const READERS: u32 = 4;
/// How long to wait for another program's lock, and then for a turn at a connection.
const BUSY_TIMEOUT: Duration = Duration::from_secs(2);
const QUEUE_TIMEOUT: Duration = Duration::from_secs(4);

/// `path` with `suffix` added to its name.
pub(super) fn sibling(path: &Path, suffix: &str) -> PathBuf {
    let mut name = path.as_os_str().to_owned();
    name.push(suffix);
    name.into()
}

/// Absolute, because SQLite would read a relative name that starts with `file:` as a URI.
pub(super) fn options(path: &Path) -> SqliteConnectOptions {
    let path = std::path::absolute(path).unwrap_or_else(|_| path.to_owned());
    SqliteConnectOptions::new()
        .filename(path)
        .busy_timeout(BUSY_TIMEOUT)
        .disable_statement_logging()
}

/// Locks a file beside the database, creating the folder if need be. The system lets go of the
/// lock when the process ends, however it ends.
pub(super) fn lock(
    path: &Path,
    take: fn(&File) -> Result<(), TryLockError>,
) -> anyhow::Result<Option<File>> {
    ensure!(!path.is_dir(), "it is a folder, not a file");
    let path = path.canonicalize().or_else(|_| std::path::absolute(path))?;
    let folder = path.parent().unwrap_or(&path);
    let file = fs::create_dir_all(folder)
        .and_then(|()| {
            File::options().create(true).append(true).read(true).open(sibling(&path, ".lock"))
        })
        .with_context(|| format!("cannot write in the folder {}", folder.display()))?;
    match take(&file) {
        Ok(()) => Ok(Some(file)),
        Err(TryLockError::WouldBlock) => Ok(None),
        Err(TryLockError::Error(error)) => Err(error).context("cannot lock it"),
    }
}

/// SQLite's own words, without the layers that sqlx wraps round them.
pub(super) fn plainly(error: sqlx::Error) -> anyhow::Error {
    match error.as_database_error() {
        Some(error) if matches!(error.code().as_deref(), Some("11" | "26")) => {
            anyhow!("the file is corrupt or is not a database ({})", error.message())
        }
        Some(error) => anyhow!("{}", error.message()),
        None => anyhow!("{error}"),
    }
}

/// Checks, without changing it, that the file is sound and that this build can use it.
/// Returns its format version, or 0 if it is empty.
pub(super) async fn inspect(path: &Path, migrator: &Migrator) -> anyhow::Result<i64> {
    async fn survey(connection: &mut SqliteConnection) -> sqlx::Result<(String, Vec<String>, i64)> {
        let check = sqlx::query_scalar("PRAGMA quick_check(1)").fetch_one(&mut *connection).await?;
        let tables: Vec<String> =
            sqlx::query_scalar("SELECT name FROM sqlite_schema WHERE type = 'table'")
                .fetch_all(&mut *connection)
                .await?;
        let mut version = 0;
        if tables.iter().any(|table| table == "_sqlx_migrations") {
            let newest =
                sqlx::query_scalar("SELECT coalesce(max(version), 0) FROM _sqlx_migrations");
            version = newest.fetch_one(connection).await?;
        }
        Ok((check, tables, version))
    }

    let mut connection = options(path).read_only(true).connect().await.map_err(plainly)?;
    let survey = survey(&mut connection).await;
    connection.close().await.map_err(plainly)?;
    let (check, tables, version) = survey.map_err(plainly)?;
    ensure!(check == "ok", "the file is corrupt ({})", check.replace('\n', " "));
    let is_ours = tables.iter().any(|table| table == "browser_players");
    let is_empty = version == 0 && tables.iter().all(|table| table == "_sqlx_migrations");
    ensure!(is_ours || is_empty, "the file belongs to another program");
    let known = newest_version(migrator);
    ensure!(
        version <= known,
        "it comes from a newer release (format {version}, and this one knows up to {known})"
    );
    Ok(version)
}

fn newest_version(migrator: &Migrator) -> i64 {
    migrator.iter().map(|migration| migration.version).max().unwrap_or_default()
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
            let copy = backup::unused_name(path, &format!(".format-{version}"));
            backup::checked_copy(path, &copy, migrator)
                .await
                .context("cannot copy it before upgrading")?;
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
        let writer = pool(1)
            .idle_timeout(None)
            .max_lifetime(None)
            .connect_with(writing)
            .await
            .map_err(plainly)?;
        migrator.run(&writer).await.map_err(|error| anyhow!("{error}"))?;
        // SQLite opens a file that it cannot write without complaint.
        let probe = sqlx::query("DELETE FROM link_codes WHERE expires_at < ?").bind(super::now());
        probe.execute(&writer).await.map_err(plainly)?;
        let readers =
            pool(READERS).connect_with(options(path).read_only(true)).await.map_err(plainly)?;
        let turns = super::turns::spawn_saver(writer.clone());
        Ok(Self { writer, readers, turns, _in_use: Arc::new(in_use) })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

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
