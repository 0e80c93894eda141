//! A move needs one of the mover's discs at its far end. Flipping that anchor takes the move away.

use super::quiet_move::is_plainly_quiet;
use crate::{
    coach::{
        ENDING_EMPTIES, Finding, Idea, Line, MIDGAME_EMPTIES, Rank, Sentence, Stake, Statement,
    },
    patterns::{Move, anchor_flipped, frontier_flips, is_corner, safe_moves},
    rules::{Square, SquareSet},
};

pub const IDEA: Idea =
    Idea { lesson: "anchor-disc", stake: Stake::Moves, compare, praise, measure: None };

fn compare(worse: &Line, better: &Line) -> Option<Finding> {
    [leaves, spoils, opens, allows].into_iter().find_map(|find| find(worse, better))
}

fn opens(worse: &Line, better: &Line) -> Option<Finding> {
    let answer = worse.answer().filter(|it| is_plainly_good(it))?;
    let reply = answer.square;
    let is_new = worse.opened().contains(reply)
        && !better.replies().contains(reply)
        && worse.replies().len() >= better.replies().len();
    let discs = answer.flipped;
    let fault = Statement::new(worse, Sentence::OpensBestReply { reply, discs }, discs).then(reply);
    let outside = |it: &Move| frontier_flips(it.before, it.side, it.square).len();
    let stands_out =
        reply == better.square || better.answer().is_none_or(|it| outside(it) > outside(answer));
    let rank = if stands_out { Rank::Cause } else { Rank::Count };
    (is_new && discs.len() <= 3)
        .then(|| Finding::fault(rank, fault).with_merit(shuts_out(better, reply)))
}

/// For a fault that rests on `reply`, if the better move leaves no such reply.
pub(super) fn shuts_out(better: &Line, reply: Square) -> Option<Statement> {
    let sentence = if reply == better.square {
        Sentence::GetsThereFirst
    } else {
        Sentence::ShutsOut { reply }
    };
    (!better.replies().contains(reply)).then(|| Statement::new(better, sentence, reply))
}

fn allows(worse: &Line, better: &Line) -> Option<Finding> {
    let answer = worse.answer().filter(|it| is_plainly_good(it) && it.opened().is_empty())?;
    let reply = answer.square;
    let fault = Statement::new(worse, Sentence::AllowsCostlessMove { reply }, reply).then(reply);
    Some(Finding::both(Rank::Cause, fault, shuts_out(better, reply)?))
}

/// The two moves are in the wrong order: the better one will not keep, and the worse one would.
fn spoils(worse: &Line, better: &Line) -> Option<Finding> {
    let (answer, next) = (worse.answer()?, better.square);
    let merit = keeps(better, worse.square)?;
    let is_gone = answer.square != next && !answer.replies().contains(next);
    let fault = Statement::new(worse, Sentence::LosesGoodMove { reply: answer.square, next }, next);
    is_gone.then(|| Finding::both(Rank::Cause, fault.then(answer.square), merit))
}

/// Says that the mover can still play `next` after the line's move and its answer.
pub(super) fn keeps(line: &Line, next: Square) -> Option<Statement> {
    let reply = line.answer().filter(|it| it.replies().contains(next))?.square;
    Some(Statement::new(line, Sentence::KeepsMove { reply, next }, next).then(reply))
}

fn leaves(worse: &Line, better: &Line) -> Option<Finding> {
    let answer = worse.answer().filter(|it| is_plainly_good(it))?;
    let reply = answer.square;
    let anchor = anchor_flipped(better, reply)?;
    let fault = Statement::new(worse, Sentence::LeavesGoodMove { reply }, reply).then(reply);
    Some(Finding::both(Rank::Reply, fault, takes_away(better, reply, anchor)))
}

fn is_plainly_good(played: &Move) -> bool {
    safe_moves(played.before, played.side).contains(played.square)
        && frontier_flips(played.before, played.side, played.square).len() <= 1
        && !is_corner(played.square)
        && played.before.empty_squares().len() >= ENDING_EMPTIES
}

fn takes_away(line: &Line, reply: Square, anchor: Square) -> Statement {
    let marks = [reply, anchor].into_iter().collect::<SquareSet>();
    Statement::new(line, Sentence::FlipsAnchor { reply, anchor }, marks)
}

fn praise(line: &Line) -> Option<Finding> {
    let other = !line.side;
    let threats = safe_moves(line.before, other) & line.after.empty_squares();
    let mut quiet = threats.into_iter().filter(|&it| is_plainly_quiet(line.before, other, it));
    let (reply, anchor) = quiet.find_map(|it| Some((it, anchor_flipped(line, it)?)))?;
    let is_midgame = line.empties() >= MIDGAME_EMPTIES;
    is_midgame.then(|| Finding::merit(Rank::Reply, takes_away(line, reply, anchor)))
}

#[cfg(test)]
pub mod tests {
    use crate::coach::tests::*;

    pub fn is_true(said: &Sentence, it: &Evidence) -> Option<bool> {
        let &Evidence { mover, other, ref played, .. } = it;

        Some(match *said {
            Sentence::LeavesGoodMove { reply } => {
                played.safe_replies().contains(&it.answer(reply).square)
            }
            Sentence::OpensBestReply { reply, discs } => {
                played.opened().contains(&reply) && discs == set(it.answer(reply).flipped())
            }
            Sentence::LosesGoodMove { reply, next } => {
                played.before.can_play(mover, next) && !it.answer(reply).after.can_play(mover, next)
            }
            Sentence::FlipsAnchor { reply, anchor } => {
                played.before.rests_on(other, reply, anchor)
                    && played.flipped().contains(&anchor)
                    && !played.after.can_play(other, reply)
            }
            Sentence::ShutsOut { reply } => !played.after.can_play(other, reply),
            Sentence::AllowsCostlessMove { reply } => it.answer(reply).opened().is_empty(),
            Sentence::KeepsMove { reply, next } => {
                played.before.can_play(mover, next) && it.answer(reply).after.can_play(mover, next)
            }
            Sentence::GetsThereFirst => it.marks([played.square]),
            _ => return None,
        })
    }

    #[test]
    fn the_answer_takes_the_good_move_away() {
        let board = "
            . . . . . . . .
            . . . . . . . .
            . . . X . . . .
            . . . X X . . .
            . . O O O . . .
            . . . . . . . .
            . . . . . . . .
            . . . . . . . .";
        example(Concept::AnchorDisc, board, "b6f3f6f5g6e3f4g5", "e6f5f6e3c3f3c4b4")
            .says("LosesGoodMove { next: e6, reply: f3 }");
    }
}
