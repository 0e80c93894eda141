//! In the last few squares, the flips of each order of moves can be added up.

use crate::coach::{Comparison, Finding, Idea, Line, Sentence};

pub const IDEA: Idea = Idea { lesson: "counting", family: None, worth: [6.0, 6.0, 12.1], find };

const MOST_EMPTIES: u8 = 6;

fn find(comparison: &Comparison) -> Option<Finding> {
    if comparison.empties() > MOST_EMPTIES {
        return None;
    }
    let (side, other) = (comparison.mover, !comparison.mover);
    let count = |line: &Line| {
        let [own, theirs] =
            [side, other].map(|it| line.by(it).map(|step| step.flipped.len()).sum::<u8>());
        let sentence = Sentence::Count { square: line.first().square, side, other, own, theirs };
        line.end().map(|_| (sentence, i32::from(own) - i32::from(theirs)))
    };
    let ((worse, lesser), (better, greater)) =
        (count(&comparison.worse)?, count(&comparison.better)?);
    let finding = Finding::new(worse, comparison.position.empty_squares(), comparison.empties());
    (greater > lesser).then(|| finding.and(better))
}

#[cfg(test)]
pub mod tests {
    use crate::coach::tests::*;

    pub fn is_true(said: Sentence, it: &Evidence) -> bool {
        let Sentence::Count { square, side, other, own, theirs } = said else { return false };
        let line = it.line(square);
        let flips =
            |side| line.iter().filter(|step| step.side == side).flat_map(Move::flipped).count();
        it.now.all(None).len() <= 6
            && line.last().unwrap().after.is_over()
            && (flips(side), flips(other)) == (own.into(), theirs.into())
    }

    #[test]
    fn the_last_flips_are_added_up() {
        let board = "
            O . . O O O X X
            O O O O O X X O
            O X X O X O O O
            O X O O X O X O
            O O O O O X X O
            O O O O X X X O
            O O X O O X X O
            O O O O O O X O";
        example(Concept::Counting, board, "b1c1", "c1b1")
            .says("Count, own: 3, theirs: 4, own: 5, theirs: 1");
    }
}
