//! Frontier: discs beside empty squares give moves to the other side, and a wall of them to that
//! side alone.

use crate::{
    coach::{
        claim::Measure,
        claim::{Claim, Sighting},
        contrast::Contrast,
        geography::{frontier, walls},
        ideas::tally,
    },
    rules::Position,
};

const TELLING_GAIN: f64 = 2.0;
/// With few squares left, nearly every empty one can be reached anyway.
const FEWEST_EMPTIES: u8 = 16;

pub fn see(contrast: &Contrast) -> Option<Sighting> {
    let gain = -contrast.gain(frontier);
    if gain < TELLING_GAIN || contrast.empties() < FEWEST_EMPTIES || contrast.mobility_gain() < 0.0
    {
        return None;
    }
    let count = || {
        let widest =
            tally::widest(contrast, Measure::Frontier, 2, |_, step| step.side != contrast.mover)?;
        Some(tally::sighting(contrast, widest))
    };
    Some(new_wall(contrast).or_else(count)?.times(gain / 4.0))
}

fn new_wall(contrast: &Contrast) -> Option<Sighting> {
    let longest = |position: Position| walls(position, contrast.mover).max_by_key(|it| it.len());
    let length = |position| longest(position).map_or(3, |wall| wall.len());
    let (worse, better) = (contrast.worse.first(), contrast.better.first());
    let wall = longest(worse.after).filter(|wall| !(*wall & worse.flipped).is_empty())?;
    let is_new = wall.len() >= length(contrast.position).max(length(better.after)) + 2;
    is_new.then(|| Claim::BuildsWall { length: wall.len() }.seen(wall, 1))
}
