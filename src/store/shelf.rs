//! The folder of automatic backups, and what it tells of a database that is lost.

use std::{
    fs, io,
    path::{Path, PathBuf},
};

use anyhow::bail;
use jiff::{
    Timestamp,
    civil::{Date, DateTime},
    tz::TimeZone,
};

use super::{
    backup::PARTIAL,
    file::{is_blank, log_of, real_path, restore_folder, sibling},
};
use crate::play::Time;

const STAMP: &str = "%Y-%m-%d-%H%M%S";

pub struct Shelf {
    database: PathBuf,
    pub(super) folder: PathBuf,
    /// How many backups to keep. With 0, none are made and none are removed.
    pub(super) keep: usize,
}

impl Shelf {
    /// By default the folder is `DB.backups`.
    pub fn new(database: &Path, folder: Option<PathBuf>, keep: usize) -> io::Result<Self> {
        let database = real_path(database)?;
        let folder = std::path::absolute(folder.unwrap_or_else(|| sibling(&database, ".backups")))?;
        Ok(Self { database, folder, keep })
    }

    fn prefix(&self) -> String {
        format!("{}-", self.database.file_stem().unwrap_or_default().display())
    }

    /// Such as `reversi-2027-01-31-000030.db`, in the server's time zone.
    pub(super) fn name_at(&self, time: Time) -> PathBuf {
        let time = Timestamp::from_second(time.0).unwrap_or_default();
        let stamp = time.to_zoned_datetime(TimeZone::system()).strftime(STAMP).to_string();
        self.folder.join(format!("{}{stamp}.db", self.prefix()))
    }

    /// Our files whose names end so, oldest first. Others may share the folder, and are left alone.
    fn files(&self, is_ending: impl Fn(&str) -> bool) -> Vec<(Date, PathBuf)> {
        let prefix = self.prefix();
        let read = |entry: fs::DirEntry| {
            let name = entry.file_name();
            let (stamp, ending) = name.to_str()?.strip_prefix(&prefix)?.split_once(".db")?;
            let time = DateTime::strptime(STAMP, stamp).ok()?;
            is_ending(ending).then(|| (time.date(), entry.path()))
        };
        let entries = fs::read_dir(&self.folder).into_iter().flatten().flatten();
        let mut files: Vec<_> = entries.filter_map(read).collect();
        files.sort();
        files
    }

    /// Each with its day, oldest first.
    pub(super) fn backups(&self) -> Vec<(Date, PathBuf)> {
        self.files(str::is_empty)
    }

    /// Removes the oldest backups, and copies that were cut short. `latest` stays whatever its
    /// date, since a clock can be set back.
    pub(super) fn prune(&self, latest: &Path) -> io::Result<()> {
        let older = self.backups().into_iter().rev().filter(|it| it.1 != latest);
        let partial = self.files(|ending| ending.starts_with(PARTIAL));
        older
            .skip(self.keep.saturating_sub(1))
            .chain(partial)
            .try_for_each(|it| fs::remove_file(it.1))
    }

    pub(super) fn way_back(&self) -> String {
        match self.backups().pop() {
            Some((_, newest)) => format!(
                "Bring back the newest backup with `reversi restore --db {} {}`.",
                self.database.display(),
                newest.display()
            ),
            None => format!(
                "There is no backup in {}; if you have one, use `reversi restore`.",
                self.folder.display()
            ),
        }
    }

    /// Refuses to take a lost database for a new one. SQLite would delete its log, and the backups
    /// of the new one would push out those of the old.
    pub fn refuse_a_lost_database(&self) -> anyhow::Result<()> {
        let (database, log) = (&self.database, log_of(&self.database));
        let scratch = restore_folder(database);
        let traces = [
            (!is_blank(&log), &log),
            (!self.backups().is_empty(), &self.folder),
            (scratch.exists(), &scratch),
        ];
        let traces: Vec<_> =
            traces.iter().filter(|it| it.0).map(|it| it.1.display().to_string()).collect();
        if is_blank(database) && !traces.is_empty() {
            bail!(
                "the database {} has been {}. {} To start afresh instead, move away {}.",
                database.display(),
                if database.exists() { "emptied" } else { "deleted or moved" },
                self.way_back(),
                traces.join(" and ")
            );
        }
        Ok(())
    }
}
