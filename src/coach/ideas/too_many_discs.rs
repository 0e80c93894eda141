//! A side that leads on discs early runs short of moves because of it.

use crate::{
    coach::{Comparison, Count, Family, Finding, Idea, Sentence, Wants},
    patterns::Move,
    rules::Position,
};

pub const IDEA: Idea = Idea {
    lesson: "too-many-discs",
    family: Some((Family::Moves, 1)),
    worth: [6.2, 6.5, 6.0],
    find,
};

const FEWEST_EMPTIES: u8 = 26;

fn find(comparison: &Comparison) -> Option<Finding> {
    let (side, worse, gain) =
        (comparison.mover, comparison.worse.first(), comparison.mobility_gain());
    let count = worse.flipped.len();
    let is_greedy = comparison.empties() >= FEWEST_EMPTIES
        && count >= 3
        && count >= comparison.better.first().flipped.len() + 2
        && worse.after.count(side) > worse.after.count(!side);
    let is_own_turn = |counted, step: &Move| counted == side && step.after.turn() == Some(side);
    let moves = Count::widest(comparison, (Wants::More, Position::moves_for), 2, is_own_turn)?;
    let finding = moves
        .finding(Sentence::Greedy { worse: worse.square, count, side })
        .of_worse_alone()
        .times(gain / 3.0);
    (is_greedy && gain >= 1.0).then_some(Finding { squares: worse.flipped, ..finding })
}

#[cfg(test)]
pub mod tests {
    use crate::coach::tests::*;

    pub fn is_true(said: Sentence, it: &Evidence) -> bool {
        let Sentence::Greedy { worse, count, side } = said else {
            return it.has_figures(said, Grid::moves);
        };
        it.worse[0].side == side
            && it.worse[0].flipped().len() == usize::from(count)
            && it.better[0].flipped().len() < usize::from(count)
            && it.compare(worse, side, Grid::moves).is_lt()
    }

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
        example(Concept::TooManyDiscs, board, "g6b5b3e7c7f4f8f5", "f7b6e7b5d8b3c7c8")
            .says("Greedy, count: 3, side: Black, count: 12, instead: 17");
    }
}
