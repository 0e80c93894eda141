//! Practice: a player's own mistakes, and endgames to win.

mod endgame;
mod mistake;

pub use endgame::{Attempt, ENDGAME_EMPTIES, endgame};
pub use mistake::{Mistake, Puzzle, PuzzleCounts};
