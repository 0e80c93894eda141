//! The midgame search's last move, where most of its evaluations are made.

use super::{
    ordering::{C_SQUARES, X_SQUARES},
    state::Search,
};
use crate::{
    engine::{kernel::Kernel, scale::Value, score::DISC},
    rules::{Board, SquareSet},
};

/// An evaluation this far above the window, or below it, settles the node.
const ABOVE: Value = Value::discs(3);
const BELOW: Value = Value(9 * DISC / 4);
/// The share of a node's value that comes from its own evaluation, out of `WHOLE`.
const SHARE: i32 = 6;
const WHOLE: i32 = 16;

impl<K: Kernel> Search<'_, K> {
    pub(super) fn horizon(&mut self, board: Board, alpha: Value, beta: Value) -> Value {
        self.kernel.enter(
            #[inline(always)]
            move || {
                let own = self.evaluate(board);
                if own - ABOVE >= beta {
                    return beta;
                }
                if own + BELOW <= alpha {
                    return alpha;
                }
                // The best of several rough values is too high, and the board's own is a second
                // opinion. `needed` is the least that makes their blend reach beta.
                let (own_part, rest) = (SHARE * own.0, WHOLE - SHARE);
                let needed = Value((WHOLE * beta.0 - own_part + rest - 1).div_euclid(rest));
                let best = self.best_evaluation(board, needed);
                Value((own_part + rest * best.0).div_euclid(WHOLE))
            },
        )
    }

    /// Sorting would cost more than it saves, so squares go in a fixed order.
    #[inline(always)]
    fn best_evaluation(&mut self, board: Board, beta: Value) -> Value {
        let mut untried = self.kernel.moves(board);
        if untried.is_empty() {
            return self.after_pass(board, 1, -Value::INFINITY, beta);
        }
        self.evaluator.follow(self.network, board);
        let stage = usize::from(board.empties() % 64);
        let ordinary = !(X_SQUARES | C_SQUARES);
        let mut best = -Value::INFINITY;
        for group in [self.killers[stage], SquareSet::CORNERS, ordinary, !ordinary] {
            for square in untried & group {
                let after = board.after(square, self.kernel.flips(board, square));
                best = best.max(-self.evaluate(after));
                if best >= beta {
                    self.killers[stage] = square.into();
                    return best;
                }
            }
            untried = untried & !group;
        }
        best
    }
}
