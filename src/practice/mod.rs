//! Practice: one model of a puzzle and of an attempt at it, and the places that puzzles come from.

mod attempt;
pub mod bank;
mod endgame;
mod history;
mod mistake;
mod puzzle;
mod rating;
#[cfg(test)]
mod tests;

pub use attempt::{Answer, Attempt, Status, Tried};
pub use endgame::{ENDGAME_EMPTIES, endgame};
pub use history::{PuzzleHistory, RatedAttempt, ThemeTally};
pub use mistake::{KeptMistake, Mistake, MistakeCounts, Schedule};
pub use puzzle::{Goal, Puzzle};
pub use rating::Rating;
