//! Parity: whoever moves last in a region of empty squares keeps what that move flips.

use crate::{
    coach::{
        claim::{Claim, Sighting},
        contrast::Contrast,
        contrast::{Line, Step},
        geography::regions,
    },
    rules::SquareSet,
};

const LARGEST_REGION: u8 = 7;

pub fn see(contrast: &Contrast) -> Option<Sighting> {
    in_a_region(contrast).or_else(|| in_the_game(contrast))
}

/// The move that fills the region, if the line goes that far.
fn last_in(line: &Line, region: SquareSet) -> Option<&Step> {
    line.whole().iter().find(|step| (step.after.empty_squares() & region).is_empty())
}

fn in_a_region(contrast: &Contrast) -> Option<Sighting> {
    let small = regions(contrast.position).filter(|region| region.len() <= LARGEST_REGION);
    let ends = small
        .filter_map(|it| Some((it, last_in(&contrast.worse, it)?, last_in(&contrast.better, it)?)));
    let (won, lost): (Vec<_>, Vec<_>) = ends
        .filter(|(_, worse, better)| worse.side != better.side)
        .partition(|(_, _, better)| better.side == contrast.mover);
    let &(region, worse, better) = won.first().filter(|_| won.len() > lost.len())?;
    Some(Claim::LastInRegion { size: region.len() }.seen(region, worse.number.max(better.number)))
}

fn in_the_game(contrast: &Contrast) -> Option<Sighting> {
    let [worse, better] =
        [&contrast.worse, &contrast.better].map(|line| line.end().and(line.whole().last()));
    let (worse, better) = (worse?, better?);
    (better.side == contrast.mover && worse.side != contrast.mover)
        .then(|| Claim::LastMove.seen(better.square, worse.number.max(better.number)))
}
