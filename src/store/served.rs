//! The database while a server has it open.
//!
//! Hosts treat the database as one file, and SQLite's write-ahead log makes it two. So the log is
//! emptied into the file twice a second and at shutdown, and is taken away if the file is lost.

use std::{
    convert::Infallible,
    fs::File,
    io,
    path::Path,
    sync::Arc,
    time::{Duration, Instant},
};

use anyhow::{Context, anyhow};
use sqlx::{
    AssertSqlSafe, ConnectOptions, Connection, Executor, SqliteConnection,
    sqlite::SqliteSynchronous,
};
use tokio::time::{sleep, timeout};

use super::{
    Store,
    backup_folder::BackupFolder,
    connection::{checkpoint, options, plainly},
    file::{is_blank, lock, log_of, real_path, set_log_aside, try_writing},
    watch::{FileWatch, Loss},
};
use crate::play::Time;

const CHECKPOINT_EVERY: Duration = Duration::from_millis(500);
/// Turns wait while a checkpoint does, so it soon gives up on a long read and tries again later.
const WAIT_FOR_READERS: Duration = Duration::from_millis(10);
/// How often to see whether a backup or a scrub is due.
const CHORES_EVERY: Duration = Duration::from_mins(1);
const RETRY_CHORES_AFTER: Duration = Duration::from_hours(1);
/// How long each step of closing waits for the queries that are still running.
const CLOSE_TIMEOUT: Duration = Duration::from_secs(1);

pub struct ServedDatabase {
    store: Store,
    backups: BackupFolder,
    checkpointer: SqliteConnection,
    /// SQLite's count of the commits of other connections, as it was when the file was last stamped.
    stamped_at: Option<i64>,
    watch: Arc<FileWatch>,
    is_rescued: bool,
    _lock: File,
}

impl ServedDatabase {
    /// Opens the database for this server alone, creating or upgrading it as needed.
    pub async fn open(path: &Path, backups: BackupFolder) -> anyhow::Result<Self> {
        backups.refuse_a_lost_database(Time::now())?;
        // SQLite reports a full disk at the start as one of several vaguer errors.
        let explain = |error| match real_path(path).and_then(|it| try_writing(&it)) {
            Err(cause) if is_disk_full(&cause) => anyhow!("the disk is full"),
            _ => error,
        };
        let opened = Self::connect(path, backups).await.map_err(explain);
        opened.with_context(|| format!("cannot open the database {}", path.display()))
    }

    async fn connect(path: &Path, backups: BackupFolder) -> anyhow::Result<Self> {
        let _lock = lock(path)?;
        let store = Store::open(path).await?;
        // A stamp needs no flush of its own, since the checkpoint that follows begins with one.
        let options = options(path).synchronous(SqliteSynchronous::Normal);
        let checkpointer =
            options.busy_timeout(WAIT_FOR_READERS).connect().await.map_err(plainly)?;
        let watch = Arc::new(FileWatch::new(&store.path)?);
        let (mut writer, hook) = (store.writer.acquire().await?, Arc::clone(&watch));
        writer.lock_handle().await?.set_commit_hook(move || hook.check().is_ok());
        try_writing(&store.path).context("cannot write in its folder")?;
        Ok(Self { store, backups, checkpointer, stamped_at: None, watch, is_rescued: false, _lock })
    }

    pub fn store(&self) -> Store {
        self.store.clone()
    }

    /// Checkpoints, backs up and watches the file. This waits for the disk, so it must not share a
    /// thread with requests.
    pub async fn maintain(&mut self) -> Infallible {
        let mut next_chores = Instant::now();
        while !self.rescue_if_lost().await {
            // A checkpoint that fails loses nothing, and the writes that fail with it are logged.
            if let Err(error) = self.empty_log().await {
                tracing::debug!("cannot checkpoint: {error}");
            }
            if Instant::now() >= next_chores {
                let is_done = self.do_chores().await;
                next_chores =
                    Instant::now() + if is_done { CHORES_EVERY } else { RETRY_CHORES_AFTER };
            }
            sleep(CHECKPOINT_EVERY).await;
        }
        std::future::pending().await
    }

    async fn empty_log(&mut self) -> sqlx::Result<()> {
        // Holding the writer makes turns queue for it, which is quicker than polling SQLite's lock.
        let _writer = self.store.writer.acquire().await?;
        if self.watch.check().is_err() {
            return Ok(());
        }
        let commits = sqlx::query_scalar("PRAGMA data_version");
        let commits = Some(commits.fetch_one(&mut self.checkpointer).await?);
        if commits != self.stamped_at {
            let stamp = format!("PRAGMA user_version = {}", self.watch.next_stamp());
            // On a full disk the stamp fails, and the checkpoint is what makes room.
            if self.checkpointer.execute(AssertSqlSafe(stamp)).await.is_ok() {
                self.stamped_at = commits;
            }
        }
        if !is_blank(&log_of(&self.store.path))
            && checkpoint(&mut self.checkpointer, Duration::ZERO).await?
            && self.stamped_at == commits
        {
            self.watch.expect_latest_stamp();
        }
        Ok(())
    }

    /// Returns whether both succeeded.
    async fn do_chores(&mut self) -> bool {
        let scrubbed = self.store.scrub().await;
        let backed_up = self.backups.back_up_if_due(&self.store, Time::now()).await;
        let failures = [scrubbed, backed_up].into_iter().filter_map(Result::err);
        failures.map(|error| tracing::error!("{error:#}; next try in an hour")).count() == 0
    }

    /// Returns whether the file is lost.
    async fn rescue_if_lost(&mut self) -> bool {
        let Err(loss) = self.watch.check() else { return false };
        if !self.is_rescued {
            let (outcome, path) = (self.rescue(loss).await, self.store.path.display());
            tracing::error!(
                "the database {path} takes no more changes, because {loss} while the server was \
                 running. Stop the server. If the file there is the one that you want, start it \
                 again. {outcome}"
            );
            self.is_rescued = true;
        }
        true
    }

    /// Leaves no log beside whatever now has the database's name. Returns what to tell the host.
    async fn rescue(&mut self, loss: Loss) -> String {
        // A file that has only lost its name stays whole for as long as it is open. One that was
        // overwritten must be neither written nor read, since it would read as a mixture of two.
        if loss != Loss::Overwritten {
            // The log is kept if this fails, and the backup below holds its turns too.
            let _ = checkpoint(&mut self.checkpointer, CLOSE_TIMEOUT).await;
        }
        if let Err(error) = set_log_aside(&self.store.path) {
            tracing::error!("cannot move the old database's -wal file away: {error}");
        }
        if loss == Loss::Overwritten {
            self.store.readers.close().await;
            return self.backups.restore_advice(Time::now());
        }
        match self.backups.back_up(&self.store, Time::now()).await {
            Ok(copy) => format!(
                "Every saved turn has been rescued. Bring them back with `{}`.",
                self.backups.restore_command(&copy)
            ),
            Err(error) => format!(
                "It could not be rescued ({error:#}). {}",
                self.backups.restore_advice(Time::now())
            ),
        }
    }

    /// Leaves the database as one file, unless another program is reading it.
    pub async fn close(mut self) {
        if self.rescue_if_lost().await {
            // The last connection to close would write the log into a file that is not ours.
            return std::mem::forget(self);
        }
        // A query that outlasts this is cut short as the process ends, which SQLite allows for.
        let _ = timeout(CLOSE_TIMEOUT, self.store.close()).await;
        let is_emptied = checkpoint(&mut self.checkpointer, CLOSE_TIMEOUT).await;
        if !matches!(self.checkpointer.close().await.and(is_emptied), Ok(true)) {
            tracing::warn!(
                "the newest turns stay in the database's -wal file until the next start"
            );
        }
    }
}

fn is_disk_full(error: &io::Error) -> bool {
    use io::ErrorKind::{FileTooLarge, QuotaExceeded, StorageFull};
    matches!(error.kind(), StorageFull | QuotaExceeded | FileTooLarge)
}
