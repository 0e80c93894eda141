//! Stable discs can never flip. They spread from a corner along the edges.

use crate::coach::{
    claim::Measure, claim::Sighting, contrast::Contrast, contrast::Step, ideas::tally,
};

const TELLING_GAIN: f64 = 2.0;
/// On a fuller board nearly every disc is stable, and counting them only restates the score.
const FEWEST_EMPTIES: u8 = 6;

pub fn see(contrast: &Contrast) -> Option<Sighting> {
    let gain = contrast.gain(Measure::StableDiscs.counter());
    let is_early = |_, step: &Step| {
        step.after.empty_squares().len() >= FEWEST_EMPTIES && step.side != contrast.mover
    };
    let widest = tally::widest(contrast, Measure::StableDiscs, 3, is_early)?;
    (gain >= TELLING_GAIN).then(|| tally::sighting(contrast, widest).times((gain / 6.0).min(2.0)))
}
