//! The recipe that makes the weights from nothing: play, fit, and play again with the result.
//!
//! Every piece of work is seeded and ends in one file, so a run can be stopped at any time and
//! resumes after the last weights that it finds, at the first file that is missing.

use std::{
    fs,
    path::{Path, PathBuf},
    sync::{
        Arc,
        atomic::{AtomicUsize, Ordering},
    },
    thread,
};

use anyhow::Context;
use fastrand::Rng;
use indicatif::ProgressBar;

use super::{
    calibrate::{FIRST_GUESS, calibrate},
    files::write_whole,
    fit,
    model::Model,
    sample::{self, Sample},
    self_play::Teacher,
};
use crate::engine::{Engine, Memory, network::Network, weights::Weights};

pub struct Generation {
    pub teacher: Teacher,
    pub batches: usize,
    /// How many generations' games the fit uses, this one included.
    pub window: usize,
    pub epochs: usize,
    pub rate: f32,
    /// How many boards ProbCut's error is measured on. With none, the last measurement is kept.
    pub calibration: usize,
}

const fn generation(
    (depth, solves_from, hindsight): (u8, u8, i32),
    batches: usize,
    (window, epochs, rate): (usize, usize, f32),
    calibration: usize,
) -> Generation {
    let teacher = Teacher { depth, solves_from, hindsight };
    Generation { teacher, batches, window, epochs, rate, calibration }
}

pub const RECIPE: &[Generation] = &[
    generation((1, 8, 100), 20, (1, 1, 0.2), 0),
    generation((1, 8, 97), 30, (1, 1, 0.2), 0),
    generation((1, 10, 94), 40, (1, 1, 0.2), 0),
    generation((2, 10, 90), 50, (1, 1, 0.2), 200),
    generation((3, 12, 85), 100, (1, 2, 0.2), 600),
    generation((4, 12, 75), 100, (1, 2, 0.15), 600),
    generation((4, 13, 70), 200, (2, 2, 0.15), 1000),
    generation((6, 14, 65), 150, (2, 3, 0.12), 1000),
    generation((4, 12, 75), 70, (1, 1, 0.1), 0),
    generation((4, 12, 75), 60, (2, 1, 0.07), 1000),
    generation((4, 12, 75), 48, (3, 1, 0.05), 1000),
    generation((4, 13, 72), 550, (1, 2, 0.25), 0),
    generation((4, 14, 75), 420, (2, 1, 0.2), 0),
    generation((6, 16, 72), 130, (1, 1, 0.07), 3000),
];

pub struct Run<'a> {
    pub folder: &'a Path,
    pub recipe: &'a [Generation],
    pub games_per_batch: usize,
    pub threads: usize,
    /// Makes a progress bar with a label.
    pub progress: &'a dyn Fn(String) -> ProgressBar,
}

pub fn load_network(path: &Path) -> anyhow::Result<Arc<Network>> {
    let load = || anyhow::Ok(Arc::new(Network::from_bytes(&fs::read(path)?)?));
    load().with_context(|| format!("cannot read {}", path.display()))
}

/// Measures the margins of the weights in `file` on new games of their own, and writes them there.
pub fn recalibrate(file: &Path) -> anyhow::Result<()> {
    const TEACHER: Teacher = Teacher { depth: 4, solves_from: 12, hindsight: 75 };
    const GAMES: usize = 500;
    const BOARDS: usize = 3000;

    let (network, mut rng) = (load_network(file)?, Rng::with_seed(0));
    let new_engine = || Engine::with_network(Memory::Small, Arc::clone(&network));
    let mut samples = TEACHER.play_games(GAMES, &mut new_engine(), &mut rng);
    rng.shuffle(&mut samples);
    let mut weights = bytemuck::zeroed_box::<Weights>();
    bytemuck::bytes_of_mut(&mut *weights).copy_from_slice(bytemuck::bytes_of(network.weights()));
    weights.errors = calibrate(new_engine, &samples, BOARDS);
    write_whole(file, bytemuck::bytes_of(&*weights))
}

impl Run<'_> {
    /// Returns the path of the last generation's weights.
    pub fn complete(&self) -> anyhow::Result<PathBuf> {
        fs::create_dir_all(self.folder)
            .with_context(|| format!("cannot create {}", self.folder.display()))?;
        let done = (0..=self.recipe.len()).rfind(|&number| self.weights_path(number).exists());
        if done.is_none() {
            let weights = Model::untrained(&mut Rng::with_seed(0)).to_weights(FIRST_GUESS);
            write_whole(&self.weights_path(0), bytemuck::bytes_of(&*weights))?;
        }
        for number in done.unwrap_or(0) + 1..=self.recipe.len() {
            let network = load_network(&self.weights_path(number - 1))?;
            self.play(number, &network)?;
            self.learn(number, &network)?;
        }
        Ok(self.weights_path(self.recipe.len()))
    }

    fn weights_path(&self, number: usize) -> PathBuf {
        self.folder.join(format!("weights-{number:02}.bin"))
    }

    fn batch_path(&self, number: usize, batch: usize) -> PathBuf {
        self.folder.join(format!("games-{number:02}-{batch:04}.bin"))
    }

    fn play(&self, number: usize, network: &Arc<Network>) -> anyhow::Result<()> {
        let Generation { teacher, batches, .. } = self.recipe[number - 1];
        let paths: Vec<_> = (0..batches).map(|batch| self.batch_path(number, batch)).collect();
        let bar = (self.progress)(format!("generation {number}: playing"));
        bar.set_length(batches as u64);
        let (next, games) = (AtomicUsize::new(0), self.games_per_batch);
        let work = || loop {
            let batch = next.fetch_add(1, Ordering::Relaxed);
            let Some(path) = paths.get(batch) else { return anyhow::Ok(()) };
            if !path.exists() {
                let mut rng = Rng::with_seed((number * 1_000_000 + batch) as u64);
                let mut engine = Engine::with_network(Memory::Small, Arc::clone(network));
                let samples = teacher.play_games(games, &mut engine, &mut rng);
                write_whole(path, bytemuck::cast_slice(&samples))?;
            }
            bar.inc(1);
        };
        thread::scope(|scope| {
            let workers: Vec<_> = (0..self.threads).map(|_| scope.spawn(work)).collect();
            workers.into_iter().try_for_each(|it| it.join().ok().context("a worker panicked")?)
        })?;
        bar.finish();
        Ok(())
    }

    fn learn(&self, number: usize, previous: &Arc<Network>) -> anyhow::Result<()> {
        let Generation { window, epochs, rate, calibration, .. } = self.recipe[number - 1];
        // Each generation's first batch is kept out of the fit, to measure it by.
        let mut held_out = sample::read(&self.batch_path(number, 0))?;
        let mut samples: Vec<Sample> = Vec::new();
        for earlier in (1..=number).rev().take(window) {
            for batch in 1..self.recipe[earlier - 1].batches {
                samples.extend(sample::read(&self.batch_path(earlier, batch))?);
            }
        }

        let mut rng = Rng::with_seed(number as u64);
        let mut model = Model::from_weights(previous.weights());
        let bar = (self.progress)(format!("generation {number}: fitting"));
        fit::fit(&mut model, &mut samples, epochs, rate, &mut rng, &bar);
        bar.finish();

        let mut weights = model.to_weights(previous.weights().errors);
        let network = Arc::new(Network::from_bytes(bytemuck::bytes_of(&*weights))?);
        let new_engine = || Engine::with_network(Memory::Small, Arc::clone(&network));
        rng.shuffle(&mut held_out);
        if calibration > 0 {
            weights.errors = calibrate(new_engine, &held_out, calibration);
        }
        println!(
            "generation {number}: {} boards; error on unseen games {:.2} discs, from {:.2}",
            samples.len(),
            fit::error(&new_engine(), &held_out),
            fit::error(&Engine::with_network(Memory::Small, Arc::clone(previous)), &held_out),
        );
        write_whole(&self.weights_path(number), bytemuck::bytes_of(&*weights))
    }
}
