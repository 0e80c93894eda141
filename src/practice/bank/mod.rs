//! The embedded bank of rated puzzles, which `reversi puzzles` makes.

mod entry;
#[cfg(test)]
mod tests;

use std::sync::LazyLock;

#[cfg(feature = "tools")]
pub use entry::PLAYED_OUT_EMPTIES;
pub use entry::{BadEntry, BankId, Entry};
use jiff::civil::Date;

use crate::coach::Concept;

/// A theme is on offer once it has this many puzzles.
const LEAST_FOR_A_THEME: usize = 20;
/// The puzzle of the day is for a whole house: most can solve it, and few at a glance.
const DAILY_RATINGS: std::ops::Range<u16> = 900..1500;

/// The puzzles are in order of their ids.
pub struct Bank(Vec<Entry>);

impl Bank {
    pub fn embedded() -> &'static Self {
        static BANK: LazyLock<Bank> = LazyLock::new(|| {
            Bank::parse(include_str!("puzzles.txt")).expect("a test has read the bank")
        });
        &BANK
    }

    pub fn parse(text: &str) -> Result<Self, BadEntry> {
        let mut entries = text.lines().map(str::parse).collect::<Result<Vec<Entry>, _>>()?;
        entries.sort_by_key(|entry| entry.id);
        Ok(Self(entries))
    }

    #[cfg(any(test, feature = "tools"))]
    pub fn entries(&self) -> &[Entry] {
        &self.0
    }

    pub fn get(&self, id: BankId) -> Option<&Entry> {
        self.0.binary_search_by_key(&id, |entry| entry.id).ok().map(|index| &self.0[index])
    }

    /// The puzzles on a theme, or all of them if none is given.
    pub fn on(&self, theme: Option<Concept>) -> impl Iterator<Item = &Entry> {
        self.0.iter().filter(move |entry| theme.is_none_or(|theme| entry.themes.contains(&theme)))
    }

    pub fn offers(&self, theme: Concept) -> bool {
        self.on(Some(theme)).nth(LEAST_FOR_A_THEME - 1).is_some()
    }

    pub fn themes(&self) -> impl Iterator<Item = Concept> {
        Concept::ALL.iter().copied().filter(|&theme| self.offers(theme))
    }

    /// Takes the suitable puzzles in turn. An id says nothing of stage or theme, so the days vary.
    pub fn of_the_day(&self, day: Date) -> Option<&Entry> {
        let suits =
            |entry: &&Entry| DAILY_RATINGS.contains(&entry.rating) && !entry.themes.is_empty();
        let suitable: Vec<_> = self.0.iter().filter(suits).collect();
        let days = usize::try_from(day.duration_since(Date::ZERO).as_hours() / 24).ok()?;
        suitable.get(days.checked_rem(suitable.len())?).copied()
    }
}
