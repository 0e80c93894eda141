//! A C-square is on the edge beside an empty corner. A disc there can be attacked along the edge.

use super::corner::{SOON, corners_given, corners_held};
use crate::{
    coach::{Finding, Idea, Line, MIDGAME_EMPTIES, Rank, Sentence, Stake, Statement, no_praise},
    patterns::{Edge, Move, c_square_corner, corners_won, empty_corner_beside},
};

pub const IDEA: Idea = Idea {
    lesson: "c-square",
    stake: Stake::Corners,
    compare,
    praise: no_praise,
    measure: Some(corners_held),
};

fn compare(worse: &Line, better: &Line) -> Option<Finding> {
    is_attacked(worse, better).or_else(|| stands_alone(worse, better))
}

fn stands_alone(worse: &Line, better: &Line) -> Option<Finding> {
    let corner = c_square_corner(worse.before, worse.square)?;
    let edge = Edge::through(worse.square).next()?.squares();
    let is_needless = worse.empties() >= MIDGAME_EMPTIES
        && edge & !worse.after.empty_squares() == worse.square.into()
        && empty_corner_beside(better.before, better.square).is_none();
    let fault = Statement::new(worse, Sentence::LoneCSquare { corner }, corner);
    is_needless.then(|| Finding::fault(Rank::Shape, fault))
}

fn is_attacked(worse: &Line, better: &Line) -> Option<Finding> {
    let (corner, other) = (c_square_corner(worse.before, worse.square)?, !worse.side);
    let say = |sentence| Statement::new(worse, sentence, corner);
    let flips_it = |it: &Move| it.after.board_for(other).flips(corner).contains(worse.square);
    if corners_given(worse, better).contains(corner) && flips_it(worse) {
        return Some(Finding::fault(Rank::Corner, say(Sentence::CSquareGivesCorner { corner })));
    }
    let answer = worse.answer().filter(|it| flips_it(it) && !flips_it(worse))?;
    let reply = answer.square;
    let (rank, sentence) = if corners_won(answer).contains(corner) {
        (Rank::Corner, Sentence::CSquareLosesCorner { reply, corner })
    } else {
        (Rank::Reply, Sentence::CSquareUnderAttack { reply, corner })
    };
    (!better.has(other, corner, SOON)).then(|| Finding::fault(rank, say(sentence).then(reply)))
}

#[cfg(test)]
pub mod tests {
    use crate::coach::tests::*;

    pub fn is_true(said: &Sentence, it: &Evidence) -> Option<bool> {
        let &Evidence { other, ref played, .. } = it;
        let can_flip_it = |last: &Move, corner| {
            is_corner(corner)
                && is_on_edge(played.square)
                && neighbours(corner).any(|it| it == played.square)
                && last.after.runs(other, corner).concat().contains(&played.square)
        };
        Some(match *said {
            Sentence::CSquareGivesCorner { corner } => can_flip_it(played, corner),
            Sentence::CSquareLosesCorner { reply, corner } => {
                can_flip_it(it.answer(reply), corner)
                    && wins_one_of(it.answer(reply), corner.into())
            }
            Sentence::CSquareUnderAttack { reply, corner } => can_flip_it(it.answer(reply), corner),
            Sentence::LoneCSquare { corner } => {
                let rest = line_toward(corner, played.square).into_iter().skip(1).chain([corner]);
                is_corner(corner)
                    && is_on_edge(played.square)
                    && rest.map(|it| played.after.at(it)).eq([None; 7])
            }
            _ => return None,
        })
    }

    #[test]
    fn a_c_square_is_flipped_for_the_corner() {
        let board = "
            . . . O O O O .
            . . O O O O . .
            X O O X O . . .
            O X X X X X . .
            O X O X X X X .
            . O X X X X . .
            . . . X . . . .
            . . . . . . . .";
        example(Concept::CSquare, board, "a2a1a6c7a7f3b7g4", "a6d8c7f3e7g6g4f7")
            .says("CSquareGivesCorner { corner: a1 }");
    }
}
