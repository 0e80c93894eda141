//! Noticing that the database has been deleted, replaced or overwritten under the server.
//!
//! SQLite notices none of these. It would go on writing to a deleted file, or write pages of the
//! old database into the one that was copied over it.

use std::{
    fs::{self, File},
    io,
    path::{Path, PathBuf},
    sync::OnceLock,
};

use parking_lot::Mutex;

use super::file::{Header, log_of};

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub(super) enum Loss {
    #[error("it was deleted, moved or replaced")]
    Gone,
    #[error("it was emptied or overwritten")]
    Overwritten,
    #[error("its -wal file was deleted, moved or replaced")]
    LogGone,
}

/// The device and the inode, which tell a file from another of the same name.
#[cfg(unix)]
fn identity(path: &Path) -> Option<(u64, u64)> {
    use std::os::unix::fs::MetadataExt;
    fs::metadata(path).ok().map(|it| (it.dev(), it.ino()))
}

/// On Windows an open database cannot be deleted or replaced.
#[cfg(not(unix))]
fn identity(path: &Path) -> Option<(u64, u64)> {
    fs::metadata(path).ok().map(|_| (0, 0))
}

pub(super) struct FileWatch {
    /// The database and its log.
    files: [(PathBuf, Option<(u64, u64)>); 2],
    /// Closing a file drops every lock that the process holds on it, SQLite's too, so this must
    /// outlive the connections.
    database: File,
    /// A copy over the database keeps its identity. So the server gives the database a new random
    /// `user_version` with each checkpoint, which no earlier copy has. These are the stamp that
    /// the file was last seen to have, and the later ones that are still in the log.
    stamps: Mutex<Vec<i32>>,
    loss: OnceLock<Loss>,
}

impl FileWatch {
    pub fn new(path: &Path) -> io::Result<Self> {
        let files = [path.to_owned(), log_of(path)].map(|it| (it.clone(), identity(&it)));
        let database = File::open(path)?;
        let stamps = Mutex::new(vec![Header::read(&database)?.user_version]);
        Ok(Self { files, database, stamps, loss: OnceLock::new() })
    }

    /// A stamp for the caller to write into the database.
    pub fn next_stamp(&self) -> i32 {
        let stamp = fastrand::i32(1..);
        self.stamps.lock().push(stamp);
        stamp
    }

    /// Once the latest stamp is in the file, an earlier one can only come from a copy.
    pub fn expect_latest_stamp(&self) {
        let mut stamps = self.stamps.lock();
        let earlier = stamps.len() - 1;
        stamps.drain(..earlier);
    }

    /// A loss is final, because what is put back need not be what SQLite remembers.
    pub fn check(&self) -> Result<(), Loss> {
        let [is_there, is_log_there] = self.files.each_ref().map(|it| identity(&it.0) == it.1);
        let loss = match self.loss.get() {
            Some(&loss) => loss,
            None if self.is_overwritten() => Loss::Overwritten,
            None if !is_there => Loss::Gone,
            None if !is_log_there => Loss::LogGone,
            None => return Ok(()),
        };
        Err(*self.loss.get_or_init(|| loss))
    }

    fn is_overwritten(&self) -> bool {
        let mut stamps = self.stamps.lock();
        let header = match Header::read(&self.database) {
            Ok(header) => header,
            // Any other failure to read is SQLite's to report.
            Err(error) => return error.kind() == io::ErrorKind::UnexpectedEof,
        };
        let place = stamps.iter().position(|&it| header.uses_log && it == header.user_version);
        stamps.drain(..place.unwrap_or(0));
        place.is_none()
    }
}
