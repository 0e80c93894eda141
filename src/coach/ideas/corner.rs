//! Corners: given away, passed up, defended, or won further down the line.

use crate::coach::{
    claim::{Claim, Sighting},
    contrast::Contrast,
    geography::{is_corner, open_corners},
};

/// In the last squares every corner is about to be filled, and is worth no more than it flips.
const FEWEST_EMPTIES: u8 = 7;

pub fn see(contrast: &Contrast) -> Option<Sighting> {
    // A corner that is paid for with another is an exchange, and not the point.
    let is_net_gain = contrast.better.corner_lead() > contrast.worse.corner_lead();
    if !is_net_gain || contrast.empties() < FEWEST_EMPTIES {
        return None;
    }
    let sighting = at_once(contrast).or_else(|| passed_up(contrast));
    sighting.or_else(|| Some(later(contrast)?.times(0.6)))
}

fn at_once(contrast: &Contrast) -> Option<Sighting> {
    let Contrast { position, mover, worse, better } = contrast;
    if !open_corners(better.first().after, !*mover).is_empty() {
        return None;
    }
    let mut taken = worse.corners(!*mover).filter(|it| better.takes(!*mover, it.square).is_none());
    let taking = taken.find(|it| worse.first().replies().contains(it.square))?;
    let corner = taking.square;
    let claim = if !open_corners(*position, !*mover).contains(corner) {
        Claim::GivesCorner { corner }
    } else if better.first().square == corner {
        Claim::TakesCorner
    } else {
        Claim::GuardsCorner { corner }
    };
    Some(claim.seen(corner, taking.number))
}

fn passed_up(contrast: &Contrast) -> Option<Sighting> {
    let corner = contrast.better.first().square;
    let is_lost = contrast.worse.takes(contrast.mover, corner).is_none();
    let is_only_corner = is_corner(corner) && !is_corner(contrast.worse.first().square);
    (is_only_corner && is_lost).then(|| Claim::TakesCorner.seen(corner, 2))
}

fn later(contrast: &Contrast) -> Option<Sighting> {
    [!contrast.mover, contrast.mover].into_iter().find_map(|side| {
        let (suits, other) = contrast.as_seen_by(side);
        let taking = suits.corners(side).find(|it| !other.offers(side, it.square))?;
        let corner = taking.square;
        (suits.corners(side).count() > other.corners(side).count() && taking.number > 1)
            .then(|| Claim::WinsCorner { side, corner }.seen(corner, taking.number))
    })
}
