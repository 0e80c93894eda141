//! How far a shallow look can be trusted to predict a deep one.
//!
//! Multi-ProbCut skips a deep search when a shallow one lands far enough outside the window.
//! "Far enough" is a multiple of the typical error, which the trainer measures and fits here.

use bytemuck::{Pod, Zeroable};

use super::scale::Value;

pub const TERMS: usize = 4;
/// The most empty squares at which predictions are measured against exact scores.
pub const MEASURED_EMPTIES: u8 = 20;

/// The deep result that is being predicted.
#[derive(Clone, Copy, Debug)]
pub enum Target {
    Depth(u8),
    Solved,
}

/// The shallow look that predicts it.
#[derive(Clone, Copy, Debug)]
pub enum Predictor {
    Evaluation,
    ShallowSearch,
}

impl Target {
    /// The depth of the shallow search that stands in for this one.
    #[inline(always)]
    pub fn shallow_depth(self, empties: u8) -> u8 {
        match self {
            Self::Depth(depth) => depth / 2,
            Self::Solved => empties.saturating_sub(8) / 2,
        }
    }

    /// The quantities that the error is taken to be linear in.
    #[inline(always)]
    pub fn terms(self, empties: u8) -> [f32; TERMS] {
        let stage = f32::from(empties) / 30.0;
        match self {
            Self::Depth(depth) => [1.0, stage, stage * stage, f32::from(depth).sqrt()],
            // Earlier boards cost too much to solve in numbers, so the error is taken to level off.
            Self::Solved => [1.0, stage.min(f32::from(MEASURED_EMPTIES) / 30.0).sqrt(), 0.0, 0.0],
        }
    }

    /// Which set of coefficients applies.
    #[inline(always)]
    pub fn case(self, predictor: Predictor) -> usize {
        usize::from(matches!(self, Self::Solved)) * 2 + predictor as usize
    }
}

/// Coefficients that give the standard deviation of a prediction, in 64ths of a disc.
#[derive(Clone, Copy, Debug, Pod, Zeroable)]
#[repr(C)]
pub struct ErrorModel(pub [[f32; TERMS]; 4]);

impl ErrorModel {
    /// `confidence` standard deviations.
    #[inline(always)]
    #[expect(clippy::cast_possible_truncation, reason = "a fraction of a 64th does not matter")]
    pub fn margin(
        &self,
        target: Target,
        predictor: Predictor,
        empties: u8,
        confidence: f32,
    ) -> Value {
        let (coefficients, terms) = (self.0[target.case(predictor)], target.terms(empties));
        let deviation: f32 = (0..TERMS).map(|term| coefficients[term] * terms[term]).sum();
        Value((confidence * deviation.max(64.0)) as i32)
    }
}
