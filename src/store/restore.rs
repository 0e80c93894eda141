//! Putting a backup in the database's place, all or nothing.
//!
//! The database is never moved away. It is made one file, copied, and then replaced by a single
//! rename, so a kill at any moment leaves the old database or the new one.

use std::{
    fs::{self, File},
    io,
    path::{Path, PathBuf},
};

use anyhow::{Context, bail, ensure};
use sqlx::{ConnectOptions, Connection, SqliteConnection};

use super::{
    backup::copy_file,
    file::{
        connect_to_read, is_blank, is_corruption, lock, log_of, neighbours, options, plainly,
        put_in_place, real_path, restore_folder, unused_name,
    },
    migrations::MIGRATOR,
    open::make_ready,
    owner::{create_private, inherit},
};

/// Replaces `database` with a copy of `file`. Returns where the replaced one is kept, if any.
pub async fn restore(database: &Path, file: &Path) -> anyhow::Result<Option<PathBuf>> {
    let restore = async {
        ensure!(file.is_file(), "there is no such file");
        let Some(_exclusive) = lock(database, File::try_lock)? else {
            bail!("a server is using {}; stop it first", database.display());
        };
        let database = real_path(database)?;
        let scratch = restore_folder(&database);
        if scratch.exists() {
            fs::remove_dir_all(&scratch)?;
        }
        fs::create_dir(&scratch)?;
        let replaced = replace(&database, file, &scratch).await;
        // The next restore clears away whatever this cannot.
        let _ = fs::remove_dir_all(&scratch);
        replaced
    };
    restore.await.with_context(|| format!("cannot restore {}", file.display()))
}

async fn replace(database: &Path, file: &Path, scratch: &Path) -> anyhow::Result<Option<PathBuf>> {
    let incoming = scratch.join("incoming");
    copy_file(file, &incoming, None, &MIGRATOR).await?;
    // On a copy, because the way back to an older release needs its format left as it is.
    let trial = scratch.join("trial");
    fs::copy(&incoming, &trial)?;
    make_ready(&trial, &MIGRATOR).await.context("the server would refuse it")?;
    fs::remove_file(trial)?;

    fold_log(database).await.context("cannot close the present database")?;
    let kept = keep(database, scratch).context("cannot keep a copy of the present database")?;
    for neighbour in neighbours(database).filter(|it| it.exists()) {
        fs::remove_file(neighbour)?;
    }
    let new = File::options().append(true).open(&incoming)?;
    inherit(&new, database)?;
    put_in_place(new, &incoming, database)?;
    Ok(kept)
}

/// Moves the turns in the log into the main file. A damaged database is left as it was found.
async fn fold_log(database: &Path) -> anyhow::Result<()> {
    async fn is_sound(connection: &mut SqliteConnection) -> sqlx::Result<bool> {
        let check = sqlx::query_scalar::<_, String>("PRAGMA quick_check(1)");
        Ok(check.fetch_one(connection).await? == "ok")
    }
    let fold = async {
        // A connection that can write folds the log as it closes, whatever it found.
        let mut reader = connect_to_read(database).await?;
        let is_sound = is_sound(&mut reader).await;
        if !reader.close().await.and(is_sound)? {
            return Ok(false);
        }
        let mut writer = options(database).connect().await?;
        let checkpoint = sqlx::query_scalar("PRAGMA wal_checkpoint(TRUNCATE)");
        let is_busy = checkpoint.fetch_one(&mut writer).await;
        writer.close().await.and(is_busy)
    };
    if is_blank(database) || !neighbours(database).any(|it| it.exists()) {
        return Ok(());
    }
    match fold.await {
        Ok(true) => bail!("another program is using it"),
        Err(error) if !is_corruption(&error) => Err(plainly(error)),
        _ => Ok(()),
    }
}

/// Byte for byte, with any log that could not be folded, since it may be too damaged to read.
fn keep(database: &Path, scratch: &Path) -> io::Result<Option<PathBuf>> {
    let kept = unused_name(database, ".replaced");
    let mut last_kept = None;
    // The log goes first, so that the copy never appears without it.
    for (part, name) in [(log_of(database), log_of(&kept)), (database.to_owned(), kept.clone())] {
        if !is_blank(&part) {
            let partial = scratch.join("outgoing");
            let mut copy = create_private(&partial)?;
            io::copy(&mut File::open(part)?, &mut copy)?;
            inherit(&copy, database)?;
            put_in_place(copy, &partial, &name)?;
            last_kept = Some(name);
        }
    }
    Ok(last_kept)
}
