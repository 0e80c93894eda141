//! The one queue for the engine. Each job runs on a blocking thread, whenever the scheduler gives it
//! a core.

mod caller;
mod scheduler;
#[cfg(test)]
mod tests;

use std::{
    sync::Arc,
    time::{Duration, Instant},
};

pub use self::caller::Caller;
use self::scheduler::{Job, Scheduler};
use super::{Error, Result};
use crate::engine::{Cores, Engines, Memory, StopFlag, Supervisor};

/// People can keep every core busy for a whole lesson, so a program is not left to wait them out.
const PROGRAMS_PATIENCE: Duration = Duration::from_secs(30);
/// A timed search that starts late still gets this long, which is enough for a strong move.
const LEAST_THINKING: Duration = Duration::from_millis(20);

#[derive(Clone)]
pub struct Queue {
    scheduler: Arc<Scheduler>,
    engines: Engines,
}

/// Stops a job when whoever waited for it has gone.
struct StopOnDrop(Arc<Job>);

impl Drop for StopOnDrop {
    fn drop(&mut self) {
        self.0.stop();
    }
}

impl Queue {
    pub fn new(cores: Cores) -> Self {
        // A medium cache is enough for a turn in a game, and little enough to keep while idle.
        let engines = Engines::new(StopFlag::default(), &cores).keeping_at_most(Memory::Medium);
        Self { scheduler: Arc::new(Scheduler::new(cores)), engines }
    }

    pub fn cores(&self) -> usize {
        self.scheduler.cores.total()
    }

    /// Runs `work` for the current [`Caller`]. Dropping the future stops the work's engines, and a
    /// panic fails this call alone.
    pub async fn run<T: Send + 'static>(
        &self,
        work: impl FnOnce(&Engines) -> T + Send + 'static,
    ) -> Result<T> {
        let caller = Caller::current();
        let ticket = self.scheduler.join(caller)?;
        let (job, engines) = (StopOnDrop(ticket.job()), self.engines.clone());
        let task = tokio::task::spawn_blocking(move || {
            let job = ticket.job();
            job.may_go_on(None).then(|| work(&engines.for_one_of(job.peers(), job)))
        });
        let outcome = match caller {
            Caller::Program(_) => tokio::time::timeout(PROGRAMS_PATIENCE, task).await.ok(),
            Caller::Person(_) | Caller::Background => Some(task.await),
        };
        drop(job);
        outcome.transpose().map_err(Error::internal)?.flatten().ok_or(Error::Busy)
    }

    /// Runs a search that is to end `time` from now. `work` is told how much of that is left.
    pub async fn run_timed<T: Send + 'static>(
        &self,
        time: Duration,
        work: impl FnOnce(&Engines, Duration) -> T + Send + 'static,
    ) -> Result<T> {
        let arrived = Instant::now();
        let left = move || time.saturating_sub(arrived.elapsed()).max(LEAST_THINKING.min(time));
        self.run(move |engines| work(engines, left())).await
    }
}
