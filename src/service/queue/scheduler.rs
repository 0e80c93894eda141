//! Which jobs have the cores.
//!
//! A running search offers up its core about every tenth of a millisecond, and the core goes to the
//! job that ranks first, which is usually the same one. Jobs rank by these, in order:
//!
//! 1. People come before programs, and programs before background work.
//! 2. A caller with fewer cores comes before a caller with more.
//! 3. Callers take turns. A caller's jobs are numbered by round, and earlier rounds come first.
//!
//! While a person's untimed job runs, such as a hint, programs and background work get no core at
//! all. That job is over in moments, and it would share the machine with their requests' other work.
//! Background work also stands back for a person's timed search, which can use every idle core.
//!
//! A timed search moves to its caller's last round after each slice of time. So timed searches all
//! start early, and each thinks less when others wait. Any other job keeps its round,
//! which bounds how many are half done and holding memory.

use std::{
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering::Relaxed},
    },
    time::{Duration, Instant},
};

use parking_lot::{Condvar, Mutex};

use super::caller::Caller;
use crate::{
    engine::{BusyCore, Cores, Supervisor},
    service::{
        error::{Error, Result},
        throttle::Alarm,
    },
};

/// Long enough to refill the processor's caches, and short enough that a classroom's searches all
/// get a few slices within a second.
pub const SLICE: Duration = Duration::from_millis(25);
/// Room for a classroom behind one address, each with a review and a move under way.
pub const MOST_JOBS_EACH: usize = 160;
/// Three callers at their limit. Each job takes one of tokio's 512 blocking threads.
const MOST_JOBS: usize = 3 * MOST_JOBS_EACH;

pub struct Scheduler {
    pub cores: Cores,
    state: Mutex<State>,
    alarm: Alarm,
}

/// One piece of work, as its searches and its caller see it.
pub struct Job {
    scheduler: Arc<Scheduler>,
    caller: Caller,
    is_stopped: AtomicBool,
    woken: Condvar,
}

/// Keeps a job in the queue until it is dropped.
pub struct Ticket(Arc<Job>);

struct Entry {
    job: Arc<Job>,
    round: u64,
    is_timed: bool,
    /// `None` until the job has a core in this round.
    slice_ends: Option<Instant>,
}

#[derive(Default)]
struct State {
    running: Vec<Entry>,
    waiting: Vec<Entry>,
    /// One for each running job, so that helper threads take only the cores that are left.
    busy: Vec<BusyCore>,
}

fn find(entries: &[Entry], job: &Job) -> Option<usize> {
    entries.iter().position(|entry| std::ptr::eq(&*entry.job, job))
}

impl State {
    fn entries(&self) -> impl Iterator<Item = &Entry> {
        self.running.iter().chain(&self.waiting)
    }

    /// The round after the caller's last, or for a new caller the round that is being served.
    fn next_round(&self, caller: Caller) -> u64 {
        let peers = || self.entries().filter(|it| it.job.caller.priority() == caller.priority());
        let own = peers().filter(|it| it.job.caller == caller).map(|it| it.round + 1).max();
        own.or_else(|| peers().map(|it| it.round).min()).unwrap_or_default()
    }

    /// Gives each idle core to the waiting job that ranks first.
    fn fill(&mut self, cores: &Cores) {
        while self.running.len() < cores.total() {
            let rank = |&index: &usize| {
                let Entry { job, round, .. } = &self.waiting[index];
                let held = self.running.iter().filter(|it| it.job.caller == job.caller).count();
                (job.caller.priority(), held, *round)
            };
            let Some(first) = (0..self.waiting.len()).min_by_key(rank) else { break };
            let is_person = |entry: &Entry| matches!(entry.job.caller, Caller::Person(_));
            let is_urgent = |entry| is_person(entry) && !entry.is_timed;
            let stands_back = match self.waiting[first].job.caller {
                Caller::Person(_) => false,
                Caller::Program(_) => self.running.iter().any(is_urgent),
                Caller::Background => self.running.iter().any(is_person),
            };
            if stands_back {
                break;
            }
            let mut entry = self.waiting.remove(first);
            entry.slice_ends.get_or_insert_with(|| Instant::now() + SLICE);
            entry.job.woken.notify_one();
            self.running.push(entry);
        }
        self.busy.resize_with(self.running.len(), || cores.occupy());
    }

    /// Puts a running job back among those that wait.
    fn give_up_core(&mut self, job: &Job, is_timed: bool) {
        let Some(index) = find(&self.running, job) else { return };
        self.running[index].is_timed = is_timed;
        if is_timed && self.running[index].slice_ends < Some(Instant::now()) {
            self.running[index].round = self.next_round(job.caller);
            self.running[index].slice_ends = None;
        }
        // At the front it wins a tie, and so keeps its core.
        self.waiting.insert(0, self.running.swap_remove(index));
    }
}

impl Scheduler {
    pub fn new(cores: Cores) -> Self {
        Self { cores, state: Mutex::default(), alarm: Alarm::default() }
    }

    /// Adds a job, unless the caller or all callers together have too many.
    pub fn join(self: &Arc<Self>, caller: Caller) -> Result<Ticket> {
        let mut state = self.state.lock();
        let own = state.entries().filter(|it| it.job.caller == caller).count();
        // The last places are kept for people.
        let most = MOST_JOBS - if let Caller::Person(_) = caller { 0 } else { MOST_JOBS_EACH };
        if own >= MOST_JOBS_EACH || state.entries().count() >= most {
            if let Caller::Person(client) | Caller::Program(client) = caller {
                self.alarm.raise(client, "too much work waiting for the engine");
            }
            return Err(Error::Busy);
        }
        let (scheduler, is_stopped) = (Arc::clone(self), AtomicBool::new(false));
        let job = Arc::new(Job { scheduler, caller, is_stopped, woken: Condvar::new() });
        let round = state.next_round(caller);
        state.waiting.push(Entry {
            job: Arc::clone(&job),
            round,
            is_timed: false,
            slice_ends: None,
        });
        state.fill(&self.cores);
        Ok(Ticket(job))
    }
}

impl Job {
    /// How many jobs of its priority there are, counting itself.
    pub fn peers(&self) -> usize {
        let state = self.scheduler.state.lock();
        state.entries().filter(|it| it.job.caller.priority() == self.caller.priority()).count()
    }

    pub fn stop(&self) {
        // With the lock held, the job cannot be between looking at the flag and going to sleep.
        let _state = self.scheduler.state.lock();
        self.is_stopped.store(true, Relaxed);
        self.woken.notify_one();
    }

    #[cfg(test)]
    pub fn is_running(&self) -> bool {
        find(&self.scheduler.state.lock().running, self).is_some()
    }
}

impl Supervisor for Job {
    fn may_go_on(&self, deadline: Option<Instant>) -> bool {
        let mut state = self.scheduler.state.lock();
        state.give_up_core(self, deadline.is_some());
        state.fill(&self.scheduler.cores);
        let must_wait = |state: &mut State| {
            !self.is_stopped.load(Relaxed) && find(&state.running, self).is_none()
        };
        match deadline {
            Some(deadline) => _ = self.woken.wait_while_until(&mut state, must_wait, deadline),
            None => self.woken.wait_while(&mut state, must_wait),
        }
        !self.is_stopped.load(Relaxed)
    }
}

impl Ticket {
    pub fn job(&self) -> Arc<Job> {
        Arc::clone(&self.0)
    }
}

impl Drop for Ticket {
    fn drop(&mut self) {
        let mut state = self.0.scheduler.state.lock();
        state.give_up_core(&self.0, false);
        state.waiting.retain(|entry| !Arc::ptr_eq(&entry.job, &self.0));
        state.fill(&self.0.scheduler.cores);
    }
}
