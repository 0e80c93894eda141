//! An anchor is the one disc at the far end that makes a move legal.

use crate::{
    coach::{Comparison, Finding, Idea, Sentence},
    patterns::{anchor_flipped, sole_anchor},
    rules::SquareSet,
};

pub const IDEA: Idea = Idea { lesson: "anchor-disc", family: None, worth: [3.9, 7.2, 15.0], find };

fn find(comparison: &Comparison) -> Option<Finding> {
    flipped(comparison)
        .or_else(|| gained(comparison))
        .filter(|_| comparison.is_clear_gain() && comparison.mobility_gain() >= 0.0)
}

fn flipped(comparison: &Comparison) -> Option<Finding> {
    let ((worse, better), other) = (comparison.squares(), !comparison.mover);
    let reply = comparison.worse.reply().filter(|it| it.square != better)?.square;
    let anchor = anchor_flipped(comparison.better.first(), reply)?;
    let sentence = Sentence::FlipsAnchor { better, worse, other, anchor, reply };
    Some(Finding::new(sentence, SquareSet::from_iter([anchor, reply]), 2))
}

fn gained(comparison: &Comparison) -> Option<Finding> {
    let ((worse, better), side, line) =
        (comparison.squares(), comparison.mover, &comparison.better);
    let next = line.by(side).nth(1)?;
    let (reply, anchor) = (next.square, sole_anchor(next.before, side, next.square)?);
    let holds = (anchor == better || line.first().flipped.contains(anchor))
        && !comparison.position.legal_moves().contains(reply)
        && !comparison.worse.offers(side, reply);
    let sentence = Sentence::GainsAnchor { better, worse, side, anchor, reply };
    let squares = SquareSet::from_iter([anchor, reply]);
    holds.then(|| Finding::new(sentence, squares, line.number(next)).times(0.6))
}

#[cfg(test)]
pub mod tests {
    use crate::coach::tests::*;

    pub fn is_true(said: Sentence, it: &Evidence) -> bool {
        match said {
            Sentence::FlipsAnchor { other, anchor, reply, .. } => {
                it.now.rests_on(other, reply, anchor)
                    && it.answer() == Some(reply)
                    && it.better[0].flipped().contains(&anchor)
                    && !it.better[0].after.can_play(other, reply)
            }
            Sentence::GainsAnchor { side, anchor, reply, .. } => {
                let next = it.better.iter().filter(|step| step.side == side).nth(1).unwrap();
                it.now.at(anchor) != Some(side)
                    && it.better[0].after.at(anchor) == Some(side)
                    && next.square == reply
                    && next.before.rests_on(side, reply, anchor)
                    && !can_soon(&it.worse, side, reply)
            }
            _ => false,
        }
    }

    #[test]
    fn flipping_an_anchor_takes_a_move_away() {
        let board = "
            . . . . . . . .
            . . . . . . . .
            . . . X . O . .
            . . . X X X . .
            . . X O X X . .
            O O O . . . . .
            . . . . . . . .
            . . . . . . . .";
        example(Concept::AnchorDisc, board, "f2b5d6e7d7e6c7c4", "d6c4b4e6f7a3b5c3")
            .says("FlipsAnchor, anchor: d5, reply: b5");
    }

    #[test]
    fn a_new_anchor_gives_a_move() {
        let board = "
            . . . . . . . .
            . O . . O . . .
            X O O . O O . .
            O O O O O O O .
            . . O O O O . .
            . . O O O . . .
            . . . . O . . .
            . . . . . . . .";
        example(Concept::AnchorDisc, board, "d3c2a5d2b5f2c1e1", "a5c2c1d3a2a1b1d2")
            .says("GainsAnchor, anchor: a4, reply: c2");
    }
}
