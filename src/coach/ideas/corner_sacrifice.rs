//! A corner sacrifice gives one corner to get more back.

use crate::{
    coach::{
        claim::{Claim, Sighting},
        contrast::{Contrast, Line},
        geography::stable,
    },
    rules::SquareSet,
};

pub fn see(contrast: &Contrast) -> Option<Sighting> {
    let Contrast { mover, worse, better, .. } = contrast;
    let offered = better.first().opened() & !worse.first().replies();
    let given = better.corners(!*mover).find(|step| offered.contains(step.square))?;
    let won = better.corners(*mover).find(|step| !worse.offers(*mover, step.square))?;
    let stable_lead = |line: &Line| {
        let count = |side| line.near().last().map_or(0, |step| stable(step.after, side).len());
        i32::from(count(*mover)) - i32::from(count(!*mover))
    };
    let (given, squares) = (given.square, SquareSet::from_iter([given.square, won.square]));
    (better.corner_lead() >= worse.corner_lead() && stable_lead(better) > stable_lead(worse))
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
