//! Bounded queues for engine work, so that one kind never waits behind another.
//!
//! All lanes count their running jobs against the same cores. A search spreads over those left idle,
//! and gives one up whenever a job starts that needs it.

use std::sync::Arc;

use tokio::sync::{OwnedSemaphorePermit, Semaphore};

use super::{Error, Result};
use crate::{
    engine::{Cores, Engines, StopFlag},
    opponent::Level,
};

pub struct Lanes {
    /// Replies below Expert: a few milliseconds at most.
    quick: Lane,
    expert: Lane,
    /// Hints, overlays, puzzles and openings: some tens of milliseconds.
    pub advice: Lane,
    /// Assessments for pages that only look, apart from those that a game waits for.
    pub viewing: Lane,
    pub analysis: Lane,
    /// One at a time, so that a review asked for while it is under way is not done twice.
    pub review: Lane,
    /// One at a time, because the largest takes most of a small host's memory.
    pub records: Lane,
}

impl Lanes {
    pub fn for_this_machine() -> Self {
        let cores = Cores::of_this_machine();
        let lane = |workers, queue| Lane::new(&cores, workers, queue);
        // More workers than this would need more memory than a small host has to spare.
        let workers = cores.total().min(4);
        Self {
            quick: lane(workers, 256),
            expert: lane(workers, 16),
            advice: lane(workers.min(2), 32),
            viewing: lane(workers.div_ceil(2), 16),
            analysis: lane(workers.div_ceil(2), 8),
            review: lane(1, 12),
            records: lane(1, 8),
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
    cores: Cores,
}

/// A turn at one of a lane's workers.
pub struct Slot {
    permits: Arc<[OwnedSemaphorePermit; 2]>,
    cores: Cores,
}

struct StopOnDrop(StopFlag);

impl Drop for StopOnDrop {
    fn drop(&mut self) {
        self.0.raise();
    }
}

impl Lane {
    fn new(cores: &Cores, workers: usize, queue: usize) -> Self {
        Self {
            workers: Arc::new(Semaphore::new(workers)),
            places: Arc::new(Semaphore::new(workers + queue)),
            cores: cores.clone(),
        }
    }

    /// Waits for a worker, or fails at once if the queue is full.
    pub async fn enter(&self) -> Result<Slot> {
        let place = Arc::clone(&self.places).try_acquire_owned().map_err(|_| Error::Busy)?;
        let worker = Arc::clone(&self.workers).acquire_owned().await.map_err(Error::internal)?;
        Ok(Slot { permits: Arc::new([place, worker]), cores: self.cores.clone() })
    }

    pub async fn run<T: Send + 'static>(
        &self,
        work: impl FnOnce(&Engines) -> T + Send + 'static,
    ) -> Result<T> {
        self.enter().await?.run(work).await
    }
}

impl Slot {
    /// Runs `work` on a blocking thread. If the caller goes away, its engines stop, and the slot
    /// stays taken until the work has noticed. A panic fails this call alone.
    pub async fn run<T: Send + 'static>(
        &self,
        work: impl FnOnce(&Engines) -> T + Send + 'static,
    ) -> Result<T> {
        let guard = StopOnDrop(StopFlag::default());
        let engines = Engines::new(guard.0.clone(), &self.cores);
        let held = (self.cores.occupy(), Arc::clone(&self.permits));
        let task = tokio::task::spawn_blocking(move || {
            let _held = held;
            work(&engines)
        });
        task.await.map_err(Error::internal)
    }
}

#[cfg(test)]
mod tests {
    use tokio::sync::oneshot;

    use super::*;
    use crate::{
        engine::{Limits, Memory},
        rules::testing::game,
    };

    #[tokio::test]
    async fn a_full_lane_refuses_and_a_caller_that_leaves_stops_its_work() {
        let lane = Arc::new(Lane::new(&Cores::of_this_machine(), 1, 0));
        let (started, has_started) = oneshot::channel();
        let endless = move |engines: &Engines| {
            started.send(()).unwrap();
            while !engines.are_stopped() {
                std::thread::yield_now();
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
    async fn a_job_in_one_lane_keeps_a_search_in_another_off_its_core() {
        let cores = Cores::new(2.try_into().unwrap());
        let (analysis, turns) = (Lane::new(&cores, 1, 0), Lane::new(&cores, 1, 0));
        let ((started, has_started), (finish, may_finish)) =
            (oneshot::channel(), oneshot::channel());
        let turn = move |_: &Engines| started.send(()).map(|()| may_finish.blocking_recv());
        let turn = tokio::spawn(async move { turns.run(turn).await });
        has_started.await.unwrap();

        let searches = |engines: &Engines| {
            [engines.parallel(Memory::Small), engines.repeatable(Memory::Small)].map(
                |mut engine| {
                    engine.best_move(game("f5d6c3").position().board(), &Limits::depth(14))
                },
            )
        };
        let [parallel, alone] = analysis.run(searches).await.unwrap();
        assert_eq!(parallel, alone);
        finish.send(()).unwrap();
        assert_eq!(turn.await.unwrap().unwrap(), Ok(Ok(())));
    }

    #[tokio::test]
    async fn a_panic_fails_one_job_and_frees_its_worker() {
        let lane = Lane::new(&Cores::of_this_machine(), 1, 0);
        assert!(matches!(
            lane.run::<()>(|_| panic!("a fault in the search")).await,
            Err(Error::Internal)
        ));
        assert_eq!(lane.run(|_| 7).await.unwrap(), 7);
    }
}
