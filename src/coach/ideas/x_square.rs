//! An X-square lies diagonally beside an empty corner, and is a stepping stone to it.

use crate::{
    coach::{
        claim::{Claim, Sighting},
        contrast::Contrast,
        geography::x_square_corner,
    },
    rules::SquareSet,
};

/// Later than this, somebody soon has to play an X-square.
const EARLY: u8 = 24;

pub fn see(contrast: &Contrast) -> Option<Sighting> {
    let Contrast { position, mover, worse, better } = contrast;
    let square = worse.first().square;
    let corner = x_square_corner(*position, square)?;
    if x_square_corner(*position, better.first().square).is_some()
        || better.offers(!*mover, corner)
        || worse.takes(*mover, corner).is_some()
    {
        return None;
    }
    let squares = SquareSet::from_iter([square, corner]);
    match worse.takes(!*mover, corner) {
        Some(taking) => (taking.flipped.contains(square)
            && worse.corner_lead() < better.corner_lead())
        .then(|| Claim::XSquareLoses { corner }.seen(squares, taking.number)),
        None => (contrast.empties() >= EARLY
            && worse.near().iter().all(|step| step.after.disc_at(square) == Some(*mover)))
        .then(|| Claim::XSquareRisks { corner }.seen(squares, 1).times(0.8)),
    }
}
