//! A thread's own small cache, for boards a few moves from the end. They are too many and too cheap
//! to be worth main memory, or sharing.

use bytemuck::Zeroable;

use super::{
    allocator::ZeroedArray,
    kernel::Kernel,
    scale::Lead,
    transpositions::{HASH_SHIFT, digest, hash},
};
use crate::rules::Board;

/// More would save nodes and no time, since they would not stay in the processor's caches.
const ENTRIES: usize = 1 << 16;
/// The bits of a digest that an entry's place already tells, and so can hold its bound.
const SPARE_BITS: u32 = ENTRIES.ilog2();
const IS_UPPER: u64 = 1 << u8::BITS;

/// The mover's discs and the digest together fix the board, so a hit is never a collision.
/// Zeroes say only that the lead is at least the worst.
#[derive(Clone, Copy, Zeroable)]
#[repr(align(16))]
struct Entry {
    mover: u64,
    check_and_bound: u64,
}

/// The digest, with its spare bits moved to the bottom and cleared.
#[inline(always)]
fn check(board: Board) -> u64 {
    digest(board).rotate_right(HASH_SHIFT) & (!0 << SPARE_BITS)
}

pub struct NearEnd(ZeroedArray<Entry>);

impl NearEnd {
    pub fn new() -> Self {
        const { assert!(ENTRIES.is_power_of_two() && IS_UPPER < 1 << SPARE_BITS) };
        Self(ZeroedArray::new(ENTRIES))
    }

    #[inline(always)]
    pub fn prefetch(&self, kernel: impl Kernel, board: Board) {
        kernel.prefetch(&self.0[hash(board) % ENTRIES]);
    }

    /// A bound that answers "is the lead above `alpha`?", if one is known.
    #[inline(always)]
    pub fn cutoff(&self, board: Board, alpha: Lead) -> Option<Lead> {
        let entry = self.0[hash(board) % ENTRIES];
        let packed = entry.check_and_bound ^ check(board);
        if (entry.mover ^ board.mover) | (packed >> SPARE_BITS) != 0 {
            return None;
        }
        let bound = Lead(packed.to_le_bytes()[0].into()) - Lead::MAX;
        ((packed & IS_UPPER != 0) == (bound <= alpha)).then_some(bound)
    }

    #[inline(always)]
    pub fn store(&mut self, board: Board, alpha: Lead, bound: Lead) {
        let side = if bound > alpha { 0 } else { IS_UPPER };
        let packed = side | u64::from((bound + Lead::MAX).0.cast_unsigned());
        self.0[hash(board) % ENTRIES] =
            Entry { mover: board.mover, check_and_bound: check(board) | packed };
    }
}
