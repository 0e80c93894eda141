//! What an idea's file says about it.

use std::cmp::Reverse;

use super::{
    finding::{Finding, Rank},
    line::Line,
    stake::Stake,
};
#[cfg(feature = "tools")]
use crate::engine::ScoredMove;
use crate::rules::{Color, Position};

/// Until this few squares are empty, the game is a fight for moves.
pub const MIDGAME_EMPTIES: u8 = 20;

/// From this few, what matters is who moves last, and no longer who has more moves.
pub const ENDING_EMPTIES: u8 = 10;

/// From this few, a learner can count to the end.
pub const COUNTING_EMPTIES: u8 = 6;

type Compare = fn(&Line, &Line) -> Option<Finding>;

pub struct Idea {
    /// The name of the lesson that teaches it.
    pub lesson: &'static str,
    pub(super) stake: Stake,
    /// Finds how the idea tells a worse move from a better one, which are given in that order.
    pub(super) compare: Compare,
    /// Finds what one move achieves by the idea, for a hint.
    pub(super) praise: fn(&Line) -> Option<Finding>,
    /// How well a side stands by the idea. If there is such a measure, the idea is a game's lesson
    /// only for a side that stood no better over the whole game.
    pub(super) measure: Option<fn(Position, Color) -> i32>,
}

impl Idea {
    /// How the idea tells the two moves apart, if what it is about goes on to matter.
    pub(super) fn reason(&self, worse: &Line, better: &Line) -> Option<Finding> {
        self.contrast(worse, better)
            .filter(|it| it.needs_no_line || self.stake.is_won(worse, better))
    }

    /// How the idea tells the two moves apart, whether or not that goes on to matter.
    pub(super) fn contrast(&self, worse: &Line, better: &Line) -> Option<Finding> {
        // An answer is not what tells them apart if the better line goes on to allow it too.
        let rests_on_answer = |it: &Finding| it.fault.as_ref().is_some_and(|it| it.line.len() == 2);
        let finding = (self.compare)(worse, better);
        let finding = finding.filter(|it| !(rests_on_answer(it) && better.goes_on_with(worse)));
        self.ranked(finding?, better)
    }

    /// What the move achieves, whatever the other moves do.
    pub(super) fn praised(&self, line: &Line) -> Option<Finding> {
        self.ranked((self.praise)(line)?, line)
    }

    /// In the ending, the fight for moves gives way to any other idea. In the last few squares it is over.
    fn ranked(&self, finding: Finding, line: &Line) -> Option<Finding> {
        match line.empties() {
            ..=COUNTING_EMPTIES if self.stake == Stake::Moves => None,
            ..=ENDING_EMPTIES if self.stake == Stake::Moves => {
                Some(Finding { rank: Rank::Count, ..finding })
            }
            _ => Some(finding),
        }
    }
}

#[cfg(feature = "tools")]
impl Idea {
    /// Whether the idea favours `better` over `worse`, whether or not its stake is then won.
    pub fn tells_apart(&self, position: Position, worse: &ScoredMove, better: &ScoredMove) -> bool {
        let lines = Line::of(position, &worse.line).zip(Line::of(position, &better.line));
        lines.is_some_and(|(worse, better)| (self.compare)(&worse, &better).is_some())
    }

    /// Whether the idea has something to say for the move, whatever the other moves do.
    pub fn praises(&self, position: Position, scored: &ScoredMove) -> bool {
        Line::of(position, &scored.line).is_some_and(|line| (self.praise)(&line).is_some())
    }
}

/// For an idea that has nothing to say in a hint.
pub fn no_praise(_: &Line) -> Option<Finding> {
    None
}

/// What ranks highest of all that the `cases` find. Of two that rank alike, the earlier comes first.
pub fn strongest(cases: &[Compare], worse: &Line, better: &Line) -> Option<Finding> {
    cases.iter().filter_map(|find| find(worse, better)).min_by_key(|it| Reverse(it.rank))
}

/// What `find` says of `line`, if it says nothing of `other`.
pub fn only<T>(line: &Line, other: &Line, find: impl Fn(&Line) -> Option<T>) -> Option<T> {
    find(line).filter(|_| find(other).is_none())
}
