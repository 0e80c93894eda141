//! Too many discs: leading on discs early, and running short of moves because of it.

use crate::coach::{
    claim::{Claim, Measure, Sighting},
    contrast::Contrast,
    ideas::tally,
};

const FEWEST_EMPTIES: u8 = 26;

pub fn see(contrast: &Contrast) -> Option<Sighting> {
    let (mover, worse) = (contrast.mover, contrast.worse.first());
    let flips = worse.flipped.len();
    let is_greedy = contrast.empties() >= FEWEST_EMPTIES
        && flips >= 3
        && flips >= contrast.better.first().flipped.len() + 2
        && worse.after.count(mover) > worse.after.count(!mover);
    let gain = contrast.mobility_gain();
    let is_own_turn = |side, step: &_| side == mover && tally::is_to_move(side, step);
    let (moves, ahead) = tally::widest(contrast, Measure::Moves, 2, is_own_turn)?;
    (is_greedy && gain >= 1.0)
        .then(|| Claim::Greedy { flips, moves }.seen(worse.flipped, ahead).times(gain / 3.0))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        coach::{Tally, testing::claim},
        rules::Color,
    };

    #[test]
    fn grabbing_discs_early_costs_moves() {
        let board = "
            . . . . . . . .
            . . . . . . . .
            . . X O . . . .
            . O X X X . . .
            . . X X X . . .
            . . X O O O . .
            . . . O . . . .
            . . . . . . . .";
        let expected = Claim::Greedy {
            flips: 3,
            moves: Tally { measure: Measure::Moves, side: Color::Black, worse: 12, better: 17 },
        };
        assert_eq!(claim(see, board, "g6b5b3e7c7f4f8f5", "f7b6e7b5d8b3c7c8"), expected);
    }
}
