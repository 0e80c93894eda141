//! Practice: one model of a puzzle and of an attempt at it, and the places that puzzles come from.

mod attempt;
pub mod bank;
mod endgame;
mod history;
pub mod insights;
mod losses;
mod mistake;
mod puzzle;
mod rating;
mod round;
#[cfg(test)]
mod tests;

pub use attempt::{Answer, Attempt, Status, Tried};
pub use endgame::{ENDGAME_EMPTIES, LONG_ENDGAME_EMPTIES, endgame, is_long_endgame, self_play_to};
pub use history::{PuzzleHistory, RatedAttempt, ThemeTally};
pub use losses::{Losses, Phase};
pub use mistake::{KeptMistake, Mistake, MistakeCounts, Schedule};
pub use puzzle::{Goal, Puzzle};
pub use rating::Rating;
pub use round::{Round, Task};
