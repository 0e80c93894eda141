//! What a player has done in the bank, and so what to give them next.

use std::collections::HashSet;

use fastrand::Rng;

use super::{
    attempt::Status,
    bank::{Bank, BankId, Entry},
    rating::Rating,
};
use crate::coach::Concept;

/// Puzzles are aimed this far below a rating, so that about two in three are solved.
const AIM_BELOW: i32 = 120;
/// Any puzzle this near the aim may be chosen.
const AIM_WITHIN: u32 = 100;
/// Fewer attempts than this say nothing about a theme.
const FEWEST_ATTEMPTS: u32 = 3;

/// The first attempt at a puzzle, which is the only one that counts.
#[derive(Clone, Copy, Debug)]
pub struct RatedAttempt {
    pub puzzle: BankId,
    pub is_solved: bool,
    /// The player's rating after the attempt.
    pub rating: Rating,
}

impl RatedAttempt {
    pub fn status(&self) -> Status {
        if self.is_solved { Status::Solved } else { Status::Missed }
    }
}

#[derive(Clone, Copy, Debug, Default)]
pub struct ThemeTally {
    pub tried: u32,
    pub solved: u32,
    /// How many of them a player of the same rating would solve.
    expected: f64,
}

/// A player's rated attempts, the oldest first.
#[derive(Debug, Default)]
pub struct PuzzleHistory(pub Vec<RatedAttempt>);

impl PuzzleHistory {
    pub fn rating(&self) -> Rating {
        self.0.last().map(|rated| rated.rating).unwrap_or_default()
    }

    pub fn solved(&self) -> usize {
        self.0.iter().filter(|rated| rated.is_solved).count()
    }

    /// The attempt at `puzzle`, and the points that it gained.
    pub fn find(&self, puzzle: BankId) -> Option<(RatedAttempt, i32)> {
        let (before, &rated) = self.with_ratings_before().find(|(_, it)| it.puzzle == puzzle)?;
        Some((rated, rated.rating.rounded() - before.rounded()))
    }

    fn with_ratings_before(&self) -> impl Iterator<Item = (Rating, &RatedAttempt)> {
        [Rating::default()].into_iter().chain(self.0.iter().map(|it| it.rating)).zip(&self.0)
    }

    /// The untried one of `entries` that suits the rating. It stays the same until an attempt ends,
    /// and `seed` keeps one player's puzzles from being another's.
    pub fn next<'a>(
        &self,
        entries: impl Iterator<Item = &'a Entry>,
        seed: u64,
    ) -> Option<&'a Entry> {
        let tried: HashSet<_> = self.0.iter().map(|rated| rated.puzzle).collect();
        let aim = self.rating().rounded() - AIM_BELOW;
        let lot = |id: BankId| Rng::with_seed(seed << 32 | u64::from(id.0)).u32(..);
        entries
            .filter(|entry| !tried.contains(&entry.id))
            .min_by_key(|entry| (aim.abs_diff(entry.rating.into()).max(AIM_WITHIN), lot(entry.id)))
    }

    pub fn tally(&self, bank: &Bank, theme: Concept) -> ThemeTally {
        let mut tally = ThemeTally::default();
        for (before, rated) in self.with_ratings_before() {
            if let Some(entry) = bank.get(rated.puzzle).filter(|it| it.themes.contains(&theme)) {
                tally.tried += 1;
                tally.solved += u32::from(rated.is_solved);
                tally.expected += before.chance_of_solving(entry.rating);
            }
        }
        tally
    }

    /// The theme on which the player falls furthest short of their own rating, if any does.
    pub fn weakest_theme(&self, bank: &Bank) -> Option<Concept> {
        // Dividing by the spread that chance alone gives lets a long record outweigh a short one.
        let shortfall =
            |it: ThemeTally| (it.expected - f64::from(it.solved)) / f64::from(it.tried).sqrt();
        let tallies = bank.themes().map(|theme| (theme, self.tally(bank, theme)));
        let known = tallies.filter(|(_, tally)| tally.tried >= FEWEST_ATTEMPTS);
        let weak = known.map(|(theme, tally)| (theme, shortfall(tally))).filter(|it| it.1 > 0.0);
        weak.max_by(|a, b| a.1.total_cmp(&b.1)).map(|(theme, _)| theme)
    }
}
