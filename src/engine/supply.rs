//! Where a job gets its engines.

use super::{cores::Cores, limits::StopFlag, searcher::Engine, transpositions::Memory};

/// Hands out fresh engines that stop when their job is called off. Whoever runs the job makes this,
/// so the job need not know who waits for it or what else is running.
/// The default is never called off, and has no cores to lend.
#[derive(Default)]
pub struct Engines {
    stop: StopFlag,
    cores: Option<Cores>,
}

impl Engines {
    pub fn new(stop: StopFlag, cores: &Cores) -> Self {
        Self { stop, cores: Some(cores.clone()) }
    }

    pub fn are_stopped(&self) -> bool {
        self.stop.is_raised()
    }

    /// Searches on the caller's thread alone, and so gives the same answers every time.
    pub fn repeatable(&self, memory: Memory) -> Engine {
        let mut engine = Engine::new(memory);
        engine.obey(&self.stop);
        engine
    }

    /// Also searches on whichever cores are idle.
    pub fn parallel(&self, memory: Memory) -> Engine {
        self.cores.iter().fold(self.repeatable(memory), Engine::helped_by)
    }
}
