//! Iterative deepening over the moves at the root.

use std::cmp::Reverse;

use super::{
    question::{Certainty, Question},
    state::Search,
    team::Notice,
};
use crate::{
    engine::{
        analysis::{Analysis, LINE_LENGTH, ScoredMove},
        kernel::Kernel,
        limits::Limits,
        scale::Value,
        score::Score,
    },
    rules::{Board, Square},
};

/// Which moves need a score of their own. The rest only have to be shown no better.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Breadth {
    Best,
    BestAnd(Square),
    /// The best, and those that lose less than this.
    #[cfg(feature = "tools")]
    Within(Value),
    All,
    /// Every move, with fewer rounds for those that are clearly bad. It proves nothing.
    Tapered,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Round {
    Midgame { depth: u8 },
    Endgame(Certainty),
}

#[derive(Clone, Copy)]
struct RootMove {
    square: Square,
    after: Board,
    value: Value,
    exact: bool,
    /// In a tapered search, how many rounds its value has come through.
    rounds: usize,
}

/// How far the first window reaches to each side of the last round's value.
const ASPIRATION: Value = Value::discs(4);
/// Midgame rounds stop this many squares short of the end, and endgame rounds take over.
const HANDOVER: u8 = 8;
/// Nothing reads the middle endgame rounds of a solve without limits, so it runs them only with
/// this many more empty squares than other searches do.
const MIDDLE_ROUNDS_DELAY: u8 = 5;

/// In a tapered search, a move that loses this much does without the last round.
const SPARED_FROM: Value = Value::discs(6);
/// It does without one more for each time that it loses this much more.
const LOSS_PER_ROUND: Value = Value::discs(4);

/// How many of `rounds` a move needs, if it loses this much.
fn rounds_due(rounds: usize, loss: Value) -> usize {
    let spared = (loss - SPARED_FROM + LOSS_PER_ROUND).0 / LOSS_PER_ROUND.0;
    rounds - usize::try_from(spared).unwrap_or(0).min(rounds / 2)
}

/// The rounds to run, each dearer and surer than the last.
fn rounds(empties: u8, limits: &Limits, breadth: Breadth) -> Vec<Round> {
    let depth_limit = limits.depth.filter(|&depth| depth < empties);
    let deepest = depth_limit.unwrap_or(empties.saturating_sub(HANDOVER)).max(1);
    let mut rounds: Vec<_> = (1..=deepest).map(|depth| Round::Midgame { depth }).collect();
    if depth_limit.is_none() {
        let delay = if limits.may_cut_short() { 0 } else { MIDDLE_ROUNDS_DELAY };
        let from_empties: &[_] = match breadth {
            // A proof costs several times as much as a sure round, and seldom differs.
            Breadth::Tapered => &[(Certainty::Careful, 0), (Certainty::Sure, 0)],
            _ => &[
                (Certainty::Bold, 16),
                (Certainty::Fair, 20 + delay),
                (Certainty::Careful, 23 + delay),
                (Certainty::Proven, 0),
            ],
        };
        let worthwhile = from_empties.iter().filter(|&&(_, least)| empties >= least);
        rounds.extend(worthwhile.map(|&(certainty, _)| Round::Endgame(certainty)));
    }
    rounds
}

impl<K: Kernel> Search<'_, K> {
    pub fn deepen(mut self, board: Board, breadth: Breadth) -> Analysis {
        let root_move = |square| RootMove {
            square,
            after: board.play(square),
            value: Value(0),
            exact: false,
            rounds: 0,
        };
        let mut moves: Vec<_> = board.moves().into_iter().map(root_move).collect();
        if moves.is_empty() {
            return Analysis { depth: 0, nodes: 0, moves: Vec::new() };
        }

        // The first round is too short to be stopped, so every move has a value.
        let mut completed = Round::Midgame { depth: 1 };
        let rounds = rounds(board.empties(), self.limits, breadth);
        for (index, &round) in rounds.iter().enumerate() {
            match breadth {
                Breadth::Best => self.find_best(&mut moves, Value(0), round),
                #[cfg(feature = "tools")]
                Breadth::Within(margin) => self.find_best(&mut moves, margin, round),
                Breadth::BestAnd(other) => self.find_best_and(&mut moves, other, round),
                Breadth::All => self.score_all(&mut moves, round),
                Breadth::Tapered => self.score_tapered(&mut moves, &rounds[..=index]),
            }
            if self.halted() {
                break;
            }
            completed = round;
            if self.limits.enough_nodes.is_some_and(|enough| self.nodes >= enough) {
                break;
            }
        }

        match breadth {
            Breadth::All | Breadth::Tapered => {}
            Breadth::Best => moves.truncate(1),
            #[cfg(feature = "tools")]
            Breadth::Within(margin) => {
                let floor = moves[0].value - margin;
                moves.retain(|it| it.value > floor);
            }
            Breadth::BestAnd(other) => {
                let best = moves[0].square;
                moves.retain(|it| it.square == best || it.square == other);
                moves.sort_by_key(|it| Reverse(it.value));
            }
        }
        let moves = moves.iter().map(|it| self.report(it)).collect();
        let depth = match completed {
            Round::Midgame { depth } => depth,
            Round::Endgame(_) => board.empties(),
        };
        Analysis { depth, nodes: self.nodes, moves }
    }

    fn score_all(&mut self, moves: &mut [RootMove], round: Round) {
        for root_move in moves.iter_mut() {
            self.rescore(root_move, round);
        }
        moves.sort_by_key(|it| Reverse(it.value));
    }

    /// Brings each move up to the round that is due to it. A move that gains on the best is due
    /// more, so whichever ends up first has had them all.
    fn score_tapered(&mut self, moves: &mut [RootMove], rounds: &[Round]) {
        while !self.halted() {
            let best = moves[0].value;
            let is_behind =
                |it: &&mut RootMove| it.rounds < rounds_due(rounds.len(), best - it.value);
            let Some(behind) = moves.iter_mut().find(is_behind) else { break };
            self.rescore(behind, rounds[behind.rounds]);
            behind.rounds += 1;
            moves.sort_by_key(|it| Reverse(it.value));
        }
    }

    /// Leaves the best move first, even if the round is cut short. Moves that lose less than
    /// `margin` are scored too.
    fn find_best(&mut self, moves: &mut [RootMove], margin: Value, round: Round) {
        self.rescore(&mut moves[0], round);
        for index in 1..moves.len() {
            let best = moves[0].value;
            let floor = (best - margin).max(-Value::MAX);
            let bound = self.probe(moves[index].after, round, floor);
            if self.halted() {
                // Another move might still be better, so the position's score is not proven.
                moves[0].exact = false;
                return;
            }
            moves[index].value = bound;
            if bound > floor {
                self.rescore(&mut moves[index], round);
                if moves[index].value > best {
                    moves[..=index].rotate_right(1);
                }
            }
        }
        moves[1..].sort_by_key(|it| Reverse(it.value));
    }

    /// Half a round would compare the two moves at different depths, so it changes nothing.
    fn find_best_and(&mut self, moves: &mut [RootMove], other: Square, round: Round) {
        let mut next = moves.to_vec();
        self.find_best(&mut next, Value(0), round);
        if let Some(other) = next[1..].iter_mut().find(|it| it.square == other) {
            self.rescore(other, round);
        }
        if !self.halted() {
            moves.copy_from_slice(&next);
        }
    }

    /// A bound on the value of the move that leads to `board`: above `floor` only if the value is.
    fn probe(&mut self, board: Board, round: Round, floor: Value) -> Value {
        -self.ask(match round {
            Round::Midgame { depth } => Question::Midgame {
                board,
                depth: depth - 1,
                window: (-floor - Value::STEP, -floor),
            },
            Round::Endgame(_) if floor >= Value::MAX => return floor,
            Round::Endgame(certainty) => {
                Question::Endgame { board, certainty, alpha: floor.nearest_lead().for_opponent() }
            }
        })
    }

    /// Answers `question`, with the help of the team if there is one.
    fn ask(&mut self, question: Question) -> Value {
        if let Some(team) = self.team.filter(|_| question.is_worth_sharing()) {
            team.post(Notice::Help(question));
        }
        self.answer(question)
    }

    /// Finds the move's value, starting from its last one. A stopped search leaves it alone.
    fn rescore(&mut self, root_move: &mut RootMove, round: Round) {
        let value = match round {
            Round::Midgame { depth } => -self.aspire(root_move.after, depth - 1, -root_move.value),
            Round::Endgame(_) => self.converge(root_move.after, round, root_move.value),
        };
        if !self.halted() {
            root_move.value = value;
            root_move.exact = round == Round::Endgame(Certainty::Proven);
        }
    }

    /// Searches in a narrow window round `guess`, and widens it until the value lies inside.
    fn aspire(&mut self, board: Board, depth: u8, guess: Value) -> Value {
        let mut width = if depth < 4 { Value::INFINITY + Value::INFINITY } else { ASPIRATION };
        let (mut alpha, mut beta) = (guess - width, guess + width);
        loop {
            let window = (alpha.max(-Value::INFINITY), beta.min(Value::INFINITY));
            let value = self.ask(Question::Midgame { board, depth, window });
            if self.halted() || (alpha < value && value < beta) {
                return value;
            }
            width = width + width;
            if value <= alpha {
                alpha = value - width;
            } else {
                beta = value + width;
            }
        }
    }

    /// Closes in on a final score by null-window searches, each starting where the last ended.
    fn converge(&mut self, after: Board, round: Round, guess: Value) -> Value {
        const STEP: Value = Value::discs(2);
        let (mut lower, mut upper) = (-Value::MAX, Value::MAX);
        let mut value = Value::from(guess.nearest_lead());
        while lower < upper && !self.halted() {
            let floor = (value - STEP).clamp(lower, upper - STEP);
            value = self.probe(after, round, floor).clamp(lower, upper);
            if value > floor {
                lower = value;
            } else {
                upper = value;
            }
        }
        value
    }

    fn report(&mut self, root_move: &RootMove) -> ScoredMove {
        let RootMove { square, after, value, exact, .. } = *root_move;
        let mut line = vec![square];
        let (mut board, mut value_for_mover) = (after, -value);
        while line.len() < LINE_LENGTH {
            if board.moves().is_empty() {
                (board, value_for_mover) = (board.pass(), -value_for_mover);
            }
            let hint = self.cache.find(board).and_then(|entry| entry.best());
            let next =
                if exact { self.move_that_keeps(board, value_for_mover, hint) } else { hint };
            let Some(next) = next else { break };
            line.push(next);
            (board, value_for_mover) = (board.play(next), -value_for_mover);
        }
        let score =
            if exact { Score::exact(value.nearest_lead().0) } else { Score::estimate(value.0) };
        ScoredMove { square, score, line }
    }

    /// A move proven to achieve `value`. The cache's is tried first, and is nearly always right.
    fn move_that_keeps(
        &mut self,
        board: Board,
        value: Value,
        hint: Option<Square>,
    ) -> Option<Square> {
        let proof = Round::Endgame(Certainty::Proven);
        let keeps = |square: &Square| {
            value == -Value::MAX
                || self.probe(board.play(*square), proof, value - Value::discs(2)) >= value
        };
        hint.into_iter().chain(board.moves()).find(keeps).filter(|_| !self.halted())
    }
}
