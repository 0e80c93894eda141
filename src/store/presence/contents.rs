//! Noticing that a database was overwritten in place, as `cp` does it, which keeps its identity.
//!
//! With a write-ahead log, SQLite changes the main file only in a checkpoint, and every process
//! records its checkpoints in the `-shm` file. Any other change is somebody else's.
//! The offsets are those of SQLite's documented file formats.

use std::{
    fs::File,
    io::{self, Read, Seek, SeekFrom},
    path::Path,
    time::SystemTime,
};

use crate::store::file::sibling;

/// Holds the header and the root of every table, and the whole of a household's database.
const COMPARED_BYTES: u64 = 256 << 10;
/// The header's two format versions, which are these with a log. No backup has them.
const LOGGED_FORMAT: [u8; 2] = [2, 2];

fn read_at<const N: usize>(mut file: &File, offset: u64) -> io::Result<[u8; N]> {
    let mut bytes = [0; N];
    file.seek(SeekFrom::Start(offset))?;
    file.read_exact(&mut bytes).map(|()| bytes)
}

/// Differs after any checkpoint that wrote something.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Checkpoints {
    /// Changes when the log starts again, and the counts with it.
    salt: [u8; 8],
    frames_copied: [u8; 4],
    frames_attempted: [u8; 4],
}

impl Checkpoints {
    fn read(index: &File) -> io::Result<Self> {
        Ok(Self {
            salt: read_at(index, 32)?,
            frames_copied: read_at(index, 96)?,
            frames_attempted: read_at(index, 128)?,
        })
    }
}

/// The main file between two checkpoints.
struct Sample {
    after: Checkpoints,
    /// Its size and its time, which spare reading it again.
    stamp: (u64, SystemTime),
    beginning: Vec<u8>,
}

/// Closing a file drops every lock that the process holds on it, SQLite's too, so this must
/// outlive the connections.
pub struct Contents {
    database: File,
    index: File,
    last: Option<Sample>,
}

impl Contents {
    pub fn of(database: &Path) -> io::Result<Self> {
        let (index, database) = (File::open(sibling(database, "-shm"))?, File::open(database)?);
        let mut contents = Self { database, index, last: None };
        contents.were_overwritten().map(|_| contents)
    }

    /// Since the last call. If a checkpoint also came between the two, only another format shows.
    pub fn were_overwritten(&mut self) -> io::Result<bool> {
        let after = Checkpoints::read(&self.index)?;
        let file = self.database.metadata()?;
        let stamp = (file.len(), file.modified()?);
        if self.last.as_ref().is_some_and(|last| (last.after, last.stamp) == (after, stamp)) {
            return Ok(false);
        }
        let mut beginning = Vec::new();
        self.database.rewind()?;
        (&self.database).take(COMPARED_BYTES).read_to_end(&mut beginning)?;
        if beginning.get(18..20) != Some(&LOGGED_FORMAT) {
            return Ok(true);
        }
        let is_steady = after.frames_copied == after.frames_attempted
            && after == Checkpoints::read(&self.index)?;
        if !is_steady {
            return Ok(false);
        }
        let differs = |last: &Sample| last.stamp.0 != stamp.0 || last.beginning != beginning;
        let was_overwritten = self.last.as_ref().is_some_and(|it| it.after == after && differs(it));
        self.last = Some(Sample { after, stamp, beginning });
        Ok(was_overwritten)
    }
}
