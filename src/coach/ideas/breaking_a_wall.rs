//! Breaking a wall hands back the moves that it had cost its owner.

use crate::{
    coach::{Comparison, Family, Finding, Idea, Sentence},
    patterns::walls,
};

pub const IDEA: Idea =
    Idea { lesson: "walls", family: Some((Family::Moves, 1)), worth: [6.4, 7.8, 9.5], find };

const FEWEST_EMPTIES: u8 = 14;

fn find(comparison: &Comparison) -> Option<Finding> {
    if comparison.empties() < FEWEST_EMPTIES
        || comparison.mobility_gain() < 0.5
        || comparison.stable_gain() < 0
    {
        return None;
    }
    let (worse, better, other) =
        (comparison.worse.first(), comparison.better.first(), !comparison.mover);
    walls(comparison.position, other).find_map(|wall| {
        let count = (worse.opened() & wall.neighbours()).len();
        let holds = worse.flipped.meets(wall)
            && !better.flipped.meets(wall)
            && count >= 2
            && count > better.opened().len();
        let sentence = Sentence::BreaksWall { worse: worse.square, other, count };
        holds.then(|| Finding::new(sentence, wall, 1).of_worse_alone())
    })
}

#[cfg(test)]
pub mod tests {
    use crate::coach::tests::*;

    pub fn is_true(said: Sentence, it: &Evidence) -> bool {
        let Sentence::BreaksWall { other, count, .. } = said else { return false };
        let cuts = |step: &Move| step.flipped().iter().any(|disc| it.marked.contains(disc));
        let is_there = |&reply: &Square| neighbours(reply).any(|disc| it.marked.contains(&disc));
        it.now.is_wall(other, &it.marked)
            && cuts(&it.worse[0])
            && !cuts(&it.better[0])
            && it.worse[0].opened().into_iter().filter(is_there).count() == usize::from(count)
    }

    #[test]
    fn flipping_through_a_wall_opens_moves() {
        let board = "
            . . . . . . . .
            . . . . . . . .
            . . . . . . . .
            O . . O O O . .
            . O . O O O O O
            X X O O O O . .
            . . . O . . . .
            . . . O . . . .";
        example(Concept::BreakingAWall, board, "g6c7h4h3c5c4g3f3", "b4c4b3c2b2a2d3b7")
            .says("BreaksWall, count: 4");
    }
}
