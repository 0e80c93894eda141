//! Why one move is better than another: of the ideas that tell them apart, the weightiest.

use super::{
    assessment::Assessment,
    claim::{Claim, Sighting},
    concept::Concept,
    contrast::Contrast,
    ideas,
    judgement::{Judgement, Verdict},
    worth::{stage, worth},
};
use crate::{
    engine::ScoredMove,
    rules::{Color, Position, Square, SquareSet},
};

/// A good move is set against this many of the clearly worse ones, the most tempting first.
const RIVALS: usize = 6;

/// Which of its two moves a reason is told of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stance {
    AgainstWorse,
    ForBetter,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Reason {
    concept: Concept,
    pub claim: Claim,
    /// The wall, region, edge or diagonal in question.
    pub squares: SquareSet,
    /// How many moves of the two lines it takes to show.
    pub ahead: usize,
    pub mover: Color,
    pub worse: Square,
    pub better: Square,
    pub stance: Stance,
    /// 1 for a usual case of the idea.
    pub strength: f64,
    /// The discs that the idea accounts for.
    weight: f64,
}

impl Reason {
    pub fn concept(&self) -> Concept {
        self.concept
    }

    /// Every idea that favours `better` over `worse`, the weightiest first.
    pub fn all_between(position: Position, worse: &ScoredMove, better: &ScoredMove) -> Vec<Self> {
        let contrast = Contrast::of(position, &worse.line, &better.line);
        let Some(contrast) = contrast.filter(|_| worse.square != better.square) else {
            return Vec::new();
        };
        let reason = |&concept: &Concept| {
            let Sighting { claim, squares, ahead, strength } = ideas::see(concept, &contrast)?;
            let weight = strength * worth(concept)[stage(contrast.empties())];
            let (mover, worse, better) = (contrast.mover, worse.square, better.square);
            let stance = Stance::AgainstWorse;
            Some(Self {
                concept,
                claim,
                squares,
                ahead,
                mover,
                worse,
                better,
                stance,
                strength,
                weight,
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

    /// `None` for a move that is good enough, or that no idea explains.
    pub fn against(position: Position, judgement: &Judgement) -> Option<Self> {
        let reasons = Self::all_between(position, &judgement.played, &judgement.best);
        reasons.into_iter().next().filter(|_| judgement.verdict() > Verdict::Good)
    }

    /// The idea that does most to set the move above those that are clearly worse. One that speaks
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
            Self::all_between(position, rival, good).into_iter().map(move |reason| {
                let share = if reason.is_of_worse_alone() { 0.2 } else { 1.0 };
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
        best.map(|&(_, reason)| Self { stance: Stance::ForBetter, ..reason })
    }

    /// Whether the claim is all about the worse move, and so keeps the better one a secret.
    pub fn is_of_worse_alone(&self) -> bool {
        match self.claim {
            Claim::WipeOut { .. }
            | Claim::Greedy { .. }
            | Claim::BreaksWall { .. }
            | Claim::BuildsWall { .. }
            | Claim::Poisoned { .. }
            | Claim::SpendsFreeMove
            | Claim::XSquareLoses { .. }
            | Claim::XSquareRisks { .. }
            | Claim::CSquareLoses { .. }
            | Claim::GivesCorner { .. }
            | Claim::UnbalancesEdge { .. } => true,
            claim => claim.doer().is_some_and(|side| side != self.mover),
        }
    }

    /// What to mark on a board that a line has led to.
    pub fn squares_on(&self, later: Position) -> SquareSet {
        self.claim.tally().map_or(self.squares, |tally| tally.measure.counter()(later, tally.side))
    }
}
