//! A wedge sits between two of the other side's discs on an edge, and wins the corner beyond.

use crate::{
    coach::{Comparison, Family, Finding, Idea, Line, Sentence},
    patterns::edge_opened_by_wedge,
    rules::Color,
};

pub const IDEA: Idea =
    Idea { lesson: "wedge", family: Some((Family::Corners, 2)), worth: [7.4, 4.2, 11.1], find };

fn find(comparison: &Comparison) -> Option<Finding> {
    comparison.for_either_side(wedge).filter(|_| comparison.is_clear_gain())
}

fn wedge(line: &Line, side: Color) -> Option<Finding> {
    let (step, edge) = line.by(side).find_map(|it| Some((it, edge_opened_by_wedge(it)?)))?;
    let (square, reply, other, corner) = (line.first().square, step.square, !side, edge.corner());
    let sentence = match line.number(step) {
        1 => Sentence::WedgesNow { square, other, corner },
        _ => Sentence::Wedges { square, side, reply, other, corner },
    };
    Some(Finding::new(sentence, edge.squares(), line.number(step)))
}

#[cfg(test)]
pub mod tests {
    use crate::coach::tests::*;

    pub fn is_true(said: Sentence, it: &Evidence) -> bool {
        let (Sentence::WedgesNow { square: square @ reply, other, corner }
        | Sentence::Wedges { square, reply, other, corner, .. }) = said
        else {
            return false;
        };
        let grid = it.planned(square, !other, reply).after;
        let beside = neighbours(reply).filter(|disc| line_toward(corner, reply).contains(disc));
        is_on_edge(reply)
            && is_corner(corner)
            && beside.filter(|&disc| grid.at(disc) == Some(other)).count() == 2
            && grid.runs(!other, corner).concat().contains(&line_toward(reply, corner)[0])
    }

    #[test]
    fn a_wedge_opens_a_corner() {
        let board = "
            . . . . . . . .
            O . . . . X . .
            . O O O X . O .
            O O O O O O . .
            O O O O O . . .
            . . O O O . . .
            . . . . O . . .
            . . . . . . . .";
        example(Concept::Wedge, board, "g5f3d2d1b6e1c1a6", "a3c2b6f3a1a6a7b7")
            .says("WedgesNow, other: White, square: a3, corner: a1");
    }
}
