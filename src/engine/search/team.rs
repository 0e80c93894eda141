//! What the threads of one search share, besides the transposition cache.
//!
//! The leader runs the root, and posts each question that it asks. Helpers ask the same one, and all
//! keep out of each other's way by claiming moves (see `sharing`). A helper's work reaches the
//! leader only through the cache. So no thread waits for another, and a helper may leave at any time.

use std::{
    sync::atomic::{AtomicU64, AtomicUsize, Ordering::Relaxed},
    time::Duration,
};

use parking_lot::{Condvar, Mutex};

use super::question::Question;
use crate::{
    engine::{
        cores::{BusyCore, Cores},
        transpositions::hash,
    },
    rules::Board,
};

/// Many more than are ever held at once. A collision only changes the order of moves.
const CLAIMS: usize = 1024;
/// How often a helper without a core looks for one.
const PATIENCE: Duration = Duration::from_millis(2);

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Notice {
    Wait,
    Help(Question),
    Finished,
}

pub struct Team<'a> {
    cores: &'a Cores,
    notice: Mutex<Notice>,
    posted: Condvar,
    /// Counts the notices, so that a helper can tell without the lock that its own is stale.
    serial: AtomicU64,
    claims: [AtomicUsize; CLAIMS],
}

/// A question to help with, and a core to do it on.
pub struct Shift {
    pub question: Question,
    pub serial: u64,
    _core: BusyCore,
}

impl<'a> Team<'a> {
    pub fn new(cores: &'a Cores) -> Self {
        Self {
            cores,
            notice: Mutex::new(Notice::Wait),
            posted: Condvar::new(),
            serial: AtomicU64::new(0),
            claims: [const { AtomicUsize::new(0) }; CLAIMS],
        }
    }

    pub fn post(&self, notice: Notice) {
        let mut current = self.notice.lock();
        *current = notice;
        self.serial.fetch_add(1, Relaxed);
        drop(current);
        self.posted.notify_all();
    }

    /// Waits for an idle core, and a question later than `answered`. `None` ends the search.
    pub fn next_shift(&self, answered: u64) -> Option<Shift> {
        let mut notice = self.notice.lock();
        loop {
            let serial = self.serial.load(Relaxed);
            match *notice {
                Notice::Finished => return None,
                Notice::Help(question) if serial > answered => {
                    if let Some(core) = self.cores.borrow() {
                        return Some(Shift { question, serial, _core: core });
                    }
                }
                Notice::Help(_) | Notice::Wait => {}
            }
            self.posted.wait_for(&mut notice, PATIENCE);
        }
    }

    /// Whether the leader has moved on from this notice, or other work needs the core.
    pub fn is_shift_over(&self, serial: u64) -> bool {
        self.serial.load(Relaxed) != serial || self.cores.are_short()
    }

    /// Marks `board` as being searched, unless it is already.
    pub fn claim(&self, board: Board) -> bool {
        self.claims[hash(board) % CLAIMS].swap(hash(board), Relaxed) != hash(board)
    }

    pub fn release(&self, board: Board) {
        let _ =
            self.claims[hash(board) % CLAIMS].compare_exchange(hash(board), 0, Relaxed, Relaxed);
    }
}

/// Sends the helpers home when dropped, so that even a leader's panic does not leave them waiting.
pub struct Dismissal<'a>(pub &'a Team<'a>);

impl Drop for Dismissal<'_> {
    fn drop(&mut self) {
        self.0.post(Notice::Finished);
    }
}
