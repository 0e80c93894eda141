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

/// A board, and its pattern numbers as the mover and then the opponent reads them.
#[derive(Clone, Copy, Zeroable)]
struct Frame {
    numbers: [DiscNumbers; 2],
    mover: u64,
    opponent: u64,
}

/// Serves one network only.
pub struct Evaluator {
    /// By empty squares, the last board that was followed: in a search, the line being played.
    trail: Box<[Frame; 66]>,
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
        let reader = &network.reader;
        let numbers = match self.last_move(board) {
            Some((before, played, flips)) => {
                let [waiting, moving] = reader.after_move(before, played, flips);
                [moving, waiting]
            }
            None => [reader.discs(board), reader.discs(board.pass())],
        };
        self.trail[usize::from(board.empties())] = Frame { numbers, mover, opponent };
    }

    /// If `board` is one move on from the trail: the numbers there, the square played and its flips.
    #[inline(always)]
    fn last_move(&self, board: Board) -> Option<(&[DiscNumbers; 2], u64, u64)> {
        let before = &self.trail[usize::from(board.empties()) + 1];
        let played = (board.mover | board.opponent) ^ (before.mover | before.opponent);
        let follows = played.is_power_of_two() && board.mover & !before.opponent == 0;
        follows.then_some((&before.numbers, played, board.mover ^ before.opponent))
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
                let numbers = match self.last_move(board) {
                    Some((before, played, flips)) => {
                        network.reader.after_move(before, played, flips)[1]
                    }
                    None => network.reader.discs(board),
                };
                let value = network.evaluate(kernel, board, numbers);
                self.recent[place] = key | u64::from(value.0.cast_unsigned() & 0xffff);
                value
            },
        )
    }
}
