//! The AVX-512 kernel: AVX2 with vector bit counting, three-way logic and eight lanes.
#![expect(unsafe_code, reason = "vector intrinsics")]

use std::arch::x86_64::*;

use bytemuck::cast;

use super::{Kernel, avx2::Avx2};
use crate::{
    engine::{
        features::Features,
        network::{Head, Weights},
    },
    rules::{Board, RAYS, Square, SquareSet},
};

#[derive(Clone, Copy, Debug)]
pub struct Avx512(Avx2);

impl Avx512 {
    pub fn detect() -> Option<Self> {
        let supported = is_x86_feature_detected!("avx512f")
            && is_x86_feature_detected!("avx512vl")
            && is_x86_feature_detected!("avx512bw")
            && is_x86_feature_detected!("avx512dq")
            && is_x86_feature_detected!("avx512cd")
            && is_x86_feature_detected!("avx512vpopcntdq");
        Avx2::detect().filter(|_| supported).map(Self)
    }
}

impl Kernel for Avx512 {
    #[inline(always)]
    fn enter<R>(self, work: impl FnOnce() -> R) -> R {
        #[target_feature(enable = "avx2,bmi1,bmi2,lzcnt,popcnt")]
        #[target_feature(enable = "avx512f,avx512vl,avx512bw,avx512dq,avx512cd,avx512vpopcntdq")]
        fn enabled<R>(work: impl FnOnce() -> R) -> R {
            work()
        }
        // SAFETY: `self` proves these features.
        unsafe { enabled(work) }
    }

    #[inline(always)]
    fn moves(self, board: Board) -> SquareSet {
        self.0.moves(board)
    }

    #[inline(always)]
    fn flips(self, board: Board, square: Square) -> SquareSet {
        let [rising, falling]: [__m256i; 2] = cast(RAYS[square.index()]);
        let (mover, opponent) = (self.0.splat(board.mover), self.0.splat(board.opponent));
        // SAFETY: `self` proves AVX-512 F, VL and CD.
        let flips = unsafe {
            let ones = self.0.splat(!0);

            let stops = _mm256_andnot_si256(opponent, rising);
            let through_nearest = _mm256_xor_si256(stops, _mm256_add_epi64(stops, ones));
            let reach = _mm256_and_si256(through_nearest, rising);
            let up = _mm256_maskz_and_epi64(_mm256_test_epi64_mask(reach, mover), reach, opponent);

            let gap = _mm256_lzcnt_epi64(_mm256_andnot_si256(opponent, falling));
            let anchor = _mm256_and_si256(_mm256_srlv_epi64(self.0.splat(1 << 63), gap), mover);
            let run = _mm256_andnot_si256(_mm256_srlv_epi64(ones, gap), falling);
            _mm256_mask_or_epi64(up, _mm256_test_epi64_mask(anchor, anchor), up, run)
        };
        SquareSet(self.0.union(flips))
    }

    #[inline(always)]
    fn prefetch<T>(self, item: &T) {
        self.0.prefetch(item);
    }

    #[inline(always)]
    fn forward(self, weights: &Weights, head: &Head, features: &Features) -> i32 {
        self.0.forward(weights, head, features)
    }
}
