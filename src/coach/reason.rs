//! Why one move is better than another. Of the ideas that tell the two apart, the coach gives the
//! one that ranks highest.

use std::cmp::Reverse;

use super::{
    Assessment, Concept, ENDING_EMPTIES, Finding, Judgement, Line, Rank, Sentence, Statement, risk,
    support,
};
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
    /// What else must be said of either move.
    pub(super) asides: Vec<Statement>,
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
            asides: Vec::new(),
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
        let is_only_first = |it: &Statement| matches!(it.sentence, Sentence::GetsThereFirst);
        let praise = || support::merit(&worse, &better, reason.concept);
        match &reason.merit {
            _ if reason.excuse.is_some() => {}
            None => reason.merit = praise(),
            Some(merit) if is_only_first(merit) => reason.asides.extend(praise()),
            Some(_) => {}
        }
        // A learner sees corners first, so they are never left unsaid.
        if !reason.statements().any(support::tells_of_gift) {
            reason.asides.extend(support::gift(&worse, &better));
        }
        if !reason.statements().any(|it| matches!(it.sentence, Sentence::TakesCorner { .. })) {
            reason.asides.extend(support::corner_taken(&worse, &better));
        }
        Some(reason)
    }

    /// Everything that sets the move apart from the wrong ones: first what it does, the highest in rank
    /// first, and then how it compares.
    pub fn all_in_favour(position: Position, assessment: &Assessment, square: Square) -> Vec<Self> {
        let line = |scored: &ScoredMove| Line::of(position, &scored.line);
        let Some(good) = assessment.of_move(square).and_then(line) else { return Vec::new() };
        let wrong: Vec<_> = assessment.wrong_moves(position).filter_map(line).collect();
        let praises = Self::all(&good, |concept| concept.idea().praised(&good));
        let mut reasons = Self::all(&good, |concept| concept.idea().achieved(&good, &wrong));
        reasons.extend(Self::combined(&praises, &wrong));
        // A comparison with one wrong move would suggest that no other move is right, unless it is
        // counted out.
        if wrong.len() + 1 == assessment.moves().len() || good.empties() <= ENDING_EMPTIES {
            reasons.extend(Self::all(&good, |concept| concept.idea().contrasted(&good, &wrong)));
        }
        // A corner speaks for itself, and anything less is clearer with a second fact.
        let is_bare = |it: &&mut Self| it.rank < Rank::Corner && it.statements().count() == 1;
        for reason in reasons.iter_mut().filter(is_bare) {
            let second = praises.iter().find(|it| it.rank > Rank::Count && it.adds_to(reason));
            reason.asides.extend(second.and_then(|it| it.merit.clone()));
        }
        reasons
    }

    /// Two sentences that mark the same squares say the same thing, and so do those of kindred ideas.
    fn adds_to(&self, first: &Self) -> bool {
        let marks = |it: &Self| it.merit.as_ref().map(|merit| merit.marks).unwrap_or_default();
        !self.concept.is_akin_to(first.concept) && !marks(self).meets(marks(first))
    }

    /// Two of a move's `praises`, which at most a third of the `wrong` moves earn together.
    fn combined(praises: &[Self], wrong: &[Line]) -> Option<Self> {
        let pairs = praises.iter().enumerate();
        let mut pairs = pairs
            .flat_map(|(index, one)| praises[index + 1..].iter().map(move |other| [one, other]));
        let [first, second] = pairs.find(|pair @ [first, second]| {
            let does_both =
                |line: &&Line| pair.iter().all(|it| (it.concept.idea().praise)(line).is_some());
            second.adds_to(first)
                && !wrong.is_empty()
                && 3 * wrong.iter().filter(does_both).count() <= wrong.len()
        })?;
        Some(Self { asides: second.merit.iter().cloned().collect(), ..first.clone() })
    }

    pub fn in_favour(position: Position, assessment: &Assessment, square: Square) -> Option<Self> {
        Self::all_in_favour(position, assessment, square).into_iter().next()
    }

    /// In the order in which they are said: all about the worse move, and then all about the better.
    pub fn statements(&self) -> impl Iterator<Item = &Statement> {
        let worse = self.fault.as_ref().map(Statement::square);
        let asides = move |of_worse| {
            self.asides.iter().filter(move |it| (Some(it.square()) == worse) == of_worse)
        };
        self.fault
            .iter()
            .chain(asides(true))
            .chain(&self.merit)
            .chain(asides(false))
            .chain(&self.excuse)
    }

    pub fn marks(&self) -> SquareSet {
        self.statements().fold(SquareSet::EMPTY, |marks, it| marks | it.marks)
    }

    /// What can be said of the move on `square` to someone who has yet to find the `better` one.
    pub fn faults_hiding(
        &self,
        square: Square,
        better: Square,
    ) -> impl Iterator<Item = &Statement> {
        self.statements().filter(move |it| it.square() == square && !it.marks.contains(better))
    }
}
