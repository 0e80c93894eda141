//! In the last few squares, each order of moves can be counted to the end.

use crate::{
    coach::{COUNTING_EMPTIES, Finding, Idea, Line, Rank, Sentence, Stake, Statement, no_praise},
    rules::SquareSet,
};

pub const IDEA: Idea =
    Idea { lesson: "counting", stake: Stake::Result, compare, praise: no_praise, measure: None };

/// Two longer lines are hard to follow, so any other reason is better.
const EASY_EMPTIES: u8 = 4;

/// The discs that the mover ends with, and the statement of that.
fn counted(line: &Line) -> Option<(u8, Statement)> {
    let end = line.moves().last()?.after;
    let (count, instead) = (end.count(line.side), end.count(!line.side));
    let moves: Vec<_> = line.moves().iter().map(|it| it.square).collect();
    let twice = line.moves().windows(2).filter(|it| it[0].side == it[1].side);
    let squares: SquareSet = twice.map(|it| it[1].square).collect();
    let sentence = Sentence::CountedOut {
        moves: moves.clone(),
        count,
        instead,
        passes: squares.len(),
        squares,
    };
    let statement = Statement { line: moves, ..Statement::new(line, sentence, SquareSet::EMPTY) };
    (line.empties() <= COUNTING_EMPTIES && end.turn().is_none()).then_some((count, statement))
}

fn compare(worse: &Line, better: &Line) -> Option<Finding> {
    let ((fewer, fault), (more, merit)) = (counted(worse)?, counted(better)?);
    let rank = if worse.empties() <= EASY_EMPTIES { Rank::Cause } else { Rank::Count };
    (fewer < more).then(|| Finding::both(rank, fault, merit))
}

#[cfg(test)]
pub mod tests {
    use crate::coach::tests::*;

    pub fn is_true(said: &Sentence, it: &Evidence) -> Option<bool> {
        let &Evidence { mover, other, ref played, .. } = it;

        Some(match *said {
            Sentence::CountedOut { ref moves, count: own, instead, passes, squares } => {
                let line = played.before.walk(mover, moves);
                let after_pass = line.windows(2).filter(|it| it[0].replies().is_empty());
                let end = line.last()?.after;
                end.is_over()
                    && squares == set(after_pass.map(|it| it[1].square))
                    && passes == squares.len()
                    && (own, instead)
                        == (count(&end.all(Some(mover))), count(&end.all(Some(other))))
            }
            _ => return None,
        })
    }

    #[test]
    fn both_orders_are_counted_to_the_end() {
        let board = "
            X X . O O O O .
            X X O O O O . X
            X X X X O O X X
            X X X X O X O X
            X X O O X X O X
            X O O X X O X X
            O O X X X X O X
            O . X O . O . O";
        example(Concept::Counting, board, "g8h1b8e8g2c1", "b8h1e8g8g2c1")
            .says("CountedOut { count: 31, instead: 33, moves: [g8, h1, b8, e8, g2, c1], passes: 0, squares: [] }");
    }
}
