//! The open connections: how many there may be, and which must go.

use std::{cmp::Reverse, collections::HashMap, sync::Arc, time::Duration};

use parking_lot::Mutex;
use tokio::{task::JoinHandle, time::Instant};

use super::client::Peer;
use crate::service::{Alarm, Client};

/// Each connection may hold 64 KiB of buffers.
const MOST_CONNECTIONS: u64 = 1024;
/// These are kept for the database, its backups, the runtime and the standard streams.
const SPARE_DESCRIPTORS: u64 = 48;
/// How long a client has to read an answer. An idle connection is closed sooner than this.
const ANSWER_DEADLINE: Duration = Duration::from_secs(30);

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Phase {
    Receiving,
    Answering,
}

/// What a connection is doing, and since when.
#[derive(Clone)]
pub struct Activity(Arc<Mutex<(Instant, Phase)>>);

impl Activity {
    pub fn new() -> Self {
        Self(Arc::new(Mutex::new((Instant::now(), Phase::Receiving))))
    }

    pub fn begin(&self, phase: Phase) {
        *self.0.lock() = (Instant::now(), phase);
    }
}

pub struct Connection {
    pub peer: Peer,
    pub activity: Activity,
    pub task: JoinHandle<hyper::Result<()>>,
}

pub struct Connections {
    open: Vec<Connection>,
    most: usize,
    crowded: Alarm,
    stalled: Alarm,
}

/// Raises the limit on open files as far as is useful and allowed, and returns it.
#[cfg(unix)]
fn descriptors(wanted: u64) -> u64 {
    use rustix::process::{Resource::Nofile, Rlimit, getrlimit, setrlimit};
    let limit = getrlimit(Nofile);
    let raised = limit.maximum.unwrap_or(wanted).min(wanted);
    match limit.current.unwrap_or(wanted) {
        now if now >= raised => now,
        now => {
            setrlimit(Nofile, Rlimit { current: Some(raised), ..limit }).map_or(now, |()| raised)
        }
    }
}

#[cfg(not(unix))]
fn descriptors(wanted: u64) -> u64 {
    wanted
}

impl Connections {
    pub fn for_this_process() -> Self {
        let room = descriptors(MOST_CONNECTIONS + SPARE_DESCRIPTORS);
        let most = room.saturating_sub(SPARE_DESCRIPTORS).clamp(8, MOST_CONNECTIONS);
        let most = usize::try_from(most).unwrap_or(usize::MAX);
        Self { open: Vec::new(), most, crowded: Alarm::default(), stalled: Alarm::default() }
    }

    /// Past the cap, the peer with the most connections loses the one that has been quiet
    /// longest. If newcomers had to wait instead, one client could keep everybody out by doing nothing.
    pub async fn add(&mut self, connection: Connection) {
        self.open.push(connection);
        if self.open.len() > self.most {
            self.sweep();
        }
        if self.open.len() <= self.most {
            return;
        }
        let mut counts = HashMap::<Peer, usize>::new();
        for connection in &self.open {
            *counts.entry(connection.peer).or_default() += 1;
        }
        let rank = |it: &Connection| (Reverse(counts[&it.peer]), it.activity.0.lock().0);
        if let Some(index) = (0..self.open.len()).min_by_key(|&index| rank(&self.open[index])) {
            let Connection { peer, task, .. } = self.open.swap_remove(index);
            self.crowded.raise(Client(peer.0), format_args!("{} connections", self.most));
            task.abort();
            // Its descriptor is free only once the task has ended, however it does.
            let _ = task.await;
        }
    }

    pub fn close_all(self) {
        self.open.iter().for_each(|it| it.task.abort());
    }

    /// Forgets the connections that have closed, and closes those whose answers lie unread.
    pub fn sweep(&mut self) {
        self.open.retain(|it| !it.task.is_finished());
        for Connection { peer, activity, task } in &self.open {
            let (since, phase) = *activity.0.lock();
            if phase == Phase::Answering && since.elapsed() > ANSWER_DEADLINE {
                self.stalled.raise(Client(peer.0), "an answer was not read in time");
                task.abort();
            }
        }
    }
}
