//! A move needs one of the mover's discs at its far end. Flipping that anchor takes the move away.

use super::{
    frontier::{FEW_FLIPS, OPEN_EMPTIES, describe, is_small, outside},
    quiet_move::is_plainly_quiet,
};
use crate::{
    coach::{
        ENDING_EMPTIES, Finding, Idea, Line, MIDGAME_EMPTIES, Rank, Sentence, Stake, Statement,
    },
    patterns::{Move, anchor_flipped, is_corner, safe_moves},
    rules::{Square, SquareSet},
};

pub const IDEA: Idea =
    Idea { lesson: "anchor-disc", stake: Stake::Moves, compare, praise, measure: None };

/// A move that is put off must be played within this many moves, or the order is not what matters.
const SOON: usize = 7;

fn compare(worse: &Line, better: &Line) -> Option<Finding> {
    [leaves, opens, spoils, allows, forgoes].into_iter().find_map(|find| find(worse, better))
}

/// The answer is new, and is easier than the one that the better move allows, or is on its square.
fn opens(worse: &Line, better: &Line) -> Option<Finding> {
    let answer = worse.answer().filter(|it| worse.opened().contains(it.square))?;
    let (reply, discs) = (answer.square, answer.flipped);
    let is_easier = is_plainly_good(answer)
        && better.answer().is_none_or(|it| outside(it).len() > outside(answer).len());
    let fault = Statement::new(worse, Sentence::OpensBestReply { reply, discs }, discs).then(reply);
    let merit = shuts_out(better, reply)?;
    ((is_easier || reply == better.square) && discs.len() <= FEW_FLIPS)
        .then(|| Finding::both(Rank::Cause, fault, merit))
}

fn forgoes(worse: &Line, better: &Line) -> Option<Finding> {
    let next = better.follow_up()?.square;
    gains(better).filter(|_| worse.answer().is_some_and(|it| !it.replies().contains(next)))
}

/// The move leaves the anchor for an easy move of the mover's own.
fn gains(line: &Line) -> Option<Finding> {
    let (reply, after) =
        (line.answer()?.square, line.follow_up().filter(|it| is_plainly_good(it))?);
    let (next, discs) = (after.square, after.flipped);
    let is_new = (line.after.moves_for(line.side) & !line.before.legal_moves()).contains(next);
    let merit = Statement::new(line, Sentence::GainsMove { reply, next, discs }, discs);
    (is_new && discs.len() <= 2 && line.empties() >= OPEN_EMPTIES)
        .then(|| Finding::merit(Rank::Cause, merit.then(reply).then(next)))
}

/// For a fault that rests on `reply`, if the better move leaves no such reply.
pub(super) fn shuts_out(better: &Line, reply: Square) -> Option<Statement> {
    if let Some(anchor) = anchor_flipped(better, reply) {
        return Some(takes_away(better, reply, anchor));
    }
    let sentence = if reply == better.square {
        Sentence::GetsThereFirst
    } else {
        Sentence::ShutsOut { reply }
    };
    (!better.replies().contains(reply)).then(|| Statement::new(better, sentence, reply))
}

fn allows(worse: &Line, better: &Line) -> Option<Finding> {
    let is_costless = |it: &Move| is_plainly_good(it) && it.opened().is_empty();
    let reply = worse.answer().filter(|it| is_costless(it))?.square;
    let fault = Statement::new(worse, Sentence::AllowsCostlessMove { reply }, reply).then(reply);
    let is_avoided = !better.all_replies().any(|it| is_costless(&it));
    Some(Finding::both(Rank::Cause, fault, shuts_out(better, reply).filter(|_| is_avoided)?))
}

/// The better move will not keep. It must be plain why it is wanted: it is small, or the two moves
/// are only in the wrong order.
fn spoils(worse: &Line, better: &Line) -> Option<Finding> {
    let (answer, next) = (worse.answer()?, better.square);
    let merit = if is_small(better) && outside(better).len() <= 1 {
        describe(better)
    } else {
        keeps(better, worse.square).filter(|_| better.has(better.side, worse.square, SOON))?
    };
    let is_gone = answer.square != next && !answer.replies().contains(next);
    let reply = answer.square;
    let fault = if worse.after.moves_for(worse.side).contains(next) {
        Statement::new(worse, Sentence::LosesGoodMove { reply, next }, next).then(reply)
    } else {
        let discs = worse.flipped & better.flipped;
        Statement::new(worse, Sentence::SpoilsOwnMove { next, discs }, discs | next.into())
    };
    is_gone.then(|| Finding::both(Rank::Cause, fault, merit))
}

/// Says that the mover can still play `next` after the line's move and its answer.
pub(super) fn keeps(line: &Line, next: Square) -> Option<Statement> {
    let reply = line.answer().filter(|it| it.replies().contains(next))?.square;
    Some(Statement::new(line, Sentence::KeepsMove { reply, next }, next).then(reply))
}

fn leaves(worse: &Line, better: &Line) -> Option<Finding> {
    let (fault, reply) = (leaves_easy_answer(worse)?, worse.answer()?.square);
    let merit = takes_away(better, reply, anchor_flipped(better, reply)?);
    Some(Finding::both(Rank::Reply, fault, merit))
}

pub(super) fn leaves_easy_answer(line: &Line) -> Option<Statement> {
    let answer = line.answer().filter(|it| is_plainly_good(it) && it.flipped.len() <= FEW_FLIPS)?;
    let (reply, discs) = (answer.square, answer.flipped);
    Some(Statement::new(line, Sentence::LeavesGoodMove { reply, discs }, discs).then(reply))
}

fn is_plainly_good(played: &Move) -> bool {
    safe_moves(played.before, played.side).contains(played.square)
        && outside(played).len() <= 1
        && !is_corner(played.square)
        && played.before.empty_squares().len() >= ENDING_EMPTIES
}

fn takes_away(line: &Line, reply: Square, anchor: Square) -> Statement {
    let marks = [reply, anchor].into_iter().collect::<SquareSet>();
    Statement::new(line, Sentence::FlipsAnchor { reply, anchor }, marks)
}

fn praise(line: &Line) -> Option<Finding> {
    removes(line).or_else(|| gains(line))
}

fn removes(line: &Line) -> Option<Finding> {
    let other = !line.side;
    let threats = safe_moves(line.before, other) & line.after.empty_squares();
    let mut quiet = threats.into_iter().filter(|&it| is_plainly_quiet(line.before, other, it));
    let (reply, anchor) = quiet.find_map(|it| Some((it, anchor_flipped(line, it)?)))?;
    let is_midgame = line.empties() >= MIDGAME_EMPTIES;
    let sentence = Sentence::RemovesQuietMove { reply, anchor };
    let merit = Statement { sentence, ..takes_away(line, reply, anchor) };
    is_midgame.then(|| Finding::merit(Rank::Reply, merit))
}

#[cfg(test)]
pub mod tests {
    use crate::coach::tests::*;

    pub fn is_true(said: &Sentence, it: &Evidence) -> Option<bool> {
        let &Evidence { mover, other, ref played, .. } = it;

        Some(match *said {
            Sentence::LeavesGoodMove { reply, discs } => {
                played.safe_replies().contains(&reply) && discs == set(it.answer(reply).flipped())
            }
            Sentence::GainsMove { reply, next, discs } => {
                !played.before.can_play(mover, next)
                    && played.after.can_play(mover, next)
                    && discs == set(it.follow_up(reply, next).flipped())
            }
            Sentence::OpensBestReply { reply, discs } => {
                played.opened().contains(&reply) && discs == set(it.answer(reply).flipped())
            }
            Sentence::LosesGoodMove { reply, next } => {
                played.after.can_play(mover, next) && !it.answer(reply).after.can_play(mover, next)
            }
            Sentence::SpoilsOwnMove { next, discs } => {
                let needed = set(played.before.runs(mover, next).concat());
                !discs.is_empty()
                    && discs == needed & set(played.flipped())
                    && !played.after.can_play(mover, next)
            }
            Sentence::RemovesQuietMove { reply, anchor } => {
                played.before.is_quiet(other, reply)
                    && is_true(&Sentence::FlipsAnchor { reply, anchor }, it)?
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
    fn a_move_that_spoils_the_good_one_does_not_blame_the_answer() {
        let board = "
            . . . . . . . .
            . . . . . . . .
            . . . . . . . .
            . . X X X . . .
            . . O O O . . .
            . . . . . . . .
            . . . . . . . .
            . . . . . . . .";
        example(Concept::AnchorDisc, board, "e6c3b3e3d3c2b4f6", "d6c3e6d7c6b5d3e3")
            .says("SpoilsOwnMove { discs: [d5], next: d6 }");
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
