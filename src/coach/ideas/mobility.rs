//! The side with more safe moves can wait, until the other has to give something away.

use std::ops::RangeInclusive;

use crate::{
    coach::{Finding, Idea, Line, Rank, Sentence, Stake, Statement},
    patterns::{Move, safe_moves},
    rules::{Color, Position, Square, SquareSet},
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

/// A difference of two moves favours the worse move about as often as the better.
fn is_clearly_more(more: SquareSet, fewer: SquareSet) -> bool {
    more.len() >= fewer.len() + 3
}

pub(super) fn safe_move_count(position: Position, side: Color) -> i32 {
    safe_moves(position, side).len().into()
}

fn safe_replies(played: &Move) -> SquareSet {
    safe_moves(played.after, !played.side)
}

fn compare(worse: &Line, better: &Line) -> Option<Finding> {
    let findings =
        [starves, keeps_more, leaves_fewer].into_iter().filter_map(|find| find(worse, better));
    findings.max_by_key(|it| it.rank)
}

/// The answer leaves no safe move at all, and the better move keeps some.
fn starves(worse: &Line, better: &Line) -> Option<Finding> {
    let say = |line: &Line| {
        let answer = line.answer().filter(|it| !it.replies().is_empty())?;
        let (reply, left) = (answer.square, safe_replies(answer));
        let sentence = Sentence::RunsShort { reply, count: left.len() };
        Some((left, Statement::new(line, sentence, left).then(reply)))
    };
    let ((none, fault), (some, merit)) = (say(worse)?, say(better)?);
    (none.is_empty() && some.len() > 1).then(|| Finding::both(Rank::Shape, fault, merit))
}

fn leaves(played: &Move) -> Statement {
    let safe = safe_replies(played);
    Statement::new(played, Sentence::LeavesSafeMoves { count: safe.len() }, safe)
}

fn leaves_fewer(worse: &Line, better: &Line) -> Option<Finding> {
    let (more, fewer) = (safe_replies(worse), safe_replies(better));
    let squares = more & worse.opened() & !fewer & !SquareSet::CORNERS;
    let (rank, fault) = if NAMEABLE.contains(&squares.len()) {
        let sentence = Sentence::OpensSafeMoves { squares, count: more.len() };
        (Rank::Cause, Statement::new(worse, sentence, squares))
    } else {
        (Rank::Count, leaves(worse))
    };
    (is_clearly_more(more, fewer) && !better.replies().is_empty())
        .then(|| Finding::both(rank, fault, leaves(better)))
}

fn keeps_more(worse: &Line, better: &Line) -> Option<Finding> {
    let safe = |reply, count| Sentence::RunsShort { reply, count };
    let legal = |reply, count| Sentence::LeftWithMoves { reply, count };
    let gives_no_more = safe_replies(better).len() <= safe_replies(worse).len() + 1;
    let own_safe = |line: &Line| Some(safe_moves(line.answer()?.after, line.side).len());
    keeps_more_of(safe_moves, safe, worse, better)
        .or_else(|| keeps_more_of(Position::moves_for, legal, worse, better))
        .filter(|_| gives_no_more && own_safe(better) >= own_safe(worse))
}

/// Counts the mover's `moves` after each line's answer. The gap must already show before it.
fn keeps_more_of(
    moves: fn(Position, Color) -> SquareSet,
    sentence: impl Fn(Square, u8) -> Sentence,
    worse: &Line,
    better: &Line,
) -> Option<Finding> {
    let own = |played: &Move| moves(played.after, worse.side);
    let say = |line: &Line, answer: &Move| {
        let (reply, left) = (answer.square, own(answer));
        Statement::new(line, sentence(reply, left.len()), left).then(reply)
    };
    let (harsh, mild) = (worse.answer().filter(|it| !it.replies().is_empty())?, better.answer()?);
    let is_clear = is_clearly_more(own(mild), own(harsh)) && own(better).len() > own(worse).len();
    let squares = safe_moves(worse.before, worse.side)
        & own(mild)
        & harsh.after.empty_squares()
        & !harsh.replies();
    let is_wanted =
        better.moves().iter().any(|it| it.side == better.side && squares.contains(it.square));
    if is_clear && is_wanted && NAMEABLE.contains(&squares.len()) {
        let name =
            |line: &Line, sentence, reply| Statement::new(line, sentence, squares).then(reply);
        let fault =
            name(worse, Sentence::LosesMoves { reply: harsh.square, squares }, harsh.square);
        let merit = name(better, Sentence::KeepsMoves { reply: mild.square, squares }, mild.square);
        return Some(Finding::both(Rank::Cause, fault, merit));
    }
    is_clear.then(|| Finding::both(Rank::Count, say(worse, harsh), say(better, mild)))
}

fn praise(line: &Line) -> Option<Finding> {
    let safe = safe_moves(line.before, line.side);
    if !safe.contains(line.square) || line.replies().is_empty() {
        return None;
    }
    if safe.len() == 1 && line.before.legal_moves().len() > 2 {
        let others = line.before.legal_moves() & !safe;
        return Some(Finding::merit(
            Rank::Reply,
            Statement::new(line, Sentence::OnlySafeMove, others),
        ));
    }
    if safe_replies(line).is_empty() {
        return Some(Finding::merit(Rank::Reply, leaves(line)));
    }
    takes_moves_away(line).or_else(|| leaves_fewest(line))
}

fn takes_moves_away(line: &Line) -> Option<Finding> {
    let had = line.before.moves_for(!line.side);
    let squares = had & !line.replies() & line.after.empty_squares();
    let beside_corners = (line.after.empty_squares() & SquareSet::CORNERS).neighbours();
    let (instead, count) = (had.len(), line.replies().len());
    let merit = Statement::new(line, Sentence::TakesMovesAway { squares, instead, count }, squares);
    (is_clearly_more(had, line.replies()) && (squares & !beside_corners).len() >= 2)
        .then(|| Finding::merit(Rank::Shape, merit))
}

fn leaves_fewest(line: &Line) -> Option<Finding> {
    let (safe, left) = (safe_moves(line.before, line.side), safe_replies(line));
    let others =
        Move::all(line.before).filter(|it| it.square != line.square && safe.contains(it.square));
    let (count, instead) = (left.len(), others.map(|it| safe_replies(&it).len()).min()?);
    let merit = Statement::new(line, Sentence::LeavesFewest { count, instead }, left);
    (instead > count && (count <= FEW || instead > count + 1))
        .then(|| Finding::merit(Rank::Count, merit))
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
            Sentence::LeftWithMoves { reply, count: left } => {
                left == count(&it.answer(reply).after.moves(mover))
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
            Sentence::LosesMoves { reply, squares } => squares.into_iter().all(|square| {
                played.before.can_play(mover, square)
                    && !it.answer(reply).after.can_play(mover, square)
            }),
            Sentence::KeepsMoves { reply, squares } => {
                squares.into_iter().all(|square| it.answer(reply).after.can_play(mover, square))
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
