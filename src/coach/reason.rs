//! Why one move is better than another. Of the ideas that tell the two apart, the coach gives the
//! one that ranks highest.

use std::cmp::Reverse;

use super::{Concept, Finding, Judgement, Line, Rank, Statement, risk, support};
use crate::{
    engine::ScoredMove,
    rules::{Position, Square, SquareSet},
};

#[derive(Clone, Debug)]
pub struct Reason {
    pub concept: Concept,
    pub(super) rank: Rank,
    /// What is wrong with the worse move.
    pub(super) faults: Vec<Statement>,
    /// What is right with the better one.
    pub(super) merits: Vec<Statement>,
    /// Why the better move is right though it is an X-square or gives a corner.
    pub(super) excuses: Vec<Statement>,
}

impl Reason {
    pub(super) fn new(concept: Concept, finding: Finding, excuses: &[Statement]) -> Self {
        let Finding { rank, fault, merit, excuses_risk, .. } = finding;
        let (faults, merits) = (Vec::from_iter(fault), Vec::from_iter(merit));
        let is_said = |excuse| excuses_risk && merits.iter().any(|it| it.shares_corner(excuse));
        let excuses = excuses.iter().filter(|it| !is_said(it)).cloned().collect();
        Self { concept, rank, faults, merits, excuses }
    }

    /// The highest in rank comes first, and of two that rank alike, the earlier idea.
    pub(super) fn all(better: &Line, find: impl Fn(Concept) -> Option<Finding>) -> Vec<Self> {
        let excuses = risk::excuses(better);
        let reason = |&concept: &Concept| Some(Self::new(concept, find(concept)?, &excuses));
        let mut reasons: Vec<_> = Concept::ALL.iter().filter_map(reason).collect();
        reasons.sort_by_key(|it| Reverse(it.rank));
        reasons
    }

    /// Every idea that favours `better` over `worse`, the highest in rank first.
    pub fn all_between(position: Position, worse: &ScoredMove, better: &ScoredMove) -> Vec<Self> {
        match (Line::of(position, &worse.line), Line::of(position, &better.line)) {
            (Some(worse), Some(better)) if worse.square != better.square => {
                Self::all(&better, |concept| concept.idea().reason(&worse, &better))
            }
            _ => Vec::new(),
        }
    }

    /// The reason that ranks highest, with a word on both moves where there is one. `None` for a move
    /// that is right, or that nothing visible explains.
    pub fn against(position: Position, judgement: &Judgement) -> Option<Self> {
        let Judgement { played, best, .. } = Some(judgement).filter(|it| !it.is_right())?;
        let reason = Self::all_between(position, played, best).into_iter().next()?;
        let (worse, better) = (Line::of(position, &played.line)?, Line::of(position, &best.line)?);
        Some(support::complete(reason, &worse, &better))
    }

    /// Whether a learner can take something from it. A bare count teaches little, and so does any
    /// reason for a move that gives a corner for nothing that can be seen.
    pub(super) fn teaches(&self) -> bool {
        self.rank > Rank::Count && !self.excuses.iter().any(risk::is_unseen)
    }

    /// In the order in which they are said: all about the worse move, and then all about the better.
    pub fn statements(&self) -> impl Iterator<Item = &Statement> {
        self.faults.iter().chain(&self.merits).chain(&self.excuses)
    }

    pub(super) fn says(&self, statement: &Statement) -> bool {
        self.statements().any(|it| it.square() == statement.square() && it.is_like(statement))
    }

    pub fn marks(&self) -> SquareSet {
        self.statements().flat_map(|it| it.marks).collect()
    }

    /// What can be said of the worse move to someone who has yet to find the `better` one.
    pub fn faults_hiding(&self, better: Square) -> impl Iterator<Item = &Statement> {
        self.faults.iter().filter(move |it| !it.marks.contains(better))
    }
}
