//! Whether the files that SQLite has open are still the ones on the disk. It would go on writing
//! to a deleted file without complaint, and every turn would be lost with the process.

mod contents;

use std::{
    fs, io,
    path::{Path, PathBuf},
    sync::{Mutex, OnceLock, PoisonError},
};

use self::contents::Contents;
use super::file::{is_blank, log_of, unused_name};

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub(super) enum Loss {
    #[error("it was deleted, moved or replaced while the server was running")]
    Gone,
    #[error("it was emptied while the server was running")]
    Emptied,
    #[error("it was overwritten while the server was running")]
    Overwritten,
    #[error("its -wal file was deleted, moved or replaced while the server was running")]
    LogGone,
}

/// Tells one file from another of the same name.
#[derive(PartialEq, Eq)]
struct Identity(#[cfg(unix)] (u64, u64));

impl Identity {
    #[cfg(unix)]
    fn of(file: &fs::Metadata) -> Self {
        use std::os::unix::fs::MetadataExt;
        Self((file.dev(), file.ino()))
    }

    /// An open database cannot be deleted or replaced.
    #[cfg(not(unix))]
    fn of(_: &fs::Metadata) -> Self {
        Self()
    }
}

struct Watched(PathBuf, Identity);

impl Watched {
    fn new(path: PathBuf) -> io::Result<Self> {
        let identity = Identity::of(&fs::metadata(&path)?);
        Ok(Self(path, identity))
    }

    /// `None` if the name no longer leads to the same file.
    fn size(&self) -> Option<u64> {
        fs::metadata(&self.0).ok().filter(|it| Identity::of(it) == self.1).map(|it| it.len())
    }
}

pub(super) struct Presence {
    database: Watched,
    log: Watched,
    contents: Mutex<Contents>,
    loss: OnceLock<Loss>,
}

impl Presence {
    pub fn of(database: &Path) -> io::Result<Self> {
        let (log, database) = (Watched::new(log_of(database))?, Watched::new(database.into())?);
        let contents = Mutex::new(Contents::of(&database.0)?);
        Ok(Self { database, log, contents, loss: OnceLock::new() })
    }

    pub fn path(&self) -> &Path {
        &self.database.0
    }

    /// A loss is final, because what is put back need not be what SQLite remembers.
    pub fn check(&self) -> Result<(), Loss> {
        if let Some(&loss) = self.loss.get() {
            return Err(loss);
        }
        let found = match (self.database.size(), self.log.size()) {
            (None, _) => Loss::Gone,
            (Some(0), _) => Loss::Emptied,
            (_, None) => Loss::LogGone,
            _ if self.has_changed_contents() => Loss::Overwritten,
            _ => return Ok(()),
        };
        Err(*self.loss.get_or_init(|| found))
    }

    /// A file that cannot be read just now is SQLite's to complain of.
    fn has_changed_contents(&self) -> bool {
        let mut contents = self.contents.lock().unwrap_or_else(PoisonError::into_inner);
        contents.were_overwritten().unwrap_or(false)
    }

    /// Whether the file holds something that the log does not belong to.
    pub fn is_overwritten(&self) -> bool {
        match self.check() {
            // A copy over a file begins by emptying it, and may have been seen just then.
            Err(Loss::Emptied) => !is_blank(self.path()),
            other => other == Err(Loss::Overwritten),
        }
    }

    /// Keeps the next start from mixing the log into a file that it does not belong to.
    pub fn set_log_aside(&self) -> io::Result<PathBuf> {
        let aside = unused_name(self.path(), ".overwritten-log");
        fs::rename(&self.log.0, &aside).map(|()| aside)
    }
}
