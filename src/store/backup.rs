//! A checked copy of a live database, and the way back.

use std::{
    fs::{self, File},
    path::{Path, PathBuf},
};

use anyhow::{Context, bail, ensure};
use sqlx::{ConnectOptions, Connection, migrate::Migrator};

use super::file::{MIGRATOR, inspect, lock, options, plainly, sibling, unused_name};

/// Copies through SQLite, since the newest turns may be only in the write-ahead log. The copy gets
/// its name once it has been checked and is on the disk.
pub(super) async fn checked_copy(
    source: &Path,
    target: &Path,
    migrator: &Migrator,
) -> anyhow::Result<()> {
    let partial = std::path::absolute(unused_name(target, ".partial"))?;
    let copy = async {
        let name = partial.to_str().context("the copy's name is not UTF-8")?;
        let mut connection = options(source).read_only(true).connect().await.map_err(plainly)?;
        let copied = sqlx::query("VACUUM INTO ?").bind(name).execute(&mut connection).await;
        connection.close().await.and(copied).map_err(plainly)?;

        ensure!(inspect(&partial, migrator).await? > 0, "it is not a Reversi database");
        let mut connection = options(&partial).read_only(true).connect().await.map_err(plainly)?;
        let check = sqlx::query_scalar::<_, String>("PRAGMA integrity_check(1)")
            .fetch_one(&mut connection)
            .await;
        let check = connection.close().await.and(check).map_err(plainly)?;
        ensure!(check == "ok", "the copy is corrupt ({check})");

        File::options().append(true).open(&partial)?.sync_all()?;
        Ok(fs::rename(&partial, target)?)
    };
    // If the partial copy was never made, there is nothing to remove.
    copy.await.inspect_err(|_| drop(fs::remove_file(&partial)))
}

/// Safe while a server is using `database`. Never overwrites a file.
pub async fn backup(database: &Path, file: &Path) -> anyhow::Result<()> {
    ensure!(database.is_file(), "there is no database at {}", database.display());
    ensure!(!file.exists(), "{} already exists; choose another name", file.display());
    checked_copy(database, file, &MIGRATOR)
        .await
        .with_context(|| format!("cannot back up {} to {}", database.display(), file.display()))
}

/// Replaces `database` with a copy of `file`. Returns where the replaced one is kept, if any.
pub async fn restore(database: &Path, file: &Path) -> anyhow::Result<Option<PathBuf>> {
    let restore = async {
        ensure!(file.is_file(), "there is no such file");
        let Some(_exclusive) = lock(database, File::try_lock)? else {
            bail!("a server is using {}; stop it first", database.display());
        };
        let incoming = unused_name(database, ".incoming");
        checked_copy(file, &incoming, &MIGRATOR).await?;

        // Moved rather than copied, because it may be too damaged to read. Its log goes with it.
        let kept = database.exists().then(|| unused_name(database, ".replaced"));
        for suffix in ["", "-wal", "-shm"] {
            let part = sibling(database, suffix);
            match &kept {
                _ if !part.exists() => {}
                Some(kept) => fs::rename(part, sibling(kept, suffix))?,
                None => fs::remove_file(part)?,
            }
        }
        fs::rename(incoming, database)?;
        Ok(kept)
    };
    restore.await.with_context(|| format!("cannot restore {}", file.display()))
}
