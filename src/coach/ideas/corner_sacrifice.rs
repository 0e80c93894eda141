//! A corner sacrifice gives one corner to get more back.

use crate::{
    coach::{Comparison, Family, Finding, Idea, Sentence},
    rules::SquareSet,
};

pub const IDEA: Idea = Idea {
    lesson: "unbalanced-edge",
    family: Some((Family::Corners, 2)),
    worth: [6.0, 6.5, 9.0],
    find,
};

fn find(comparison: &Comparison) -> Option<Finding> {
    let Comparison { worse, better, .. } = comparison;
    let (side, other) = (comparison.mover, !comparison.mover);
    let offered = better.first().opened() & !worse.first().replies();
    let corner = better.corners(other).find(|it| offered.contains(it.square))?.square;
    let won = better.corners(side).find(|it| !worse.offers(side, it.square))?;
    let sentence = Sentence::Sacrifice {
        better: better.first().square,
        side,
        other,
        corner,
        square: won.square,
    };
    let finding =
        Finding::new(sentence, SquareSet::from_iter([corner, won.square]), better.number(won));
    (comparison.corner_gain() >= 0 && comparison.stable_gain() > 0)
        .then_some(finding.excusing(corner))
}

#[cfg(test)]
pub mod tests {
    use crate::coach::tests::*;

    pub fn is_true(said: Sentence, it: &Evidence) -> bool {
        let Sentence::Sacrifice { side, other, corner, square: won, .. } = said else {
            return false;
        };
        is_corner(corner)
            && is_corner(won)
            && it.better[0].opened().contains(&corner)
            && soon(&it.better, other, corner).is_some()
            && soon(&it.better, side, won).is_some()
            && !can_soon(&it.worse, side, won)
    }

    #[test]
    fn one_corner_buys_another() {
        let board = "
            . X X X . O O .
            . . X O O O O .
            O O X X O O X X
            O O X O X X X X
            O X O O X X X X
            O O X X X X X X
            O . O X X X . X
            . . O X X O . .";
        example(Concept::CornerSacrifice, board, "e1a1b7b2a2a8b8g7", "b7a8e1b2a1a2b8g7")
            .says("Sacrifice, corner: a8, square: a1");
    }
}
