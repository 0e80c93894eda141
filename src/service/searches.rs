//! Searches that belong to no game and store nothing.

use std::{
    num::NonZero,
    sync::Arc,
    time::{Duration, Instant},
};

use lru::LruCache;
use parking_lot::Mutex;

use super::{Error, Result, queue::Queue};
use crate::{
    engine::{Analysis, Engines, Limits, Memory},
    opponent::Opponent,
    play::Refusal,
    practice,
    rules::{Position, Square},
};

/// How long a deeper look takes at most, from when it is asked for.
pub const DEEPER_TIME: Duration = Duration::from_secs(10);
/// The nodes before a deeper look first reports. Each later report takes twice as many.
const FIRST_REPORT_NODES: u64 = 500_000;
/// How many deeper looks are remembered, at about a kilobyte each.
const KEPT: NonZero<usize> = NonZero::new(256).expect("it is not zero");

#[derive(Clone)]
pub struct Searches {
    queue: Queue,
    deeper_looks: Arc<Mutex<LruCache<Position, Analysis>>>,
}

impl Searches {
    pub(super) fn new(queue: &Queue) -> Self {
        Self { queue: queue.clone(), deeper_looks: Arc::new(Mutex::new(LruCache::new(KEPT))) }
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

    /// A position with `empties` empty squares that the side to move can win.
    pub async fn new_endgame(&self, empties: u8) -> Result<Position> {
        let endgame = move |engines: &_| practice::endgame(empties, fastrand::u64(..), engines);
        self.queue.run(endgame).await?.ok_or(Error::Busy)
    }

    /// Searches until the position is solved, the time is up or the caller leaves.
    /// [`Self::deeper_look`] tells what has been found, meanwhile and afterwards.
    pub async fn look_deeper(&self, position: Position) -> Result<()> {
        let searches = self.clone();
        let deepen = move |engines: &_, time| searches.deepen(position, time, engines);
        self.queue.run_timed(DEEPER_TIME, deepen).await
    }

    pub fn deeper_look(&self, position: Position) -> Option<Analysis> {
        self.deeper_looks.lock().get(&position).cloned()
    }

    /// Stops to report only between the engine's rounds, which its cache then replays at little cost.
    fn deepen(&self, position: Position, time: Duration, engines: &Engines) {
        let (mut engine, deadline) =
            (engines.parallel(Memory::for_time(time)), Instant::now() + time);
        let mut nodes = FIRST_REPORT_NODES;
        while let Some(left) = deadline.checked_duration_since(Instant::now()) {
            let limits = Limits { enough_nodes: Some(nodes), ..Limits::time(left) };
            let found = engine.analyse(position.board(), &limits);
            let is_solved = found.moves.iter().all(|it| it.score.is_exact());
            self.remember(position, found);
            if is_solved || Instant::now() >= deadline || engines.are_stopped() {
                break;
            }
            nodes = nodes.saturating_mul(2);
        }
    }

    /// Keeps `found`, unless an earlier search got further.
    fn remember(&self, position: Position, found: Analysis) {
        let reach =
            |it: &Analysis| (it.depth, it.moves.iter().filter(|it| it.score.is_exact()).count());
        let mut kept = self.deeper_looks.lock();
        if kept.peek(&position).is_none_or(|earlier| reach(earlier) <= reach(&found)) {
            kept.put(position, found);
        }
    }
}
