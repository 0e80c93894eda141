//! Early in the game, many discs give the other side many moves, and leave few for oneself.

use super::frontier::is_small;
use crate::{
    coach::{Finding, Idea, Line, MIDGAME_EMPTIES, Rank, Sentence, Stake, Statement},
    rules::{Color, Position, SquareSet},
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

/// The sixteen squares in the middle of the board.
const CENTRE: SquareSet = SquareSet(0x0000_3c3c_3c3c_0000);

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
    is_greedy.then(|| Finding::both(Rank::Cause, say(worse), say(better)))
}

fn praise(line: &Line) -> Option<Finding> {
    let discs = line.flipped;
    let (rank, sentence) =
        if line.empties() >= EARLY && !(discs | line.square.into()).meets(!CENTRE) {
            (Rank::Cause, Sentence::StaysCentral { discs })
        } else if line.empties() >= MIDGAME_EMPTIES && discs.len() == 1 {
            (Rank::Count, Sentence::FlipsOne { discs })
        } else {
            return None;
        };
    is_small(line).then(|| Finding::merit(rank, Statement::new(line, sentence, discs)))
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
            Sentence::StaysCentral { discs } => {
                let is_central = |it: Square| neighbours(it).all(|it| neighbours(it).count() == 8);
                set(played.flipped()) == discs && is_central(played.square)
            }
            Sentence::FlipsOne { discs } => set(played.flipped()) == discs && discs.len() == 1,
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
