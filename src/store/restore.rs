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
use sqlx::{ConnectOptions, Connection};

use super::{
    backup::copy_file,
    check::find_damage,
    connection::{BUSY_TIMEOUT, ErrorKind, checkpoint, connect_to_read, options, plainly},
    file::{
        companions, is_blank, lock, log_of, put_in_place, real_path, remove_companions,
        restore_folder, unused_name,
    },
    migrations::MIGRATOR,
    open::migrate,
    owner::{create_private, inherit},
};

/// Replaces `database` with a copy of `file`. Returns where the replaced one is kept, if any.
pub async fn restore(database: &Path, file: &Path) -> anyhow::Result<Option<PathBuf>> {
    ensure!(file.is_file(), "there is no such file");
    let _lock = lock(database)?;
    let database = real_path(database)?;
    let scratch = restore_folder(&database);
    if scratch.exists() {
        fs::remove_dir_all(&scratch)?;
    }
    fs::create_dir(&scratch)?;
    let replaced = replace(&database, &real_path(file)?, &scratch).await;
    // The next restore clears away whatever this cannot.
    let _ = fs::remove_dir_all(&scratch);
    replaced
}

async fn replace(database: &Path, file: &Path, scratch: &Path) -> anyhow::Result<Option<PathBuf>> {
    // SQLite may write beside a file even to read it, and the backup's folder may be read-only.
    let (trial, incoming) = (scratch.join("trial"), scratch.join("incoming"));
    copy_with_log(file, &trial, scratch, |_| Ok(()))?;
    copy_file(&trial, &incoming, None, &MIGRATOR).await?;
    // Only the trial is migrated, because the way back to an older release needs the old format.
    migrate(&trial, &MIGRATOR).await.context("the server would refuse it")?;
    fs::remove_file(trial)?;

    empty_log(database).await.context("cannot close the present database")?;
    let kept = unused_name(database, ".replaced");
    let kept = copy_with_log(database, &kept, scratch, |copy| inherit(copy, database))
        .context("cannot keep a copy of the present database")?;
    remove_companions(database)?;
    let new = File::options().append(true).open(&incoming)?;
    inherit(&new, database)?;
    put_in_place(new, &incoming, database)?;
    Ok(kept)
}

/// Moves the turns in the log into the main file. A damaged database is left as it was found.
async fn empty_log(database: &Path) -> anyhow::Result<()> {
    if is_blank(database) || !companions(database).any(|it| it.exists()) {
        return Ok(());
    }
    let is_free = async {
        // A connection that can write checkpoints as it closes, whatever it found.
        let mut reader = connect_to_read(database).await?;
        let damage = find_damage(&mut reader).await;
        if reader.close().await.and(damage)?.is_some() {
            return Ok(true);
        }
        let mut writer = options(database).connect().await?;
        let is_done = checkpoint(&mut writer, BUSY_TIMEOUT).await;
        writer.close().await.and(is_done)
    };
    match is_free.await {
        Ok(false) => bail!("another program is using it"),
        Err(error) if ErrorKind::of(&error) != ErrorKind::Corrupt => Err(plainly(error)),
        _ => Ok(()),
    }
}

/// Copies a database and its log byte for byte, since they may be too damaged to read.
/// Returns the last file that it made.
fn copy_with_log(
    database: &Path,
    target: &Path,
    scratch: &Path,
    set_rights: impl Fn(&File) -> io::Result<()>,
) -> io::Result<Option<PathBuf>> {
    let mut last = None;
    // The log goes first, so that the copy never appears without it.
    for (part, name) in [(log_of(database), log_of(target)), (database.into(), target.into())] {
        if !is_blank(&part) {
            let partial = scratch.join("partial");
            let mut copy = create_private(&partial)?;
            io::copy(&mut File::open(part)?, &mut copy)?;
            set_rights(&copy)?;
            put_in_place(copy, &partial, &name)?;
            last = Some(name);
        }
    }
    Ok(last)
}
