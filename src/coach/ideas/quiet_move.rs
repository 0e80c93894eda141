//! A quiet move flips only inside discs, and so offers few new replies.

use crate::coach::{
    claim::{Claim, Sighting},
    contrast::{Contrast, Step},
    geography::is_corner,
};

const FEWEST_EMPTIES: u8 = 14;

pub fn see(contrast: &Contrast) -> Option<Sighting> {
    let (worse, better) = (contrast.worse.first(), contrast.better.first());
    let is_quiet =
        |step: &Step| (step.flipped.neighbours() & step.after.empty_squares()).is_empty();
    let extra = worse.opened().len().checked_sub(better.opened().len())?;
    let holds = contrast.empties() >= FEWEST_EMPTIES
        && is_quiet(better)
        && !is_quiet(worse)
        && !is_corner(better.square)
        && extra > 0
        && contrast.stable_gain() >= 0
        && contrast.mobility_gain() >= 0.0;
    holds.then(|| Claim::Quiet { extra }.seen(better.flipped, 1))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::coach::testing::claim;

    #[test]
    fn flipping_only_inside_discs_opens_less() {
        let board = "
            . X X X . . X .
            . . X X X X . O
            . X X X X O . O
            X X X X O O O O
            X X X O O O O O
            X X X X X O O O
            X . X X O O . O
            . X . O O O O .";
        let expected = Claim::Quiet { extra: 1 };
        assert_eq!(claim(see, board, "g3e1f1b2a2a1g7h8", "g7a3g3a8a2c8b7h8"), expected);
    }
}
