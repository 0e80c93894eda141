//! Principal variation search to a fixed depth.

use super::{
    ordering::{C_SQUARES, MidgameOrder, X_SQUARES},
    question::Question,
    state::Search,
};
use crate::{
    engine::{
        candidates::Candidates,
        kernel::Kernel,
        probcut::{Predictor, Target},
        scale::Value,
    },
    rules::{Board, Square, SquareSet},
};

/// The standard deviations by which a shallow search must miss the window to prune a node.
const CONFIDENCE: f32 = 1.3;
/// The bare evaluation is blind to tactics, so its rare errors are large, and it must miss by more.
const EVALUATION_CAUTION: f32 = 2.2;
/// From this depth, evaluating each move to order it saves more than it costs.
const WEIGHED_FROM_DEPTH: u8 = 3;
/// In sixteenths: a disc of value counts as much as three replies.
const VALUE_WEIGHT: i32 = 48;

impl<K: Kernel> Search<'_, K> {
    #[inline(always)]
    pub(super) fn midgame(&mut self, board: Board, depth: u8, alpha: Value, beta: Value) -> Value {
        match depth {
            0 => self.evaluate(board),
            1 => self.horizon(board, beta),
            _ => self.interior(board, depth, alpha, beta),
        }
    }

    /// One move deep. Sorting would cost more than it saves, so squares go in a fixed order.
    fn horizon(&mut self, board: Board, beta: Value) -> Value {
        self.kernel.enter(
            #[inline(always)]
            move || {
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
            },
        )
    }

    #[inline(always)]
    fn after_pass(&mut self, board: Board, depth: u8, alpha: Value, beta: Value) -> Value {
        if self.kernel.moves(board.pass()).is_empty() {
            Value::discs(board.final_score())
        } else {
            -self.midgame(board.pass(), depth, -beta, -alpha)
        }
    }

    fn interior(&mut self, board: Board, depth: u8, alpha: Value, beta: Value) -> Value {
        self.kernel.enter(
            #[inline(always)]
            move || {
                self.cache.prefetch(self.kernel, board);
                self.evaluator.prefetch(self.kernel, board);
                self.nodes += 1;
                let nodes_before = self.nodes;
                let moves = self.kernel.moves(board);
                if moves.is_empty() {
                    return self.after_pass(board, depth, alpha, beta);
                }
                if self.must_halt() {
                    return alpha;
                }

                self.evaluator.follow(self.network, board);

                // 1. An earlier search may have settled this.
                let entry = self.cache.find(board);
                if let Some(value) = entry.and_then(|entry| entry.cutoff(depth, (alpha, beta))) {
                    return value;
                }

                // 2. Off the principal variation, a shallow look may be enough.
                if beta - alpha == Value::STEP
                    && let Some(value) =
                        self.probcut(board, Target::Depth(depth), CONFIDENCE, alpha, beta)
                {
                    return value;
                }

                // 3. Search the moves.
                let hint = entry.and_then(|entry| entry.best());
                let question = Question::Midgame { board, depth, window: (alpha, beta) };
                let shared = self.begin_sharing(question);
                let best = self.search_moves(board, moves, hint, depth, (alpha, beta), shared);
                if shared && let Some(value) = self.end_sharing() {
                    return value;
                }
                self.remember(question, best, self.nodes - nodes_before);
                best.0
            },
        )
    }

    /// Tries the cache's move before paying to order the others. Each later move gets a null
    /// window, and a full one only if it proves better.
    #[inline(always)]
    fn search_moves(
        &mut self,
        board: Board,
        mut moves: SquareSet,
        hint: Option<Square>,
        depth: u8,
        (mut alpha, beta): (Value, Value),
        shared: bool,
    ) -> (Value, Option<Square>) {
        let mut best = (-Value::INFINITY, None);
        if let Some(square) = hint {
            let after = board.after(square, self.kernel.flips(board, square));
            best = (-self.midgame(after, depth - 1, -beta, -alpha), hint);
            if best.0 >= beta || self.halted() {
                return best;
            }
            alpha = alpha.max(best.0);
            moves = moves & !SquareSet::from(square);
        }

        let mut list = Candidates::default();
        let killer = self.killers[usize::from(board.empties() % 64)];
        list.fill(self.kernel, board, moves, MidgameOrder { killer });
        if depth >= WEIGHED_FROM_DEPTH {
            self.weigh_moves(&mut list, depth.saturating_sub(5) / 3, VALUE_WEIGHT, alpha);
        }
        while let Some(candidate) = self.next_move(&mut list, shared && best.1.is_some()) {
            let scout = best.1.is_some() && beta - alpha > Value::STEP;
            let mut value = alpha + Value::STEP;
            if scout {
                value = -self.midgame(candidate.after, depth - 1, -alpha - Value::STEP, -alpha);
            }
            if !scout || (value > alpha && value < beta) {
                value = -self.midgame(candidate.after, depth - 1, -beta, -alpha);
            }
            if value > best.0 {
                best = (value, candidate.played.first());
                alpha = alpha.max(value);
            }
            if alpha >= beta || self.halted() {
                break;
            }
        }
        best
    }

    /// Multi-ProbCut: `beta` if the `target` search would very probably reach it, and `alpha` if
    /// it would very probably not pass that. The evaluation is asked first, then a shallow search.
    #[inline(always)]
    pub(super) fn probcut(
        &mut self,
        board: Board,
        target: Target,
        confidence: f32,
        alpha: Value,
        beta: Value,
    ) -> Option<Value> {
        let (errors, empties) = (&self.network.weights().errors, board.empties());
        let evaluation = self.evaluate(board);
        let margin =
            errors.margin(target, Predictor::Evaluation, empties, confidence * EVALUATION_CAUTION);
        if evaluation - margin >= beta {
            return Some(beta);
        }
        if evaluation + margin <= alpha {
            return Some(alpha);
        }

        let depth = target.shallow_depth(empties);
        if depth == 0 {
            return None;
        }
        let margin = errors.margin(target, Predictor::ShallowSearch, empties, confidence);
        let (high, low) = (beta + margin, alpha - margin);
        if evaluation >= beta {
            (high < Value::MAX && self.midgame(board, depth, high - Value::STEP, high) >= high)
                .then_some(beta)
        } else {
            (low > -Value::MAX && self.midgame(board, depth, low, low + Value::STEP) <= low)
                .then_some(alpha)
        }
    }
}
