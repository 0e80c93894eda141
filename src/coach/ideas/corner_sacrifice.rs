//! A corner sacrifice gives one corner to get more back.

use crate::{
    coach::{
        claim::{Claim, Sighting},
        contrast::Contrast,
    },
    rules::SquareSet,
};

pub fn see(contrast: &Contrast) -> Option<Sighting> {
    let Contrast { mover, worse, better, .. } = contrast;
    let offered = better.first().opened() & !worse.first().replies();
    let given = better.corners(!*mover).find(|step| offered.contains(step.square))?;
    let won = better.corners(*mover).find(|step| !worse.offers(*mover, step.square))?;
    let (given, squares) = (given.square, SquareSet::from_iter([given.square, won.square]));
    (better.corner_lead() >= worse.corner_lead() && contrast.stable_gain() > 0)
        .then(|| Claim::Sacrifice { given, won: won.square }.seen(squares, won.number))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::coach::testing::{claim, square};

    #[test]
    fn one_corner_buys_another() {
        let board = "
            . X X X . O O .
            . . X O O O O .
            O O X X O O X X
            O O X O X X X X
            O X O O X X X X
            O O X X X X X X
            O . O X X X . X
            . . O X X O . .";
        let expected = Claim::Sacrifice { given: square("a8"), won: square("a1") };
        assert_eq!(claim(see, board, "e1a1b7b2a2a8b8g7", "b7a8e1b2a1a2b8g7"), expected);
    }
}
