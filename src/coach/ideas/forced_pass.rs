//! A forced pass leaves the other side no move, so that one side plays twice.

use crate::{
    coach::{Comparison, Finding, Idea, Line, Sentence},
    patterns::Move,
    rules::Color,
};

pub const IDEA: Idea = Idea { lesson: "forced-pass", family: None, worth: [6.2, 4.8, 11.2], find };

fn find(comparison: &Comparison) -> Option<Finding> {
    let lead = |line| {
        let count = |side| passes(line, side).count().cast_signed();
        count(comparison.mover) - count(!comparison.mover)
    };
    comparison
        .for_either_side(first_pass)
        .filter(|_| lead(&comparison.better) > lead(&comparison.worse))
}

fn first_pass(line: &Line, side: Color) -> Option<Finding> {
    let step = passes(line, side).next()?;
    let (square, reply, other) = (line.first().square, step.square, !side);
    let sentence = match line.number(step) {
        1 => Sentence::ForcesPassNow { square, side, other },
        _ => Sentence::ForcesPass { square, side, reply, other },
    };
    Some(Finding::new(sentence, reply, line.number(step)))
}

fn passes(line: &Line, side: Color) -> impl Iterator<Item = &Move> {
    line.by(side).filter(|step| step.forces_pass())
}

#[cfg(test)]
pub mod tests {
    use crate::coach::tests::*;

    pub fn is_true(said: Sentence, it: &Evidence) -> bool {
        let (Sentence::ForcesPassNow { square: square @ reply, side, other }
        | Sentence::ForcesPass { square, reply, side, other }) = said
        else {
            return false;
        };
        let grid = it.planned(square, side, reply).after;
        grid.moves(other).is_empty() && !grid.is_over()
    }

    #[test]
    fn one_line_makes_the_other_side_pass() {
        let board = "
            . . O O O O . .
            . . . O O . . .
            X . O X O . . .
            X X O O X O . .
            X X X X O X O .
            X X X X X O . .
            X X X X X X O .
            X X X X X X X X";
        example(Concept::ForcedPass, board, "b2c2b3a2a1g6h6h7", "h7c2b2b3g6h6h5f2")
            .says("ForcesPassNow, side: Black, square: h7");
    }
}
