//! The database as a file: its neighbours, its lock, and whether it is sound.

use std::{
    fs::{self, File, TryLockError},
    io,
    path::{Path, PathBuf},
    time::Duration,
};

use anyhow::{Context, anyhow, ensure};
use sqlx::{
    ConnectOptions, Connection, SqliteConnection, migrate::Migrator, sqlite::SqliteConnectOptions,
};

use super::owner::hand_over;

/// How long to wait for another program's lock.
const BUSY_TIMEOUT: Duration = Duration::from_secs(2);

/// `path` with `suffix` added to its name.
pub(super) fn sibling(path: &Path, suffix: &str) -> PathBuf {
    let mut name = path.as_os_str().to_owned();
    name.push(suffix);
    name.into()
}

pub(super) fn log_of(database: &Path) -> PathBuf {
    sibling(database, "-wal")
}

/// The files that SQLite takes to be part of a database of this name, whichever one made them.
pub(super) fn neighbours(database: &Path) -> impl Iterator<Item = PathBuf> {
    ["-wal", "-shm", "-journal"].into_iter().map(|suffix| sibling(database, suffix))
}

/// Exists while a restore is under way, and after one that was cut short.
pub(super) fn restore_folder(database: &Path) -> PathBuf {
    sibling(database, ".restoring")
}

/// Whether the file is missing or empty. SQLite deletes the log of such a database on sight.
pub fn is_blank(path: &Path) -> bool {
    fs::metadata(path).map_or_else(|it| it.kind() == io::ErrorKind::NotFound, |it| it.len() == 0)
}

/// Where the file really is, even if a symbolic link leads to one that does not exist.
pub(super) fn real_path(path: &Path) -> io::Result<PathBuf> {
    const MOST_LINKS: usize = 40;
    let mut path = std::path::absolute(path)?;
    for _ in 0..MOST_LINKS {
        let Ok(target) = fs::read_link(&path) else { return Ok(path) };
        path.pop();
        path.push(target);
    }
    Err(io::Error::other("its symbolic links go round in a circle"))
}

/// `path` with `suffix`, and a number if that name or a neighbour's is taken.
pub(super) fn unused_name(path: &Path, suffix: &str) -> PathBuf {
    let mut name = sibling(path, suffix);
    for number in 2.. {
        if !name.exists() && !neighbours(&name).any(|it| it.exists()) {
            break;
        }
        name = sibling(path, &format!("{suffix}-{number}"));
    }
    name
}

/// Renames a finished `file`, so that not even a power cut leaves part of it under the new name.
pub(super) fn put_in_place(file: File, from: &Path, to: &Path) -> io::Result<()> {
    file.sync_all()?;
    drop(file);
    fs::rename(from, to)?;
    // Not every system can flush a folder, and the rename has happened either way.
    let _ = File::open(to.with_file_name(".")).and_then(|folder| folder.sync_all());
    Ok(())
}

/// Absolute, because SQLite would read a relative name that starts with `file:` as a URI.
pub(super) fn options(path: &Path) -> SqliteConnectOptions {
    let path = std::path::absolute(path).unwrap_or_else(|_| path.to_owned());
    SqliteConnectOptions::new()
        .filename(path)
        .busy_timeout(BUSY_TIMEOUT)
        // On macOS an ordinary flush stops at the drive's cache.
        .pragma("fullfsync", "ON")
        .disable_statement_logging()
}

pub(super) async fn connect_to_read(path: &Path) -> sqlx::Result<SqliteConnection> {
    // A kill while the journal's mode is changing leaves a journal that only a writer can undo.
    let was_cut_short = sibling(path, "-journal").exists();
    options(path).read_only(!was_cut_short).connect().await
}

/// Locks a file beside the database, creating the folder if need be. The system lets go of the
/// lock when the process ends, however it ends.
pub(super) fn lock(
    path: &Path,
    take: fn(&File) -> Result<(), TryLockError>,
) -> anyhow::Result<Option<File>> {
    ensure!(!path.is_dir(), "it is a folder, not a file");
    let (named, real) = (std::path::absolute(path)?, real_path(path)?);
    let open = || {
        // Not the folder that a link leads to, which may be on a disk that is not mounted.
        named.parent().map(fs::create_dir_all).transpose()?;
        let name = sibling(&real, ".lock");
        match File::create_new(&name) {
            Ok(file) => hand_over(&file, &real).map(|()| file),
            Err(error) if error.kind() != io::ErrorKind::AlreadyExists => Err(error),
            Err(_) => File::options().append(true).read(true).open(&name),
        }
    };
    let folder = real.parent().unwrap_or(&real).display();
    let file = open().with_context(|| format!("cannot write in the folder {folder}"))?;
    match take(&file) {
        Ok(()) => Ok(Some(file)),
        Err(TryLockError::WouldBlock) => Ok(None),
        Err(TryLockError::Error(error)) => Err(error).context("cannot lock it"),
    }
}

pub(super) fn is_corruption(error: &sqlx::Error) -> bool {
    error.as_database_error().is_some_and(|it| matches!(it.code().as_deref(), Some("11" | "26")))
}

/// SQLite's own words, without the layers that sqlx wraps round them.
pub(super) fn plainly(error: sqlx::Error) -> anyhow::Error {
    match error.as_database_error() {
        Some(cause) if is_corruption(&error) => {
            anyhow!("the file is corrupt or is not a database ({})", cause.message())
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

    let mut connection = connect_to_read(path).await.map_err(plainly)?;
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
