//! Counting: in the last few squares, adding up the flips of each order.

use crate::coach::{
    claim::{Claim, Sighting},
    contrast::Contrast,
    contrast::Line,
};

const MOST_EMPTIES: u8 = 6;

pub fn see(contrast: &Contrast) -> Option<Sighting> {
    let flips = |line: &Line| {
        let by = |side| line.by(side).map(|step| step.flipped.len()).sum::<u8>();
        line.end().map(|_| [by(contrast.mover), by(!contrast.mover)])
    };
    if contrast.empties() > MOST_EMPTIES {
        return None;
    }
    let (worse, better) = (flips(&contrast.worse)?, flips(&contrast.better)?);
    let (squares, ahead) = (contrast.position.empty_squares(), contrast.empties().into());
    (better[0] + worse[1] > worse[0] + better[1])
        .then(|| Claim::Count { worse, better }.seen(squares, ahead))
}
