//! The levels in order of strength.

use std::{array, sync::LazyLock};

use super::Level;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rung {
    pub level: Level,
    pub rating: u16,
}

/// Every level but Match me, weakest first.
pub static LADDER: LazyLock<[Rung; Level::ALL.len() - 1]> = LazyLock::new(|| {
    let mut rungs = Vec::from_iter(Level::ALL.into_iter().filter_map(Rung::of));
    rungs.sort_by_key(|rung| rung.rating);
    array::from_fn(|index| rungs[index])
});

impl Rung {
    /// `None` for Match me.
    pub fn of(level: Level) -> Option<Self> {
        Some(Self { level, rating: level.profile().rating? })
    }

    pub fn above(self) -> Option<Self> {
        LADDER.into_iter().find(|rung| rung.rating > self.rating)
    }

    pub fn below(self) -> Option<Self> {
        LADDER.into_iter().rfind(|rung| rung.rating < self.rating)
    }
}
