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
        || better.corners(!*mover).next().is_some()
        || better.offers(!*mover, corner)
        || worse.takes(*mover, corner).is_some()
    {
        return None;
    }
    let squares = SquareSet::from_iter([square, corner]);
    match worse.takes(!*mover, corner) {
        Some(taking) => (taking.flipped.contains(square)
            && contrast.corner_pays()
            && worse.corner_lead() < better.corner_lead())
        .then(|| Claim::XSquareLoses { corner }.seen(squares, taking.number)),
        None => (contrast.empties() >= EARLY
            && (contrast.corner_pays() || contrast.mobility_gain() >= 0.0)
            && worse.near().iter().all(|step| step.after.disc_at(square) == Some(*mover)))
        .then(|| Claim::XSquareRisks { corner }.seen(squares, 1).times(0.8)),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::coach::testing::{claim, square};

    #[test]
    fn an_x_square_loses_its_corner() {
        let board = "
            X X X X X X O .
            X X X X O O . .
            X X X X O O O X
            X X X X X O O X
            X O X O X X O X
            X O X O X X O X
            X X X X X X O X
            X X X O O O O .";
        let expected = Claim::XSquareLoses { corner: square("h1") };
        assert_eq!(claim(see, board, "g2h1h8h2", "h1g2h2h8"), expected);
    }

    #[test]
    fn an_early_x_square_is_a_risk() {
        let board = "
            . . . . . . . .
            . . . . . . . .
            . X X X . . . .
            . . . X X . . .
            . . O O O O . .
            . . O . . X . .
            . . O . . . . .
            . . . . . . . .";
        let expected = Claim::XSquareRisks { corner: square("a8") };
        assert_eq!(claim(see, board, "b7e3c4b4b5d2d7a6", "e6e3c4f7g4d6e7g5"), expected);
    }
}
