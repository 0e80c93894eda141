//! Mobility is how many moves each side has, and above all how many safe ones.

use crate::{
    coach::{Comparison, Count, Family, Finding, Idea, Sentence, Wants},
    patterns::{Move, safe_moves},
    rules::Position,
};

pub const IDEA: Idea =
    Idea { lesson: "mobility", family: Some((Family::Moves, 0)), worth: [3.7, 3.8, 11.1], find };

const LEAST_GAIN: f64 = 1.0;

fn find(comparison: &Comparison) -> Option<Finding> {
    wipe_out(comparison).or_else(|| shortage(comparison))
}

fn wipe_out(comparison: &Comparison) -> Option<Finding> {
    let wipes_out = |step: &&Move| step.after.count(comparison.mover) == 0;
    let reply = comparison.worse.reply().filter(wipes_out)?.square;
    let sentence =
        Sentence::WipeOut { worse: comparison.squares().0, other: !comparison.mover, reply };
    let is_avoided = comparison.better.reply().filter(wipes_out).is_none();
    is_avoided.then(|| Finding::new(sentence, reply, 2).of_worse_alone().times(20.0))
}

fn shortage(comparison: &Comparison) -> Option<Finding> {
    let is_to_move = |side, step: &Move| step.after.turn() == Some(side);
    let widest = Count::widest(comparison, (Wants::More, Position::moves_for), 2, is_to_move)?
        .told(comparison.stance);
    let (Count { square, side, .. }, gain) = (widest, comparison.mobility_gain());
    let sentence = if widest.count > widest.instead {
        Sentence::MoreMoves { square, side }
    } else {
        Sentence::FewerMoves { square, side }
    };
    // More moves are no gain if they are bad ones.
    (gain >= LEAST_GAIN && comparison.gain(safe_moves) >= 0.0)
        .then(|| widest.finding(sentence).times(gain / 3.0))
}

#[cfg(test)]
pub mod tests {
    use crate::coach::tests::*;

    pub fn is_true(said: Sentence, it: &Evidence) -> bool {
        match said {
            Sentence::WipeOut { other, reply, .. } => {
                it.answer() == Some(reply) && it.worse[1].after.all(Some(!other)).is_empty()
            }
            Sentence::MoreMoves { square, side } => {
                it.suits(square, side) && it.compare(square, side, Grid::moves).is_gt()
            }
            Sentence::FewerMoves { square, side } => {
                it.suits(square, !side) && it.compare(square, side, Grid::moves).is_lt()
            }
            _ => it.has_figures(said, Grid::moves),
        }
    }

    #[test]
    fn a_move_can_hand_over_more_choices() {
        let board = "
            . . . . . . . .
            . . . . . . . .
            . . O O O O . O
            O O O O X O O .
            O O X X X O X .
            X O X X X X X .
            . . O O O X X .
            . O O O O O . .";
        example(Concept::Mobility, board, "e2f2d2a7h4e1g3g8", "a3b3a7b7a2b2a8h8")
            .says("MoreMoves, side: White, count: 13, instead: 8");
    }

    #[test]
    fn a_move_can_lose_every_disc() {
        let board = "
            . O O O O O O .
            . . O O X O . .
            . . O O O O O O
            O O O O O O O .
            . O O O O O O .
            . O O O O O O O
            O . O O . O . .
            . . . . . . . .";
        example(Concept::Mobility, board, "e7e8", "h5g2e7h4h1h2f8e8").says("WipeOut, reply: e8");
    }
}
