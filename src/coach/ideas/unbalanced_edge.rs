//! An unbalanced edge is five in a row from one C-square. It is attacked by offering its corner.

use crate::{
    coach::{Finding, Idea, Line, Rank, Sentence, Stake, Statement, only},
    patterns::{unbalanced_edge_attacked, unbalanced_edges, x_square_corner},
};

pub const IDEA: Idea =
    Idea { lesson: "unbalanced-edge", stake: Stake::Squeeze, compare, praise, measure: None };

/// The engine must attack the edge within this many moves, or its shape is not what matters.
const SOON: usize = 8;

fn compare(worse: &Line, better: &Line) -> Option<Finding> {
    only(better, worse, praise)
        .or_else(|| only(worse, better, allows_attack))
        .or_else(|| only(worse, better, makes))
}

fn praise(line: &Line) -> Option<Finding> {
    let edge = unbalanced_edge_attacked(line)?;
    let (corner, gap) = (edge.corner(), edge.c_square());
    let merit = Statement::new(line, Sentence::AttacksEdge { corner, gap }, edge.squares());
    Some(Finding::merit(Rank::Tactic, merit.then(corner).then(gap)).excusing_risk())
}

fn allows_attack(line: &Line) -> Option<Finding> {
    let answer = line.answer()?;
    let edge = unbalanced_edge_attacked(answer)?;
    let (reply, corner, gap) = (answer.square, edge.corner(), edge.c_square());
    let fault =
        Statement::new(line, Sentence::EdgeUnderAttack { reply, corner, gap }, edge.squares());
    Some(Finding::fault(Rank::Reply, fault.then(reply).then(corner).then(gap)))
}

fn makes(line: &Line) -> Option<Finding> {
    let edge =
        unbalanced_edges(line.after, line.side).find(|it| it.squares().contains(line.square))?;
    let mut replies = line.moves().iter().take(SOON).filter(|it| it.side != line.side);
    replies.find(|it| x_square_corner(it.before, it.square) == Some(edge.corner()))?;
    let sentence = Sentence::MakesUnbalancedEdge { gap: edge.c_square() };
    Some(Finding::fault(Rank::Shape, Statement::new(line, sentence, edge.squares())))
}

#[cfg(test)]
pub mod tests {
    use crate::coach::tests::*;

    pub fn is_true(said: &Sentence, it: &Evidence) -> Option<bool> {
        let &Evidence { mover, other, ref played, .. } = it;

        Some(match *said {
            Sentence::AttacksEdge { corner, gap } => {
                played.after.has_five_in_a_row(other, corner, gap)
                    && is_wedge(it.follow_up(corner, gap))
            }
            Sentence::EdgeUnderAttack { reply, corner, gap } => {
                let [.., taken, wedge] = &it.line[..] else { return Some(false) };
                it.answer(reply).after.has_five_in_a_row(mover, corner, gap)
                    && (taken.side, taken.square, wedge.side, wedge.square)
                        == (mover, corner, other, gap)
                    && is_wedge(wedge)
            }
            Sentence::MakesUnbalancedEdge { gap } => {
                neighbours(gap).filter(|&it| is_corner(it)).any(|corner| {
                    played.after.has_five_in_a_row(mover, corner, gap)
                        && !played.before.has_five_in_a_row(mover, corner, gap)
                })
            }
            _ => return None,
        })
    }

    #[test]
    fn the_move_allows_an_attack_on_five_in_a_row() {
        let board = "
            . X X X X X . .
            . . X O X X . .
            X X X X O O O .
            . X X O X O X .
            . X X X X X X X
            . O O O O O . .
            . . . . . . . .
            . . . . . . . .";
        example(Concept::UnbalancedEdge, board, "f7g2e7a6a5d7c8h4", "h2a5c7d7e8d8a4a2")
            .says("EdgeUnderAttack { corner: h1, gap: g1, reply: g2 }");
    }
}
