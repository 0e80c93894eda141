//! A quiet move flips only inside discs, and so offers few new replies.

use crate::coach::{
    claim::{Claim, Sighting},
    contrast::Contrast,
    contrast::Step,
    geography::is_corner,
};

const FEWEST_EMPTIES: u8 = 14;

pub fn see(contrast: &Contrast) -> Option<Sighting> {
    let (worse, better) = (contrast.worse.first(), contrast.better.first());
    let is_quiet =
        |step: &Step| (step.flipped.neighbours() & step.after.empty_squares()).is_empty();
    let extra = worse.opened().len().checked_sub(better.opened().len())?;
    let holds = contrast.empties() >= FEWEST_EMPTIES
        && is_quiet(better)
        && !is_quiet(worse)
        && !is_corner(better.square)
        && extra > 0
        && contrast.mobility_gain() >= 0.0;
    holds.then(|| Claim::Quiet { extra }.seen(better.flipped, 1))
}
