//! Breaking a wall hands back the moves that it had cost its owner.

use crate::{
    coach::{
        claim::{Claim, Sighting},
        contrast::Contrast,
        contrast::Step,
        geography::walls,
    },
    rules::SquareSet,
};

const FEWEST_EMPTIES: u8 = 14;

pub fn see(contrast: &Contrast) -> Option<Sighting> {
    let (worse, better) = (contrast.worse.first(), contrast.better.first());
    if contrast.empties() < FEWEST_EMPTIES || contrast.mobility_gain() < 0.5 {
        return None;
    }
    walls(contrast.position, !contrast.mover).find_map(|wall| {
        let cuts = |step: &Step| wall & step.flipped != SquareSet::EMPTY;
        let opened = (worse.opened() & wall.neighbours()).len();
        let holds = cuts(worse) && !cuts(better) && opened >= 2 && opened > better.opened().len();
        holds.then(|| Claim::BreaksWall { opened }.seen(wall, 1))
    })
}
