//! A key square is good for both sides: whoever leaves it, loses it.

use super::{
    frontier::{FEW_FLIPS, HOLE_OPENING, beside},
    quiet_move::is_plainly_quiet,
};
use crate::{
    coach::{ENDING_EMPTIES, Finding, Idea, Line, Rank, Sentence, Stake, Statement},
    patterns::{frontier_flips, is_corner, safe_moves},
    rules::SquareSet,
};

pub const IDEA: Idea =
    Idea { lesson: "key-square", stake: Stake::Square, compare, praise, measure: None };

/// A hole on an edge has at most this many empty squares beside it.
const EDGE_HOLE_OPENING: u8 = 1;

fn is_open_to_both(line: &Line) -> bool {
    let is_safe = |side| safe_moves(line.before, side).contains(line.square);
    is_safe(line.side) && is_safe(!line.side) && !is_corner(line.square)
}

fn compare(worse: &Line, better: &Line) -> Option<Finding> {
    let answer = worse.answer().filter(|it| it.square == better.square)?;
    let (reply, discs) = (answer.square, answer.flipped);
    // If each side takes the square that the other leaves, neither is the key.
    let is_exchange = better.answer().is_some_and(|it| it.square == worse.square);
    // In the ending it is no merit to flip little.
    let sentence = if discs.len() <= FEW_FLIPS && worse.empties() > ENDING_EMPTIES {
        Sentence::LeavesEasyKeySquare { reply, discs }
    } else {
        Sentence::LeavesKeySquare { reply, count: discs.len() }
    };
    let fault = Statement::new(worse, sentence, discs).then(reply);
    let is_shared = worse.before.moves_for(!worse.side).contains(reply) && !is_corner(reply);
    (is_shared && !is_exchange).then(|| Finding::fault(Rank::Reply, fault))
}

fn praise(line: &Line) -> Option<Finding> {
    let (other, square) = (!line.side, line.square);
    let flips_little = |side| frontier_flips(line.before, side, square).len() <= 1;
    let widest = if SquareSet::EDGES.contains(square) { EDGE_HOLE_OPENING } else { HOLE_OPENING };
    let is_hole = beside(line).len() <= widest;
    let (rank, sentence) = if is_plainly_quiet(line.before, other, square) {
        (Rank::Reply, Sentence::TakesKeySquare)
    } else if is_hole && flips_little(line.side) && flips_little(other) {
        (Rank::Shape, Sentence::FillsHole)
    } else {
        return None;
    };
    let is_wanted = is_open_to_both(line) && line.empties() > ENDING_EMPTIES;
    is_wanted.then(|| Finding::merit(rank, Statement::new(line, sentence, square)))
}

#[cfg(test)]
pub mod tests {
    use crate::coach::tests::*;

    pub fn is_true(said: &Sentence, it: &Evidence) -> Option<bool> {
        let &Evidence { other, ref played, .. } = it;
        let is_shared =
            |square| Color::BOTH.iter().all(|&side| played.before.can_play(side, square));
        Some(match *said {
            Sentence::LeavesKeySquare { reply, count: flips } => {
                is_shared(reply) && flips == count(&it.answer(reply).flipped())
            }
            Sentence::LeavesEasyKeySquare { reply, discs } => {
                is_shared(reply) && discs == set(it.answer(reply).flipped())
            }
            Sentence::TakesKeySquare => played
                .before
                .walk(other, &[played.square])
                .iter()
                .all(|theirs| theirs.side == other && theirs.outside_flips().is_empty()),
            Sentence::FillsHole => Color::BOTH.iter().all(|&side| {
                played.before.can_play(side, played.square)
                    && played.before.walk(side, &[played.square])[0].outside_flips().len() <= 1
            }),
            _ => return None,
        })
    }

    #[test]
    fn the_answer_is_the_square_that_was_left() {
        let board = "
            . . . . . . . .
            . . . X . . . .
            . . O X O . . .
            . O O O O . . .
            . . X X O O . .
            . . X X X . . .
            . . . X . . . .
            . . . . . . . .";
        example(Concept::KeySquare, board, "g6b5e2f4f3f2b3g4", "b5c2a3c1f2f3f6b6")
            .says("LeavesEasyKeySquare { discs: [c5, d5], reply: b5 }");
    }
}
