//! What a kernel does, and the one that does it in plain Rust.

use crate::{
    engine::{
        batch::{Batch, Candidate, LANES, Priority},
        features::{Features, OFFSETS, VIEWS},
        weights::{HIDDEN, Head, SHIFT, WIDTH, Weights},
    },
    rules::{Board, Square, SquareSet},
};

/// The provided methods are the portable versions, and define what the others must compute.
pub trait Kernel: Copy {
    /// Runs `work` with this kernel's instructions enabled. They reach only code that is inlined
    /// into `work`, so each recursive function enters afresh and its helpers are `inline(always)`.
    fn enter<R>(self, work: impl FnOnce() -> R) -> R;

    #[inline(always)]
    fn moves(self, board: Board) -> SquareSet {
        board.moves()
    }

    /// The mover's moves, then the opponent's.
    #[inline(always)]
    fn moves_of_both(self, board: Board) -> [SquareSet; 2] {
        [self.moves(board), self.moves(board.pass())]
    }

    #[inline(always)]
    fn flips(self, board: Board, square: Square) -> SquareSet {
        board.flips(square)
    }

    /// Fills an empty `batch` from the lowest of `moves`, and removes those from `moves`.
    #[inline(always)]
    fn expand(
        self,
        board: Board,
        moves: &mut SquareSet,
        priority: impl Priority,
        batch: &mut Batch,
    ) {
        for (lane, square) in moves.into_iter().take(LANES).enumerate() {
            let after = board.after(square, self.flips(board, square));
            let candidate = Candidate { played: square.into(), after, replies: self.moves(after) };
            batch.set(lane, candidate, priority);
            moves.0 ^= square.bit();
        }
    }

    #[inline(always)]
    fn prefetch<T>(self, _item: &T) {}

    /// The network's output, before its bias and last shift.
    #[inline(always)]
    fn forward(self, weights: &Weights, head: &Head, features: &Features) -> i32 {
        let mut pooled = [0_i16; WIDTH];
        for view in 0..VIEWS {
            let mut sum = head.view_bias;
            for (numbers, offset) in features.iter().zip(OFFSETS) {
                let row = &weights.rows[offset + usize::from(numbers[view])];
                for lane in 0..WIDTH {
                    sum[lane] = sum[lane].saturating_add(row[lane]);
                }
            }
            for lane in 0..WIDTH {
                pooled[lane] += i16::from(sum[lane].max(0));
            }
        }
        let mut hidden = head.hidden_bias;
        for (inputs, weights) in pooled.chunks_exact(2).zip(&head.hidden) {
            for unit in 0..HIDDEN {
                let product =
                    |side: usize| i32::from(inputs[side]) * i32::from(weights[unit][side]);
                hidden[unit] = hidden[unit].wrapping_add(product(0) + product(1));
            }
        }
        hidden.iter().zip(head.output).fold(0, |sum: i32, (&unit, weight)| {
            sum.wrapping_add((unit.max(0) >> SHIFT).wrapping_mul(weight))
        })
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Portable;

impl Kernel for Portable {
    #[inline(always)]
    fn enter<R>(self, work: impl FnOnce() -> R) -> R {
        work()
    }
}
