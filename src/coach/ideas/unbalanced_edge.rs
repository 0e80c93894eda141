//! An unbalanced edge is weak. Offering the corner beside its gap wins a wedge, and the far corner.

use crate::{
    coach::{Comparison, Family, Finding, Idea, Line, Sentence},
    patterns::{Move, unbalanced_edge_attacked, unbalanced_edges, x_square_corner},
    rules::Color,
};

pub const IDEA: Idea = Idea {
    lesson: "unbalanced-edge",
    family: Some((Family::Corners, 2)),
    worth: [6.0, 5.2, 7.5],
    find,
};

fn find(comparison: &Comparison) -> Option<Finding> {
    let finding = comparison.for_either_side(attacked).or_else(|| made(comparison));
    finding.filter(|_| comparison.is_clear_gain() && comparison.stable_gain() >= 0)
}

fn attacked(line: &Line, side: Color) -> Option<Finding> {
    let (step, edge) =
        line.by(side).take(2).find_map(|it| Some((it, unbalanced_edge_attacked(it)?)))?;
    let (square, reply, other) = (line.first().square, step.square, !side);
    let (corner, gap) = (edge.corner(), edge.c_square());
    let finding = |sentence| Finding::new(sentence, edge.squares(), line.number(step));
    Some(match line.number(step) {
        1 => {
            finding(Sentence::AttacksEdgeNow { square, side, other, corner, gap }).excusing(corner)
        }
        _ => finding(Sentence::AttacksEdge { square, reply, side, other, corner, gap }),
    })
}

fn made(comparison: &Comparison) -> Option<Finding> {
    let ((worse, _), side, other) = (comparison.squares(), comparison.mover, !comparison.mover);
    let unbalanced = |step: &Move| unbalanced_edges(step.after, side);
    let edge = unbalanced(comparison.worse.first()).find(|it| it.squares().contains(worse))?;
    let is_avoided = comparison.better.near().iter().flat_map(unbalanced).all(|it| it != edge);
    let attacks = |it: &Move| x_square_corner(it.before, it.square) == Some(edge.corner());
    let sentence = Sentence::UnbalancesEdge { worse, side, other, gap: edge.c_square() };
    (is_avoided && comparison.worse.by(other).any(attacks))
        .then(|| Finding::new(sentence, edge.squares(), 1).of_worse_alone())
}

#[cfg(test)]
pub mod tests {
    use crate::coach::tests::*;

    pub fn is_true(said: Sentence, it: &Evidence) -> bool {
        match said {
            Sentence::UnbalancesEdge { side, other, gap, .. } => {
                let corner = neighbours(gap).find(|&square| is_corner(square)).unwrap();
                let is_attack = |step: &Move| {
                    step.side == other && step.before.x_square_corner(step.square) == Some(corner)
                };
                it.worse[0].after.has_five_in_a_row(side, corner, gap)
                    && !it.better[0].after.has_five_in_a_row(side, corner, gap)
                    && it.worse.iter().any(is_attack)
            }
            Sentence::AttacksEdgeNow { square: square @ reply, side, other, corner, gap }
            | Sentence::AttacksEdge { square, reply, side, other, corner, gap } => {
                let grid = it.planned(square, side, reply).after;
                grid.x_square_corner(reply) == Some(corner)
                    && grid.has_five_in_a_row(other, corner, gap)
                    && grid.play(other, corner).can_play(side, gap)
            }
            _ => false,
        }
    }

    #[test]
    fn an_x_square_attacks_five_in_a_row() {
        let board = "
            X X X X X X . .
            O O O X X X . X
            X O X X X X O X
            X O O O X X X X
            X O O O O X X X
            X X X O O X X X
            . O O O O O . .
            . O O O O . . .";
        example(Concept::UnbalancedEdge, board, "a8g7h7h8g2h1g1a7", "f8g1h1g2a8h7g7a7")
            .says("AttacksEdge, side: White, reply: g7, corner: h8, gap: h7");
    }

    #[test]
    fn a_move_makes_five_in_a_row() {
        let board = "
            X X X X X . . .
            O O O X X X . .
            X O O O X X X X
            X X O O O X X X
            X X X O O X X X
            X X X X O O O X
            X . X O O O O .
            . X X X X X . .";
        example(Concept::UnbalancedEdge, board, "h7a8g8h8b7g2f1g1", "h8a8h7b7h2g2g1f1")
            .says("UnbalancesEdge, gap: h2");
    }
}
