//! An X-square is diagonally beside an empty corner, and is the usual way to lose that corner.

use super::corner::{SOON, corners_given, corners_held};
use crate::{
    coach::{
        Finding, HORIZON, Idea, Line, MIDGAME_EMPTIES, Rank, Sentence, Stake, Statement, no_praise,
        only,
    },
    patterns::{corners_won, open_corners, safe_moves, x_square_corner},
};

pub const IDEA: Idea = Idea {
    lesson: "x-square",
    stake: Stake::Corners,
    compare,
    praise: no_praise,
    measure: Some(corners_held),
};

/// With this many squares empty, the other side has all the time that it needs to reach the corner.
const EARLY: u8 = 30;
/// With this many safe moves, a side has no need of an X-square.
const ENOUGH_MOVES: u8 = 3;

fn compare(worse: &Line, better: &Line) -> Option<Finding> {
    let corner = only(worse, better, |it| x_square_corner(it.before, it.square))?;
    // In the ending, or with few safe moves left, an X-square is an ordinary move, and any fault is in
    // the corner that it gives. Nor is the square the fault if the better line soon plays it too.
    let is_needless = worse.empties() >= MIDGAME_EMPTIES
        && safe_moves(worse.before, worse.side).len() >= ENOUGH_MOVES
        && !better.has(worse.side, worse.square, HORIZON);
    if !is_needless {
        return None;
    }
    let (other, is_early) = (!worse.side, worse.empties() >= EARLY);
    let say = |sentence| Statement::new(worse, sentence, corner);
    if open_corners(worse.after, other).contains(corner) {
        let is_the_cause = !open_corners(worse.before, other).contains(corner)
            && (is_early || corners_given(worse, better).contains(corner));
        let fault = say(Sentence::XSquareGivesCorner { corner });
        return is_the_cause.then(|| Finding::fault(Rank::Corner, fault));
    }
    let answer = worse.answer()?;
    let reply = answer.square;
    let is_lost = worse.has(other, corner, SOON) && !better.has(other, corner, SOON);
    let fault = if corners_won(answer).contains(corner) && (is_early || is_lost) {
        say(Sentence::XSquareLosesCorner { reply, corner }).then(reply)
    } else if open_corners(answer.after, other).contains(corner) && (is_early || is_lost) {
        say(Sentence::XSquareUnderAttack { reply, corner }).then(reply)
    } else {
        is_early.then(|| say(Sentence::XSquareTooEarly { corner }))?
    };
    Some(Finding::fault(Rank::Corner, fault))
}

#[cfg(test)]
pub mod tests {
    use crate::coach::tests::*;

    pub fn is_true(said: &Sentence, it: &Evidence) -> Option<bool> {
        let &Evidence { other, ref played, .. } = it;

        Some(match *said {
            Sentence::XSquareGivesCorner { corner } => {
                it.is_x_square_of(corner) && it.gives(corner)
            }
            Sentence::XSquareLosesCorner { reply, corner } => {
                it.is_x_square_of(corner) && wins_one_of(it.answer(reply), corner.into())
            }
            Sentence::XSquareUnderAttack { reply, corner } => {
                it.is_x_square_of(corner) && it.answer(reply).after.can_play(other, corner)
            }
            Sentence::XSquareTooEarly { corner } => {
                it.is_x_square_of(corner) && played.before.all(None).len() >= 30
            }
            _ => return None,
        })
    }

    #[test]
    fn an_x_square_that_is_right_next_turn_is_not_too_early() {
        let board = "
            . . . . . . . .
            . . . . . . . .
            . . X X X . X .
            . . X X X X . O
            . O O X O X O .
            . . O O X O X X
            . . . X O X . .
            . O O O O O . .";
        assert!(is_silent(Concept::XSquare, board, "g7c7a5d2c2f3d1b6", "c7b6g7b4a5g4h5a3"));
    }

    #[test]
    fn an_early_x_square_is_named() {
        let board = "
            . . . . . . . .
            . . . O . . . .
            . . X O X . . .
            . X O X X . . .
            . O O O X X . .
            . . O O O . . .
            . . . O . . . .
            . . . . . . . .";
        example(Concept::XSquare, board, "b7c2b3a3c7b6a6a8", "c2a3c1f2f3f6f7f4")
            .says("XSquareTooEarly { corner: a8 }");
    }
}
