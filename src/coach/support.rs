//! An idea may speak of only one of two moves, or pass over a corner. A teacher would not, so the
//! coach adds the plainest things that are true of each move. They are never the reason itself.

use std::cmp::Reverse;

use super::{Concept, Line, Rank, Reason, Sentence, Stake, Statement, ideas::corner_can_wait};
use crate::{
    patterns::{is_corner, open_corners, x_square_corner},
    rules::SquareSet,
};

pub fn complete(mut reason: Reason, worse: &Line, better: &Line) -> Reason {
    let shown: SquareSet = reason.faults.iter().flat_map(|it| it.marks).collect();
    // A learner sees corners first, so they come first.
    let is_told = |gift: &Statement| {
        shown.meets(gift.marks & SquareSet::CORNERS) && reason.rank == Rank::Corner
    };
    let x_square = || (Concept::XSquare.idea().compare)(worse, better)?.fault;
    reason.faults.splice(..0, gift(worse, better).or_else(x_square).filter(|it| !is_told(it)));
    if reason.faults.is_empty() {
        reason.faults.extend(fault(worse, better));
    }
    let is_about = |square| reason.merits.iter().any(|it| it.marks.contains(square));
    // A merit that marks only the answer just denies the fault, and says nothing for the move itself.
    let only_denies = reason.merits.iter().all(|it| it.marks.len() == 1 && shown.meets(it.marks));
    if is_corner(better.square) && !is_corner(worse.square) && reason.concept != Concept::Corner {
        reason.merits.extend(Concept::Corner.idea().praised(better).and_then(|it| it.merit));
    } else if is_corner(worse.square) && !is_corner(better.square) && !is_about(worse.square) {
        reason.merits.extend(corner_can_wait(better, worse.square));
    } else if only_denies && reason.excuse.is_none() && reason.faults.len() == 1 {
        reason.merits.extend(merit(worse, better, &reason));
    }
    reason
}

/// A corner that only the worse move gives.
fn gift(worse: &Line, better: &Line) -> Option<Statement> {
    let other = !worse.side;
    let [before, kept] = [worse.before, better.after].map(|it| open_corners(it, other));
    let corner = (open_corners(worse.after, other) & !before & !kept).first()?;
    let sentence = if x_square_corner(worse.before, worse.square) == Some(corner) {
        Sentence::XSquareGivesCorner { corner }
    } else {
        Sentence::GivesCorner { corner }
    };
    Some(Statement::new(worse, sentence, corner))
}

fn fault(worse: &Line, better: &Line) -> Option<Statement> {
    // A threat to a corner is empty unless the corner goes on to fall.
    let ideas = Concept::ALL.iter().map(|it| it.idea()).filter(|it| it.stake != Stake::Corners);
    let findings = ideas.filter_map(|it| (it.compare)(worse, better));
    // A count says nothing without its partner. Of two that rank alike, the earlier comes first.
    let faults = findings.filter(|it| it.fault.is_some() && it.rank > Rank::Cause);
    faults.min_by_key(|it| Reverse(it.rank))?.fault
}

/// Praise that the worse move does not earn too, and that repeats nothing of the `reason`.
fn merit(worse: &Line, better: &Line, reason: &Reason) -> Option<Statement> {
    // Praise by these would suggest that the worse move loses a corner, leaves more moves or breaks a wall.
    let misleading = [Concept::Corner, Concept::Mobility, Concept::BreakingAWall, reason.concept];
    // Once the other side is said to play the square, it is plain that both sides want it.
    let is_contested = reason.faults.iter().any(|it| it.line.get(1) == Some(&better.square));
    let is_news =
        |it: &&Concept| !(misleading.contains(it) || is_contested && **it == Concept::KeySquare);
    let ideas = Concept::ALL.iter().filter(is_news).map(|it| it.idea());
    let findings =
        ideas.filter(|it| it.praised(worse).is_none()).filter_map(|it| it.praised(better));
    findings.filter(|it| it.rank > Rank::Count).min_by_key(|it| Reverse(it.rank))?.merit
}
