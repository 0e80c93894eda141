//! Self-play, fitting and matches.

mod book;
mod calibrate;
mod contestant;
mod files;
mod fit;
mod ladder;
mod matches;
mod model;
mod peer;
mod puzzles;
pub mod reach;
mod recipe;
mod sample;
mod self_play;
#[cfg(test)]
mod tests;
pub mod verdicts;

pub use book::Growth;
pub use contestant::Contestant;
pub use ladder::climb;
pub use matches::play_match;
pub use puzzles::{Wanted, find_puzzles, grade_puzzles};
pub use recipe::{RECIPE, Run, recalibrate};
