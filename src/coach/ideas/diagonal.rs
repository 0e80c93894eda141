//! A side that holds a long diagonal can play its X-square, and give no corner.

use super::{
    answer::{shuts_out, threat_to},
    corner::SOON,
};
use crate::{
    coach::{ENDING_EMPTIES, Finding, Idea, Line, Rank, Sentence, Stake, Statement},
    patterns::{
        corners_opened_by_cut, corners_won, diagonal_to, held_corner, open_corners, opened_safe,
    },
};

pub const IDEA: Idea =
    Idea { lesson: "diagonal", stake: Stake::Timing, compare, praise, measure: None };

fn compare(worse: &Line, better: &Line) -> Option<Finding> {
    let does_the_same = !corners_opened_by_cut(worse).is_empty() || held_corner(worse).is_some();
    let allowed = allows(worse, better);
    match praise(better).filter(|_| !does_the_same) {
        Some(merit) => Some(Finding { fault: allowed.and_then(|it| it.fault), ..merit }),
        None => allowed.or_else(|| is_cut(worse, better)),
    }
}

fn praise(line: &Line) -> Option<Finding> {
    cuts(line).or_else(|| holds(line))
}

fn holds(line: &Line) -> Option<Finding> {
    let corner = held_corner(line).filter(|_| open_corners(line.after, !line.side).is_empty())?;
    let count = opened_safe(line).len();
    let say = |sentence| Statement::new(line, sentence, diagonal_to(corner));
    // The move must not sound safe if the diagonal is about to be cut.
    let merit = match threat_to(line, corner) {
        None => say(Sentence::HoldsDiagonal { corner, count }),
        Some(cut)
            if count == 0
                && corners_opened_by_cut(&cut).contains(corner)
                && !corners_won(&cut).contains(corner) =>
        {
            say(Sentence::DiagonalBuysTime { corner, reply: cut.square }).then(cut.square)
        }
        Some(_) => return None,
    };
    let lasts = count <= 1 && !line.replies().is_empty() && !line.has(!line.side, corner, SOON);
    lasts.then(|| Finding::merit(Rank::Shape, merit).excusing_risk())
}

fn cuts(line: &Line) -> Option<Finding> {
    let corner = corners_opened_by_cut(line).first().filter(|&it| line.has(line.side, it, SOON))?;
    let merit = Statement::new(line, Sentence::CutsDiagonal { corner }, diagonal_to(corner));
    Some(Finding::merit(Rank::Shape, merit))
}

fn is_cut(worse: &Line, better: &Line) -> Option<Finding> {
    let (corner, answer) = (held_corner(worse)?, worse.answer()?);
    let reply = answer.square;
    let fault =
        Statement::new(worse, Sentence::DiagonalIsCut { reply, corner }, diagonal_to(corner));
    let is_lost =
        worse.secures(answer.side, corner, SOON) && !better.has(answer.side, corner, SOON);
    (corners_opened_by_cut(answer).contains(corner) && is_lost && held_corner(better).is_none())
        .then(|| Finding::fault(Rank::Corner, fault.then(reply)))
}

fn allows(worse: &Line, better: &Line) -> Option<Finding> {
    let answer = worse.answer()?;
    let corner = held_corner(answer).filter(|&it| !answer.replies().contains(it))?;
    let reply = answer.square;
    let fault =
        Statement::new(worse, Sentence::AllowsDiagonal { reply, corner }, diagonal_to(corner));
    let is_avoided = better.reply(reply).and_then(|it| held_corner(&it)).is_none();
    let lasts = worse.empties() > ENDING_EMPTIES && !worse.has(worse.side, corner, SOON);
    let finding = Finding::fault(Rank::Reply, fault.then(reply));
    (is_avoided && lasts).then(|| finding.with_merit(shuts_out(worse, better, reply)))
}

#[cfg(test)]
pub mod tests {
    use crate::coach::tests::*;

    pub fn is_true(said: &Sentence, it: &Evidence) -> Option<bool> {
        let &Evidence { mover, other, ref played, .. } = it;

        Some(match *said {
            Sentence::HoldsDiagonal { corner, count } => {
                it.is_x_square_of(corner)
                    && count == (set(played.opened()) & set(played.safe_replies())).len()
                    && !played.after.is_on_diagonal(other, corner)
                    && !it.gives(corner)
                    && !played.replies().is_empty()
            }
            Sentence::CutsDiagonal { corner } => {
                !played.before.is_on_diagonal(mover, corner)
                    && played.after.is_on_diagonal(mover, corner)
                    && played.after.can_play(mover, corner)
            }
            Sentence::AllowsDiagonal { reply, corner } => {
                let after = it.answer(reply).after;
                played.after.x_square_corner(reply) == Some(corner)
                    && !after.is_on_diagonal(mover, corner)
                    && !after.can_play(mover, corner)
            }
            Sentence::DiagonalIsCut { reply, corner }
            | Sentence::DiagonalBuysTime { reply, corner } => {
                let after = it.answer(reply).after;
                it.is_x_square_of(corner)
                    && !played.after.is_on_diagonal(other, corner)
                    && after.is_on_diagonal(other, corner)
                    && after.can_play(other, corner)
            }
            _ => return None,
        })
    }

    #[test]
    fn the_move_lets_the_diagonal_go() {
        let board = "
            . . . . . . . .
            . . . O O O . .
            X . O O O O O O
            X X X X X X X X
            X O O O X O X X
            X X O O O O O O
            X . X X O O . .
            . . X X . O . .";
        example(Concept::Diagonal, board, "e1b2b3c2g8h8e8b8", "e8b8g7h8g8h7d1g2")
            .says("AllowsDiagonal { corner: a1, reply: b2 }");
    }
}
