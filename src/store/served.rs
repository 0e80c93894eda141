//! The database while a server has it open.
//!
//! Hosts treat the database as one file, and SQLite's write-ahead log makes it two. So the log is
//! emptied into the file twice a second and at shutdown, and is taken away if the file is lost.

use std::{
    convert::Infallible,
    fs::File,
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
    connection::{Corrupt, checkpoint, options, plainly},
    file::{blame_a_full_disk, discard_log, is_blank, lock, log_of, set_log_aside, try_writing},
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
    /// What to tell the host, once the file is lost and its turns have been rescued.
    advice: Option<String>,
    _lock: File,
}

impl ServedDatabase {
    /// Opens the database for this server alone, creating or upgrading it as needed.
    pub async fn open(path: &Path, backups: BackupFolder) -> anyhow::Result<Self> {
        backups.refuse_a_lost_database(Time::now())?;
        let advice = backups.restore_advice(Time::now());
        let explain = |error: anyhow::Error| match error.downcast::<Corrupt>() {
            Ok(corrupt) => anyhow!("{corrupt}. {advice}"),
            Err(error) => blame_a_full_disk(path, error),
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
        Ok(Self { store, backups, checkpointer, stamped_at: None, watch, advice: None, _lock })
    }

    pub fn store(&self) -> Store {
        self.store.clone()
    }

    /// Checkpoints, backs up and watches the file. This waits for the disk, so it must not share a
    /// thread with requests.
    pub async fn maintain(&mut self) -> Infallible {
        let mut next_chores = Instant::now();
        while self.watch.check().is_ok() {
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
        while let Err(loss) = self.watch.check()
            && !self.report(loss).await
        {
            sleep(CHORES_EVERY).await;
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

    /// Tells the host that the file is lost, and what to do. Returns whether all that can be saved has been.
    async fn report(&mut self, loss: Loss) -> bool {
        if self.advice.is_none() {
            let (path, rescue) = (Arc::clone(&self.store.path), self.rescue(loss).await);
            let news = format!(
                "the database {} takes no more changes, because {loss} while the server was running",
                path.display()
            );
            match rescue {
                Ok(way_back) => {
                    self.advice = Some(format!(
                        "{news}. Stop the server. If the file there is the one that you want, start \
                         it again. {way_back}"
                    ));
                }
                Err(error) => tracing::error!(
                    "{news}. Its turns could not be rescued ({error:#}). Mend that before you stop \
                     the server, which tries again each minute and as it stops."
                ),
            }
        }
        self.advice.as_ref().inspect(|advice| tracing::error!("{advice}")).is_some()
    }

    /// Leaves no log beside whatever now has the database's name. Returns how to get the old one back.
    async fn rescue(&mut self, loss: Loss) -> anyhow::Result<String> {
        // A file that was overwritten must be neither written nor read, since it would read as a
        // mixture of two.
        if loss == Loss::Overwritten {
            discard_log(&self.store.path)?;
            self.store.readers.close().await;
            return Ok(self.backups.restore_advice(Time::now()));
        }
        // One that has only lost its name stays whole for as long as it is open. If this checkpoint
        // fails, the backup still holds the log's turns.
        let _ = checkpoint(&mut self.checkpointer, CLOSE_TIMEOUT).await;
        let is_log_moved = set_log_aside(&self.store.path);
        let copy = self.backups.back_up(&self.store, Time::now()).await?;
        is_log_moved.context("cannot move its -wal file away")?;
        let command = self.backups.restore_command(&copy);
        Ok(format!("Every saved turn has been rescued. Bring them back with `{command}`."))
    }

    /// Leaves the database as one file, unless another program is reading it.
    pub async fn close(mut self) {
        if let Err(loss) = self.watch.check() {
            self.report(loss).await;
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
