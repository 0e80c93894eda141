//! Looking after an open database: a backup each day, and a rescue if its file is lost.

use std::{
    fs::{self, File},
    io::{self, BufReader, Read},
    path::{Path, PathBuf},
    pin::pin,
    time::{Duration, Instant, SystemTime},
};

use super::{
    Store,
    backup::checked_copy,
    file::{log_of, plainly},
    migrations::MIGRATOR,
    shelf::Shelf,
};
use crate::play::Time;

const WATCH_EVERY: Duration = Duration::from_secs(1);
const LOOK_EVERY: Duration = Duration::from_mins(1);
const RETRY_AFTER: Duration = Duration::from_hours(1);

/// When the database and its log were last written.
type Written = [Option<SystemTime>; 2];

fn have_same_bytes(first: &Path, second: &Path) -> io::Result<bool> {
    let bytes = |path| File::open(path).map(|it| BufReader::new(it).bytes().map(Result::ok));
    Ok(bytes(first)?.eq(bytes(second)?))
}

impl Store {
    /// Runs until `serving` ends. It waits for the disk, so it must not share a thread with requests.
    pub async fn look_after<T>(&self, shelf: &Shelf, serving: impl Future<Output = T>) -> T {
        let (mut serving, mut next_look, mut copied) = (pin!(serving), Instant::now(), None);
        while !self.rescue_if_lost(shelf).await {
            if shelf.keep > 0 && Instant::now() >= next_look {
                next_look = Instant::now() + LOOK_EVERY;
                if let Err(error) = self.back_up_if_due(shelf, Time::now(), &mut copied).await {
                    let folder = shelf.folder.display();
                    tracing::error!("cannot back up to {folder}: {error:#}; next try in an hour");
                    next_look = Instant::now() + RETRY_AFTER;
                }
            }
            if let Ok(served) = tokio::time::timeout(WATCH_EVERY, &mut serving).await {
                self.rescue_if_lost(shelf).await;
                return served;
            }
        }
        serving.await
    }

    /// `copied` spares the disk a copy of files that have not been written since the last one.
    async fn back_up_if_due(
        &self,
        shelf: &Shelf,
        now: Time,
        copied: &mut Option<Written>,
    ) -> anyhow::Result<()> {
        let path = self.presence.path();
        let written = [path, &log_of(path)].map(|it| fs::metadata(it).ok()?.modified().ok());
        let mut backups = shelf.backups();
        if *copied == Some(written) || backups.iter().any(|it| it.0 == now.date()) {
            return Ok(());
        }
        let any_player = sqlx::query_scalar("SELECT EXISTS (SELECT 1 FROM players)");
        if backups.is_empty() && !any_player.fetch_one(&self.readers).await.map_err(plainly)? {
            return Ok(());
        }

        let copy = self.shelve(shelf, now).await?;
        *copied = Some(written);
        // A restart writes the files too, and must not push out a backup that differs.
        if backups.pop().is_some_and(|last| have_same_bytes(&last.1, &copy).unwrap_or(false)) {
            return Ok(fs::remove_file(copy)?);
        }
        tracing::info!("backed up to {}", copy.display());
        Ok(shelf.prune(&copy)?)
    }

    async fn shelve(&self, shelf: &Shelf, now: Time) -> anyhow::Result<PathBuf> {
        fs::create_dir_all(&shelf.folder)?;
        let mut reader = self.readers.acquire().await.map_err(plainly)?;
        let copy = shelf.name_at(now);
        checked_copy(&mut reader, &copy, None, &MIGRATOR).await?;
        Ok(copy)
    }

    /// A file that has lost its name can still be read for as long as it is open. One that was
    /// overwritten would read as a mixture of two. Returns what was done, for the log.
    async fn rescue(&self, shelf: &Shelf) -> String {
        if self.presence.is_overwritten() {
            return match self.presence.set_log_aside() {
                Ok(log) => {
                    format!("The new file is untouched, and the old log is {}", log.display())
                }
                Err(error) => {
                    format!("Move its -wal file away, which belongs to the old one ({error})")
                }
            };
        }
        match self.shelve(shelf, Time::now()).await {
            Ok(_) => "Every saved turn has been rescued into a new backup".to_owned(),
            Err(error) => format!("It could not be rescued ({error:#})"),
        }
    }

    /// Returns whether it was lost.
    async fn rescue_if_lost(&self, shelf: &Shelf) -> bool {
        let Err(loss) = self.presence.check() else { return false };
        let rescued = self.rescue(shelf).await;
        tracing::error!(
            "the database {} takes no more changes: {loss}. {rescued}. Stop the server. {}",
            self.presence.path().display(),
            shelf.way_back()
        );
        true
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::store::SecretHash;

    #[tokio::test]
    async fn each_day_with_a_change_gets_one_backup_and_the_last_few_are_kept() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("reversi.db");
        let shelf = Shelf::new(&path, Some(folder.path().into()), 2).unwrap();
        let on = |day: i64| Time(1_800_000_000 + day * 86_400);
        let stranger = folder.path().join("reversi-mine.db");
        let cut_short = shelf.name_at(on(0)).with_extension("db.partial-2");
        fs::write(&stranger, "").and_then(|()| fs::write(&cut_short, "")).unwrap();

        // The day, whether anything changed, and the days of the backups afterwards.
        let steps: [(_, _, &[i64]); 7] = [
            (1, false, &[]),
            (1, true, &[1]),
            (1, true, &[1]),
            (2, false, &[1, 2]),
            (3, false, &[1, 2]),
            (4, true, &[2, 4]),
            (0, true, &[0, 4]),
        ];
        for (step, (day, is_changed, expected)) in steps.into_iter().enumerate() {
            let store = Store::open(&path).await.unwrap();
            if is_changed {
                store.create_api_player(&SecretHash::of(&step.to_string())).await.unwrap();
            }
            store.back_up_if_due(&shelf, on(day), &mut None).await.unwrap();
            store.close().await;
            let days: Vec<_> = shelf.backups().iter().map(|it| it.0).collect();
            let expected: Vec<_> = expected.iter().map(|&day| on(day).date()).collect();
            assert_eq!(days, expected, "step {step}");
        }
        assert!(stranger.exists() && !cut_short.exists());
    }
}
