//! The Stoner trap holds a diagonal from its X-square, and then attacks a weak edge.

use crate::{
    coach::{Comparison, Family, Finding, Idea, Line, Sentence},
    patterns::{held_corner, stoner_trap},
    rules::Color,
};

pub const IDEA: Idea = Idea {
    lesson: "stoner-trap",
    family: Some((Family::Corners, 2)),
    worth: [6.0, 6.3, 9.5],
    find,
};

fn find(comparison: &Comparison) -> Option<Finding> {
    comparison
        .for_either_side(trap)
        .filter(|_| comparison.is_clear_gain() && comparison.stable_gain() >= 0)
}

fn trap(line: &Line, side: Color) -> Option<Finding> {
    line.by(side).zip(line.by(side).skip(1)).find_map(|(bait, attack)| {
        let edge = stoner_trap(held_corner(bait)?, attack)?;
        let (square, anchor, reply) = (line.first().square, bait.square, attack.square);
        let sentence = Sentence::StonerTrap { square, side, other: !side, anchor, reply };
        Some(Finding::new(sentence, edge.squares() | anchor.into(), line.number(attack)))
    })
}

#[cfg(test)]
pub mod tests {
    use crate::coach::tests::*;

    pub fn is_true(said: Sentence, it: &Evidence) -> bool {
        let Sentence::StonerTrap { square, side, other, anchor, reply } = said else {
            return false;
        };
        let [bait, attack] = [anchor, reply].map(|step| it.planned(square, side, step).after);
        let loses_corner =
            |answer| attack.play(other, answer).moves(side).into_iter().any(is_corner);
        bait.x_square_corner(anchor).is_some_and(|corner| !bait.is_on_diagonal(other, corner))
            && is_on_edge(reply)
            && attack.moves(other).into_iter().all(loses_corner)
    }

    #[test]
    fn the_attack_on_the_edge_cannot_be_met() {
        let board = "
            . . . . . . . .
            . . . X . O . .
            . . X . X O O O
            . . . O O X X .
            . . O O O O X X
            . . . X O O X X
            . . . O . O . X
            . . O . . . . .";
        example(Concept::StonerTrap, board, "e2g2e7h4c4d3c6h8", "e7c7f8e8c6d3b4c4")
            .says("StonerTrap, side: White, anchor: g2, reply: h4");
    }
}
