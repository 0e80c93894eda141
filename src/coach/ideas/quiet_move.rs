//! A quiet move flips only inside discs, and so offers few new replies.

use crate::{
    coach::{Comparison, Family, Finding, Idea, Line, Sentence},
    patterns::{is_corner, is_quiet},
};

pub const IDEA: Idea =
    Idea { lesson: "quiet-move", family: Some((Family::Moves, 1)), worth: [6.3, 6.2, 10.5], find };

const FEWEST_EMPTIES: u8 = 14;

fn find(comparison: &Comparison) -> Option<Finding> {
    let ((worse, better), side) = (comparison.squares(), comparison.mover);
    let opened = |line: &Line| line.first().opened().len();
    let count = opened(&comparison.worse).saturating_sub(opened(&comparison.better));
    let holds = comparison.empties() >= FEWEST_EMPTIES
        && is_quiet(comparison.position, side, better)
        && !is_quiet(comparison.position, side, worse)
        && !is_corner(better)
        && count > 0
        && comparison.stable_gain() >= 0
        && comparison.mobility_gain() >= 0.0;
    let sentence = Sentence::Quiet { better, worse, other: !side, count };
    holds.then(|| Finding::new(sentence, comparison.better.first().flipped, 1))
}

#[cfg(test)]
pub mod tests {
    use crate::coach::tests::*;

    pub fn is_true(said: Sentence, it: &Evidence) -> bool {
        let Sentence::Quiet { count, .. } = said else { return false };
        let (worse, better) = (it.worse[0], it.better[0]);
        let flips_outside =
            |step: Move| step.flipped().into_iter().any(|disc| step.after.is_exposed(disc));
        !flips_outside(better)
            && flips_outside(worse)
            && count > 0
            && worse.opened().len() == better.opened().len() + usize::from(count)
    }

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
        example(Concept::QuietMove, board, "g3e1f1b2a2a1g7h8", "g7a3g3a8a2c8b7h8")
            .says("Quiet, count: 1");
    }
}
