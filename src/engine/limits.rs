//! When a search must end.

use std::{
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
    },
    time::{Duration, Instant},
};

/// Whoever runs a search. The search asks it whether to go on about every tenth of a millisecond.
pub trait Supervisor: Send + Sync {
    /// It may hold the search up before it answers, but not past the search's `deadline`.
    fn may_go_on(&self, deadline: Option<Instant>) -> bool;
}

/// Lets another thread end a search early.
#[derive(Clone, Debug, Default)]
pub struct StopFlag(Arc<AtomicBool>);

impl Supervisor for StopFlag {
    fn may_go_on(&self, _: Option<Instant>) -> bool {
        !self.is_raised()
    }
}

impl StopFlag {
    pub fn raise(&self) {
        self.0.store(true, Ordering::Relaxed);
    }

    pub fn is_raised(&self) -> bool {
        self.0.load(Ordering::Relaxed)
    }
}

/// A search ends at the first limit that it meets, or when its answer is exact.
/// The default has no limit, and so solves the position.
#[derive(Clone, Debug, Default)]
pub struct Limits {
    pub depth: Option<u8>,
    pub nodes: Option<u64>,
    /// No further round begins once this many nodes are spent.
    pub enough_nodes: Option<u64>,
    pub time: Option<Duration>,
}

impl Limits {
    pub fn depth(depth: u8) -> Self {
        Self { depth: Some(depth), ..Self::default() }
    }

    pub fn nodes(nodes: u64) -> Self {
        Self { nodes: Some(nodes), ..Self::default() }
    }

    pub fn time(time: Duration) -> Self {
        Self { time: Some(time), ..Self::default() }
    }

    /// Whether the search may end before its last round.
    pub(super) fn may_cut_short(&self) -> bool {
        self.nodes.is_some() || self.enough_nodes.is_some() || self.time.is_some()
    }

    pub(super) fn are_met(&self, nodes: u64, started: Instant) -> bool {
        self.nodes.is_some_and(|limit| nodes >= limit)
            || self.time.is_some_and(|limit| started.elapsed() >= limit)
    }
}
