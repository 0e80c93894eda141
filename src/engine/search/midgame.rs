//! Principal variation search to a fixed depth.

use super::{ordering::MidgameOrder, question::Question, state::Search};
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
const CONFIDENCE: f32 = 1.2;
/// The bare evaluation is blind to tactics, so its rare errors are large, and it must miss by more.
const EVALUATION_CAUTION: f32 = 2.2;
/// From this depth, evaluating each move to order it saves more than it costs.
const WEIGHED_FROM_DEPTH: u8 = 3;
/// Moves are ordered by searches a third as deep as the node is past this depth.
const ORDERING_OFFSET: u8 = 14;
/// In sixteenths: a disc of value counts as much as three replies.
const VALUE_WEIGHT: i32 = 48;
/// Shallower searches are too short to be worth reducing.
const REDUCED_FROM_DEPTH: u8 = 4;
/// A move loses a ply for each time that its evaluation falls this far short of alpha.
const SHORTFALL_PER_PLY: Value = Value(300);
/// Each place down the order counts as this much more shortfall.
const SHORTFALL_PER_PLACE: Value = Value(16);

impl<K: Kernel> Search<'_, K> {
    #[inline(always)]
    pub(super) fn midgame(&mut self, board: Board, depth: u8, alpha: Value, beta: Value) -> Value {
        match depth {
            0 => self.evaluate(board),
            1 => self.horizon(board, alpha, beta),
            _ => self.interior(board, depth, alpha, beta),
        }
    }

    #[inline(always)]
    pub(super) fn after_pass(
        &mut self,
        board: Board,
        depth: u8,
        alpha: Value,
        beta: Value,
    ) -> Value {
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

    /// Tries the cache's move before paying to order the others.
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
            self.weigh_moves(
                &mut list,
                depth.saturating_sub(ORDERING_OFFSET) / 3,
                VALUE_WEIGHT,
                alpha,
            );
        }
        let mut place = i32::from(hint.is_some());
        while let Some(candidate) = self.next_move(&mut list, shared && best.1.is_some()) {
            place += 1;
            let value = if place == 1 {
                -self.midgame(candidate.after, depth - 1, -beta, -alpha)
            } else {
                self.later_move(candidate.after, place, depth, (alpha, beta))
            };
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

    /// A later move is expected to fail, so it gets the cheapest search that could show that, and
    /// the next dearer one only if it does not: reduced, then with a null window, then in full.
    #[inline(always)]
    fn later_move(
        &mut self,
        after: Board,
        place: i32,
        depth: u8,
        (alpha, beta): (Value, Value),
    ) -> Value {
        let next = alpha + Value::STEP;
        let reduction = self.reduction(after, place, depth, alpha);
        if reduction > 0 {
            let value = -self.midgame(after, depth - 1 - reduction, -next, -alpha);
            if value <= alpha {
                return value;
            }
        }
        let value = -self.midgame(after, depth - 1, -next, -alpha);
        if alpha < value && value < beta {
            -self.midgame(after, depth - 1, -beta, -alpha)
        } else {
            value
        }
    }

    #[inline(always)]
    fn reduction(&mut self, after: Board, place: i32, depth: u8, alpha: Value) -> u8 {
        if depth < REDUCED_FROM_DEPTH {
            return 0;
        }
        // Ordering the moves has counted this node, and left its value among the recent ones.
        let evaluation = -self.evaluator.evaluate(self.kernel, self.network, after);
        let shortfall = (alpha - evaluation).0 + place * SHORTFALL_PER_PLACE.0;
        u8::try_from(shortfall / SHORTFALL_PER_PLY.0).unwrap_or(0).min(depth * 3 / 8)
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
