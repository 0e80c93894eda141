//! A quiet move flips only inside discs, and so offers few new replies.

use super::{
    answer::{rank_of_easy, shuts_out},
    flips::{OPEN_EMPTIES, flips_outside, is_plainly_quiet, outside},
    frontier::discs_tucked_in,
};
use crate::{
    coach::{Finding, Idea, Line, Rank, Sentence, Stake, Statement, strongest},
    patterns::{Move, safe_moves},
};

pub const IDEA: Idea = Idea {
    lesson: "quiet-move",
    stake: Stake::Square,
    compare,
    praise,
    measure: Some(discs_tucked_in),
};

/// Later than this, a quiet move is as often the wrong choice as the right one.
const QUIET_EMPTIES: u8 = 24;

fn is_safe_and_quiet(played: &Move) -> bool {
    is_plainly_quiet(played.before, played.side, played.square)
        && safe_moves(played.before, played.side).contains(played.square)
        && played.before.empty_squares().len() >= OPEN_EMPTIES
}

fn compare(worse: &Line, better: &Line) -> Option<Finding> {
    strongest(&[allows, misses], worse, better)
}

fn allows(worse: &Line, better: &Line) -> Option<Finding> {
    let answer = worse.answer().filter(|it| is_safe_and_quiet(it))?;
    let (reply, discs) = (answer.square, answer.flipped);
    let sentence = Sentence::AllowsQuietMove { reply, discs, count: discs.len() };
    let fault = Statement::new(worse, sentence, discs).then(reply);
    let is_avoided = !better.all_replies().any(|it| is_safe_and_quiet(&it));
    let merit = shuts_out(worse, better, reply).filter(|_| is_avoided)?;
    Some(Finding::both(rank_of_easy(worse, better, Rank::Reply), fault, merit))
}

fn misses(worse: &Line, better: &Line) -> Option<Finding> {
    let merit = praise(better)?;
    let is_loud = worse.empties() >= QUIET_EMPTIES
        && outside(worse).meets(!better.flipped)
        && worse.opened().len() >= better.opened().len();
    let rank =
        if worse.replies().len() >= better.replies().len() { merit.rank } else { Rank::Count };
    is_loud.then(|| Finding { rank, fault: Some(flips_outside(worse, better)), ..merit })
}

fn praise(line: &Line) -> Option<Finding> {
    let sentence = Sentence::Quiet { count: line.opened().len() };
    let merit = Statement::new(line, sentence, line.flipped);
    (is_safe_and_quiet(line) && line.opened().len() <= 2)
        .then(|| Finding::merit(Rank::Shape, merit))
}

#[cfg(test)]
pub mod tests {
    use crate::coach::tests::*;

    pub fn is_true(said: &Sentence, it: &Evidence) -> Option<bool> {
        let played = &it.played;

        Some(match *said {
            Sentence::Quiet { count: opened } => {
                played.outside_flips().is_empty() && opened == count(&played.opened())
            }
            Sentence::AllowsQuietMove { reply, discs, count } => {
                let answer = it.answer(reply);
                answer.outside_flips().is_empty()
                    && (discs, count) == (set(answer.flipped()), discs.len())
            }
            _ => return None,
        })
    }

    #[test]
    fn a_loud_move_is_played_for_a_quiet_one() {
        let board = "
            . . . . . . . .
            . . . . . . . .
            . . . O X . . .
            . . O X X . . .
            . . O O X X . .
            . . O . O . . .
            . . . . . . . .
            . . . . . . . .";
        example(Concept::QuietMove, board, "b5d6b4c3b6a3e7f4", "d6d7c3c2b3d2b5f3")
            .says("FlipsOutside { count: 3, discs: [c5, d5], squares: [a4, a6, d6] }");
    }
}
