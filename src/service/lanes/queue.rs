//! A queue for some workers, which no one client can fill or keep to itself.

use std::{
    collections::HashMap,
    sync::{Arc, Mutex, PoisonError, Weak},
};

use tokio::sync::{OwnedSemaphorePermit, Semaphore};

use crate::service::{
    error::{Error, Result},
    throttle::{Alarm, Client},
};

/// It takes this many clients, each with all its places taken, to shut out another.
const CROWD: usize = 3;

/// How many jobs may run, and how many more one client may have waiting.
#[derive(Clone, Copy)]
pub struct Size {
    pub workers: usize,
    pub waiting: usize,
}

/// Lets so many jobs through at once, in the order that they came, and so many more wait.
struct Gate {
    places: Arc<Semaphore>,
    turns: Arc<Semaphore>,
}

impl Gate {
    fn new(turns: usize, places: usize) -> Self {
        Self { places: Arc::new(Semaphore::new(places)), turns: Arc::new(Semaphore::new(turns)) }
    }

    fn place(&self) -> Option<OwnedSemaphorePermit> {
        Arc::clone(&self.places).try_acquire_owned().ok()
    }

    async fn turn(&self) -> Result<OwnedSemaphorePermit> {
        Arc::clone(&self.turns).acquire_owned().await.map_err(Error::internal)
    }
}

/// A job passes its client's gate and then the common one. So a client's backlog waits outside the
/// common line, and a newcomer goes ahead of it.
pub struct Queue {
    size: Size,
    common: Gate,
    clients: Mutex<HashMap<Option<Client>, Weak<Gate>>>,
    alarm: Alarm,
}

/// A turn at a worker, until it is dropped.
pub struct Turn {
    /// The client already had a job for every worker.
    pub was_greedy: bool,
    _permits: [OwnedSemaphorePermit; 4],
    _own: Arc<Gate>,
}

impl Queue {
    pub fn new(size: Size) -> Self {
        let common = Gate::new(size.workers, CROWD * (size.workers + size.waiting));
        Self { size, common, clients: Mutex::default(), alarm: Alarm::default() }
    }

    fn gate_of(&self, client: Option<Client>) -> Arc<Gate> {
        let mut clients = self.clients.lock().unwrap_or_else(PoisonError::into_inner);
        clients.get(&client).and_then(Weak::upgrade).unwrap_or_else(|| {
            let Size { workers, waiting } = self.size;
            let gate = Arc::new(Gate::new(workers, workers + waiting));
            clients.retain(|_, gate| gate.strong_count() > 0);
            clients.insert(client, Arc::downgrade(&gate));
            gate
        })
    }

    /// Waits for a worker, or fails at once if there is no place to wait.
    pub async fn join(&self, client: Option<Client>) -> Result<Turn> {
        let own = self.gate_of(client);
        let Some((own_place, place)) = own.place().zip(self.common.place()) else {
            if let Some(client) = client {
                self.alarm.raise(client, "too much work waiting for the engine");
            }
            return Err(Error::Busy);
        };
        let was_greedy = own.turns.available_permits() == 0;
        let permits = [own_place, place, own.turn().await?, self.common.turn().await?];
        Ok(Turn { was_greedy, _permits: permits, _own: own })
    }
}
