//! Searching to the end of the game.
//!
//! Final scores are even, so every search here asks one question, "is the score above the even
//! number `alpha`?", and the root finds a score by asking it more than once. The nearer the end,
//! the less a node can afford: `far` has every aid, `near` a cheap few, and `last_squares` none.

use super::{
    ordering::EndgameOrder,
    question::{Certainty, Question},
    state::Search,
};
use crate::{
    engine::{
        candidates::Candidates,
        kernel::Kernel,
        probcut::Target,
        scale::{Lead, Value},
    },
    rules::{Board, Square, SquareSet, stable_discs},
};

const FAR_EMPTIES: u8 = 13;
const NEAR_EMPTIES: u8 = 6;
/// About this many of the opponent's discs are never stable, so a cut-off that needs them is not tried.
const UNSTABLE_DISCS: i32 = 9;
/// This far below the window every move will have to be searched, so their order hardly matters.
const PAST_ORDERING: Value = Value::discs(8);

impl<K: Kernel> Search<'_, K> {
    /// `moves` are the legal moves on `board`, which the caller has usually found already.
    #[inline(always)]
    pub(super) fn endgame(
        &mut self,
        board: Board,
        moves: SquareSet,
        alpha: Lead,
        certainty: Certainty,
    ) -> Lead {
        match board.empties() {
            FAR_EMPTIES.. => self.far(board, moves, alpha, certainty),
            NEAR_EMPTIES.. => self.near(board, moves, alpha),
            _ => self.last_squares(board, moves, alpha),
        }
    }

    #[inline(always)]
    pub(super) fn endgame_after_pass(
        &mut self,
        board: Board,
        alpha: Lead,
        certainty: Certainty,
    ) -> Lead {
        let replies = self.kernel.moves(board.pass());
        if replies.is_empty() {
            Lead(board.final_score())
        } else {
            -self.endgame(board.pass(), replies, alpha.for_opponent(), certainty)
        }
    }

    /// The most that the mover can score, if the opponent's stable discs hold that to `alpha`.
    #[inline(always)]
    fn stability_cutoff(&self, board: Board, alpha: Lead) -> Option<Lead> {
        let ceiling = |lost: SquareSet| Lead(64 - 2 * i32::from(lost.len()));
        if ceiling(SquareSet(board.opponent)) + Lead(2 * UNSTABLE_DISCS) > alpha {
            return None;
        }
        let ceiling = ceiling(stable_discs(board.pass()));
        (ceiling <= alpha).then_some(ceiling)
    }

    fn far(&mut self, board: Board, moves: SquareSet, alpha: Lead, certainty: Certainty) -> Lead {
        self.kernel.enter(
            #[inline(always)]
            move || {
                self.cache.prefetch(self.kernel, board);
                self.nodes += 1;
                let nodes_before = self.nodes;
                if moves.is_empty() {
                    return self.endgame_after_pass(board, alpha, certainty);
                }
                if self.must_halt() {
                    return alpha;
                }
                let question = Question::Endgame { board, certainty, alpha };
                let (rigour, window @ (low, _)) = (question.rigour(), question.window());

                // 1. Stable discs, or an earlier search, may have settled this.
                if let Some(ceiling) = self.stability_cutoff(board, alpha) {
                    return ceiling;
                }
                let entry = self.cache.find(board);
                if let Some(value) = entry.and_then(|entry| entry.cutoff(rigour, window)) {
                    return value.nearest_lead();
                }

                self.evaluator.follow(self.network, board);

                // 2. Unless this is the proof, a shallow look may be enough.
                let middle = low + Value::discs(1);
                if let Some(confidence) = certainty.confidence()
                    && let Some(value) = self.probcut(
                        board,
                        Target::Solved,
                        confidence,
                        middle - Value::STEP,
                        middle,
                    )
                {
                    return if value == middle { alpha + Lead::STEP } else { alpha };
                }

                // 3. A move may lead to a board that is already known to be good enough.
                let mut list = Candidates::default();
                list.fill(self.kernel, board, moves, EndgameOrder::on(board));
                let empties = board.empties();
                if empties > FAR_EMPTIES
                    && let Some(refutation) = self.known_refutation(&list, rigour, window)
                {
                    self.remember(question, refutation, 1);
                    return refutation.0.nearest_lead();
                }

                // 4. Search the cache's move, and only then pay to order the others.
                let shared = self.begin_sharing(question);
                let mut best = (-Lead::INFINITY, entry.and_then(|entry| entry.best()));
                if let Some(square) = best.1 {
                    let hinted = list.take((moves.0 & (square.bit() - 1)).count_ones() as usize);
                    best.0 = -self.endgame(
                        hinted.after,
                        hinted.replies,
                        alpha.for_opponent(),
                        certainty,
                    );
                }
                if best.0 <= alpha
                    && moves.len() > 1 + u8::from(best.1.is_some())
                    && self.evaluate(board) > low - PAST_ORDERING
                {
                    // Near the end a small subtree matters more than a good move.
                    let weight = (i32::from(empties) - 6) * 3 / 4;
                    self.weigh_moves(&mut list, empties.saturating_sub(15) / 3, weight, low);
                }
                while best.0 <= alpha
                    && !self.halted()
                    && let Some(next) = self.next_move(&mut list, shared && best.1.is_some())
                {
                    let lead =
                        -self.endgame(next.after, next.replies, alpha.for_opponent(), certainty);
                    if lead > best.0 {
                        best = (lead, next.played.first());
                    }
                }
                if shared && let Some(value) = self.end_sharing() {
                    return value.nearest_lead();
                }
                self.remember(question, (best.0.into(), best.1), self.nodes - nodes_before);
                best.0
            },
        )
    }

    #[inline(always)]
    fn known_refutation(
        &self,
        list: &Candidates,
        rigour: u8,
        (low, high): (Value, Value),
    ) -> Option<(Value, Option<Square>)> {
        for candidate in list.iter() {
            self.cache.prefetch(self.kernel, candidate.after);
        }
        list.iter().find_map(|candidate| {
            let value = -self.cache.find(candidate.after)?.cutoff(rigour, (-high, -low))?;
            (value >= high).then_some((value, candidate.played.first()))
        })
    }

    fn near(&mut self, board: Board, moves: SquareSet, alpha: Lead) -> Lead {
        self.kernel.enter(
            #[inline(always)]
            move || {
                self.nodes += 1;
                if moves.is_empty() {
                    return self.endgame_after_pass(board, alpha, Certainty::Proven);
                }
                // A forced move needs no ranking, and the board after it has an entry of its own.
                if moves.len() == 1
                    && let Some(square) = moves.first()
                {
                    let after = board.after(square, self.kernel.flips(board, square));
                    let replies = self.kernel.moves(after);
                    return -self.endgame(after, replies, alpha.for_opponent(), Certainty::Proven);
                }
                self.near_end.prefetch(self.kernel, board);
                if let Some(ceiling) = self.stability_cutoff(board, alpha) {
                    return ceiling;
                }

                let mut list = Candidates::default();
                list.fill(self.kernel, board, moves, EndgameOrder::on(board));
                // Asked only now, when the entry has had time to arrive.
                if let Some(bound) = self.near_end.cutoff(board, alpha) {
                    return bound;
                }
                let mut best = -Lead::INFINITY;
                while best <= alpha
                    && let Some(next) = list.take_best()
                {
                    let score = -self.endgame(
                        next.after,
                        next.replies,
                        alpha.for_opponent(),
                        Certainty::Proven,
                    );
                    best = best.max(score);
                }
                self.near_end.store(board, alpha, best);
                best
            },
        )
    }
}
