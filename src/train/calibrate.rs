//! Fitting ProbCut's error model: how far shallow searches miss deep ones.

use std::f32::consts::FRAC_PI_2;

use super::sample::Sample;
use crate::{
    engine::{
        DISC, Engine, Limits,
        probcut::{ErrorModel, MEASURED_EMPTIES, Predictor, TERMS, Target},
    },
    rules::Board,
};

/// Until there is a network to measure, the error is taken as six discs at every depth.
pub const FIRST_GUESS: ErrorModel = ErrorModel([[6.0 * DISC as f32, 0.0, 0.0, 0.0]; 4]);

/// The normal equations of a least-squares fit, with the right-hand side as the last column.
#[derive(Clone, Copy, Default)]
struct Regression([[f32; TERMS + 1]; TERMS]);

impl Regression {
    fn add(&mut self, terms: [f32; TERMS], observed: f32) {
        for (row, term) in self.0.iter_mut().zip(terms) {
            for (cell, other) in row.iter_mut().zip(terms.into_iter().chain([observed])) {
                *cell += term * other;
            }
        }
    }

    /// Gauss-Jordan elimination. The small ridge gives unused terms a coefficient of zero.
    fn solve(self) -> [f32; TERMS] {
        let mut rows = self.0;
        for pivot in 0..TERMS {
            rows[pivot][pivot] += 1e-3;
            let unit = rows[pivot].map(|cell| cell / rows[pivot][pivot]);
            for row in &mut rows {
                let factor = row[pivot];
                *row = std::array::from_fn(|column| row[column] - factor * unit[column]);
            }
            rows[pivot] = unit;
        }
        rows.map(|row| row[TERMS])
    }
}

fn value_at(engine: &mut Engine, board: Board, depth: u8) -> i32 {
    let searched = (depth > 0).then(|| engine.best_move(board, &Limits::depth(depth)));
    searched.and_then(|it| Some(it.best()?.score)).unwrap_or_else(|| engine.evaluate(board)).value()
}

/// Searches `count` of the samples shallow and deep. `new_engine` must give an empty memory each
/// time, or one search would answer the next.
pub fn calibrate(new_engine: impl Fn() -> Engine, samples: &[Sample], count: usize) -> ErrorModel {
    let mut cases = [Regression::default(); 4];
    // Pruning matters where the game is still open.
    let open = samples.iter().filter(|it| it.board().empties() > 10 && it.label().abs() < 24 * 64);
    for (sample, depth) in open.take(count).zip((2..=11).cycle()) {
        let (board, empties) = (sample.board(), sample.board().empties());
        let solved = (empties <= MEASURED_EMPTIES).then_some((Target::Solved, empties));
        let midgame = (depth + 6 <= empties).then_some((Target::Depth(depth), depth));
        let mut engine = new_engine();
        for (target, depth) in midgame.into_iter().chain(solved) {
            let shallow = value_at(&mut new_engine(), board, target.shallow_depth(empties));
            let evaluation = value_at(&mut engine, board, 0);
            let deep = value_at(&mut engine, board, depth);
            for (predictor, guess) in
                [(Predictor::Evaluation, evaluation), (Predictor::ShallowSearch, shallow)]
            {
                // For a normal error, the deviation is the mean size times the root of half pi.
                let deviation = (deep - guess).abs() as f32 * FRAC_PI_2.sqrt();
                cases[target.case(predictor)].add(target.terms(empties), deviation);
            }
        }
    }
    ErrorModel(cases.map(Regression::solve))
}
