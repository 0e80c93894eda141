//! A forced pass leaves the other side no move, so that one side plays twice.

use crate::{
    coach::{
        claim::{Claim, Sighting},
        contrast::Contrast,
        contrast::{Line, Step},
    },
    rules::Color,
};

pub fn see(contrast: &Contrast) -> Option<Sighting> {
    let lead = |line| {
        passes(line, contrast.mover).count().cast_signed()
            - passes(line, !contrast.mover).count().cast_signed()
    };
    let first = |line: &Line, side| {
        let step = passes(line, side).next()?;
        Some(Claim::ForcesPass { side, square: step.square }.seen(step.square, step.number))
    };
    contrast.feat(first).filter(|_| lead(&contrast.better) > lead(&contrast.worse))
}

/// The side's moves that leave the other without a reply.
fn passes(line: &Line, side: Color) -> impl Iterator<Item = &Step> {
    line.by(side).filter(move |step| step.after.turn() == Some(side))
}
