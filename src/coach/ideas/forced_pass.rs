//! A side with no move must pass, and the other side then plays twice running.

use crate::{
    coach::{COUNTING_EMPTIES, Finding, Idea, Line, Rank, Sentence, Stake, Statement, only},
    patterns::Move,
    rules::SquareSet,
};

pub const IDEA: Idea =
    Idea { lesson: "forced-pass", stake: Stake::Squeeze, compare, praise, measure: None };

fn compare(worse: &Line, better: &Line) -> Option<Finding> {
    let finding = only(better, worse, praise).or_else(|| only(worse, better, allows));
    // In the last few squares, the count shows whether a pass helps.
    finding.filter(|_| worse.empties() > COUNTING_EMPTIES)
}

/// With one square left after it, a pass is only a part of the counting.
fn forces_pass(played: &Move) -> bool {
    played.forces_pass() && played.after.empty_squares().len() > 1
}

fn praise(line: &Line) -> Option<Finding> {
    let merit = Statement::new(line, Sentence::ForcesPass, SquareSet::EMPTY);
    forces_pass(line).then(|| Finding::merit(Rank::Corner, merit))
}

fn allows(line: &Line) -> Option<Finding> {
    let reply = line.answer().filter(|it| forces_pass(it))?.square;
    let fault = Statement::new(line, Sentence::MustPass { reply }, reply).then(reply);
    Some(Finding::fault(Rank::Reply, fault))
}

#[cfg(test)]
pub mod tests {
    use crate::coach::tests::*;

    pub fn is_true(said: &Sentence, it: &Evidence) -> Option<bool> {
        let played = &it.played;

        Some(match *said {
            Sentence::ForcesPass => played.replies().is_empty() && !played.after.is_over(),
            Sentence::MustPass { reply } => {
                it.answer(reply).replies().is_empty() && !it.answer(reply).after.is_over()
            }
            _ => return None,
        })
    }

    #[test]
    fn the_answer_leaves_no_move() {
        let board = "
            . X . O O O O .
            X O O O O O . X
            X X O X O O X X
            X X X O O X O X
            X X O O X X O X
            X O O X X O X X
            O O X X X X X X
            O . X O . O . .";
        example(Concept::ForcedPass, board, "g2b8e8a1g8c1h1h8", "a1h8b8h1e8g8g2c1")
            .says("MustPass { reply: b8 }");
    }
}
