//! Early in the game, many discs give the other side many moves, and leave few for oneself.

use super::flips::is_small;
use crate::{
    coach::{Finding, Idea, Line, MIDGAME_EMPTIES, Rank, Sentence, Stake, Statement},
    rules::{Color, Position},
};

pub const IDEA: Idea = Idea {
    lesson: "too-many-discs",
    stake: Stake::Moves,
    compare,
    praise,
    measure: Some(few_discs_early),
};

/// With this many squares empty, the discs on the board say little about the result.
const EARLY: u8 = 30;

fn few_discs_early(position: Position, side: Color) -> i32 {
    if position.empty_squares().len() >= EARLY { -i32::from(position.count(side)) } else { 0 }
}

fn compare(worse: &Line, better: &Line) -> Option<Finding> {
    let is_greedy = worse.empties() >= EARLY
        && worse.flipped.len() >= better.flipped.len() + 3
        && worse.after.count(worse.side) > worse.after.count(!worse.side)
        && worse.replies().len() >= better.replies().len() + 2;
    let say = |it: &Line| {
        let (count, instead) = (it.flipped.len(), it.replies().len());
        Statement::new(it, Sentence::FlipsAndLeaves { count, instead }, it.replies())
    };
    is_greedy.then(|| Finding::both(Rank::Shape, say(worse), say(better)))
}

fn praise(line: &Line) -> Option<Finding> {
    let (discs, squares) = (line.flipped, line.opened());
    let merit = Statement::new(line, Sentence::FlipsOne { discs, squares }, discs | squares);
    (line.empties() >= MIDGAME_EMPTIES && discs.len() == 1 && squares.len() == 2 && is_small(line))
        .then(|| Finding::merit(Rank::Count, merit))
}

#[cfg(test)]
pub mod tests {
    use crate::coach::tests::*;

    pub fn is_true(said: &Sentence, it: &Evidence) -> Option<bool> {
        let &Evidence { other, ref played, .. } = it;
        Some(match *said {
            Sentence::FlipsAndLeaves { count: flips, instead } => {
                (flips, instead) == (count(&played.flipped()), count(&played.after.moves(other)))
            }
            Sentence::FlipsOne { discs, squares } => {
                (discs, squares) == (set(played.flipped()), set(played.opened()))
                    && (discs.len(), squares.len()) == (1, 2)
            }
            _ => return None,
        })
    }

    #[test]
    fn a_big_early_flip_leaves_many_moves() {
        let board = "
            . . . X . . . .
            . . X X . O . .
            O . X X O . . .
            . O O O X . . .
            . O O O X X . .
            . . O O O . . .
            . . . O . . . .
            . . . . . . . .";
        example(Concept::TooManyDiscs, board, "d8f4e7e2b3c1e1f3", "e2f6e7f3b3f4g1f8")
            .says("FlipsAndLeaves { count: 4, instead: 11 }");
    }
}
