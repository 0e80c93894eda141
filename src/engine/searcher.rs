//! The engine as its callers see it, and the threads behind one search.

use std::{panic::resume_unwind, sync::Arc, thread};

use super::{
    analysis::Analysis,
    cores::Cores,
    kernel::{Cpu, with_kernel},
    limits::{Limits, StopFlag, Supervisor},
    network::Network,
    search::{Breadth, Dismissal, Resources, Scratch, Search, Team},
    transpositions::{Memory, Transpositions},
};
use crate::rules::{Board, Square};

/// Each helper has a stack and a small cache of its own, and more would gain little.
const MOST_HELPERS: usize = 31;

/// A searcher, and what it remembers from one search to the next.
pub struct Engine {
    pub(super) network: Arc<Network>,
    cache: Transpositions,
    scratch: Scratch,
    pub(super) cpu: Cpu,
    supervisor: Arc<dyn Supervisor>,
    cores: Option<Cores>,
}

impl Engine {
    pub fn new(memory: Memory) -> Self {
        Self::with_network(memory, Network::embedded())
    }

    pub fn with_network(memory: Memory, network: Arc<Network>) -> Self {
        Self {
            network,
            cache: Transpositions::new(memory),
            scratch: Scratch::new(),
            cpu: Cpu::fastest(),
            supervisor: Arc::new(StopFlag::default()),
            cores: None,
        }
    }

    /// Lets searches use whichever of `cores` are idle. The caller [occupies](Cores::occupy) one for
    /// its own thread. Searches limited by nodes still use that thread alone, and stay repeatable.
    pub fn helped_by(self, cores: &Cores) -> Self {
        Self { cores: Some(cores.clone()), ..self }
    }

    /// From now on, searches end early once `stop` is raised.
    pub fn obey(&mut self, stop: &StopFlag) {
        self.supervisor = Arc::new(stop.clone());
    }

    pub(super) fn supervised_by(self, supervisor: &Arc<dyn Supervisor>) -> Self {
        Self { supervisor: Arc::clone(supervisor), ..self }
    }

    /// Scores the best move alone, which is several times cheaper than scoring them all.
    pub fn best_move(&mut self, board: Board, limits: &Limits) -> Analysis {
        self.search(board, limits, Breadth::Best)
    }

    /// Scores the best move and the legal move `other` to the same depth. They may be one move.
    pub fn compare(&mut self, board: Board, other: Square, limits: &Limits) -> Analysis {
        self.search(board, limits, Breadth::BestAnd(other))
    }

    /// Scores the best move, and any that loses less than `discs`, which is at least 1.
    #[cfg(feature = "tools")]
    pub fn contenders(&mut self, board: Board, discs: i32, limits: &Limits) -> Analysis {
        self.search(board, limits, Breadth::Within(super::scale::Value::discs(discs)))
    }

    /// Scores every legal move.
    pub fn analyse(&mut self, board: Board, limits: &Limits) -> Analysis {
        self.search(board, limits, Breadth::All)
    }

    /// Estimates every legal move, and spends less on a move the more it loses.
    pub fn survey(&mut self, board: Board, limits: &Limits) -> Analysis {
        self.search(board, limits, Breadth::Tapered)
    }

    fn search(&mut self, board: Board, limits: &Limits, breadth: Breadth) -> Analysis {
        self.cache.begin_search();
        let (cpu, scratch) = (self.cpu, &mut self.scratch);
        let mut lead = |resources: Resources<'_>| with_kernel!(cpu, kernel => Search::new(kernel, resources, scratch).deepen(board, breadth));
        let alone = Resources {
            network: &self.network,
            cache: &self.cache,
            limits,
            supervisor: &*self.supervisor,
            team: None,
        };
        let Some(cores) = self.cores.as_ref().filter(|it| it.total() > 1 && limits.nodes.is_none())
        else {
            return lead(alone);
        };

        let team = Team::new(cores);
        let together = Resources { team: Some(&team), ..alone };
        let help = move || with_kernel!(cpu, kernel => Search::new(kernel, together, &mut Scratch::new()).help());
        thread::scope(|scope| {
            let dismissal = Dismissal(&team);
            // A thread that the system refuses is only one helper fewer.
            let spawn = |_| thread::Builder::new().spawn_scoped(scope, help).ok();
            let helpers: Vec<_> = (1..cores.total()).take(MOST_HELPERS).filter_map(spawn).collect();
            let mut analysis = lead(together);
            drop(dismissal);
            for helper in helpers {
                analysis.nodes += helper.join().unwrap_or_else(|panic| resume_unwind(panic));
            }
            analysis
        })
    }

    /// The evaluation of `board` with no search.
    #[cfg(any(test, feature = "tools"))]
    pub fn evaluate(&self, board: Board) -> super::score::Score {
        super::score::Score::estimate(
            with_kernel!(self.cpu, kernel => self.network.evaluate_afresh(kernel, board).0),
        )
    }
}
