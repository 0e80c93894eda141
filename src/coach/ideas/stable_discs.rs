//! Stable discs can never flip. They spread from a corner along the edges.

use crate::coach::{
    claim::{Measure, Sighting},
    contrast::{Contrast, Step},
    ideas::tally,
};

const TELLING_GAIN: f64 = 1.0;
/// So many are the point even when they cost moves.
const AT_ANY_PRICE: i32 = 14;
/// On a fuller board nearly every disc is stable, and counting them only restates the score.
const FEWEST_EMPTIES: u8 = 6;

pub fn see(contrast: &Contrast) -> Option<Sighting> {
    let gain = contrast.gain(Measure::StableDiscs.counter());
    let is_early = |_, step: &Step| {
        step.after.empty_squares().len() >= FEWEST_EMPTIES && step.side != contrast.mover
    };
    let widest = tally::widest(contrast, Measure::StableDiscs, 3, is_early)?;
    (gain >= TELLING_GAIN && (contrast.corner_pays() || contrast.stable_gain() >= AT_ANY_PRICE))
        .then(|| tally::sighting(contrast, widest).times((gain / 6.0).min(2.0)))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        coach::{Claim, Tally, testing::claim},
        rules::Color,
    };

    #[test]
    fn stable_discs_are_counted_down_the_line() {
        let board = "
            . . . . . . . .
            . . X . . . . .
            . . . X O O X .
            . . X X X O X .
            . X X X O X O X
            . . O O O O O O
            . . . . . . . X
            . . . . . . . .";
        let expected = Claim::Tally(Tally {
            measure: Measure::StableDiscs,
            side: Color::White,
            worse: 3,
            better: 0,
        });
        assert_eq!(claim(see, board, "c7h8d7e7d2e2f8h4", "e7c7f7d2d7g8g7d8"), expected);
    }
}
