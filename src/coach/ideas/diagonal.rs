//! Holding all of a long diagonal makes its X-square safe, until the diagonal is cut.

use crate::{
    coach::{Comparison, Family, Finding, Idea, Line, Sentence},
    patterns::{corners_opened_by_cut, diagonal_to, held_corner},
    rules::Color,
};

pub const IDEA: Idea =
    Idea { lesson: "diagonal", family: Some((Family::Corners, 2)), worth: [4.3, 4.1, 6.1], find };

fn find(comparison: &Comparison) -> Option<Finding> {
    let cut = comparison.for_either_side(cut).filter(|_| comparison.corner_gain() > 0);
    cut.or_else(|| comparison.for_either_side(held))
        .filter(|_| comparison.is_clear_gain() && comparison.stable_gain() >= 0)
}

fn held(line: &Line, side: Color) -> Option<Finding> {
    let step = line.by(side).next()?;
    let (square, reply, other) = (line.first().square, step.square, !side);
    let corner = held_corner(step).filter(|&corner| !line.offers(other, corner))?;
    let finding = |sentence| Finding::new(sentence, diagonal_to(corner), line.number(step));
    Some(match line.number(step) {
        1 => finding(Sentence::HoldsDiagonalNow { square, other, corner }).excusing(corner),
        _ => finding(Sentence::HoldsDiagonal { square, side, reply, other, corner }),
    })
}

fn cut(line: &Line, side: Color) -> Option<Finding> {
    let step = line.by(side).next()?;
    let (square, reply, other) = (line.first().square, step.square, !side);
    let corner =
        corners_opened_by_cut(step).into_iter().find(|&it| line.takes(side, it).is_some())?;
    let sentence = match line.number(step) {
        1 => Sentence::CutsDiagonalNow { square, side, other, corner },
        _ => Sentence::CutsDiagonal { square, side, reply, other, corner },
    };
    Some(Finding::new(sentence, diagonal_to(corner), line.number(step)))
}

#[cfg(test)]
pub mod tests {
    use crate::coach::tests::*;

    pub fn is_true(said: Sentence, it: &Evidence) -> bool {
        match said {
            Sentence::HoldsDiagonalNow { square: square @ reply, other, corner }
            | Sentence::HoldsDiagonal { square, reply, other, corner, .. } => {
                let grid = it.planned(square, !other, reply).after;
                grid.x_square_corner(reply) == Some(corner)
                    && !grid.is_on_diagonal(other, corner)
                    && !can_soon(it.line(square), other, corner)
            }
            Sentence::CutsDiagonalNow { square: square @ reply, side, corner, .. }
            | Sentence::CutsDiagonal { square, reply, side, corner, .. } => {
                let cut = it.planned(square, side, reply);
                !cut.before.is_on_diagonal(side, corner)
                    && cut.after.is_on_diagonal(side, corner)
                    && !cut.before.can_play(side, corner)
                    && soon(it.line(square), side, corner).is_some()
            }
            _ => false,
        }
    }

    #[test]
    fn cutting_the_diagonal_wins_the_corner() {
        let board = "
            . X X X X . . .
            . . O O . X O .
            O O X O X O X X
            . O O O O O . .
            . . O O O . . .
            . . . . . . . .
            . . . . . . . .
            . . . . . . . .";
        example(Concept::Diagonal, board, "e6d6g4f5g6f1e2h2", "f5e2f6e6h1g4g5g6")
            .says("CutsDiagonalNow, side: Black, square: f5, corner: h1");
    }

    #[test]
    fn holding_the_diagonal_makes_an_x_square_safe() {
        let board = "
            . . . . . . . .
            . . X X X . . .
            . . X X X . . X
            X X X X X X X .
            . . X X X X X .
            . . X X X X X X
            . . O O O X . .
            . . . O X O . .";
        example(Concept::Diagonal, board, "c8b8b6a6a5a7a8b7", "b7b6b8f2b5b3b2c1")
            .says("HoldsDiagonalNow, other: White, square: b7, corner: a8");
    }
}
