//! Work that nobody is waiting for, done one piece at a time when play leaves a gap.

use std::{
    sync::{Arc, Mutex, PoisonError},
    time::Duration,
};

use tokio::{
    sync::Semaphore,
    time::{Instant, sleep_until},
};

const PLACES: usize = 8;
/// People leave longer gaps than this between turns, and a busy program does not.
const LULL: Duration = Duration::from_millis(200);
/// A program that never rests still cannot hold the work up for ever.
const PATIENCE: Duration = Duration::from_secs(20);

pub struct Backlog {
    places: Arc<Semaphore>,
    worker: tokio::sync::Mutex<()>,
    last_turn: Mutex<Instant>,
}

impl Backlog {
    pub fn new() -> Self {
        let (places, last_turn) = (Arc::new(Semaphore::new(PLACES)), Mutex::new(Instant::now()));
        Self { places, worker: tokio::sync::Mutex::default(), last_turn }
    }

    pub fn note_turn(&self) {
        *self.last_turn.lock().unwrap_or_else(PoisonError::into_inner) = Instant::now();
    }

    /// Drops `work` if too much is waiting, so it must be something that can be done on demand.
    pub fn add(self: &Arc<Self>, work: impl Future<Output = ()> + Send + 'static) {
        let Ok(place) = Arc::clone(&self.places).try_acquire_owned() else { return };
        let backlog = Arc::clone(self);
        tokio::spawn(async move {
            let _held = (place, backlog.worker.lock().await);
            backlog.lull().await;
            work.await;
        });
    }

    async fn lull(&self) {
        let latest = Instant::now() + PATIENCE;
        loop {
            let last_turn = *self.last_turn.lock().unwrap_or_else(PoisonError::into_inner);
            let start = latest.min(last_turn + LULL);
            if start <= Instant::now() {
                return;
            }
            sleep_until(start).await;
        }
    }
}

#[cfg(test)]
mod tests {
    use tokio::sync::mpsc;

    use super::*;

    #[tokio::test]
    async fn work_waits_for_a_lull_in_play_and_the_excess_is_dropped() {
        let backlog = Arc::new(Backlog::new());
        let (sender, mut done) = mpsc::unbounded_channel();
        for sender in vec![sender; PLACES + 1] {
            backlog.add(async move { sender.send(Instant::now()).unwrap() });
        }
        let last_turn = Instant::now() + LULL;
        *backlog.last_turn.lock().unwrap() = last_turn;
        let mut starts = Vec::new();
        while done.recv_many(&mut starts, PLACES).await > 0 {}
        assert_eq!(starts.len(), PLACES);
        assert!(starts.iter().all(|&start| start >= last_turn + LULL));
    }
}
