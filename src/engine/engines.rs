//! Where a job gets its engines.

use std::sync::Arc;

use parking_lot::Mutex;

use super::{
    cores::Cores,
    limits::{StopFlag, Supervisor},
    searcher::Engine,
    transpositions::Memory,
};

/// Hands out engines that obey one supervisor, so that a job need not know who waits for it or
/// what else is running. The default is never stopped, and searches on one thread.
#[derive(Clone)]
pub struct Engines {
    supervisor: Arc<dyn Supervisor>,
    cores: Option<Cores>,
    /// The largest cache that a [parallel](Self::parallel) engine gets.
    most_memory: Memory,
    /// The engine that [`Self::with_lasting`] lent last. Clones share it.
    spare: Arc<Mutex<Option<(Memory, Engine)>>>,
    largest_spare: Memory,
}

impl Default for Engines {
    fn default() -> Self {
        Self {
            supervisor: Arc::new(StopFlag::default()),
            cores: None,
            most_memory: Memory::Large,
            spare: Arc::default(),
            largest_spare: Memory::Large,
        }
    }
}

impl Engines {
    pub fn new(stop: StopFlag, cores: &Cores) -> Self {
        Self { supervisor: Arc::new(stop), cores: Some(cores.clone()), ..Self::default() }
    }

    /// Bounds the memory that is held between jobs.
    pub fn keeping_at_most(self, largest_spare: Memory) -> Self {
        Self { largest_spare, ..self }
    }

    /// The engines for one of `jobs` that share the machine. The more jobs there are, the less
    /// memory each gets, and once they outnumber the cores none gets helper threads.
    pub fn for_one_of(&self, jobs: usize, supervisor: Arc<dyn Supervisor>) -> Self {
        let cores = self.cores.clone().filter(|cores| jobs <= cores.total());
        Self { supervisor, cores, most_memory: Memory::for_one_of(jobs), ..self.clone() }
    }

    pub fn are_stopped(&self) -> bool {
        !self.supervisor.may_go_on(None)
    }

    /// Searches on the caller's thread alone, and so gives the same answers every time.
    pub fn repeatable(&self, memory: Memory) -> Engine {
        Engine::new(memory).supervised_by(&self.supervisor)
    }

    /// Also uses whichever cores are idle.
    pub fn parallel(&self, memory: Memory) -> Engine {
        self.equip(Engine::new(memory.min(self.most_memory)))
    }

    fn equip(&self, engine: Engine) -> Engine {
        self.cores.iter().fold(engine.supervised_by(&self.supervisor), Engine::helped_by)
    }

    /// Lends a parallel engine that remembers its last searches, so that in a game each move starts
    /// from the work done for the one before. Its cache is by board, so any game may have it next.
    pub fn with_lasting<T>(&self, memory: Memory, work: impl FnOnce(&mut Engine) -> T) -> T {
        let memory = memory.min(self.most_memory);
        let spare = self.spare.lock().take_if(|(size, _)| *size == memory);
        let mut engine = spare.map_or_else(|| self.parallel(memory), |(_, it)| self.equip(it));
        let result = work(&mut engine);
        if memory <= self.largest_spare {
            *self.spare.lock() = Some((memory, engine));
        }
        result
    }
}
