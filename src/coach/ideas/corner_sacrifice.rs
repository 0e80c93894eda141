//! A corner sacrifice gives one corner to get more back.

use crate::{
    coach::{
        claim::Measure,
        claim::{Claim, Sighting},
        contrast::Contrast,
        contrast::Line,
    },
    rules::SquareSet,
};

pub fn see(contrast: &Contrast) -> Option<Sighting> {
    let Contrast { mover, worse, better, .. } = contrast;
    let offered = better.first().opened() & SquareSet::CORNERS;
    let given = better.corners(!*mover).find(|step| offered.contains(step.square))?;
    let won = better.corners(*mover).find(|step| step.number > given.number)?;
    let stable_lead = |line: &Line| {
        let count = |side| {
            line.near().last().map_or(0, |it| Measure::StableDiscs.counter()(it.after, side).len())
        };
        i32::from(count(*mover)) - i32::from(count(!*mover))
    };
    let pays = (worse.first().replies() & SquareSet::CORNERS).is_empty()
        && !worse.offers(*mover, won.square)
        && better.corner_lead() >= worse.corner_lead()
        && stable_lead(better) > stable_lead(worse);
    let (given, squares) = (given.square, SquareSet::from_iter([given.square, won.square]));
    pays.then(|| Claim::Sacrifice { given, won: won.square }.seen(squares, won.number))
}
