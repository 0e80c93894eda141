//! Why one move is better than another. Of the ideas that tell the two apart, the coach gives the
//! one that accounts for most discs.

use super::{Assessment, Comparison, Concept, Finding, Judgement, Stance, idea::stage};
use crate::{
    engine::ScoredMove,
    rules::{Position, Square},
};

/// A good move is compared with this many of the wrong ones, the most tempting first.
const RIVALS: usize = 6;

#[derive(Clone, Copy, Debug)]
pub struct Reason {
    concept: Concept,
    pub finding: Finding,
    /// The discs that the idea accounts for.
    weight: f64,
    /// The worse move and the better one.
    #[cfg(test)]
    pub(super) moves: (Square, Square),
}

impl Reason {
    pub fn concept(&self) -> Concept {
        self.concept
    }

    /// Every idea that favours `better` over `worse`, the weightiest first.
    pub fn all_between(position: Position, worse: &ScoredMove, better: &ScoredMove) -> Vec<Self> {
        Self::all_in(Comparison::of(position, &worse.line, &better.line, Stance::AgainstWorse))
    }

    fn all_in(comparison: Option<Comparison>) -> Vec<Self> {
        let Some(comparison) = comparison else { return Vec::new() };
        let reason = |&concept: &Concept| {
            let finding = (concept.idea().find)(&comparison)?;
            let weight = finding.strength * concept.idea().worth[stage(comparison.empties())];
            Some(Self {
                concept,
                finding,
                weight,
                #[cfg(test)]
                moves: comparison.squares(),
            })
        };
        let mut reasons: Vec<_> = Concept::ALL.iter().filter_map(reason).collect();
        // A cause teaches more than its effect, so it weighs a little more.
        let effects = reasons.clone();
        for cause in &mut reasons {
            let explained = effects.iter().filter(|effect| cause.concept.explains(effect.concept));
            let steps = explained.clone().count() as f64;
            cause.weight =
                explained.map(|it| it.weight).fold(cause.weight, f64::max) + steps / 10.0;
        }
        reasons.sort_by(|one, other| other.weight.total_cmp(&one.weight));
        reasons
    }

    /// `None` for a move that is right, or that no idea explains.
    pub fn against(position: Position, judgement: &Judgement) -> Option<Self> {
        let reasons = Self::all_between(position, &judgement.played, &judgement.best);
        reasons.into_iter().next().filter(|_| !judgement.is_right())
    }

    /// The idea that does most to set the move above the wrong ones. An idea that speaks
    /// of the move itself is preferred to one that only faults another.
    pub fn in_favour(position: Position, assessment: &Assessment, square: Square) -> Option<Self> {
        let good = assessment.of_move(square)?;
        let is_clearly_worse = |rival: &&ScoredMove| {
            let judgement = Judgement::of(assessment, position, rival.square);
            rival.score.value() < good.score.value() && judgement.is_some_and(|it| !it.is_right())
        };
        let rivals = assessment.moves().iter().filter(is_clearly_worse).take(RIVALS);
        let weighed = (1..).zip(rivals).flat_map(|(rank, rival)| {
            let gap = good.score.discs() - rival.score.discs();
            let comparison = Comparison::of(position, &rival.line, &good.line, Stance::ForBetter);
            Self::all_in(comparison).into_iter().map(move |reason| {
                let share = if reason.finding.is_of_worse_alone { 0.2 } else { 1.0 };
                (share * reason.weight.min(gap + reason.weight / 10.0) / f64::from(rank), reason)
            })
        });
        let weighed: Vec<_> = weighed.collect();
        let support = |concept| -> f64 {
            weighed.iter().filter(|it| it.1.concept == concept).map(|it| it.0).sum()
        };
        let order = |it: &(f64, Self)| (support(it.1.concept), it.0);
        let best =
            weighed.iter().reduce(|best, it| if order(it) > order(best) { it } else { best });
        best.map(|&(_, reason)| reason)
    }
}
