//! Why one move is better than another. Of the ideas that tell the two apart, the coach gives the
//! one that ranks highest.

use std::cmp::Reverse;

use super::{Assessment, Concept, Finding, Judgement, Line, Rank, Statement, risk, support};
use crate::{
    engine::ScoredMove,
    rules::{Position, Square, SquareSet},
};

#[derive(Clone, Debug)]
pub struct Reason {
    pub concept: Concept,
    pub(super) rank: Rank,
    /// What is wrong with the worse move.
    pub fault: Option<Statement>,
    /// What is right with the better one.
    pub merit: Option<Statement>,
    /// Why the better move is right though it is an X-square or gives a corner.
    pub excuse: Option<Statement>,
}

impl Reason {
    /// `find` gives an idea's finding. Of two that rank alike, the earlier idea comes first.
    fn all(better: &Line, find: impl Fn(Concept) -> Option<Finding>) -> Vec<Self> {
        let mut found: Vec<_> =
            Concept::ALL.iter().filter_map(|&it| Some((it, find(it)?))).collect();
        found.sort_by_key(|(_, finding)| Reverse(finding.rank));
        let excuse = risk::excuse(better);
        let reason = |(concept, Finding { rank, fault, merit, excuses_risk })| Self {
            concept,
            rank,
            fault,
            merit,
            excuse: excuse.clone().filter(|_| !excuses_risk),
        };
        found.into_iter().map(reason).collect()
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
        let mut reason = Self::all_between(position, played, best).into_iter().next()?;
        let (worse, better) = (Line::of(position, &played.line)?, Line::of(position, &best.line)?);
        reason.fault = reason.fault.or_else(|| support::fault(&worse, &better));
        if reason.excuse.is_none() {
            reason.merit = reason.merit.or_else(|| support::merit(&worse, &better));
        }
        Some(reason)
    }

    /// Everything that sets the move apart from the wrong ones, the highest in rank first.
    pub fn all_in_favour(position: Position, assessment: &Assessment, square: Square) -> Vec<Self> {
        let line = |scored: &ScoredMove| Line::of(position, &scored.line);
        let Some(good) = assessment.of_move(square).and_then(line) else { return Vec::new() };
        let wrong: Vec<_> = assessment.wrong_moves(position).filter_map(line).collect();
        let mut reasons = Self::all(&good, |concept| concept.idea().achieved(&good, &wrong));
        reasons.extend(Self::all(&good, |concept| concept.idea().contrasted(&good, &wrong)));
        reasons.sort_by_key(|reason| Reverse(reason.rank));
        reasons
    }

    pub fn in_favour(position: Position, assessment: &Assessment, square: Square) -> Option<Self> {
        Self::all_in_favour(position, assessment, square).into_iter().next()
    }

    /// In the order in which they are said.
    pub fn statements(&self) -> impl Iterator<Item = &Statement> {
        [&self.fault, &self.merit, &self.excuse].into_iter().flatten()
    }

    pub fn marks(&self) -> SquareSet {
        self.statements().fold(SquareSet::EMPTY, |marks, it| marks | it.marks)
    }

    /// What can be said to someone who has yet to find the `better` move.
    pub fn fault_hiding(&self, better: Square) -> Option<&Statement> {
        self.fault.as_ref().filter(|fault| !fault.marks.contains(better))
    }
}
