//! Holding all of a long diagonal makes its X-square safe, until the diagonal is cut.

use crate::{
    coach::{
        claim::{Claim, Feat, Sighting},
        contrast::{Contrast, Line},
        geography::{around, diagonal_to, x_square_corner},
    },
    rules::{Color, Position, Square, SquareSet},
};

pub fn see(contrast: &Contrast) -> Option<Sighting> {
    let wins_corner = contrast.better.corner_lead() > contrast.worse.corner_lead();
    let cut = contrast.feat(cut).filter(|_| wins_corner);
    cut.or_else(|| contrast.feat(held))
        .filter(|_| contrast.is_clear_gain() && contrast.stable_gain() >= 0)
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::coach::testing::{claim, square};

    #[test]
    fn cutting_the_diagonal_wins_the_corner() {
        let board = "
            . X X X X . . .
            . . O O . X O .
            O O X O X O X X
            . O O O O O . .
            . . O O O . . .
            . . . . . . . .
            . . . . . . . .
            . . . . . . . .";
        let expected = Claim::CutsDiagonal(Feat {
            side: Color::Black,
            square: square("f5"),
            corner: square("h1"),
        });
        assert_eq!(claim(see, board, "e6d6g4f5g6f1e2h2", "f5e2f6e6h1g4g5g6"), expected);
    }

    #[test]
    fn holding_the_diagonal_makes_an_x_square_safe() {
        let board = "
            . . . . . . . .
            . . X X X . . .
            . . X X X . . X
            X X X X X X X .
            . . X X X X X .
            . . X X X X X X
            . . O O O X . .
            . . . O X O . .";
        let expected = Claim::HoldsDiagonal(Feat {
            side: Color::Black,
            square: square("b7"),
            corner: square("a8"),
        });
        assert_eq!(claim(see, board, "c8b8b6a6a5a7a8b7", "b7b6b8f2b5b3b2c1"), expected);
    }
}
