//! The search.
//!
//! `root` deepens round by round. Early rounds run `midgame`, a principal variation search that
//! ends in the evaluation. Later rounds run `endgame`, which plays every line out: at first with
//! ProbCut pruning boldly, then ever more carefully, and last with none, which proves the score.
//! Each round leaves its best moves in the transposition cache to order the next.
//!
//! All searches fail soft: a result at or below alpha is an upper bound, and one at or above beta
//! a lower bound. A pass costs no depth. Once `stopped` is set, results mean nothing, and callers
//! unwind without storing them.

mod endgame;
mod last_squares;
mod midgame;
mod ordering;
mod root;

use std::time::Instant;

pub use root::Breadth;

use super::{DISC, Limits, kernel::Kernel, network::Network, transpositions::Transpositions};
use crate::rules::{Board, SquareSet};

/// Beyond every score.
const INFINITY: i32 = 65 * DISC;

/// The clock is read once in this many nodes: about every tenth of a millisecond.
const POLL_INTERVAL: u64 = 2048;

pub struct Search<'a, K> {
    kernel: K,
    network: &'a Network,
    cache: &'a mut Transpositions,
    limits: Limits,
    started: Instant,
    nodes: u64,
    next_poll: u64,
    stopped: bool,
    /// By empty squares, the move that last refuted a line at the horizon.
    killers: [SquareSet; 64],
}

impl<'a, K: Kernel> Search<'a, K> {
    pub fn new(
        kernel: K,
        network: &'a Network,
        cache: &'a mut Transpositions,
        limits: &Limits,
    ) -> Self {
        Self {
            kernel,
            network,
            cache,
            limits: limits.clone(),
            started: Instant::now(),
            nodes: 0,
            next_poll: POLL_INTERVAL,
            stopped: false,
            killers: [SquareSet::EMPTY; 64],
        }
    }

    #[inline(always)]
    fn evaluate(&mut self, board: Board) -> i32 {
        self.nodes += 1;
        self.network.evaluate(self.kernel, board)
    }

    #[inline(always)]
    fn must_stop(&mut self) -> bool {
        if self.nodes >= self.next_poll {
            self.poll();
        }
        self.stopped
    }

    #[cold]
    fn poll(&mut self) {
        self.next_poll = self.nodes + POLL_INTERVAL;
        self.stopped |= self.limits.stop.is_raised()
            || self.limits.nodes.is_some_and(|nodes| self.nodes >= nodes)
            || self.limits.time.is_some_and(|time| self.started.elapsed() >= time);
    }
}
