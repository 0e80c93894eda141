//! Making the bank of puzzles. Finding them is slow, and is done once. Grading them is quick, and
//! is done again whenever the coach or the ladder changes.

mod find;
mod grade;

use std::{collections::HashSet, fs, path::Path};

use anyhow::Context;
use indicatif::ProgressBar;

pub use self::find::Wanted;
use super::files::write_whole;
use crate::{
    opponent::{LADDER, Level, Rung},
    practice::bank::{Bank, BankId, Entry},
    rules::Symmetry,
};

/// How many games are played on from a puzzle that no longer holds, to find another.
const SEQUELS: u64 = 16;

/// The rungs up to Hard. Those above it solve nearly every puzzle, and take far longer over it.
fn rungs() -> &'static [Rung] {
    let up_to_hard = LADDER.split_inclusive(|rung| rung.level == Level::Hard).next();
    up_to_hard.unwrap_or_default()
}

/// Adds puzzles to `file` until it holds `count`, going on from the last game that gave one. If a
/// theme is wanted, only the puzzles on it count, and only they come graded.
pub fn find_puzzles(
    file: &Path,
    count: usize,
    wanted: Wanted,
    bar: &ProgressBar,
) -> anyhow::Result<()> {
    let mut entries = if file.exists() { read(file)? } else { Vec::new() };
    let upright = |entry: &Entry| Symmetry::canonical(entry.solution.start().board()).0;
    let mut seen: HashSet<_> = entries.iter().map(upright).collect();
    let rungs = rungs();
    let levels: Vec<_> = rungs.iter().map(|rung| rung.level).collect();
    let counts = |entry: &Entry| match wanted {
        Wanted::Theme(theme) => entry.themes.contains(&theme),
        Wanted::Any | Wanted::Easy => true,
    };
    let found = (entries.last().map_or(1, |last| last.id.0 + 1)..).filter_map(|seed| {
        let solution = find::solution(seed, &levels, wanted)?;
        let entry = Entry { id: BankId(seed), solution, rating: 0, themes: Vec::new() };
        match wanted {
            Wanted::Theme(_) => grade::graded(&entry, rungs).filter(counts),
            Wanted::Any | Wanted::Easy => Some(entry),
        }
    });
    let missing = count.saturating_sub(entries.iter().filter(|entry| counts(entry)).count());
    bar.set_length(missing as u64);
    for entry in bar.wrap_iter(found.filter(|entry| seen.insert(upright(entry))).take(missing)) {
        entries.push(entry);
        write(file, &entries)?;
    }
    Ok(())
}

/// Grades every puzzle of `file` afresh. One that no longer holds gives its id to a later position
/// of its game, so that players' results keep their puzzle. Returns how many were dropped even so.
pub fn grade_puzzles(file: &Path, bar: &ProgressBar) -> anyhow::Result<usize> {
    let (entries, rungs) = (read(file)?, rungs());
    bar.set_length(entries.len() as u64);
    let mended = |entry: &Entry| {
        let mut sequels =
            (0..SEQUELS).filter_map(|seed| find::sequel(entry.solution.start(), seed));
        sequels.find_map(|solution| grade::graded(&Entry { solution, ..entry.clone() }, rungs))
    };
    let grade = |entry| grade::graded(entry, rungs).or_else(|| mended(entry));
    let graded: Vec<_> = bar.wrap_iter(entries.iter()).filter_map(grade).collect();
    write(file, &graded)?;
    Ok(entries.len() - graded.len())
}

fn read(file: &Path) -> anyhow::Result<Vec<Entry>> {
    let cannot_read = || format!("cannot read {}", file.display());
    let text = fs::read_to_string(file).with_context(cannot_read)?;
    Ok(Bank::parse(&text).with_context(cannot_read)?.entries().to_vec())
}

fn write(file: &Path, entries: &[Entry]) -> anyhow::Result<()> {
    let lines: Vec<_> = entries.iter().map(|entry| format!("{entry}\n")).collect();
    write_whole(file, lines.concat().as_bytes())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_stopped_search_goes_on_and_finds_what_an_unbroken_one_does() {
        let bank_after = |counts: &[_]| {
            let folder = tempfile::tempdir().unwrap();
            let (file, bar) = (folder.path().join("puzzles.txt"), ProgressBar::hidden());
            for &count in counts {
                find_puzzles(&file, count, Wanted::Any, &bar).unwrap();
            }
            assert_eq!(grade_puzzles(&file, &bar).unwrap(), 0);
            fs::read_to_string(file).unwrap()
        };
        let resumed = bank_after(&[1, 3, 2]);
        assert_eq!(resumed.lines().count(), 3);
        assert_eq!(resumed, bank_after(&[3]));
    }
}
