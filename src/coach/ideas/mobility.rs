//! Mobility: how many moves each side has, and above all how many safe ones.

use crate::coach::{
    claim::Measure,
    claim::{Claim, Sighting},
    contrast::Contrast,
    contrast::Step,
    geography::safe_moves,
    ideas::tally,
};

const TELLING_GAIN: f64 = 1.5;

pub fn see(contrast: &Contrast) -> Option<Sighting> {
    wipe_out(contrast).or_else(|| shortage(contrast))
}

fn wipe_out(contrast: &Contrast) -> Option<Sighting> {
    let wipes_out = |step: &&Step| step.after.count(contrast.mover) == 0;
    let reply = contrast.worse.reply().filter(wipes_out)?;
    let is_avoided = contrast.better.reply().filter(wipes_out).is_none();
    is_avoided.then(|| Claim::WipeOut { reply: reply.square }.seen(reply.square, 2).times(20.0))
}

fn shortage(contrast: &Contrast) -> Option<Sighting> {
    let (all, safe) = (contrast.mobility_gain(), contrast.gain(safe_moves));
    let by = |measure, gain: f64| {
        let widest = tally::widest(contrast, measure, 2, tally::is_to_move)?;
        (gain >= TELLING_GAIN && all.min(safe) >= 0.0)
            .then(|| tally::sighting(contrast, widest).times(gain / 3.0))
    };
    by(Measure::Moves, all).or_else(|| by(Measure::SafeMoves, safe))
}
