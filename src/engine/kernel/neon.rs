//! The NEON kernel. The compiler already vectorises the portable evaluation for it, and two lanes
//! gain nothing in finding moves, so only flips are written out.
#![expect(unsafe_code, reason = "vector intrinsics")]

use std::arch::{aarch64::*, asm, is_aarch64_feature_detected};

use bytemuck::cast;

use super::portable::Kernel;
use crate::rules::{Board, RAYS, Square, SquareSet};

#[derive(Clone, Copy, Debug)]
pub struct Neon(());

impl Neon {
    pub fn detect() -> Option<Self> {
        is_aarch64_feature_detected!("neon").then_some(Self(()))
    }
}

impl Kernel for Neon {
    /// NEON is enabled throughout on this architecture.
    #[inline(always)]
    fn enter<R>(self, work: impl FnOnce() -> R) -> R {
        work()
    }

    /// The second lane holds the board turned half round, where falling rays are rising ones.
    #[inline(always)]
    fn flips(self, board: Board, square: Square) -> SquareSet {
        let both_ways = |bits: u64| -> uint64x2_t { cast([bits, bits.reverse_bits()]) };
        let (mover, opponent) = (both_ways(board.mover), both_ways(board.opponent));
        let (upright, turned) = (&RAYS[square.index()], &RAYS[63 - square.index()]);
        // SAFETY: `self` proves NEON.
        let [up, down]: [u64; 2] = unsafe {
            let (one, mut flips) = (vdupq_n_u64(1), vdupq_n_u64(0));
            for direction in 0..4 {
                let ray: uint64x2_t = cast([upright[direction], turned[direction]]);
                let stops = vbicq_u64(ray, opponent);
                let anchor = vbicq_u64(vandq_u64(stops, mover), vsubq_u64(stops, one));
                flips = vorrq_u64(flips, vandq_u64(vqsubq_u64(anchor, one), ray));
            }
            cast(flips)
        };
        SquareSet(up | down.reverse_bits())
    }

    #[inline(always)]
    fn prefetch<T>(self, item: &T) {
        let address = std::ptr::from_ref(item);
        // SAFETY: prefetching has no effect that the program can observe.
        unsafe {
            asm!("prfm pldl1keep, [{}]", in(reg) address, options(nostack, readonly, preserves_flags))
        }
    }
}
