//! The daily backups: making them, naming them, and choosing which to keep and which to restore.

use std::{
    fs::{self, File},
    io::{self, BufReader, Read, Write},
    path::{Path, PathBuf},
    time::{Duration, SystemTime},
};

use anyhow::{Context, bail};
use jiff::{
    civil::{Date, DateTime},
    tz::TimeZone,
};
use sha2::{Digest, Sha256};

use super::{
    Store,
    backup::{PARTIAL, checked_copy},
    connection::plainly,
    file::{is_blank, log_of, real_path, restore_folder, sibling},
    migrations::MIGRATOR,
};
use crate::play::Time;

const TIME_FORMAT: &str = "%Y-%m-%d-%H%M%S";

pub struct BackupFolder {
    database: PathBuf,
    folder: PathBuf,
    /// The host chose the folder, so other databases may be using it too.
    may_be_shared: bool,
    /// How many backups to keep. With 0, none are made and none are removed.
    keep: usize,
    /// When the database had last been written as it was last copied, which spares copying it again.
    copied: Option<SystemTime>,
}

/// Whether two backups differ only in their headers, which hold the server's stamp.
fn have_same_data(first: &Path, second: &Path) -> io::Result<bool> {
    const HEADER_BYTES: usize = 100;
    let bytes = |path| File::open(path).map(|it| BufReader::new(it).bytes().map(Result::ok));
    Ok(bytes(first)?.skip(HEADER_BYTES).eq(bytes(second)?.skip(HEADER_BYTES)))
}

impl BackupFolder {
    /// By default the folder is `DB.backups`.
    pub fn new(database: &Path, folder: Option<PathBuf>, keep: usize) -> io::Result<Self> {
        let (database, may_be_shared) = (real_path(database)?, folder.is_some());
        let folder = std::path::absolute(folder.unwrap_or_else(|| sibling(&database, ".backups")))?;
        Ok(Self { database, folder, may_be_shared, keep, copied: None })
    }

    fn stem(&self) -> String {
        self.database.file_stem().unwrap_or_default().display().to_string()
    }

    /// In a shared folder, this file holds the path of the first database of this name to use it.
    fn owner_file(&self) -> PathBuf {
        self.folder.join(format!(".{}.owner", self.stem()))
    }

    /// How our backups' names begin. Any later database of the same name adds a hash of its path.
    fn prefix(&self) -> String {
        let path = self.database.as_os_str().as_encoded_bytes();
        if self.may_be_shared && fs::read(self.owner_file()).is_ok_and(|owner| owner != path) {
            format!("{}-{}-", self.stem(), hex::encode(&Sha256::digest(path)[..4]))
        } else {
            format!("{}-", self.stem())
        }
    }

    /// Such as `reversi-2027-01-31-000030.db`, in the server's time zone.
    fn name_at(&self, time: Time) -> PathBuf {
        let time = time.instant().to_zoned_datetime(TimeZone::system());
        self.folder.join(format!("{}{}.db", self.prefix(), time.strftime(TIME_FORMAT)))
    }

    /// Our files whose names end so, each with its day. Other files in the folder are left alone.
    fn files(&self, is_ending: impl Fn(&str) -> bool) -> Vec<(Date, PathBuf)> {
        let prefix = self.prefix();
        let read = |entry: fs::DirEntry| {
            let name = entry.file_name();
            let (time, ending) = name.to_str()?.strip_prefix(&prefix)?.split_once(".db")?;
            let time = DateTime::strptime(TIME_FORMAT, time).ok()?;
            is_ending(ending).then(|| (time.date(), entry.path()))
        };
        fs::read_dir(&self.folder).into_iter().flatten().flatten().filter_map(read).collect()
    }

    /// Oldest first. A backup that a wrong clock dated in the future counts as older than the
    /// rest, or it would be the newest for ever. Tomorrow is allowed for, as time zones can change.
    fn backups(&self, now: Time) -> Vec<(Date, PathBuf)> {
        let (mut backups, tomorrow) = (self.files(str::is_empty), now + Duration::from_hours(24));
        backups.sort_by_cached_key(|(day, file)| (*day <= tomorrow.date(), file.clone()));
        backups
    }

    pub(super) async fn back_up(&self, store: &Store, now: Time) -> anyhow::Result<PathBuf> {
        fs::create_dir_all(&self.folder)?;
        if self.may_be_shared
            && let Ok(mut owner) = File::create_new(self.owner_file())
        {
            owner.write_all(self.database.as_os_str().as_encoded_bytes())?;
        }
        let (mut reader, copy) = (store.readers.acquire().await?, self.name_at(now));
        checked_copy(&mut reader, &copy, None, &MIGRATOR).await?;
        Ok(copy)
    }

    /// Makes the day's backup as soon as the database differs from the last one.
    pub(super) async fn back_up_if_due(&mut self, store: &Store, now: Time) -> anyhow::Result<()> {
        let context = format!("cannot back up to {}", self.folder.display());
        let back_up = async {
            let written = Some(fs::metadata(&self.database)?.modified()?);
            let older = self.backups(now);
            if self.keep == 0 || self.copied == written || older.iter().any(|it| it.0 == now.date())
            {
                return Ok(());
            }
            let any_player = sqlx::query_scalar("SELECT EXISTS (SELECT 1 FROM players)");
            if older.is_empty() && !any_player.fetch_one(&store.readers).await.map_err(plainly)? {
                return Ok(());
            }

            let copy = self.back_up(store, now).await?;
            self.copied = written;
            let mut older = self.backups(now);
            older.retain(|it| it.1 != copy);
            // A restart writes the file too, and must not push out a backup that differs.
            if older.last().is_some_and(|last| have_same_data(&last.1, &copy).unwrap_or(false)) {
                return Ok(fs::remove_file(copy)?);
            }
            tracing::info!("backed up to {}", copy.display());
            let cut_short = self.files(|ending| ending.starts_with(PARTIAL));
            let mut surplus = older.into_iter().rev().skip(self.keep - 1).chain(cut_short);
            anyhow::Ok(surplus.try_for_each(|it| fs::remove_file(it.1))?)
        };
        back_up.await.context(context)
    }

    pub(super) fn restore_command(&self, backup: &Path) -> String {
        let [database, backup] = [&self.database, backup].map(Path::to_string_lossy);
        shell_words::join(["reversi", "restore", "--db", &database, &backup])
    }

    pub(super) fn restore_advice(&self, now: Time) -> String {
        match self.backups(now).pop() {
            Some((_, newest)) => {
                format!("Bring back the newest backup with `{}`.", self.restore_command(&newest))
            }
            None => format!(
                "There is no backup in {}; if you have one, use `reversi restore`.",
                self.folder.display()
            ),
        }
    }

    /// Refuses to take a lost database for a new one. SQLite would delete its log, and the backups
    /// of the new one would push out those of the old.
    pub fn refuse_a_lost_database(&self, now: Time) -> anyhow::Result<()> {
        let (database, log) = (&self.database, log_of(&self.database));
        let scratch = restore_folder(database);
        let backups = self.folder.join(format!("{}2*.db", self.prefix()));
        let traces = [
            (!is_blank(&log), &log),
            (
                !self.backups(now).is_empty(),
                if self.may_be_shared { &backups } else { &self.folder },
            ),
            (scratch.exists(), &scratch),
        ];
        let traces: Vec<_> =
            traces.iter().filter(|it| it.0).map(|it| it.1.display().to_string()).collect();
        if is_blank(database) && !traces.is_empty() {
            bail!(
                "the database {} has been {}. {} To start afresh instead, move away {}.",
                database.display(),
                if database.exists() { "emptied" } else { "deleted or moved" },
                self.restore_advice(now),
                traces.join(" and ")
            );
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::store::SecretHash;

    fn on(day: i64) -> Time {
        Time(1_800_000_000 + day * 86_400)
    }

    /// Runs a server for a moment on that day, and returns the days of its backups, oldest first.
    async fn run_on(day: i64, database: &Path, folder: &Path, is_changed: bool) -> Vec<i64> {
        let mut backups = BackupFolder::new(database, Some(folder.into()), 2).unwrap();
        let store = Store::open(database).await.unwrap();
        if is_changed {
            let token = SecretHash::of(&store.all_players().await.unwrap().len().to_string());
            store.create_api_player(&token, on(day)).await.unwrap();
        }
        backups.back_up_if_due(&store, on(day)).await.unwrap();
        store.close().await;
        let number = |date| (0..1000).find(|&day| on(day).date() == date).unwrap();
        backups.backups(on(day)).iter().map(|it| number(it.0)).collect()
    }

    #[tokio::test]
    async fn each_day_with_a_change_gets_one_backup_and_the_last_few_are_kept() {
        let folder = tempfile::tempdir().unwrap();
        let (folder, path) = (folder.path(), folder.path().join("reversi.db"));
        let stranger = folder.join("reversi-mine.db");
        let cut_short = folder.join("reversi-2020-01-01-000000.db.partial-2");
        fs::write(&stranger, "").and_then(|()| fs::write(&cut_short, "")).unwrap();

        // The day, whether anything changed, and the days of the backups afterwards.
        let steps: [(_, _, &[i64]); 9] = [
            (1, false, &[]),
            (1, true, &[1]),
            (1, true, &[1]),
            (2, false, &[1, 2]),
            (3, false, &[1, 2]),
            (4, true, &[2, 4]),
            // The clock is wrong for a day.
            (900, true, &[4, 900]),
            (5, false, &[4, 5]),
            (6, true, &[5, 6]),
        ];
        for (step, (day, is_changed, expected)) in steps.into_iter().enumerate() {
            assert_eq!(run_on(day, &path, folder, is_changed).await, expected, "step {step}");
        }
        assert!(stranger.exists() && !cut_short.exists());
    }

    #[tokio::test]
    async fn two_databases_of_one_name_keep_their_own_backups_in_a_shared_folder() {
        let folders = [(); 3].map(|()| tempfile::tempdir().unwrap());
        let [first, second] = [0, 1].map(|index| folders[index].path().join("reversi.db"));
        let shared = folders[2].path();
        assert_eq!(run_on(1, &first, shared, true).await, [1]);
        let newcomer = BackupFolder::new(&second, Some(shared.into()), 2).unwrap();
        assert!(newcomer.refuse_a_lost_database(on(1)).is_ok());
        for (day, expected) in [(1, &[1][..]), (2, &[1, 2]), (3, &[2, 3])] {
            assert_eq!(run_on(day, &second, shared, true).await, expected);
        }
        assert_eq!(run_on(4, &first, shared, true).await, [1, 4]);
    }
}
