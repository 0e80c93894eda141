//! Practice: one model of a puzzle and of an attempt at it, and the places that puzzles come from.

mod attempt;
mod endgame;
mod mistake;
mod puzzle;
#[cfg(test)]
mod tests;

pub use attempt::{Answer, Attempt, Standing, Tried};
pub use endgame::{ENDGAME_EMPTIES, endgame};
pub use mistake::{KeptMistake, Mistake, MistakeCounts, Schedule};
pub use puzzle::{Goal, Puzzle};
