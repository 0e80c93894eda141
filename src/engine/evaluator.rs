//! A thread's way to the evaluation, with two short cuts.

use bytemuck::Zeroable;

use super::{
    allocator::ZeroedArray,
    features::DiscNumbers,
    kernel::Kernel,
    network::Network,
    scale::Value,
    transpositions::{digest, hash},
};
use crate::rules::Board;

const RECENT: usize = 1 << 14;

/// A board's pattern numbers. The side that moves on an even number of empty squares counts as 1,
/// so that a move changes only the digits of the squares that it touches.
#[derive(Clone, Copy, Zeroable)]
struct Step {
    numbers: DiscNumbers,
    mover: u64,
    opponent: u64,
}

/// Serves one network only.
pub struct Evaluator {
    /// By empty squares, the last board that was followed: in a search, the line being played.
    trail: Box<[Step; 66]>,
    /// Ordering, pruning and each round of deepening all ask about the same boards. Each word is
    /// 48 bits of a digest, then the value. Nothing exact rests on it, so that is check enough.
    recent: ZeroedArray<u64>,
}

impl Evaluator {
    pub fn new() -> Self {
        Self { trail: bytemuck::zeroed_box(), recent: ZeroedArray::new(RECENT) }
    }

    /// Notes `board`, which makes the boards one move on quicker to evaluate.
    #[inline(always)]
    pub fn follow(&mut self, network: &Network, board: Board) {
        let Board { mover, opponent } = board;
        let numbers = self.numbers(network, board);
        self.trail[usize::from(board.empties())] = Step { numbers, mover, opponent };
    }

    #[inline(always)]
    fn numbers(&self, network: &Network, board: Board) -> DiscNumbers {
        let (before, is_odd) =
            (&self.trail[usize::from(board.empties()) + 1], board.empties() % 2 == 1);
        let played = (board.mover | board.opponent) ^ (before.mover | before.opponent);
        if played.is_power_of_two() && board.mover & !before.opponent == 0 {
            let flips = board.mover ^ before.opponent;
            network.reader.after_move(&before.numbers, played, flips, 2 - u16::from(is_odd))
        } else {
            network.reader.discs(if is_odd { board.pass() } else { board })
        }
    }

    #[inline(always)]
    pub fn prefetch(&self, kernel: impl Kernel, board: Board) {
        kernel.prefetch(&self.recent[hash(board) % RECENT]);
    }

    pub fn evaluate(&mut self, kernel: impl Kernel, network: &Network, board: Board) -> Value {
        kernel.enter(
            #[inline(always)]
            move || {
                let (key, place) = (digest(board) << 16, hash(board) % RECENT);
                if let Ok(value) = u16::try_from(self.recent[place] ^ key) {
                    return Value(value.cast_signed().into());
                }
                let numbers = self.numbers(network, board);
                let value = network.evaluate(kernel, board, &numbers, board.empties() % 2 == 1);
                self.recent[place] = key | u64::from(value.0.cast_unsigned() & 0xffff);
                value
            },
        )
    }
}
