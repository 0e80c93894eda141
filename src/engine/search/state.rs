//! What one thread of a search carries with it.

use std::time::Instant;

use super::{question::Question, team::Team};
use crate::{
    engine::{
        evaluator::Evaluator,
        kernel::Kernel,
        limits::{Limits, Supervisor},
        near_end::NearEnd,
        network::Network,
        scale::Value,
        transpositions::{Finding, Transpositions},
    },
    rules::{Board, Square, SquareSet},
};

/// The clock is read once in this many nodes: about every tenth of a millisecond.
const POLL_INTERVAL: u64 = 2048;
/// A thread in a team looks up more often, to see whether it has been overtaken.
const TEAM_POLL_INTERVAL: u64 = 256;

/// Why a thread is unwinding.
#[derive(Clone, Copy)]
pub enum Halt {
    /// A limit was met, or a helper's shift is over.
    Stopped,
    /// Another thread has settled the node at this place in the path.
    Overtaken { place: usize, value: Value },
}

/// A node that other threads may be searching too.
pub struct SharedNode {
    pub question: Question,
    /// The board after the move that this thread is on.
    pub claimed: Option<Board>,
    /// Moves that another thread was on.
    pub put_off: SquareSet,
}

/// What every thread of one search is given.
#[derive(Clone, Copy)]
pub struct Resources<'a> {
    pub network: &'a Network,
    pub cache: &'a Transpositions,
    pub limits: &'a Limits,
    pub supervisor: &'a dyn Supervisor,
    pub team: Option<&'a Team<'a>>,
}

/// The memory that each thread has to itself.
pub struct Scratch {
    near_end: NearEnd,
    evaluator: Evaluator,
}

impl Scratch {
    pub fn new() -> Self {
        Self { near_end: NearEnd::new(), evaluator: Evaluator::new() }
    }
}

pub struct Search<'a, K> {
    pub(super) kernel: K,
    pub(super) network: &'a Network,
    pub(super) cache: &'a Transpositions,
    pub(super) near_end: &'a mut NearEnd,
    pub(super) evaluator: &'a mut Evaluator,
    pub(super) limits: &'a Limits,
    supervisor: &'a dyn Supervisor,
    started: Instant,
    pub(super) nodes: u64,
    next_poll: u64,
    pub(super) halt: Option<Halt>,
    /// By empty squares, the move that last refuted a line at the horizon.
    pub(super) killers: [SquareSet; 64],
    pub(super) team: Option<&'a Team<'a>>,
    /// For a helper, the serial number of the notice that it is working on.
    shift: Option<u64>,
    /// The shared nodes between the root and the one being searched.
    pub(super) path: Vec<SharedNode>,
}

impl<'a, K: Kernel> Search<'a, K> {
    pub fn new(kernel: K, resources: Resources<'a>, scratch: &'a mut Scratch) -> Self {
        let Scratch { near_end, evaluator } = scratch;
        let Resources { network, cache, limits, supervisor, team } = resources;
        Self {
            kernel,
            network,
            cache,
            near_end,
            evaluator,
            limits,
            supervisor,
            started: Instant::now(),
            nodes: 0,
            next_poll: limits.nodes.map_or(POLL_INTERVAL, |nodes| nodes.min(POLL_INTERVAL)),
            halt: None,
            killers: [SquareSet::EMPTY; 64],
            team,
            shift: None,
            path: Vec::new(),
        }
    }

    /// Works on the leader's questions until the search ends. Returns the nodes searched.
    pub fn help(mut self) -> u64 {
        let mut answered = 0;
        while let Some(shift) = self.team.and_then(|team| team.next_shift(answered)) {
            (self.shift, self.halt) = (Some(shift.serial), None);
            self.answer(shift.question);
            if !self.halted() {
                answered = shift.serial;
            }
        }
        self.nodes
    }

    pub(super) fn answer(&mut self, question: Question) -> Value {
        match question {
            Question::Midgame { board, depth, window: (alpha, beta) } => {
                self.midgame(board, depth, alpha, beta)
            }
            Question::Endgame { board, certainty, alpha } => {
                self.endgame(board, board.moves(), alpha, certainty).into()
            }
        }
    }

    #[inline(always)]
    pub(super) fn evaluate(&mut self, board: Board) -> Value {
        self.nodes += 1;
        self.evaluator.evaluate(self.kernel, self.network, board)
    }

    /// Keeps the answer to `question`, unless the search for it was broken off.
    #[inline(always)]
    pub(super) fn remember(&self, question: Question, best: (Value, Option<Square>), nodes: u64) {
        if !self.halted() {
            let (rigour, window, (value, best)) = (question.rigour(), question.window(), best);
            self.cache.store(question.board(), Finding { rigour, window, value, best, nodes });
        }
    }

    #[inline(always)]
    pub(super) fn halted(&self) -> bool {
        self.halt.is_some()
    }

    #[inline(always)]
    pub(super) fn must_halt(&mut self) -> bool {
        if self.nodes >= self.next_poll && !self.halted() {
            self.poll();
        }
        self.halted()
    }

    #[cold]
    fn poll(&mut self) {
        let interval = if self.team.is_some() { TEAM_POLL_INTERVAL } else { POLL_INTERVAL };
        self.next_poll = (self.nodes + interval).min(self.limits.nodes.unwrap_or(u64::MAX));
        let deadline = self.limits.time.and_then(|time| self.started.checked_add(time));
        let stopped = match self.team.zip(self.shift) {
            Some((team, serial)) => team.is_shift_over(serial),
            None => {
                !self.supervisor.may_go_on(deadline)
                    || self.limits.are_met(self.nodes, self.started)
            }
        };
        self.halt = if stopped { Some(Halt::Stopped) } else { self.overtaken() };
    }

    fn overtaken(&self) -> Option<Halt> {
        self.path.iter().enumerate().find_map(|(place, SharedNode { question, .. })| {
            let entry = self.cache.find(question.board())?;
            let value = entry.cutoff(question.rigour(), question.window())?;
            Some(Halt::Overtaken { place, value })
        })
    }
}
