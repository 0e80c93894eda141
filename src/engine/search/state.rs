//! What one thread of a search carries with it.

use std::time::Instant;

use crate::{
    engine::{
        kernel::Kernel, limits::Limits, network::Network, scale::Value,
        transpositions::Transpositions,
    },
    rules::{Board, SquareSet},
};

/// The clock is read once in this many nodes: about every tenth of a millisecond.
const POLL_INTERVAL: u64 = 2048;

pub struct Search<'a, K> {
    pub(super) kernel: K,
    pub(super) network: &'a Network,
    pub(super) cache: &'a mut Transpositions,
    pub(super) limits: Limits,
    started: Instant,
    pub(super) nodes: u64,
    next_poll: u64,
    pub(super) stopped: bool,
    /// By empty squares, the move that last refuted a line at the horizon.
    pub(super) killers: [SquareSet; 64],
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
    pub(super) fn evaluate(&mut self, board: Board) -> Value {
        self.nodes += 1;
        self.network.evaluate(self.kernel, board)
    }

    #[inline(always)]
    pub(super) fn must_stop(&mut self) -> bool {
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
