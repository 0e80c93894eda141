//! A corner can be given away, passed up, defended, or won further down the line.

use crate::{
    coach::{Comparison, Family, Finding, Idea, Sentence},
    patterns::{is_corner, open_corners},
};

pub const IDEA: Idea =
    Idea { lesson: "corners", family: Some((Family::Corners, 1)), worth: [14.4, 11.9, 16.4], find };

/// In the last squares every corner is about to be filled, and is worth no more than it flips.
const FEWEST_EMPTIES: u8 = 7;

fn find(comparison: &Comparison) -> Option<Finding> {
    // A corner that is paid for with another is only an exchange.
    if comparison.corner_gain() <= 0 || comparison.empties() < FEWEST_EMPTIES {
        return None;
    }
    let soon =
        at_once(comparison).or_else(|| passed_up(comparison)).filter(|_| comparison.corner_pays());
    soon.or_else(|| later(comparison).filter(|_| comparison.is_clear_gain()))
}

fn at_once(comparison: &Comparison) -> Option<Finding> {
    let ((worse, better), side, other) =
        (comparison.squares(), comparison.mover, !comparison.mover);
    if !open_corners(comparison.better.first().after, other).is_empty() {
        return None;
    }
    let taking = comparison.worse.corners(other).find(|it| {
        comparison.worse.first().replies().contains(it.square)
            && comparison.better.takes(other, it.square).is_none()
    })?;
    let corner = taking.square;
    let finding = |sentence| Finding::new(sentence, corner, comparison.worse.number(taking));
    Some(if !open_corners(comparison.position, other).contains(corner) {
        finding(Sentence::GivesCorner { worse, corner, other }).of_worse_alone()
    } else if better == corner {
        finding(Sentence::TakesCorner { better, worse, side })
    } else {
        finding(Sentence::GuardsCorner { better, corner, other })
    })
}

fn passed_up(comparison: &Comparison) -> Option<Finding> {
    let ((worse, better), side) = (comparison.squares(), comparison.mover);
    (is_corner(better) && !is_corner(worse) && comparison.worse.takes(side, better).is_none())
        .then(|| Finding::new(Sentence::TakesCorner { better, worse, side }, better, 2))
}

fn later(comparison: &Comparison) -> Option<Finding> {
    [!comparison.mover, comparison.mover].into_iter().find_map(|side| {
        let (suits, rest) = comparison.as_seen_by(side);
        let taking = suits.corners(side).find(|it| !rest.offers(side, it.square))?;
        let (square, alternative, corner) =
            (suits.first().square, rest.first().square, taking.square);
        let sentence = Sentence::WinsCorner { square, alternative, side, corner };
        let finding = Finding::new(sentence, corner, suits.number(taking)).times(0.6);
        // The sentence names both moves, so it is no teaser even when it faults only the worse.
        (suits.corners(side).count() > rest.corners(side).count() && corner != square)
            .then_some(Finding { is_of_worse_alone: side != comparison.mover, ..finding })
    })
}

#[cfg(test)]
pub mod tests {
    use crate::coach::tests::*;

    pub fn is_true(said: Sentence, it: &Evidence) -> bool {
        match said {
            Sentence::GivesCorner { corner, other, .. }
            | Sentence::GuardsCorner { corner, other, .. } => {
                is_corner(corner)
                    && it.now.can_play(other, corner)
                        == matches!(said, Sentence::GuardsCorner { .. })
                    && it.worse[0].after.can_play(other, corner)
                    && soon(&it.worse, other, corner).is_some()
                    && !it.better[0].after.moves(other).into_iter().any(is_corner)
            }
            Sentence::TakesCorner { better, side, .. } => {
                is_corner(better) && soon(&it.worse, side, better).is_none()
            }
            Sentence::WinsCorner { square, alternative, side, corner } => {
                is_corner(it.planned(square, side, corner).square)
                    && !can_soon(it.line(alternative), side, corner)
            }
            _ => false,
        }
    }

    #[test]
    fn a_corner_is_given() {
        let board = "
            O . . O O O O .
            X O O O O O . .
            X X O O O X X .
            X O X O O X X .
            X X O X O O X .
            X O X O X O X X
            X X O O O O O .
            X X X X X X X .";
        example(Concept::Corner, board, "h7h8b1c1g2h5h4h1", "b1c1g2h5h8h7h4h1")
            .says("GivesCorner, corner: h8");
    }

    #[test]
    fn a_corner_is_defended() {
        let board = "
            . O X . O O . .
            X . X X O O X .
            X X X O X O X X
            X O X X X X X X
            . O X X X O X O
            O O X O X X O O
            . . O O O O O O
            . O X X X X X X";
        example(Concept::Corner, board, "a1h1a8b7d1b2h2g1", "d1g1a8b7a1b2h1h2")
            .says("GuardsCorner, corner: h1");
    }

    #[test]
    fn a_corner_is_passed_up() {
        let board = "
            . O X X X X . .
            . O X X X X . X
            X X O X O X . X
            X X X X O X X X
            X O X X X O X X
            X X X X X X O X
            X . X O O O O O
            . X X X X X X X";
        example(Concept::Corner, board, "a2g1g2a1a8b7g3h1", "a1h1g1g3g2a2a8b7")
            .says("TakesCorner, better: a1");
    }

    #[test]
    fn a_corner_falls_later() {
        let board = "
            . . O O O O . .
            X . O O O O X .
            X X O O O O O O
            X O O O X O O O
            X O O O O O O O
            X O O O X O O O
            X . O O O X . .
            . . X X X X X .";
        example(Concept::Corner, board, "b2a1b1a8g1g7h8h2", "g7h8h7b8h2b2a1g1")
            .says("WinsCorner, side: White, corner: a1");
    }
}
