//! Fitting the network to labelled boards by stochastic gradient descent.

use fastrand::Rng;
use indicatif::ProgressBar;

use super::{
    model::{Model, row_index},
    sample::Sample,
};
use crate::engine::{
    Engine,
    features::{FeatureReader, Features, PATTERNS, ROWS, VIEWS},
    kernel::{Cpu, Kernel, with_kernel},
};

const BATCH: usize = 1 << 14;

#[inline(always)]
fn features(kernel: impl Kernel, reader: &FeatureReader, sample: Sample) -> Features {
    reader.read(&reader.discs(sample.board()), kernel.moves_of_both(sample.board()))
}

/// A rate for each row. Common rows, such as an empty edge, take small steps so that they settle;
/// rare ones take full steps so that they learn from the little they see.
fn row_rates(reader: &FeatureReader, samples: &[Sample]) -> Vec<f32> {
    let surveyed = &samples[..samples.len().min(1 << 20)];
    let mut counts = vec![0_u32; ROWS];
    for &sample in surveyed {
        let board = sample.board();
        let features = reader.read(&reader.discs(board), [board.moves(), board.pass().moves()]);
        for slot in 0..PATTERNS * VIEWS {
            counts[row_index(&features, slot / VIEWS, slot % VIEWS)] += 1;
        }
    }
    let rate = |count: u32| (1.0 + count as f32 / surveyed.len() as f32 * 10_000.0).sqrt().recip();
    counts.into_iter().map(rate).collect()
}

/// Makes `epochs` passes over the samples, with a rate that falls in a line from `rate` to zero.
pub fn fit(
    model: &mut Model,
    samples: &mut [Sample],
    epochs: usize,
    rate: f32,
    rng: &mut Rng,
    bar: &ProgressBar,
) {
    let reader = FeatureReader::new();
    rng.shuffle(samples);
    let row_rates = row_rates(&reader, samples);
    let total = samples.len() * epochs;
    let mut done = 0;
    bar.set_length(total as u64);
    for _ in 0..epochs {
        for batch in samples.chunks(BATCH) {
            let rate = rate * (1.0 - done as f32 / total as f32);
            with_kernel!(Cpu::fastest(), kernel => learn(kernel, model, &reader, batch, (&row_rates, rate)));
            done += batch.len();
            bar.set_position(done as u64);
        }
        rng.shuffle(samples);
    }
}

fn learn(
    kernel: impl Kernel,
    model: &mut Model,
    reader: &FeatureReader,
    batch: &[Sample],
    rates: (&[f32], f32),
) {
    kernel.enter(
        #[inline(always)]
        || {
            for &sample in batch {
                let features = features(kernel, reader, sample);
                model.prefetch(kernel, &features);
                model.learn(&features, sample.board().empties(), f32::from(sample.label()), rates);
            }
        },
    );
}

/// The root mean square of the evaluation's error, in discs.
pub fn error(engine: &Engine, samples: &[Sample]) -> f64 {
    let miss =
        |sample: &Sample| engine.evaluate(sample.board()).value() - i32::from(sample.label());
    let squares: f64 = samples.iter().map(|sample| f64::from(miss(sample)).powi(2)).sum();
    (squares / samples.len() as f64).sqrt() / f64::from(crate::engine::DISC)
}
