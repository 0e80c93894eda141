//! Searches that belong to no game and store nothing.

use std::{
    num::NonZero,
    sync::Arc,
    time::{Duration, Instant},
};

use lru::LruCache;
use parking_lot::Mutex;

use super::{Result, coach::Coach, queue::Queue};
use crate::{
    coach::{Assessment, EXACT_EMPTIES},
    engine::{Analysis, Engines, Limits, Memory, ScoredMove},
    opponent::Opponent,
    play::Refusal,
    rules::{Board, Position, Square, Symmetry},
};

/// How long a deeper look takes at most, from when it is asked for.
pub const DEEPER_TIME: Duration = Duration::from_secs(10);
/// The nodes before a deeper look first reports. Each later report takes twice as many.
const FIRST_REPORT_NODES: u64 = 500_000;
/// How many deeper looks are remembered, at about a kilobyte each.
const KEPT: NonZero<usize> = NonZero::new(256).expect("it is not zero");
/// A solved look leaves a few dozen proofs, of about a hundred bytes each.
const PROOFS_KEPT: NonZero<usize> = NonZero::new(8192).expect("it is not zero");

/// What it finds is kept for the canonical board, so that it holds in every orientation.
#[derive(Clone)]
pub struct Searches {
    queue: Queue,
    coach: Coach,
    deeper_looks: Arc<Mutex<LruCache<Board, Analysis>>>,
    /// The best move of each position along the lines that a deeper look has solved.
    proofs: Arc<Mutex<LruCache<Board, ScoredMove>>>,
}

fn is_solved(analysis: &Analysis) -> bool {
    analysis.moves.iter().all(|it| it.score.is_exact())
}

impl Searches {
    pub(super) fn new(queue: &Queue, coach: &Coach) -> Self {
        Self {
            queue: queue.clone(),
            coach: coach.clone(),
            deeper_looks: Arc::new(Mutex::new(LruCache::new(KEPT))),
            proofs: Arc::new(Mutex::new(LruCache::new(PROOFS_KEPT))),
        }
    }

    pub async fn choose_move(&self, position: Position, opponent: Opponent) -> Result<Square> {
        let choose = move |engines: &_, time| {
            Opponent { time, ..opponent }.choose(position.board(), engines)
        };
        self.queue.run_timed(opponent.time, choose).await?.ok_or(Refusal::GameOver.into())
    }

    pub async fn analyse(&self, position: Position, time: Duration) -> Result<Analysis> {
        let analyse = move |engines: &Engines, time| {
            engines.parallel(Memory::for_time(time)).analyse(position.board(), &Limits::time(time))
        };
        self.queue.run_timed(time, analyse).await
    }

    /// Searches until the position is solved, the time is up or the caller leaves.
    /// [`Self::deeper_look`] tells what has been found, meanwhile and afterwards.
    pub async fn look_deeper(&self, position: Position) -> Result<()> {
        let searches = self.clone();
        let deepen = move |engines: &_, time| searches.deepen(position, time, engines);
        self.queue.run_timed(DEEPER_TIME, deepen).await
    }

    pub fn deeper_look(&self, position: Position) -> Option<Analysis> {
        let (upright, turn) = Symmetry::canonical(position.board());
        self.deeper_looks.lock().get(&upright).map(|it| it.turned(turn.inverse()))
    }

    /// The coach's assessment, mended by whatever deeper looks have proved.
    pub async fn best_known(&self, position: Position) -> Result<Assessment> {
        if let Some(solved) = self.deeper_look(position).filter(is_solved) {
            return Ok(solved.into());
        }
        let assessment = self.coach.assess(position).await?;
        let (upright, turn) = Symmetry::canonical(position.board());
        let proof = self.proofs.lock().get(&upright).map(|it| it.turned(turn.inverse()));
        Ok(proof.into_iter().fold(assessment, Assessment::knowing_best))
    }

    /// Each later move of an exact line is the best in its position, and has the same result.
    fn remember_proofs(&self, mut position: Position, solved: &ScoredMove) {
        let mover = position.turn();
        for (index, &square) in solved.line.iter().enumerate() {
            if index > 0 && position.empty_squares().len() > EXACT_EMPTIES {
                let score = if position.turn() == mover { solved.score } else { -solved.score };
                let line = solved.line[index..].to_vec();
                let (upright, turn) = Symmetry::canonical(position.board());
                self.proofs.lock().put(upright, ScoredMove { square, score, line }.turned(turn));
            }
            let Ok((next, _)) = position.play(square) else { return };
            position = next;
        }
    }

    /// Stops to report only between the engine's rounds, which its cache then replays at little cost.
    fn deepen(&self, position: Position, time: Duration, engines: &Engines) {
        let (mut engine, deadline) =
            (engines.parallel(Memory::for_time(time)), Instant::now() + time);
        let mut nodes = FIRST_REPORT_NODES;
        while let Some(left) = deadline.checked_duration_since(Instant::now()) {
            let limits = Limits { enough_nodes: Some(nodes), ..Limits::time(left) };
            let found = engine.analyse(position.board(), &limits);
            let is_done = is_solved(&found);
            self.remember(position, found);
            if is_done || Instant::now() >= deadline || engines.are_stopped() {
                break;
            }
            nodes = nodes.saturating_mul(2);
        }
    }

    /// Keeps `found`, unless an earlier search got further.
    fn remember(&self, position: Position, found: Analysis) {
        let reach =
            |it: &Analysis| (it.depth, it.moves.iter().filter(|it| it.score.is_exact()).count());
        let solved = found.moves.iter().filter(|it| it.score.is_exact());
        solved.for_each(|it| self.remember_proofs(position, it));
        let (upright, turn) = Symmetry::canonical(position.board());
        let mut kept = self.deeper_looks.lock();
        if kept.peek(&upright).is_none_or(|earlier| reach(earlier) <= reach(&found)) {
            kept.put(upright, found.turned(turn));
        }
    }
}
