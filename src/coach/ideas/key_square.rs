//! A key square is good for both sides: whoever leaves it, loses it.

use crate::{
    coach::{Comparison, Finding, Idea, Sentence},
    patterns::is_corner,
};

pub const IDEA: Idea = Idea { lesson: "key-square", family: None, worth: [3.6, 5.1, 9.4], find };

fn find(comparison: &Comparison) -> Option<Finding> {
    let ((worse, better), other) = (comparison.squares(), !comparison.mover);
    // If each side takes the square that the other leaves, neither is the key.
    let is_exchange = comparison.better.reply().is_some_and(|reply| reply.square == worse);
    let holds = comparison.worse.reply()?.square == better
        && !is_exchange
        && !is_corner(better)
        && comparison.corner_gain() >= 0
        && comparison.mobility_gain() > -2.0;
    holds.then(|| Finding::new(Sentence::KeySquare { better, worse, other }, better, 2))
}

#[cfg(test)]
pub mod tests {
    use crate::coach::tests::*;

    pub fn is_true(said: Sentence, it: &Evidence) -> bool {
        let Sentence::KeySquare { better, .. } = said else { return false };
        it.answer() == Some(better)
    }

    #[test]
    fn the_reply_is_the_square_that_was_left() {
        let board = "
            . . . . . . . .
            . . . . . . . .
            . . . . . . . .
            . . . O O O . .
            . . X X O . . .
            . . . O X . . .
            . . . . . . . .
            . . . . . . . .";
        example(Concept::KeySquare, board, "e7c6c4b5b4d7f5b6", "c6d7c4b5c7b6c8f6")
            .says("KeySquare, better: c6");
    }
}
