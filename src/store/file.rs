//! The database as a file: its neighbours, its lock, and whether it is sound.

use std::{
    fs::{self, File, TryLockError},
    path::{Path, PathBuf},
    time::Duration,
};

use anyhow::{Context, anyhow, ensure};
use sqlx::{
    ConnectOptions, Connection, SqliteConnection, migrate::Migrator, sqlite::SqliteConnectOptions,
};

pub(super) static MIGRATOR: Migrator = sqlx::migrate!();

/// How long to wait for another program's lock.
const BUSY_TIMEOUT: Duration = Duration::from_secs(2);

/// `path` with `suffix` added to its name.
pub(super) fn sibling(path: &Path, suffix: &str) -> PathBuf {
    let mut name = path.as_os_str().to_owned();
    name.push(suffix);
    name.into()
}

/// `path` with `suffix`, and a number if that name is taken.
pub(super) fn unused_name(path: &Path, suffix: &str) -> PathBuf {
    let mut name = sibling(path, suffix);
    for number in 2.. {
        if !name.exists() {
            break;
        }
        name = sibling(path, &format!("{suffix}-{number}"));
    }
    name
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

    // A kill while the journal's mode is changing leaves a journal that only a writer can undo.
    let was_cut_short = sibling(path, "-journal").exists();
    let mut connection =
        options(path).read_only(!was_cut_short).connect().await.map_err(plainly)?;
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

pub(super) fn newest_version(migrator: &Migrator) -> i64 {
    migrator.iter().map(|migration| migration.version).max().unwrap_or_default()
}
