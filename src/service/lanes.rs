//! Bounded queues for engine work, so that one kind never waits behind another.

use std::{num::NonZero, sync::Arc, thread};

use tokio::sync::{OwnedSemaphorePermit, Semaphore};

use super::{Error, Result};
use crate::{engine::StopFlag, opponent::Level};

pub struct Lanes {
    /// Replies below Expert: a few milliseconds at most.
    quick: Lane,
    expert: Lane,
    /// Hints, overlays, puzzles and openings: some tens of milliseconds.
    pub advice: Lane,
    pub analysis: Lane,
    /// One at a time, so that a review asked for while it is under way is not done twice.
    pub review: Lane,
    /// One at a time, because the largest takes most of a small host's memory.
    pub records: Lane,
}

impl Lanes {
    pub fn for_this_machine() -> Self {
        // More workers than this would need more memory than a small host has to spare.
        let cores = thread::available_parallelism().map_or(1, NonZero::get).min(4);
        Self {
            quick: Lane::new(cores, 256),
            expert: Lane::new(cores, 16),
            advice: Lane::new(cores.min(2), 32),
            analysis: Lane::new(cores.div_ceil(2), 8),
            review: Lane::new(1, 12),
            records: Lane::new(1, 8),
        }
    }

    pub fn for_level(&self, level: Level) -> &Lane {
        if level == Level::Expert { &self.expert } else { &self.quick }
    }
}

pub struct Lane {
    workers: Arc<Semaphore>,
    /// Places for the work that is running and the work that waits.
    places: Arc<Semaphore>,
}

/// A turn at one of a lane's workers.
pub struct Slot(Arc<[OwnedSemaphorePermit; 2]>);

struct StopOnDrop(StopFlag);

impl Drop for StopOnDrop {
    fn drop(&mut self) {
        self.0.raise();
    }
}

impl Lane {
    fn new(workers: usize, queue: usize) -> Self {
        Self {
            workers: Arc::new(Semaphore::new(workers)),
            places: Arc::new(Semaphore::new(workers + queue)),
        }
    }

    /// Waits for a worker, or fails at once if the queue is full.
    pub async fn enter(&self) -> Result<Slot> {
        let place = Arc::clone(&self.places).try_acquire_owned().map_err(|_| Error::Busy)?;
        let worker = Arc::clone(&self.workers).acquire_owned().await.map_err(Error::internal)?;
        Ok(Slot(Arc::new([place, worker])))
    }

    pub async fn run<T: Send + 'static>(
        &self,
        work: impl FnOnce(&StopFlag) -> T + Send + 'static,
    ) -> Result<T> {
        self.enter().await?.run(work).await
    }
}

impl Slot {
    /// Runs `work` on a blocking thread. If the caller goes away, the flag is raised, and the slot
    /// stays taken until the work has noticed. A panic fails this call alone.
    pub async fn run<T: Send + 'static>(
        &self,
        work: impl FnOnce(&StopFlag) -> T + Send + 'static,
    ) -> Result<T> {
        let guard = StopOnDrop(StopFlag::default());
        let (stop, permits) = (guard.0.clone(), Arc::clone(&self.0));
        let task = tokio::task::spawn_blocking(move || {
            let _permits = permits;
            work(&stop)
        });
        task.await.map_err(Error::internal)
    }
}

#[cfg(test)]
mod tests {
    use tokio::sync::oneshot;

    use super::*;

    #[tokio::test]
    async fn a_full_lane_refuses_and_a_caller_that_leaves_stops_its_work() {
        let lane = Arc::new(Lane::new(1, 0));
        let (started, has_started) = oneshot::channel();
        let endless = move |stop: &StopFlag| {
            started.send(()).unwrap();
            while !stop.is_raised() {
                thread::yield_now();
            }
        };
        let caller = tokio::spawn({
            let lane = Arc::clone(&lane);
            async move { lane.run(endless).await }
        });
        has_started.await.unwrap();
        assert!(matches!(lane.run(|_| ()).await, Err(Error::Busy)));

        caller.abort();
        while lane.places.available_permits() == 0 {
            tokio::task::yield_now().await;
        }
        assert_eq!(lane.run(|_| 7).await.unwrap(), 7);
    }

    #[tokio::test]
    async fn a_panic_fails_one_job_and_frees_its_worker() {
        let lane = Lane::new(1, 0);
        assert!(matches!(
            lane.run::<()>(|_| panic!("a fault in the search")).await,
            Err(Error::Internal)
        ));
        assert_eq!(lane.run(|_| 7).await.unwrap(), 7);
    }
}
