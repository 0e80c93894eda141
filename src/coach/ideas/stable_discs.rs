//! Stable discs can never flip. They spread from a corner along the edges.

use crate::{
    coach::{Comparison, Count, Family, Finding, Idea, Sentence, Wants},
    patterns::Move,
    rules::Position,
};

pub const IDEA: Idea =
    Idea { lesson: "stable", family: Some((Family::Corners, 0)), worth: [13.1, 10.2, 10.0], find };

const LEAST_GAIN: f64 = 1.0;
/// A gain of this many stable discs is worth having even when it costs moves.
const AT_ANY_PRICE: i32 = 14;
/// On a fuller board nearly every disc is stable, and counting them only restates the score.
const FEWEST_EMPTIES: u8 = 6;

fn find(comparison: &Comparison) -> Option<Finding> {
    let is_early_reply = |_, step: &Move| {
        step.after.empty_squares().len() >= FEWEST_EMPTIES && step.side != comparison.mover
    };
    let widest = Count::widest(comparison, (Wants::More, Position::stable_for), 3, is_early_reply)?
        .told(comparison.stance);
    let (Count { square, side, .. }, gain) = (widest, comparison.gain(Position::stable_for));
    let sentence = if widest.count > widest.instead {
        Sentence::MoreStable { square, side }
    } else {
        Sentence::FewerStable { square, side }
    };
    (gain >= LEAST_GAIN && (comparison.corner_pays() || comparison.stable_gain() >= AT_ANY_PRICE))
        .then(|| widest.finding(sentence).times((gain / 6.0).min(2.0)))
}

#[cfg(test)]
pub mod tests {
    use crate::coach::tests::*;

    pub fn is_true(said: Sentence, it: &Evidence) -> bool {
        match said {
            Sentence::MoreStable { square, side } => {
                it.suits(square, side) && it.compare(square, side, Grid::stable).is_gt()
            }
            Sentence::FewerStable { square, side } => {
                it.suits(square, !side) && it.compare(square, side, Grid::stable).is_lt()
            }
            _ => it.has_figures(said, Grid::stable_in_play),
        }
    }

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
        example(Concept::StableDiscs, board, "c7h8d7e7d2e2f8h4", "e7c7f7d2d7g8g7d8")
            .says("MoreStable, side: White, count: 3, instead: 0");
    }
}
