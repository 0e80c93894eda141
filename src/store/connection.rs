//! Connections to SQLite, and what their errors mean.

use std::{
    fs::File,
    path::Path,
    time::{Duration, Instant},
};

use anyhow::anyhow;
use sqlx::{
    ConnectOptions, Executor, SqliteConnection, SqlitePool,
    sqlite::{SqliteConnectOptions, SqlitePoolOptions, SqliteSynchronous},
};

use super::file::{Header, companions, is_blank, log_of, real_path, set_log_aside};

/// How long to wait for another program's lock.
pub(super) const BUSY_TIMEOUT: Duration = Duration::from_secs(2);
/// How long to wait for a free connection.
const QUEUE_TIMEOUT: Duration = Duration::from_secs(4);
/// SQLite checkpoints by itself when the log reaches this size. Its usual 4 MB could fill a small disk.
const LOG_BYTES: u32 = 512 << 10;
const PAGE_BYTES: u32 = 4096;

pub(super) fn options(path: &Path) -> SqliteConnectOptions {
    // SQLite would read a relative name that starts with `file:` as a URI.
    let path = std::path::absolute(path).unwrap_or_else(|_| path.to_owned());
    SqliteConnectOptions::new()
        .filename(path)
        .busy_timeout(BUSY_TIMEOUT)
        .synchronous(SqliteSynchronous::Full)
        // On macOS an ordinary flush stops at the drive's cache.
        .pragma("fullfsync", "ON")
        // What is deleted must not stay readable in free pages.
        .pragma("secure_delete", "ON")
        .pragma("wal_autocheckpoint", (LOG_BYTES / PAGE_BYTES).to_string())
        .disable_statement_logging()
}

/// The first connection to a file, which leaves the database and its log as they are.
pub(super) async fn connect_to_read(path: &Path) -> sqlx::Result<SqliteConnection> {
    let path = &real_path(path)?;
    let has_log = || !is_blank(&log_of(path));
    // A log beside a backup was left by the database that the backup was copied over.
    if has_log() && Header::read(&File::open(path)?).is_ok_and(|it| !it.uses_log) {
        set_log_aside(path)?;
    }
    // A file that nobody has open is read without writing beside it, where there may be no room.
    if !companions(path).any(|it| it.exists()) {
        return connect_to_file_alone(path).await;
    }
    // A writer would checkpoint as it closed, even a damaged database. With no log it is the better
    // choice, because only a writer can undo a journal that a kill left, and tidy up after itself.
    options(path).read_only(has_log()).connect().await
}

/// Reads the file as if it had no log, and takes no locks.
pub(super) async fn connect_to_file_alone(path: &Path) -> sqlx::Result<SqliteConnection> {
    options(path).read_only(true).immutable(true).connect().await
}

/// Every connection is opened now and kept, so none is left to fail for want of a descriptor, or
/// to open whatever has taken the database's name.
pub(super) async fn pool(size: u32, options: SqliteConnectOptions) -> anyhow::Result<SqlitePool> {
    let pool = SqlitePoolOptions::new()
        .min_connections(size)
        .max_connections(size)
        .idle_timeout(None)
        .max_lifetime(None)
        .acquire_timeout(QUEUE_TIMEOUT)
        .test_before_acquire(false)
        // A connection opens the log at its first read.
        .after_connect(|it, _| {
            Box::pin(async { it.execute("PRAGMA schema_version").await.map(drop) })
        });
    pool.connect_with(options).await.map_err(plainly)
}

/// Copies the log into the database and empties it. False if another connection is still in the
/// way once `patience` has run out.
pub(super) async fn checkpoint(
    connection: &mut SqliteConnection,
    patience: Duration,
) -> sqlx::Result<bool> {
    let started = Instant::now();
    loop {
        let checkpoint = sqlx::query_scalar("PRAGMA wal_checkpoint(TRUNCATE)");
        let is_busy: bool = checkpoint.fetch_one(&mut *connection).await?;
        if !is_busy || started.elapsed() >= patience {
            return Ok(!is_busy);
        }
        // SQLite waits for readers by itself, but not for another checkpoint.
        tokio::time::sleep(Duration::from_millis(10)).await;
    }
}

/// Why the database could not do its work.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ErrorKind {
    /// Another program holds the write lock.
    Locked,
    /// The disk is full or refuses writes.
    CannotWrite,
    /// The file has been deleted or replaced, and the log already says so.
    Lost,
    Corrupt,
    Other,
}

impl ErrorKind {
    pub fn of(error: &sqlx::Error) -> Self {
        /// The writer's commit hook refuses every commit once the file is lost.
        const COMMIT_REFUSED: u32 = 531;
        let code = error.as_database_error().and_then(|it| it.code()?.parse::<u32>().ok());
        // The low byte is the primary result code: https://sqlite.org/rescode.html
        match (error, code.map(|code| code & 0xff)) {
            (sqlx::Error::PoolTimedOut, _) | (_, Some(5 | 6)) => Self::Locked,
            (sqlx::Error::Io(_), _) | (_, Some(8 | 10 | 13)) => Self::CannotWrite,
            (_, Some(11 | 26)) => Self::Corrupt,
            (sqlx::Error::PoolClosed, _) => Self::Lost,
            _ if code == Some(COMMIT_REFUSED) => Self::Lost,
            _ => Self::Other,
        }
    }
}

#[derive(Debug, thiserror::Error)]
#[error("the file is corrupt or is not a database ({0})")]
pub(super) struct Corrupt(pub String);

/// SQLite's own words, without the layers that sqlx wraps round them.
pub(super) fn plainly(error: sqlx::Error) -> anyhow::Error {
    match error.as_database_error() {
        Some(cause) if ErrorKind::of(&error) == ErrorKind::Corrupt => {
            Corrupt(cause.message().to_owned()).into()
        }
        Some(cause) => anyhow!("{}", cause.message()),
        None => anyhow!("{error}"),
    }
}
