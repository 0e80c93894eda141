//! A C-square lies on the edge beside an empty corner, and can be a way into it.

use crate::{
    coach::{Comparison, Family, Finding, Idea, Sentence},
    patterns::c_square_corner,
    rules::SquareSet,
};

pub const IDEA: Idea = Idea {
    lesson: "c-square",
    family: Some((Family::Corners, 2)),
    worth: [13.8, 13.5, 19.7],
    find,
};

fn find(comparison: &Comparison) -> Option<Finding> {
    let ((worse, _), other) = (comparison.squares(), !comparison.mover);
    let corner = c_square_corner(comparison.position, worse)?;
    let taking = comparison.worse.takes(other, corner)?;
    let holds = taking.flipped.contains(worse)
        && !comparison.better.offers(other, corner)
        && comparison.corner_gain() > 0
        && comparison.corner_pays();
    let sentence = Sentence::CSquareLoses { worse, corner, other };
    let (squares, ahead) = (SquareSet::from_iter([worse, corner]), comparison.worse.number(taking));
    holds.then(|| Finding::new(sentence, squares, ahead).of_worse_alone())
}

#[cfg(test)]
pub mod tests {
    use crate::coach::tests::*;

    pub fn is_true(said: Sentence, it: &Evidence) -> bool {
        let Sentence::CSquareLoses { worse, corner, other } = said else { return false };
        is_on_edge(worse)
            && is_corner(corner)
            && neighbours(corner).any(|square| square == worse)
            && it.steps_over_worse(other, corner)
    }

    #[test]
    fn a_c_square_loses_its_corner() {
        let board = "
            . X X X X X X .
            . O X O O X X .
            X X O O O X O O
            X X O O X X O O
            X X O X X X O O
            X X O O O O O O
            X O O O X O O X
            O X X X X X X X";
        example(Concept::CSquare, board, "a2a1h2h1", "a1a2h2h1").says("CSquareLoses, corner: a1");
    }
}
