//! Whether the files that SQLite has open are still the ones on the disk. It would go on writing
//! to a deleted file without complaint, and every turn would be lost with the process.

use std::{
    fs, io,
    path::{Path, PathBuf},
    sync::OnceLock,
};

use super::file::log_of;

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub(super) enum Loss {
    #[error("it was deleted, moved or replaced while the server was running")]
    Gone,
    #[error("it was emptied while the server was running")]
    Emptied,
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

/// It never opens the files: closing one would drop the locks that SQLite holds on it.
pub(super) struct Presence {
    database: Watched,
    log: Watched,
    loss: OnceLock<Loss>,
}

impl Presence {
    pub fn of(database: &Path) -> io::Result<Self> {
        let (log, database) = (Watched::new(log_of(database))?, Watched::new(database.into())?);
        Ok(Self { database, log, loss: OnceLock::new() })
    }

    pub fn path(&self) -> &Path {
        &self.database.0
    }

    /// A loss is final, because what is put back need not be what SQLite remembers.
    pub fn check(&self) -> Result<(), Loss> {
        let found = match (self.database.size(), self.log.size()) {
            (None, _) => Loss::Gone,
            (Some(0), _) => Loss::Emptied,
            (_, None) => Loss::LogGone,
            _ => return self.loss.get().copied().map_or(Ok(()), Err),
        };
        Err(*self.loss.get_or_init(|| found))
    }
}
