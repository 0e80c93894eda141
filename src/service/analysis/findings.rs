//! What the latest long searches have found so far.

use std::{
    num::NonZero,
    sync::{Mutex, MutexGuard, PoisonError},
};

use lru::LruCache;

use crate::{engine::Analysis, rules::Position};

/// About a kilobyte each.
const KEPT: NonZero<usize> = NonZero::new(256).expect("it is not zero");

pub struct Findings(Mutex<LruCache<Position, Analysis>>);

impl Default for Findings {
    fn default() -> Self {
        Self(Mutex::new(LruCache::new(KEPT)))
    }
}

impl Findings {
    fn kept(&self) -> MutexGuard<'_, LruCache<Position, Analysis>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn about(&self, position: Position) -> Option<Analysis> {
        self.kept().get(&position).cloned()
    }

    /// Keeps `found`, unless an earlier search got further.
    pub fn add(&self, position: Position, found: Analysis) {
        let reach =
            |it: &Analysis| (it.depth, it.moves.iter().filter(|it| it.score.is_exact()).count());
        let mut kept = self.kept();
        if kept.peek(&position).is_none_or(|earlier| reach(earlier) <= reach(&found)) {
            kept.put(position, found);
        }
    }
}
