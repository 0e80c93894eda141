//! An X-square lies diagonally beside an empty corner, and is a stepping stone to it.

use crate::{
    coach::{Comparison, Family, Finding, Idea, Sentence},
    patterns::x_square_corner,
    rules::SquareSet,
};

pub const IDEA: Idea =
    Idea { lesson: "x-square", family: Some((Family::Corners, 2)), worth: [12.9, 8.6, 19.0], find };

/// With fewer empty squares than this, somebody soon has to play an X-square anyway.
const EARLY: u8 = 24;

fn find(comparison: &Comparison) -> Option<Finding> {
    let ((worse, better), side, other) =
        (comparison.squares(), comparison.mover, !comparison.mover);
    let (corner, line) = (x_square_corner(comparison.position, worse)?, &comparison.worse);
    if x_square_corner(comparison.position, better).is_some()
        || comparison.better.corners(other).next().is_some()
        || comparison.better.offers(other, corner)
        || line.takes(side, corner).is_some()
    {
        return None;
    }
    let finding = |sentence, ahead| {
        Finding::new(sentence, SquareSet::from_iter([worse, corner]), ahead).of_worse_alone()
    };
    if let Some(taking) = line.takes(other, corner) {
        let holds = taking.flipped.contains(worse)
            && comparison.corner_pays()
            && comparison.corner_gain() > 0;
        holds.then(|| finding(Sentence::XSquareLoses { worse, corner, other }, line.number(taking)))
    } else {
        let holds = comparison.empties() >= EARLY
            && (comparison.corner_pays() || comparison.mobility_gain() >= 0.0)
            && line.near().iter().all(|step| step.after.disc_at(worse) == Some(side));
        holds.then(|| finding(Sentence::XSquareRisks { worse, corner, other }, 1).times(0.8))
    }
}

#[cfg(test)]
pub mod tests {
    use crate::coach::tests::*;

    pub fn is_true(said: Sentence, it: &Evidence) -> bool {
        match said {
            Sentence::XSquareLoses { worse, corner, other } => {
                it.now.x_square_corner(worse) == Some(corner) && it.steps_over_worse(other, corner)
            }
            Sentence::XSquareRisks { worse, corner, other } => {
                it.now.x_square_corner(worse) == Some(corner)
                    && it.now.x_square_corner(it.better[0].square).is_none()
                    && soon(&it.worse, !other, corner).is_none()
            }
            _ => false,
        }
    }

    #[test]
    fn an_x_square_loses_its_corner() {
        let board = "
            X X X X X X O .
            X X X X O O . .
            X X X X O O O X
            X X X X X O O X
            X O X O X X O X
            X O X O X X O X
            X X X X X X O X
            X X X O O O O .";
        example(Concept::XSquare, board, "g2h1h8h2", "h1g2h2h8").says("XSquareLoses, corner: h1");
    }

    #[test]
    fn an_early_x_square_is_a_risk() {
        let board = "
            . . . . . . . .
            . . . . . . . .
            . X X X . . . .
            . . . X X . . .
            . . O O O O . .
            . . O . . X . .
            . . O . . . . .
            . . . . . . . .";
        example(Concept::XSquare, board, "b7e3c4b4b5d2d7a6", "e6e3c4f7g4d6e7g5")
            .says("XSquareRisks, corner: a8");
    }
}
