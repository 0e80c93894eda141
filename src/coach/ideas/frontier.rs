//! Discs beside empty squares give moves to the other side, and a wall of them gives moves to that
//! side alone.

use crate::{
    coach::{Comparison, Count, Family, Finding, Idea, Sentence, Wants},
    patterns::{Move, frontier, longest_wall},
};

pub const IDEA: Idea =
    Idea { lesson: "quiet-move", family: Some((Family::Moves, 0)), worth: [7.7, 6.0, 9.3], find };

const LEAST_GAIN: f64 = 0.75;
/// With few squares left, nearly every empty one can be reached anyway.
const FEWEST_EMPTIES: u8 = 14;

fn find(comparison: &Comparison) -> Option<Finding> {
    let gain = -comparison.gain(frontier);
    if gain < LEAST_GAIN
        || comparison.empties() < FEWEST_EMPTIES
        || comparison.stable_gain() < 0
        || comparison.mobility_gain() < -2.5
    {
        return None;
    }
    Some(new_wall(comparison).or_else(|| counted(comparison))?.times(gain / 4.0))
}

fn new_wall(comparison: &Comparison) -> Option<Finding> {
    let (worse, better, side) =
        (comparison.worse.first(), comparison.better.first(), comparison.mover);
    let length = |position| longest_wall(position, side).map_or(3, |wall| wall.len());
    let wall = longest_wall(worse.after, side).filter(|wall| wall.meets(worse.flipped))?;
    let sentence =
        Sentence::BuildsWall { worse: worse.square, side, other: !side, count: wall.len() };
    (wall.len() >= length(comparison.position).max(length(better.after)) + 2)
        .then(|| Finding::new(sentence, wall, 1).of_worse_alone())
}

fn counted(comparison: &Comparison) -> Option<Finding> {
    let is_after_reply = |_, step: &Move| step.side != comparison.mover;
    let widest = Count::widest(comparison, (Wants::Fewer, frontier), 2, is_after_reply)?
        .told(comparison.stance);
    let Count { side, number, square, count, alternative, instead, .. } = widest;
    let sentence = if count > instead {
        Sentence::MoreFrontier { square, side, other: !side }
    } else {
        Sentence::LessFrontier { square, side, other: !side }
    };
    Some(widest.finding(sentence).and(Sentence::FrontierFigures {
        number,
        side,
        count,
        alternative,
        instead,
    }))
}

#[cfg(test)]
pub mod tests {
    use crate::coach::tests::*;

    pub fn is_true(said: Sentence, it: &Evidence) -> bool {
        match said {
            Sentence::BuildsWall { side, count, .. } => {
                let is_wall = |grid: Grid| grid.is_wall(side, &it.marked);
                it.marked.len() == usize::from(count)
                    && is_wall(it.worse[0].after)
                    && !is_wall(it.now)
                    && !is_wall(it.better[0].after)
            }
            Sentence::MoreFrontier { square, side, other } => {
                it.suits(square, other) && it.compare(square, side, Grid::frontier).is_gt()
            }
            Sentence::LessFrontier { square, side, .. } => {
                it.suits(square, side) && it.compare(square, side, Grid::frontier).is_lt()
            }
            _ => it.has_figures(said, Grid::frontier),
        }
    }

    #[test]
    fn a_move_can_build_a_wall() {
        let board = "
            . . . . . . . .
            . . . . . . . .
            . . . . . . . .
            . . . O O O O .
            . . . O X . . .
            . . . X X O . .
            . . X . . . . .
            . . . . . . . .";
        example(Concept::Frontier, board, "d3e7f7c6c4c5e8e3", "c4d7c6f5e8b3g6e7")
            .says("BuildsWall, count: 6");
    }

    #[test]
    fn frontier_discs_are_counted_down_the_line() {
        let board = "
            . . . . . . . .
            . . . . . . . .
            . . . . . . . .
            . . . O O O . .
            . . . X X X . .
            . . . . . . . .
            . . . . . . . .
            . . . . . . . .";
        example(Concept::Frontier, board, "f3d6c3g5f6e3f2d3", "e3f6d3e2f3g4e6d6")
            .says("LessFrontier, side: White, count: 3, instead: 5");
    }
}
