//! Stable discs can never be flipped. They spread from a corner along the edges.

use super::answer::shuts_out;
use crate::{
    coach::{COUNTING_EMPTIES, Finding, Idea, Line, Rank, Sentence, Stake, Statement},
    patterns::{Move, is_corner},
    rules::{Color, Position, SquareSet},
};

pub const IDEA: Idea =
    Idea { lesson: "stable", stake: Stake::Corners, compare, praise, measure: Some(stable_count) };

/// Fewer stable discs than this decide little.
const CLEAR_GAP: u8 = 3;

fn stable_count(position: Position, side: Color) -> i32 {
    position.stable_for(side).len().into()
}

fn gained(played: &Move) -> SquareSet {
    played.after.stable_for(played.side) & !played.before.stable_for(played.side)
}

fn compare(worse: &Line, better: &Line) -> Option<Finding> {
    allows(worse, better).or_else(|| misses(worse, better))
}

/// Discs that will keep are no reason to hurry, so the answer must spoil the move that gains them.
fn misses(worse: &Line, better: &Line) -> Option<Finding> {
    let later = worse.answer()?.reply(better.square).map_or(0, |it| gained(&it).len());
    let is_now_or_never = gained(better).len() >= gained(worse).len().max(later) + CLEAR_GAP;
    praise(better).filter(|_| is_now_or_never)
}

fn praise(line: &Line) -> Option<Finding> {
    let gained = gained(line);
    // Discs that the move only shelters are hard to see as a gain.
    let seen = (gained & (line.flipped | line.square.into())).len();
    let merit = Statement::new(line, Sentence::GainsStable { count: gained.len() }, gained);
    let rank = if seen > CLEAR_GAP + 1 { Rank::Reply } else { Rank::Cause };
    (seen >= CLEAR_GAP && !is_corner(line.square) && line.empties() > COUNTING_EMPTIES)
        .then(|| Finding::merit(rank, merit))
}

fn allows(worse: &Line, better: &Line) -> Option<Finding> {
    let answer = worse.answer()?;
    let (reply, lost) = (answer.square, gained(answer));
    let most = better.all_replies().map(|it| gained(&it).len()).max().unwrap_or(0);
    let fault = Statement::new(worse, Sentence::AllowsStable { reply, count: lost.len() }, lost);
    let is_clear =
        lost.len() > most + 2 * CLEAR_GAP && gained(worse).len() <= gained(better).len() + 1;
    let finding = Finding::fault(Rank::Reply, fault.then(reply));
    is_clear.then(|| finding.with_merit(shuts_out(worse, better, reply)))
}

#[cfg(test)]
pub mod tests {
    use crate::coach::tests::*;

    pub fn is_true(said: &Sentence, it: &Evidence) -> Option<bool> {
        let &Evidence { other, ref played, .. } = it;
        let gains = |it: &Move, gained, discs: Vec<_>| {
            let (had, has) = (it.before.stable(it.side), it.after.stable_in_play(it.side));
            gained == count(&discs)
                && discs.iter().all(|disc| has.contains(disc) && !had.contains(disc))
        };
        Some(match *said {
            Sentence::GainsStable { count: gained } => gains(played, gained, it.marked()),
            Sentence::AllowsStable { reply, count: gained } => {
                let mut discs = it.marked();
                discs.retain(|disc| it.answer(reply).after.stable(other).contains(disc));
                gains(it.answer(reply), gained, discs)
            }
            _ => return None,
        })
    }

    #[test]
    fn the_answer_gains_stable_discs() {
        let board = "
            . X . O O O O .
            X . X O O O . .
            X X O X O O O O
            X X X O X O O O
            X X O X O X X O
            X X X X X O O O
            . . . X . . O .
            . . . . . . . .";
        example(Concept::StableDiscs, board, "c1a1f7f8e7d8e8a7", "f7f8e7d8e8b7c7b8")
            .says("AllowsStable { count: 7, reply: a1 }");
    }
}
