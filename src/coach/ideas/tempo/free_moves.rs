//! A free move is one that only the mover has. It will keep, so playing it early wastes a tempo.

use super::TEMPO_EMPTIES;
use crate::{
    coach::{
        Finding, Line, MIDGAME_EMPTIES, Rank, Sentence, Statement,
        ideas::{
            answer::{corner_can_wait, keeps},
            corner::SOON,
            flips::outside,
        },
    },
    patterns::{c_square_corner, is_corner, opened_safe, safe_moves},
    rules::SquareSet,
};

/// Says that the worse move could have waited, if it is safe and only the mover has it.
fn could_wait(worse: &Line, better: &Line) -> Option<Statement> {
    let theirs = worse.before.moves_for(!worse.side) | better.replies();
    let free = safe_moves(worse.before, worse.side) & !theirs;
    free.contains(worse.square)
        .then(|| Statement::new(worse, Sentence::SpendsFreeMove, SquareSet::EMPTY))
}

/// A move that only the mover has will keep, so one that both sides have comes first.
pub fn spends(worse: &Line, better: &Line) -> Option<Finding> {
    let (before, mover, next) = (worse.before, worse.side, worse.square);
    let fault = could_wait(worse, better)?;
    let is_cheap = opened_safe(worse).len() <= 1 && outside(worse).len() <= 1;
    let is_worth_keeping =
        is_cheap && c_square_corner(before, next).is_none() || better.has(mover, next, SOON);
    let is_urgent =
        (safe_moves(before, mover) & safe_moves(before, !mover)).contains(better.square);
    let reply = better.answer().filter(|it| it.replies().contains(next))?.square;
    let merit = Statement::new(better, Sentence::SharedMoveFirst { reply, next }, next).then(reply);
    let is_race = !worse.answer()?.replies().contains(better.square);
    let is_plain = is_cheap && is_race && worse.empties() <= TEMPO_EMPTIES;
    let rank = if is_plain { Rank::Cause } else { Rank::Count };
    (is_worth_keeping && is_urgent).then(|| Finding::both(rank, fault, merit))
}

/// The better line plays the same move later. Until late in the game, that is a coincidence.
pub fn plays_too_soon(worse: &Line, better: &Line) -> Option<Finding> {
    let (fault, merit) = (could_wait(worse, better)?, keeps(better, worse.square)?);
    let is_put_off = better.has(worse.side, worse.square, SOON) && !is_corner(worse.square);
    (is_put_off && worse.empties() <= MIDGAME_EMPTIES)
        .then(|| Finding::both(Rank::Count, fault, merit))
}

/// A corner that will keep is a free move too.
pub fn hurries(worse: &Line, better: &Line) -> Option<Finding> {
    let corner = Some(worse.square).filter(|&it| is_corner(it) && !is_corner(better.square))?;
    let fault = Statement::new(worse, Sentence::SpendsCorner, SquareSet::EMPTY);
    let merit = corner_can_wait(better, corner)?;
    Some(Finding::both(Rank::Cause, fault, merit))
}
