//! A C-square lies on the edge beside an empty corner, and can be a way into it.

use crate::{
    coach::{
        claim::{Claim, Sighting},
        contrast::Contrast,
        geography::c_square_corner,
    },
    rules::SquareSet,
};

pub fn see(contrast: &Contrast) -> Option<Sighting> {
    let Contrast { position, mover, worse, better } = contrast;
    let square = worse.first().square;
    let corner = c_square_corner(*position, square)?;
    let taking = worse.takes(!*mover, corner)?;
    let holds = taking.flipped.contains(square)
        && !better.offers(!*mover, corner)
        && worse.corner_lead() < better.corner_lead();
    let squares = SquareSet::from_iter([square, corner]);
    holds.then(|| Claim::CSquareLoses { corner }.seen(squares, taking.number))
}
