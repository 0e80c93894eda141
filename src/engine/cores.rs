//! The processor's cores, shared between work that someone waits for and searches that could use more.

use std::{
    num::NonZero,
    sync::{
        Arc,
        atomic::{AtomicUsize, Ordering::Relaxed},
    },
    thread,
};

/// A count of busy cores. Clones share it.
#[derive(Clone, Debug)]
pub struct Cores {
    total: NonZero<usize>,
    busy: Arc<AtomicUsize>,
}

/// One core, counted as busy until this is dropped.
pub struct BusyCore(Arc<AtomicUsize>);

impl Cores {
    pub fn new(total: NonZero<usize>) -> Self {
        Self { total, busy: Arc::default() }
    }

    pub fn of_this_machine() -> Self {
        Self::new(thread::available_parallelism().unwrap_or(NonZero::<usize>::MIN))
    }

    pub fn total(&self) -> usize {
        self.total.get()
    }

    /// Counts the caller's own work. It never waits: if no core is idle, a borrower must leave.
    pub fn occupy(&self) -> BusyCore {
        self.busy.fetch_add(1, Relaxed);
        BusyCore(Arc::clone(&self.busy))
    }

    /// An idle core, to be given back as soon as the cores [are short](Self::are_short).
    pub(super) fn borrow(&self) -> Option<BusyCore> {
        let one_more = |busy| (busy < self.total()).then_some(busy + 1);
        self.busy.fetch_update(Relaxed, Relaxed, one_more).ok()?;
        Some(BusyCore(Arc::clone(&self.busy)))
    }

    pub(super) fn are_short(&self) -> bool {
        self.busy() > self.total()
    }

    pub(super) fn busy(&self) -> usize {
        self.busy.load(Relaxed)
    }
}

impl Drop for BusyCore {
    fn drop(&mut self) {
        self.0.fetch_sub(1, Relaxed);
    }
}
