//! An idea may speak of only one of two moves. A teacher speaks of both, so the coach adds the
//! plainest thing that is true of the other move alone. That is never given as the reason itself.

use std::cmp::Reverse;

use super::{Concept, Line, Rank, Sentence, Statement};
use crate::patterns::{is_corner, open_corners, x_square_corner};

pub fn tells_of_gift(statement: &Statement) -> bool {
    matches!(
        statement.sentence,
        Sentence::GivesCorner { .. }
            | Sentence::XSquareGivesCorner { .. }
            | Sentence::CSquareGivesCorner { .. }
    )
}

/// A corner that only the worse move gives.
pub fn gift(worse: &Line, better: &Line) -> Option<Statement> {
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

/// A corner that only the better move takes.
pub fn corner_taken(worse: &Line, better: &Line) -> Option<Statement> {
    let takes = is_corner(better.square) && !is_corner(worse.square);
    takes.then(|| Concept::Corner.idea().praised(better)?.merit)?
}

pub fn fault(worse: &Line, better: &Line) -> Option<Statement> {
    let findings = Concept::ALL.iter().filter_map(|it| (it.idea().compare)(worse, better));
    // A bare count says nothing without its partner. Of two that rank alike, the earlier comes first.
    let faults = findings.filter(|it| it.fault.is_some() && it.rank > Rank::Count);
    gift(worse, better).or_else(|| faults.min_by_key(|it| Reverse(it.rank))?.fault)
}

/// `told` is the idea that has already had its say.
pub fn merit(worse: &Line, better: &Line, told: Concept) -> Option<Statement> {
    // Praise by these would suggest that the worse move loses a corner, leaves more moves or breaks a wall.
    let misleading = [Concept::Corner, Concept::Mobility, Concept::BreakingAWall, told];
    let ideas = Concept::ALL.iter().filter(|it| !misleading.contains(it)).map(|it| it.idea());
    let findings =
        ideas.filter(|it| it.praised(worse).is_none()).filter_map(|it| it.praised(better));
    findings.min_by_key(|it| Reverse(it.rank))?.merit
}
