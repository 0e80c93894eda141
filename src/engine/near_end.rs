//! A thread's own small cache, for boards a few moves from the end. They are too many and too cheap
//! to be worth main memory, or sharing.

use bytemuck::Zeroable;

use super::{allocator::ZeroedArray, kernel::Kernel, scale::Lead, transpositions::hash};
use crate::rules::Board;

/// Few enough to stay in the processor's cache.
const ENTRIES: usize = 1 << 13;

#[derive(Clone, Copy, Zeroable)]
#[repr(align(32))]
struct Entry {
    mover: u64,
    opponent: u64,
    lower: i32,
    upper: i32,
}

pub struct NearEnd(ZeroedArray<Entry>);

impl NearEnd {
    pub fn new() -> Self {
        Self(ZeroedArray::new(ENTRIES))
    }

    #[inline(always)]
    pub fn prefetch(&self, kernel: impl Kernel, board: Board) {
        kernel.prefetch(&self.0[hash(board) % ENTRIES]);
    }

    /// A bound that answers "is the lead above `alpha`?", if one is known.
    #[inline(always)]
    pub fn cutoff(&self, board: Board, alpha: Lead) -> Option<Lead> {
        let Entry { mover, opponent, lower, upper } = self.0[hash(board) % ENTRIES];
        if (mover ^ board.mover) | (opponent ^ board.opponent) != 0 {
            None
        } else if Lead(lower) > alpha {
            Some(Lead(lower))
        } else {
            (Lead(upper) <= alpha).then_some(Lead(upper))
        }
    }

    #[inline(always)]
    pub fn store(&mut self, board: Board, alpha: Lead, bound: Lead) {
        let (Lead(lower), Lead(upper)) =
            if bound > alpha { (bound, Lead::MAX) } else { (-Lead::MAX, bound) };
        let Board { mover, opponent } = board;
        self.0[hash(board) % ENTRIES] = Entry { mover, opponent, lower, upper };
    }
}
