//! The side with more safe moves can wait, until the other has to give something away.

use crate::{
    coach::{Finding, Idea, Line, Rank, Sentence, Stake, Statement},
    patterns::{Move, safe_moves},
    rules::{Color, Position, SquareSet},
};

pub const IDEA: Idea = Idea {
    lesson: "mobility",
    stake: Stake::Moves,
    compare,
    praise,
    measure: Some(safe_move_count),
};

/// A difference of one safe move favours the worse move about as often as the better.
const CLEAR_GAP: u8 = 2;

pub(super) fn safe_move_count(position: Position, side: Color) -> i32 {
    safe_moves(position, side).len().into()
}

fn safe_replies(played: &Move) -> SquareSet {
    safe_moves(played.after, !played.side)
}

fn compare(worse: &Line, better: &Line) -> Option<Finding> {
    leaves_fewer(worse, better).or_else(|| keeps_more(worse, better))
}

fn leaves(played: &Move) -> Statement {
    let safe = safe_replies(played);
    Statement::new(played, Sentence::LeavesSafeMoves { count: safe.len() }, safe)
}

fn leaves_fewer(worse: &Line, better: &Line) -> Option<Finding> {
    let (more, fewer) = (safe_replies(worse).len(), safe_replies(better).len());
    let is_clear = more >= fewer + CLEAR_GAP;
    let is_safe = safe_moves(better.before, better.side).contains(better.square);
    (is_clear && is_safe && !better.replies().is_empty())
        .then(|| Finding::both(Rank::Count, leaves(worse), leaves(better)))
}

fn keeps_more(worse: &Line, better: &Line) -> Option<Finding> {
    let own = |played: &Move| safe_moves(played.after, worse.side);
    let answer = worse.answer()?;
    let replies = better.all_replies().filter(|it| safe_replies(better).contains(it.square));
    let (left, kept) = (own(answer), replies.map(|it| own(&it).len()).min()?);
    let is_clear = (kept >= left.len() + CLEAR_GAP)
        && own(better).len() > own(worse).len()
        && safe_replies(better).len() <= safe_replies(worse).len() + 1
        && !answer.replies().is_empty();
    let fault = Sentence::RunsShort { reply: answer.square, count: left.len() };
    let fault = Statement::new(worse, fault, left).then(answer.square);
    let merit = Statement::new(better, Sentence::KeepsSafeMoves { count: kept }, SquareSet::EMPTY);
    is_clear.then(|| Finding::both(Rank::Count, fault, merit))
}

fn praise(line: &Line) -> Option<Finding> {
    let safe = safe_moves(line.before, line.side);
    if !safe.contains(line.square) || line.replies().is_empty() {
        return None;
    }
    if safe.len() == 1 {
        let others = line.before.legal_moves() & !safe;
        return Some(Finding::merit(
            Rank::Corner,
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
    let (instead, count) = (had.len(), line.replies().len());
    let merit = Statement::new(line, Sentence::TakesMovesAway { squares, instead, count }, squares);
    (instead >= count + 2 && squares.len() >= 2).then(|| Finding::merit(Rank::Shape, merit))
}

fn leaves_fewest(line: &Line) -> Option<Finding> {
    let (safe, left) = (safe_moves(line.before, line.side), safe_replies(line));
    let others =
        Move::all(line.before).filter(|it| it.square != line.square && safe.contains(it.square));
    let (count, instead) = (left.len(), others.map(|it| safe_replies(&it).len()).min()?);
    let merit = Statement::new(line, Sentence::LeavesFewest { count, instead }, left);
    (instead > count).then(|| Finding::merit(Rank::Count, merit))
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
            Sentence::KeepsSafeMoves { count: kept } => played.replies().iter().all(|reply| {
                !played.safe_replies().contains(&reply.square)
                    || count(&reply.safe_replies()) >= kept
            }),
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
