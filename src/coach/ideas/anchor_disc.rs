//! A move needs one of the mover's discs at its far end. Flipping that anchor takes the move away.

use super::{
    answer::{is_denied, is_plainly_good, keeps, leaves_easy_answer, rank_of_easy, shuts_out},
    flips::{FEW_FLIPS, describe, is_plainly_quiet, is_small, outside},
};
use crate::{
    coach::{Finding, Idea, Line, MIDGAME_EMPTIES, Rank, Sentence, Stake, Statement, strongest},
    patterns::{Move, anchor_flipped, safe_moves},
};

pub const IDEA: Idea =
    Idea { lesson: "anchor-disc", stake: Stake::Moves, compare, praise, measure: None };

fn compare(worse: &Line, better: &Line) -> Option<Finding> {
    strongest(&[leaves, opens, allows, misorders], worse, better)
}

/// The answer is new, and is easier than the one that the better move allows, or is on its square.
fn opens(worse: &Line, better: &Line) -> Option<Finding> {
    let answer = worse.answer().filter(|it| worse.opened().contains(it.square))?;
    let (reply, discs) = (answer.square, answer.flipped);
    let is_easier = is_plainly_good(answer)
        && better.answer().is_none_or(|it| outside(it).len() > outside(answer).len());
    let fault = Statement::new(worse, Sentence::OpensBestReply { reply, discs }, discs).then(reply);
    let merit = shuts_out(worse, better, reply)?;
    ((is_easier || reply == better.square) && discs.len() <= FEW_FLIPS)
        .then(|| Finding::both(rank_of_easy(worse, better, Rank::Shape), fault, merit))
}

fn allows(worse: &Line, better: &Line) -> Option<Finding> {
    let is_costless = |it: &Move| is_plainly_good(it) && it.opened().is_empty();
    let reply = worse.answer().filter(|it| is_costless(it))?.square;
    let fault = Statement::new(worse, Sentence::AllowsCostlessMove { reply }, reply).then(reply);
    let is_avoided = !better.all_replies().any(|it| is_costless(&it));
    Some(Finding::both(
        rank_of_easy(worse, better, Rank::Shape),
        fault,
        shuts_out(worse, better, reply).filter(|_| is_avoided)?,
    ))
}

/// The better move will not keep. It must be plain why it is wanted: it is small, or the other
/// order gets both moves.
fn misorders(worse: &Line, better: &Line) -> Option<Finding> {
    let (answer, next) = (worse.answer()?, better.square);
    let (reply, safe) = (answer.square, safe_moves(worse.before, worse.side));
    let is_left = worse.after.moves_for(worse.side).contains(next);
    let fault = if is_left {
        Statement::new(worse, Sentence::LosesGoodMove { reply, next }, next).then(reply)
    } else {
        let discs = worse.flipped & better.flipped;
        Statement::new(worse, Sentence::SpoilsOwnMove { next, discs }, discs | next.into())
    };
    let is_gone = reply != next && !answer.replies().contains(next) && safe.contains(next);
    let is_cheap = is_small(better) && outside(better).len() <= 1 && better.opened().len() <= 1;
    let merit = if is_left && is_cheap {
        describe(better)?
    } else {
        let is_kept = (safe & better.after.moves_for(better.side)).contains(worse.square);
        keeps(better, worse.square).filter(|_| is_kept)?
    };
    is_gone.then(|| Finding::both(Rank::Count, fault, merit))
}

fn leaves(worse: &Line, better: &Line) -> Option<Finding> {
    let (fault, reply) = (leaves_easy_answer(worse)?, worse.answer()?.square);
    let merit = anchor_flipped(better, reply).and(shuts_out(worse, better, reply))?;
    Some(Finding::both(rank_of_easy(worse, better, Rank::Reply), fault, merit))
}

fn praise(line: &Line) -> Option<Finding> {
    let (before, other) = (line.before, !line.side);
    let removed = before.moves_for(other).into_iter().filter(|&it| it != line.square);
    let removed = removed.filter_map(|it| Some((it, anchor_flipped(line, it)?)));
    let easy = removed.filter(|it| is_denied(line, it.0));
    let (reply, anchor) = easy.max_by_key(|it| is_plainly_quiet(before, other, it.0))?;
    let discs = before.board_for(other).flips(reply);
    let marks = discs | reply.into() | anchor.into();
    let merit = Statement::new(line, Sentence::RemovesEasyMove { reply, anchor, discs }, marks);
    let rank = if is_plainly_quiet(before, other, reply) { Rank::Reply } else { Rank::Cause };
    (line.empties() >= MIDGAME_EMPTIES).then(|| Finding::merit(rank, merit).denying(reply))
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
            Sentence::RemovesEasyMove { reply, anchor, discs } => {
                discs == set(played.before.runs(other, reply).concat())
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
