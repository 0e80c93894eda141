//! The database as a file: the files that SQLite keeps beside it, its lock, and the room on its disk.

use std::{
    fs::{self, File, TryLockError},
    io::{self, Read, Seek, Write},
    path::{Path, PathBuf},
};

use anyhow::{Context, anyhow, ensure};

use super::owner::hand_over;

/// `path` with `suffix` added to its name.
pub(super) fn sibling(path: &Path, suffix: &str) -> PathBuf {
    let mut name = path.as_os_str().to_owned();
    name.push(suffix);
    name.into()
}

pub(super) fn folder_of(path: &Path) -> PathBuf {
    path.with_file_name(".")
}

/// SQLite's write-ahead log, which holds each change until a checkpoint copies it into the database.
pub(super) fn log_of(database: &Path) -> PathBuf {
    sibling(database, "-wal")
}

/// The files that SQLite takes to be part of a database of this name, whichever database made them.
pub(super) fn companions(database: &Path) -> impl Iterator<Item = PathBuf> {
    ["-wal", "-shm", "-journal"].into_iter().map(|suffix| sibling(database, suffix))
}

/// This folder exists while a restore is under way, and after one that was cut short.
pub(super) fn restore_folder(database: &Path) -> PathBuf {
    sibling(database, ".restoring")
}

/// Whether the file is missing or empty. SQLite deletes the log of such a database on sight.
pub(super) fn is_blank(path: &Path) -> bool {
    fs::metadata(path).map_or_else(|it| it.kind() == io::ErrorKind::NotFound, |it| it.len() == 0)
}

/// Two fields of [SQLite's file header](https://sqlite.org/fileformat.html#the_database_header).
pub(super) struct Header {
    /// A served database always uses a log, and a backup never does.
    pub uses_log: bool,
    pub user_version: i32,
}

impl Header {
    pub fn read(mut file: &File) -> io::Result<Self> {
        let mut bytes = [0; 64];
        file.rewind()?;
        file.read_exact(&mut bytes)?;
        let [.., a, b, c, d] = bytes;
        Ok(Self { uses_log: bytes[18] == 2, user_version: i32::from_be_bytes([a, b, c, d]) })
    }
}

/// Parts the log from a file that it was not written for, which SQLite would corrupt by applying it.
pub(super) fn set_log_aside(database: &Path) -> io::Result<()> {
    let log = log_of(database);
    if !is_blank(&log) {
        let aside = unused_name(database, ".overwritten-log");
        fs::rename(log, &aside)?;
        tracing::warn!("the log of the database that was replaced is kept as {}", aside.display());
    }
    remove_companions(database)
}

/// Empties the log of a database that has been overwritten. Renaming it would not do, because another
/// program that has it open would still copy it into the new file as it closes.
pub(super) fn discard_log(database: &Path) -> io::Result<()> {
    File::create(log_of(database)).and_then(|_| remove_companions(database))
}

pub(super) fn remove_companions(database: &Path) -> io::Result<()> {
    companions(database).filter(|it| it.exists()).try_for_each(fs::remove_file)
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

/// `path` with `suffix`, and with a number too if that name or a companion's is taken.
pub(super) fn unused_name(path: &Path, suffix: &str) -> PathBuf {
    let mut name = sibling(path, suffix);
    for number in 2.. {
        if !name.exists() && !companions(&name).any(|it| it.exists()) {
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
    let _ = File::open(folder_of(to)).and_then(|folder| folder.sync_all());
    Ok(())
}

/// Fails unless the database's disk takes a write as large as a turn's. Trying one also finds a
/// quota or a disk that has become read-only, which the count of free bytes would not show.
pub(super) fn try_writing(database: &Path) -> io::Result<()> {
    tempfile::tempfile_in(folder_of(database))?.write_all(&vec![1; 64 << 10])
}

/// SQLite reports a full disk as one of several vaguer errors when it opens a database.
pub(super) fn blame_a_full_disk(database: &Path, error: anyhow::Error) -> anyhow::Error {
    use io::ErrorKind::{FileTooLarge, QuotaExceeded, StorageFull};
    match real_path(database).and_then(|it| try_writing(&it)).map_err(|it| it.kind()) {
        Err(StorageFull | QuotaExceeded | FileTooLarge) => anyhow!("the disk is full"),
        _ => error,
    }
}

/// Locks a file beside the database against other servers and restores, creating the folder if need
/// be. The system lets go of the lock when the process ends, however it ends.
pub(super) fn lock(database: &Path) -> anyhow::Result<File> {
    ensure!(!database.is_dir(), "it is a folder, not a file");
    let (named, real) = (std::path::absolute(database)?, real_path(database)?);
    let open = || {
        // The folder that a link leads to is not created, as its disk may just not be mounted.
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
    let locked = file.try_lock();
    ensure!(
        !matches!(locked, Err(TryLockError::WouldBlock)),
        "a server is using the database, or a restore is under way; stop it first"
    );
    locked.context("cannot lock it").map(|()| file)
}
