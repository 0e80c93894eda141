//! Practice: one model of a puzzle and of an attempt at it, and the places that puzzles come from.

mod attempt;
pub mod bank;
mod endgame;
mod mistake;
mod puzzle;
mod rating;
mod record;
#[cfg(test)]
mod tests;

pub use attempt::{Answer, Attempt, Standing, Tried};
pub use endgame::{ENDGAME_EMPTIES, endgame};
pub use mistake::{KeptMistake, Mistake, MistakeCounts, Schedule};
pub use puzzle::{Goal, Puzzle};
pub use rating::Rating;
pub use record::{Rated, Record, ThemeTally};
