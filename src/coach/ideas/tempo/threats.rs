//! A threat to take a corner gains a tempo too, since it must be answered.

use crate::{
    coach::{Finding, Line, Rank, Sentence, Statement, ideas::corner::SOON},
    patterns::{Move, open_corners, safe_moves},
    rules::SquareSet,
};

fn threats(played: &Move) -> SquareSet {
    open_corners(played.after, played.side) & !open_corners(played.before, played.side)
}

pub fn threatens(line: &Line) -> Option<Finding> {
    let corner = threats(line).first().filter(|_| !line.replies().is_empty())?;
    let merit = Statement::new(line, Sentence::ThreatensCorner { corner }, corner);
    safe_moves(line.before, line.side)
        .contains(line.square)
        .then(|| Finding::merit(Rank::Shape, merit))
}

pub fn misses_threat(worse: &Line, better: &Line) -> Option<Finding> {
    let corner = threats(better).first().filter(|_| threats(worse).is_empty())?;
    let is_won = |line: &Line| line.has(line.side, corner, SOON + 1);
    threatens(better).filter(|_| is_won(better) && !is_won(worse))
}

pub fn allows_threat(worse: &Line, better: &Line) -> Option<Finding> {
    let answer = worse.answer()?;
    let (reply, corner) = (answer.square, threats(answer).first()?);
    let rivals = [better.answer().copied(), better.reply(reply)];
    let is_avoided = rivals.iter().flatten().all(|it| threats(it).is_empty())
        && open_corners(better.after, !better.side).is_empty();
    let fault = Statement::new(worse, Sentence::AllowsThreat { reply, corner }, corner);
    // A threat that is simply met tells little.
    (is_avoided && worse.secures(answer.side, corner, SOON))
        .then(|| Finding::fault(Rank::Cause, fault.then(reply)))
}
