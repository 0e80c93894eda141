//! The side with more safe moves can wait, until the other has to give something away.

use std::ops::RangeInclusive;

use crate::{
    coach::{Finding, Idea, Line, Rank, Sentence, Stake, Statement, strongest},
    patterns::{Move, beside_corners, is_corner, open_corners, safe_moves, safe_replies},
    rules::{Color, Position, SquareSet},
};

pub const IDEA: Idea = Idea {
    lesson: "mobility",
    stake: Stake::Moves,
    compare,
    praise,
    measure: Some(safe_move_count),
};

/// Among more moves than this, one fewer is nothing to notice.
const FEW: u8 = 4;
/// One square is a poor cause for a count, and a longer list is too long to read.
const NAMEABLE: RangeInclusive<u8> = 2..=5;

/// A difference of two moves favours the worse move about as often as the better, and among many
/// moves even three are not missed.
fn is_clearly_more(more: SquareSet, fewer: SquareSet) -> bool {
    more.len() >= fewer.len() + 3 && 3 * more.len() >= 4 * fewer.len()
}

pub(super) fn safe_move_count(position: Position, side: Color) -> i32 {
    safe_moves(position, side).len().into()
}

/// Beside a corner that is open already, no reply looks safe to a learner, so none are counted.
fn countable_replies(played: &Move) -> Option<SquareSet> {
    let safe = safe_replies(played);
    (safe.is_empty() || open_corners(played.after, played.side).is_empty()).then_some(safe)
}

fn compare(worse: &Line, better: &Line) -> Option<Finding> {
    strongest(&[starves, leaves_fewer, takes_more_away], worse, better)
}

/// Counts the mover's safe moves after each line's answer. Unless none is left, the gap must
/// already show before it.
fn starves(worse: &Line, better: &Line) -> Option<Finding> {
    let say = |line: &Line| {
        let answer = line.answer().filter(|it| !it.replies().is_empty())?;
        let (reply, left) = (answer.square, countable_replies(answer)?);
        let sentence = Sentence::RunsShort { reply, count: left.len() };
        Some((left, Statement::new(line, sentence, left).then(reply)))
    };
    let ((fewer, fault), (more, merit)) = (say(worse)?, say(better)?);
    let own = |it: &Line| safe_moves(it.after, it.side).len();
    let is_clear = is_clearly_more(more, fewer)
        && own(better) > own(worse)
        && safe_replies(better).len() <= safe_replies(worse).len() + 1;
    let rank = match fewer.len() {
        0 if more.len() > 1 => Rank::Shape,
        ..FEW if is_clear && more.len() >= fewer.len() + FEW => Rank::Cause,
        _ if is_clear => Rank::Count,
        _ => return None,
    };
    // An answer that takes a corner is no good news, whatever moves it leaves.
    let is_welcome = better.answer().is_some_and(|it| !is_corner(it.square));
    (is_welcome || fewer.is_empty())
        .then(|| Finding::fault(rank, fault).with_merit(is_welcome.then_some(merit)))
}

fn takes_more_away(worse: &Line, better: &Line) -> Option<Finding> {
    let merit = takes_moves_away(better)?;
    let squares = taken_away(better) & worse.replies();
    let sentence = Sentence::LeavesMoves { count: worse.replies().len(), squares };
    let fault = Statement::new(worse, sentence, squares);
    let is_left = squares.len() >= 2 && worse.replies().len() >= better.replies().len() + 2;
    let rank = if is_clearly_more(worse.replies(), better.replies()) && squares.len() > 2 {
        merit.rank
    } else {
        Rank::Count
    };
    is_left.then_some(Finding { rank, fault: Some(fault), ..merit })
}

fn leaves(played: &Move) -> Statement {
    let safe = safe_replies(played);
    Statement::new(played, Sentence::LeavesSafeMoves { count: safe.len() }, safe)
}

fn leaves_fewer(worse: &Line, better: &Line) -> Option<Finding> {
    let (more, fewer) = (countable_replies(worse)?, countable_replies(better)?);
    let squares = more & worse.opened() & !fewer & !SquareSet::CORNERS;
    let (rank, fault) = if NAMEABLE.contains(&squares.len()) {
        let sentence = Sentence::OpensSafeMoves { squares, count: more.len() };
        (Rank::Shape, Statement::new(worse, sentence, squares))
    } else {
        (if fewer.len() <= 1 { Rank::Shape } else { Rank::Count }, leaves(worse))
    };
    (is_clearly_more(more, fewer) && !better.replies().is_empty())
        .then(|| Finding::both(rank, fault, leaves(better)))
}

fn praise(line: &Line) -> Option<Finding> {
    let safe = safe_moves(line.before, line.side);
    if !safe.contains(line.square) || line.replies().is_empty() {
        return None;
    }
    let leaves_corner = line.replies().meets(SquareSet::CORNERS);
    if safe.len() == 1 && line.before.legal_moves().len() > 1 && !leaves_corner {
        let others = line.before.legal_moves() & !safe;
        return Some(Finding::merit(
            Rank::Reply,
            Statement::new(line, Sentence::OnlySafeMove, others),
        ));
    }
    if safe_replies(line).is_empty() {
        return Some(Finding::merit(Rank::Reply, leaves(line)));
    }
    if let (1, Some(reply)) = (line.replies().len(), line.replies().first()) {
        let merit = Statement::new(line, Sentence::LeavesOneMove { reply }, reply);
        return Some(Finding::merit(Rank::Shape, merit));
    }
    takes_moves_away(line).filter(|it| it.rank > Rank::Count).or_else(|| leaves_fewest(line))
}

/// The other side's moves that rested on discs which the move flips.
fn taken_away(played: &Move) -> SquareSet {
    played.before.moves_for(!played.side) & !played.replies() & played.after.empty_squares()
}

fn takes_moves_away(line: &Line) -> Option<Finding> {
    let squares = taken_away(line);
    let (instead, count) = (line.before.moves_for(!line.side).len(), line.replies().len());
    let merit = Statement::new(line, Sentence::TakesMovesAway { squares, instead, count }, squares);
    let is_felt = is_clearly_more(line.before.moves_for(!line.side), line.replies());
    let rank = if is_felt { Rank::Shape } else { Rank::Count };
    (instead >= count + 2 && count > 0 && (squares & !beside_corners(line.after)).len() >= 2)
        .then(|| Finding::merit(rank, merit))
}

fn leaves_fewest(line: &Line) -> Option<Finding> {
    let (safe, left) = (safe_moves(line.before, line.side), countable_replies(line)?);
    let others =
        Move::all(line.before).filter(|it| it.square != line.square && safe.contains(it.square));
    let (count, instead) = (left.len(), others.map(|it| safe_replies(&it).len()).min()?);
    let merit = Statement::new(line, Sentence::LeavesFewest { count, instead }, left);
    (instead > count + 1).then(|| Finding::merit(Rank::Count, merit))
}

#[cfg(test)]
pub mod tests {
    use crate::coach::tests::*;

    pub fn is_true(said: &Sentence, it: &Evidence) -> Option<bool> {
        let &Evidence { mover, other, ref played, .. } = it;

        Some(match *said {
            Sentence::LeavesSafeMoves { count: left } => {
                left == count(&played.safe_replies()) && it.marks(played.safe_replies())
            }
            Sentence::RunsShort { reply, count: left } => {
                left == count(&it.answer(reply).safe_replies())
            }
            Sentence::OnlySafeMove => played.before.safe_moves(mover) == [played.square],
            Sentence::TakesMovesAway { squares, instead, count: left } => {
                let (had, has) = (played.before.moves(other), played.after.moves(other));
                (count(&had), count(&has)) == (instead, left)
                    && squares
                        .into_iter()
                        .all(|square| had.contains(&square) && !has.contains(&square))
            }
            Sentence::LeavesFewest { count: left, instead } => {
                let others =
                    played.before.safe_moves(mover).into_iter().filter(|&it| it != played.square);
                let fewest = others
                    .map(|square| count(&played.before.play(mover, square).safe_moves(other)))
                    .min();
                left == count(&played.safe_replies()) && fewest == Some(instead)
            }
            Sentence::OpensSafeMoves { squares, count: all } => {
                all == count(&played.safe_replies())
                    && squares == squares & set(played.opened()) & set(played.safe_replies())
            }
            Sentence::LeavesOneMove { reply } => played.after.moves(other) == [reply],
            Sentence::LeavesMoves { count: left, squares } => {
                let moves = played.after.moves(other);
                left == count(&moves) && squares.into_iter().all(|it| moves.contains(&it))
            }
            _ => return None,
        })
    }

    #[test]
    fn the_answer_leaves_few_safe_moves() {
        let board = "
            . . . . . . . .
            . . . . . . . .
            . . . X . . . .
            . . . X X . . .
            . . O O O O . .
            . . . . X . . .
            . . . . . . . .
            . . . . . . . .";
        example(Concept::Mobility, board, "g6d2c6d6b5f4e7g5", "f6e3c3f3c4b4b3d6")
            .says("RunsShort { count: 4, reply: d2 }");
    }
}
