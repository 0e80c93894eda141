//! Position and limits in, scored moves out: evaluation, search and the endgame solver.
//!
//! Scores are in discs for the side to move, with empty squares going to the winner.
//! On one thread and without a time limit, a search gives the same answer on every machine.

mod allocator;
mod analysis;
mod batch;
pub mod book;
mod candidates;
mod cores;
mod engines;
mod evaluator;
pub mod features;
pub mod kernel;
mod limits;
mod near_end;
pub mod network;
pub mod probcut;
mod scale;
mod score;
mod search;
mod searcher;
#[cfg(test)]
mod tests;
mod transpositions;
pub mod weights;

pub use analysis::{Analysis, ScoredMove};
pub use cores::{BusyCore, Cores};
pub use engines::Engines;
pub use limits::{Limits, StopFlag, Supervisor};
pub use score::{DISC, Score};
pub use searcher::Engine;
pub use transpositions::Memory;
