//! An idea may speak of only one of two moves, or pass over a corner. A teacher would not, so the
//! coach adds the plainest things that are true of each move. They are never the reason itself.

use std::cmp::Reverse;

use super::{
    Concept, Finding, Line, Rank, Reason, Sentence, Stake, Statement,
    ideas::{corner_can_wait, small_move},
};
use crate::{
    patterns::{is_corner, open_corners, x_square_corner},
    rules::SquareSet,
};

pub fn complete(mut reason: Reason, worse: &Line, better: &Line) -> Reason {
    // A learner sees corners first, so they are told first.
    let warning = corner_at_risk(worse, better).filter(|it| !tells_of(&reason, it));
    reason.faults.splice(..0, warning);
    if reason.faults.is_empty() {
        reason.faults.extend(fault(worse, better));
    }
    let merit = match (is_corner(worse.square), is_corner(better.square)) {
        (false, true) => corner_taken(worse, better).filter(|it| !reason.says(it)),
        (true, false) if !reason.marks().contains(worse.square) => {
            corner_can_wait(better, worse.square)
        }
        _ if says_nothing_for_better(&reason) => merit(worse, better, &reason),
        _ => None,
    };
    reason.merits.extend(merit);
    reason
}

/// A corner that only the worse move leaves open, or that it risks from an X-square.
pub fn corner_at_risk(worse: &Line, better: &Line) -> Option<Statement> {
    gift(worse, better).or_else(|| (Concept::XSquare.idea().compare)(worse, better)?.fault)
}

/// A corner that only the better move takes.
pub fn corner_taken(worse: &Line, better: &Line) -> Option<Statement> {
    let takes = is_corner(better.square) && !is_corner(worse.square);
    Concept::Corner.idea().praised(better).filter(|_| takes)?.merit
}

fn tells_of(reason: &Reason, warning: &Statement) -> bool {
    let says_as_much =
        |it: &Statement| it.shares_corner(warning) && it.line.len() <= warning.line.len();
    reason.rank == Rank::Corner && reason.faults.iter().any(says_as_much)
}

/// A merit that marks only the answer just denies the fault. A long reason has no room for more.
fn says_nothing_for_better(reason: &Reason) -> bool {
    let [fault] = &reason.faults[..] else { return false };
    let only_denies = |it: &Statement| it.marks.len() == 1 && fault.marks.meets(it.marks);
    reason.excuses.is_empty() && reason.merits.iter().all(only_denies)
}

fn gift(worse: &Line, better: &Line) -> Option<Statement> {
    let other = !worse.side;
    let [before, kept] = [worse.before, better.after].map(|it| open_corners(it, other));
    let given = open_corners(worse.after, other) & !kept;
    let corner = (given & !before).first().or((given & !SquareSet::from(better.square)).first())?;
    let sentence = if before.contains(corner) {
        Sentence::IgnoresThreat { corner }
    } else if x_square_corner(worse.before, worse.square) == Some(corner) {
        Sentence::XSquareGivesCorner { corner }
    } else {
        Sentence::GivesCorner { corner }
    };
    Some(Statement::new(worse, sentence, corner))
}

fn fault(worse: &Line, better: &Line) -> Option<Statement> {
    // A count says nothing without its partner, and a threat to a corner is empty unless the corner falls.
    let counts = [Concept::TooManyDiscs, Concept::Mobility, Concept::Counting];
    let ideas = Concept::ALL
        .iter()
        .filter(|it| !counts.contains(it))
        .map(|it| it.idea())
        .filter(|it| it.stake != Stake::Corners);
    let findings = ideas.filter_map(|it| it.contrast(worse, better));
    // Of two that rank alike, the earlier comes first.
    let faults = findings.filter(|it| it.fault.is_some() && it.rank > Rank::Count);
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
    // Denying a move is no merit unless the worse move is answered with it.
    let answer = worse.answer().map(|it| it.square);
    let matters =
        |it: &Finding| it.rank > Rank::Count && (it.denied.is_none() || it.denied == answer);
    let praise = findings.filter(matters).min_by_key(|it| Reverse(it.rank));
    // A square that both sides want needs a word on why.
    praise.map_or_else(|| small_move(better).filter(|_| is_contested), |it| it.merit)
}
