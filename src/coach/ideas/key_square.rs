//! A key square is good for both sides: whoever leaves it, loses it.

use super::{
    answer::{is_denied, rank_of_easy},
    flips::{FEW_FLIPS, is_plainly_quiet, outside},
};
use crate::{
    coach::{ENDING_EMPTIES, Finding, Idea, Line, Rank, Sentence, Stake, Statement},
    patterns::{Move, is_corner, safe_moves},
    rules::SquareSet,
};

pub const IDEA: Idea =
    Idea { lesson: "key-square", stake: Stake::Square, compare, praise, measure: None };

fn compare(worse: &Line, better: &Line) -> Option<Finding> {
    let answer = worse.answer().filter(|it| it.square == better.square)?;
    let (reply, discs) = (answer.square, answer.flipped);
    // If each side takes the square that the other leaves, neither is the key, unless one is cheaper.
    let is_cheaper = |other: &Move| outside(answer).is_empty() && discs.len() < other.flipped.len();
    let is_exchange =
        better.answer().is_some_and(|it| it.square == worse.square && !is_cheaper(it));
    // In the ending it is no merit to flip little.
    let is_easy = !answer.opened().meets(SquareSet::CORNERS)
        && discs.len() <= FEW_FLIPS
        && outside(answer).len() <= 2
        && worse.empties() > ENDING_EMPTIES;
    let (rank, fault) = if is_easy {
        (
            rank_of_easy(worse, better, Rank::Reply).max(Rank::Cause),
            Statement::new(worse, Sentence::LeavesEasyKeySquare { reply, discs }, discs),
        )
    } else {
        (Rank::Count, Statement::new(worse, Sentence::LeavesKeySquare { reply }, reply))
    };
    let is_shared = worse.before.moves_for(!worse.side).contains(reply) && !is_corner(reply);
    (is_shared && !is_exchange).then(|| Finding::fault(rank, fault.then(reply)))
}

fn praise(line: &Line) -> Option<Finding> {
    let (before, other, square) = (line.before, !line.side, line.square);
    let discs = before.board_for(other).flips(square);
    let (rank, merit) = if is_plainly_quiet(before, other, square) {
        (Rank::Reply, Statement::new(line, Sentence::TakesKeySquare, square))
    } else {
        let rank = if outside(line).len() <= 1 { Rank::Shape } else { Rank::Cause };
        (rank, Statement::new(line, Sentence::TakesEasyKeySquare { discs }, discs))
    };
    let is_wanted = is_denied(line, square) && safe_moves(before, line.side).contains(square);
    (is_wanted && line.empties() > ENDING_EMPTIES)
        .then(|| Finding::merit(rank, merit).denying(square))
}

#[cfg(test)]
pub mod tests {
    use crate::coach::tests::*;

    pub fn is_true(said: &Sentence, it: &Evidence) -> Option<bool> {
        let &Evidence { other, ref played, .. } = it;
        let is_shared =
            |square| Color::BOTH.iter().all(|&side| played.before.can_play(side, square));
        Some(match *said {
            Sentence::LeavesEasyKeySquare { reply, discs } => {
                is_shared(reply) && discs == set(it.answer(reply).flipped())
            }
            Sentence::TakesKeySquare => played
                .before
                .walk(other, &[played.square])
                .iter()
                .all(|theirs| theirs.side == other && theirs.outside_flips().is_empty()),
            Sentence::LeavesKeySquare { reply } => is_shared(it.answer(reply).square),
            Sentence::TakesEasyKeySquare { discs } => {
                is_shared(played.square)
                    && discs == set(played.before.runs(other, played.square).concat())
            }
            _ => return None,
        })
    }

    #[test]
    fn of_two_squares_that_are_exchanged_the_cheaper_is_the_key() {
        let board = "
            . . . . . . . .
            . . O . X O . .
            . . O X X O . .
            . . X X X O O .
            . X X X O O X .
            . . X X O O . .
            . . O O X . . .
            . . O . O X . .";
        example(Concept::KeySquare, board, "f7d8g6h6b8d1b3d2", "d8f7b8e1b3d2h3g6")
            .says("LeavesEasyKeySquare { discs: [e7], reply: d8 }");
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
