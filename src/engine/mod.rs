//! Position and limits in, scored moves out: evaluation, search and the endgame solver.
//!
//! Scores are in discs for the side to move, with empty squares going to the winner.
//! One search uses one thread, and without a time limit gives the same answer on every machine.

mod allocator;
mod analysis;
mod batch;
mod candidates;
pub mod features;
pub mod kernel;
mod limits;
pub mod network;
pub mod probcut;
mod scale;
mod score;
mod search;
#[cfg(test)]
mod tests;
mod transpositions;
pub mod weights;

use std::sync::Arc;

pub use analysis::{Analysis, ScoredMove};
pub use limits::{Limits, StopFlag};
pub use score::{DISC, Score};
pub use transpositions::Memory;

use self::{
    kernel::{Cpu, with_kernel},
    network::Network,
    search::{Breadth, Search},
    transpositions::Transpositions,
};
use crate::rules::{Board, Square};

/// A searcher, and what it remembers from one search to the next.
pub struct Engine {
    network: Arc<Network>,
    cache: Transpositions,
    cpu: Cpu,
}

impl Engine {
    pub fn new(memory: Memory) -> Self {
        Self::with_network(memory, Network::embedded())
    }

    pub fn with_network(memory: Memory, network: Arc<Network>) -> Self {
        Self { network, cache: Transpositions::new(memory), cpu: Cpu::fastest() }
    }

    /// Scores the best move alone, which is several times cheaper than scoring them all.
    pub fn best_move(&mut self, board: Board, limits: &Limits) -> Analysis {
        self.search(board, limits, Breadth::Best)
    }

    /// Scores the best move and the legal move `other` to the same depth. They may be one move.
    pub fn compare(&mut self, board: Board, other: Square, limits: &Limits) -> Analysis {
        self.search(board, limits, Breadth::BestAnd(other))
    }

    /// Scores every legal move.
    pub fn analyse(&mut self, board: Board, limits: &Limits) -> Analysis {
        self.search(board, limits, Breadth::All)
    }

    fn search(&mut self, board: Board, limits: &Limits, breadth: Breadth) -> Analysis {
        self.cache.begin_search();
        with_kernel!(self.cpu, kernel => {
            Search::new(kernel, &self.network, &mut self.cache, limits).deepen(board, breadth)
        })
    }

    /// The evaluation of `board` with no search.
    #[cfg(any(test, feature = "tools"))]
    pub fn evaluate(&self, board: Board) -> Score {
        Score::estimate(with_kernel!(self.cpu, kernel => self.network.evaluate(kernel, board).0))
    }
}
