//! Breaking a wall hands back the moves that it had cost its owner.

use crate::{
    coach::{
        claim::{Claim, Sighting},
        contrast::{Contrast, Step},
        geography::walls,
    },
    rules::SquareSet,
};

const FEWEST_EMPTIES: u8 = 14;

pub fn see(contrast: &Contrast) -> Option<Sighting> {
    let (worse, better) = (contrast.worse.first(), contrast.better.first());
    if contrast.empties() < FEWEST_EMPTIES
        || contrast.mobility_gain() < 0.5
        || contrast.stable_gain() < 0
    {
        return None;
    }
    walls(contrast.position, !contrast.mover).find_map(|wall| {
        let cuts = |step: &Step| wall & step.flipped != SquareSet::EMPTY;
        let opened = (worse.opened() & wall.neighbours()).len();
        let holds = cuts(worse) && !cuts(better) && opened >= 2 && opened > better.opened().len();
        holds.then(|| Claim::BreaksWall { opened }.seen(wall, 1))
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::coach::testing::claim;

    #[test]
    fn flipping_through_a_wall_opens_moves() {
        let board = "
            . . . . . . . .
            . . . . . . . .
            . . . . . . . .
            O . . O O O . .
            . O . O O O O O
            X X O O O O . .
            . . . O . . . .
            . . . O . . . .";
        let expected = Claim::BreaksWall { opened: 4 };
        assert_eq!(claim(see, board, "g6c7h4h3c5c4g3f3", "b4c4b3c2b2a2d3b7"), expected);
    }
}
