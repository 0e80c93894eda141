//! Holding all of a long diagonal makes its X-square safe, until the diagonal is cut.

use crate::{
    coach::{
        claim::Feat,
        claim::{Claim, Sighting},
        contrast::Contrast,
        contrast::Line,
        geography::{around, diagonal_to, x_square_corner},
    },
    rules::{Color, Position, Square, SquareSet},
};

pub fn see(contrast: &Contrast) -> Option<Sighting> {
    let is_no_loss = contrast.better.corner_lead() >= contrast.worse.corner_lead();
    contrast.feat(cut).or_else(|| contrast.feat(held)).filter(|_| is_no_loss)
}

/// Whether the side has the X-square of this empty corner, and the other side nothing behind it.
fn holds(position: Position, side: Color, corner: Square) -> bool {
    let diagonal = diagonal_to(corner);
    position.disc_at(corner).is_none()
        && !(diagonal & around(corner) & position.discs(side)).is_empty()
        && (diagonal & position.discs(!side)).is_empty()
}

fn held(line: &Line, side: Color) -> Option<Sighting> {
    let step = line.by(side).next()?;
    let corner = x_square_corner(step.before, step.square)?;
    let claim = Claim::HoldsDiagonal(Feat { side, square: step.square, corner });
    (holds(step.after, side, corner) && !line.offers(!side, corner))
        .then(|| claim.seen(diagonal_to(corner), step.number))
}

fn cut(line: &Line, side: Color) -> Option<Sighting> {
    let step = line.by(side).next()?;
    let corner = SquareSet::CORNERS.into_iter().find(|&corner| {
        holds(step.before, !side, corner)
            && !step.before.legal_moves().contains(corner)
            && !(step.flipped & diagonal_to(corner)).is_empty()
            && step.after.moves_for(side).contains(corner)
            && line.takes(side, corner).is_some()
    })?;
    Some(
        Claim::CutsDiagonal(Feat { side, square: step.square, corner })
            .seen(diagonal_to(corner), step.number),
    )
}
