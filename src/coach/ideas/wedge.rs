//! A wedge is a disc between two of the other side's on an edge. It often wins the corner beyond.

use super::answer::shuts_out;
use crate::{
    coach::{Finding, Idea, Line, Rank, Sentence, Stake, Statement, only},
    patterns::{Move, corners_won, edge_opened_by_wedge, wedged_between},
    rules::{Square, SquareSet},
};

pub const IDEA: Idea =
    Idea { lesson: "wedge", stake: Stake::Corners, compare, praise, measure: None };

fn compare(worse: &Line, better: &Line) -> Option<Finding> {
    allows(worse, better)
        .or_else(|| only(better, worse, praise))
        .or_else(|| leaves_gap(worse, better))
}

fn leaves_gap(worse: &Line, better: &Line) -> Option<Finding> {
    let answer = worse.answer().filter(|it| it.square != better.square)?;
    let (reply, beside) = (answer.square, wedged_between(answer)?);
    let fault = Statement::new(worse, Sentence::LeavesGap { reply }, beside).then(reply);
    let is_avoided = better.reply(reply).is_none_or(|it| wedged_between(&it).is_none());
    is_avoided
        .then(|| Finding::fault(Rank::Shape, fault).with_merit(shuts_out(worse, better, reply)))
}

/// The two discs beside a wedge that threatens a corner, that corner, and whether it is then won.
fn wedge(played: &Move) -> Option<(SquareSet, Square, bool)> {
    let corner = edge_opened_by_wedge(played)?.corner();
    Some((wedged_between(played)? | corner.into(), corner, corners_won(played).contains(corner)))
}

fn allows(worse: &Line, better: &Line) -> Option<Finding> {
    let answer = worse.answer()?;
    let (reply, (marks, corner, is_won)) = (answer.square, wedge(answer)?);
    let (rank, sentence) = if is_won {
        (Rank::Tactic, Sentence::WedgeLosesCorner { reply, corner })
    } else {
        (Rank::Reply, Sentence::AllowsWedge { reply, corner })
    };
    let fault = Statement::new(worse, sentence, marks).then(reply);
    let is_avoided = better.reply(reply).and_then(|it| wedge(&it)).is_none();
    is_avoided.then(|| Finding::fault(rank, fault).with_merit(shuts_out(worse, better, reply)))
}

fn praise(line: &Line) -> Option<Finding> {
    let (marks, corner, is_won) = wedge(line)?;
    let (rank, sentence) = if is_won {
        (Rank::Tactic, Sentence::WedgeWinsCorner { corner })
    } else {
        (Rank::Shape, Sentence::Wedges { corner })
    };
    Some(Finding::merit(rank, Statement::new(line, sentence, marks)))
}

#[cfg(test)]
pub mod tests {
    use crate::coach::tests::*;

    pub fn is_true(said: &Sentence, it: &Evidence) -> Option<bool> {
        let &Evidence { mover, other, ref played, .. } = it;

        Some(match *said {
            Sentence::Wedges { corner } => is_wedge(played) && played.after.can_play(mover, corner),
            Sentence::WedgeWinsCorner { corner } => {
                is_wedge(played) && wins_one_of(played, corner.into())
            }
            Sentence::AllowsWedge { reply, corner } => {
                is_wedge(it.answer(reply)) && it.answer(reply).after.can_play(other, corner)
            }
            Sentence::WedgeLosesCorner { reply, corner } => {
                is_wedge(it.answer(reply)) && wins_one_of(it.answer(reply), corner.into())
            }
            Sentence::LeavesGap { reply } => is_wedge(it.answer(reply)),
            _ => return None,
        })
    }

    #[test]
    fn a_wedge_wins_the_corner_against_every_reply() {
        let board = "
            . O . X X X X .
            O . O X X X . .
            O O X O X X X X
            O O O X O X X X
            O O X X X X X X
            O O O X O X X X
            . . . O X X X .
            . . O X . X . .";
        example(Concept::Wedge, board, "b8e8b2g8c7a8b7h2h1h7h8a1", "c7b7a8b8a7e8a1h2h1g2b2c1")
            .says("WedgeLosesCorner { corner: a8, reply: e8 }");
    }
}
