//! A corner can never be flipped. It is given away, won, passed up or defended.

use super::answer::shuts_out;
use crate::{
    coach::{Finding, Idea, Line, Rank, Sentence, Stake, Statement, only},
    patterns::{
        Move, anchor_flipped, corners_won, is_corner, open_corners, unbalanced_edge_attacked,
        wedged_between,
    },
    rules::{Color, Position, SquareSet},
};

pub const IDEA: Idea =
    Idea { lesson: "corners", stake: Stake::Corners, compare, praise, measure: Some(corners_held) };

/// The engine must take a corner within this many moves, or keep it in hand, or the corner is not what matters.
pub(super) const SOON: usize = 6;

pub(super) fn corners_held(position: Position, side: Color) -> i32 {
    (position.discs(side) & SquareSet::CORNERS).len().into()
}

fn compare(worse: &Line, better: &Line) -> Option<Finding> {
    gives(worse, better)
        .or_else(|| only(worse, better, loses).filter(|_| !loses_the_same(worse, better)))
        .or_else(|| passes_up(worse, better))
        .or_else(|| {
            wins(better).filter(|_| !(corners_won(better) & !corners_won(worse)).is_empty())
        })
}

fn praise(line: &Line) -> Option<Finding> {
    takes(line).or_else(|| wins(line)).or_else(|| defends(line))
}

/// A corner that the other side can take after the worse move and not after the better, and
/// for which the mover gets nothing back.
pub(super) fn corners_given(worse: &Line, better: &Line) -> SquareSet {
    let other = !worse.side;
    let given = open_corners(worse.after, other) & !open_corners(better.after, other);
    let matters =
        |&corner: &_| worse.secures(other, corner, SOON) && !better.has(other, corner, SOON);
    let is_paid_for =
        worse.follow_up().is_some_and(|it| wedged_between(it).is_some() || is_corner(it.square))
            || unbalanced_edge_attacked(worse).is_some();
    given.into_iter().filter(|corner| matters(corner) && !is_paid_for).collect()
}

fn gives(worse: &Line, better: &Line) -> Option<Finding> {
    let corner = corners_given(worse, better).into_iter().find(|&it| it != better.square)?;
    let sentence = if open_corners(worse.before, !worse.side).contains(corner) {
        Sentence::IgnoresThreat { corner }
    } else {
        Sentence::GivesCorner { corner }
    };
    let stops_it = || anchor_flipped(better, corner).and(shuts_out(worse, better, corner));
    let merit = takes(better).and_then(|it| it.merit).or_else(stops_it);
    Some(Finding::fault(Rank::Corner, Statement::new(worse, sentence, corner)).with_merit(merit))
}

fn loses(line: &Line) -> Option<Finding> {
    let answer = line.answer()?;
    let won = corners_won(answer) & !open_corners(line.before, answer.side);
    let corner = won.into_iter().find(|&corner| line.has(answer.side, corner, SOON))?;
    let sentence = Sentence::LosesCorner { reply: answer.square, corner };
    Some(Finding::fault(Rank::Corner, Statement::new(line, sentence, corner).then(answer.square)))
}

fn loses_the_same(worse: &Line, better: &Line) -> bool {
    let both = worse.answer().and_then(|answer| Some((answer, better.reply(answer.square)?)));
    both.is_some_and(|(one, other)| corners_won(one) == corners_won(&other))
}

/// A corner that will keep is no reason to hurry, so the answer must take it away.
fn passes_up(worse: &Line, better: &Line) -> Option<Finding> {
    let (merit, corner) = (only(better, worse, takes)?, better.square);
    let closes = |it: &&Move| !open_corners(it.after, worse.side).contains(corner);
    let answer = worse.answer().filter(closes)?;
    let sentence = Sentence::CornerSlipsAway { reply: answer.square, corner };
    let fault = Statement::new(worse, sentence, corner).then(answer.square);
    Some(Finding { fault: Some(fault), ..merit })
}

fn takes(line: &Line) -> Option<Finding> {
    // Nobody can see that a disc far from the edges is stable.
    let gained =
        line.after.stable_for(line.side) & !line.before.stable_for(line.side) & SquareSet::EDGES;
    let merit = Statement::new(line, Sentence::TakesCorner { count: gained.len() }, gained);
    is_corner(line.square).then(|| Finding::merit(Rank::Corner, merit))
}

fn wins(line: &Line) -> Option<Finding> {
    let won = corners_won(line) & !open_corners(line.before, line.side);
    let corner = won.into_iter().find(|&corner| line.has(line.side, corner, SOON))?;
    Some(Finding::merit(
        Rank::Corner,
        Statement::new(line, Sentence::WinsCorner { corner }, corner),
    ))
}

fn defends(line: &Line) -> Option<Finding> {
    let corner = open_corners(line.before, !line.side).first()?;
    let merit = Statement::new(line, Sentence::DefendsCorner { corner }, corner);
    open_corners(line.after, !line.side).is_empty().then(|| Finding::merit(Rank::Corner, merit))
}

#[cfg(test)]
pub mod tests {
    use crate::coach::tests::*;

    pub fn is_true(said: &Sentence, it: &Evidence) -> Option<bool> {
        let &Evidence { mover, other, ref played, .. } = it;

        Some(match *said {
            Sentence::TakesCorner { count: gained } => {
                let stable = played.after.stable_in_play(mover);
                is_corner(played.square)
                    && gained == count(&it.marked())
                    && it.marked().iter().all(|disc| stable.contains(disc))
            }
            Sentence::GivesCorner { corner } => {
                it.gives(corner) && !played.before.can_play(other, corner)
            }
            Sentence::IgnoresThreat { corner } => {
                it.gives(corner) && played.before.can_play(other, corner)
            }
            Sentence::DefendsCorner { corner } => {
                !it.gives(corner) && played.before.can_play(other, corner)
            }
            Sentence::LosesCorner { reply, corner } => wins_one_of(it.answer(reply), corner.into()),
            Sentence::WinsCorner { corner } => wins_one_of(played, corner.into()),
            Sentence::CornerSlipsAway { reply, corner } => {
                played.before.can_play(mover, corner)
                    && !it.answer(reply).after.can_play(mover, corner)
            }
            _ => return None,
        })
    }

    #[test]
    fn the_move_opens_a_corner() {
        let board = "
            . . . O . . . .
            . . O O O X . .
            X . O O O . . .
            . X X X O . . .
            . X X X O O . .
            . . X X X . . .
            . . . X . . . .
            . . . . . . . .";
        example(Concept::Corner, board, "b2a1f3f4g6g5b3b1", "f6e7g4d8f4f3c7b3")
            .says("GivesCorner { corner: a1 }");
    }
}
