//! An idea may speak of only one of two moves. A teacher speaks of both, so the coach adds the
//! plainest thing that is true of the other move alone. That is never given as the reason itself.

use std::cmp::Reverse;

use super::{Concept, Finding, Line, Rank, Sentence, Statement};
use crate::patterns::{is_corner, open_corners};

/// Of two that rank alike, the earlier comes first. A bare count says nothing without its partner.
fn most_telling(findings: impl Iterator<Item = Finding>) -> Option<Finding> {
    findings.filter(|it| it.rank > Rank::Count).min_by_key(|it| Reverse(it.rank))
}

fn gift(worse: &Line, better: &Line) -> Option<Statement> {
    let other = !worse.side;
    let [before, kept] = [worse.before, better.after].map(|it| open_corners(it, other));
    let corner = (open_corners(worse.after, other) & !before & !kept).first()?;
    Some(Statement::new(worse, Sentence::GivesCorner { corner }, corner))
}

/// A corner that only the worse move gives, or only the better takes. A learner sees those first.
pub fn corners(worse: &Line, better: &Line) -> impl Iterator<Item = Statement> {
    let takes = is_corner(better.square) && !is_corner(worse.square);
    let taken = takes.then(|| (Concept::Corner.idea().praise)(better)?.merit).flatten();
    gift(worse, better).into_iter().chain(taken)
}

pub fn fault(worse: &Line, better: &Line) -> Option<Statement> {
    let findings = Concept::ALL.iter().filter_map(|it| (it.idea().compare)(worse, better));
    gift(worse, better).or_else(|| most_telling(findings.filter(|it| it.fault.is_some()))?.fault)
}

/// `told` is the idea that has already had its say.
pub fn merit(worse: &Line, better: &Line, told: Concept) -> Option<Statement> {
    let ideas = Concept::ALL.iter().filter(|&&it| it != told).map(|it| it.idea());
    let findings =
        ideas.filter(|it| it.praised(worse).is_none()).filter_map(|it| it.praised(better));
    findings.min_by_key(|it| Reverse(it.rank))?.merit
}
