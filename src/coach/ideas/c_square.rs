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
        && worse.corner_lead() < better.corner_lead()
        && contrast.corner_pays();
    let squares = SquareSet::from_iter([square, corner]);
    holds.then(|| Claim::CSquareLoses { corner }.seen(squares, taking.number))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::coach::testing::{claim, square};

    #[test]
    fn a_c_square_loses_its_corner() {
        let board = "
            . X X X X X X .
            . O X O O X X .
            X X O O O X O O
            X X O O X X O O
            X X O X X X O O
            X X O O O O O O
            X O O O X O O X
            O X X X X X X X";
        let expected = Claim::CSquareLoses { corner: square("a1") };
        assert_eq!(claim(see, board, "a2a1h2h1", "a1a2h2h1"), expected);
    }
}
