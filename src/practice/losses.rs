//! Where one side of a reviewed game lost its discs.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::{
    coach::{Concept, Judgement, review::Review, totals_by_idea},
    engine::Score,
    rules::{Color, Position},
};

/// An estimate of this many discs counts as a won position.
const WINNING_LEAD: f64 = 6.0;

/// Moves 1 to 20, 21 to 40, and the rest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema, strum::Display)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Phase {
    Opening,
    Midgame,
    Endgame,
}

impl Phase {
    pub const ALL: [Self; 3] = [Self::Opening, Self::Midgame, Self::Endgame];

    fn of(position: Position) -> Self {
        match position.empty_squares().len() {
            41.. => Self::Opening,
            21.. => Self::Midgame,
            _ => Self::Endgame,
        }
    }
}

/// Stored with each review, so that insights need not read the reviews.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Losses {
    /// For each phase, the discs lost and the index of the move that lost most.
    phases: [(f64, Option<usize>); 3],
    pub ideas: Vec<(Concept, f64)>,
    /// For each idea, the index of the costliest move that it explains.
    explained: Vec<(Concept, usize)>,
    /// The index of the last move that let a won position go.
    pub let_go: Option<usize>,
}

/// Two decimal places keep the stored text short.
fn rounded(discs: f64) -> f64 {
    (discs * 100.0).round() / 100.0
}

fn is_won(score: Score) -> bool {
    score.discs() >= if score.is_exact() { 1.0 } else { WINNING_LEAD }
}

impl Losses {
    pub fn of(review: &Review, side: Color) -> Self {
        let own = || review.plies.iter().enumerate().filter(|(_, ply)| ply.color == side);
        let phase = |phase| {
            let moves =
                || own().filter(|&(index, _)| Phase::of(review.game.position_at(index)) == phase);
            let wrong = moves().filter(|(_, ply)| !ply.is_right());
            let worst = wrong.max_by(|one, other| one.1.loss().total_cmp(&other.1.loss()));
            (rounded(moves().map(|(_, ply)| ply.loss()).sum()), worst.map(|(index, _)| index))
        };
        let lets_go = |ply: &Judgement| is_won(ply.best.score) && ply.played.score.value() <= 0;
        let mut slips = review.slips(side);
        let costs =
            totals_by_idea(slips.iter().filter_map(|it| Some((it.concept?, it.judgement.loss()))));
        slips.sort_by(|one, other| other.judgement.loss().total_cmp(&one.judgement.loss()));
        let mut explained =
            Vec::from_iter(slips.iter().filter_map(|it| Some((it.concept?, it.index))));
        explained.sort_by_key(|it| it.0);
        explained.dedup_by_key(|it| it.0);
        Self {
            explained,
            phases: Phase::ALL.map(phase),
            ideas: costs.into_iter().map(|(idea, it)| (idea, rounded(it))).collect(),
            let_go: own().rfind(|(_, ply)| lets_go(ply)).map(|(index, _)| index),
        }
    }

    pub fn in_phase(&self, phase: Phase) -> f64 {
        self.phases[phase as usize].0
    }

    pub fn worst_move_in(&self, phase: Phase) -> Option<usize> {
        self.phases[phase as usize].1
    }

    pub fn worst_move_for(&self, concept: Concept) -> Option<usize> {
        self.explained.iter().find(|it| it.0 == concept).map(|it| it.1)
    }

    pub fn to_idea(&self, concept: Concept) -> f64 {
        self.ideas.iter().filter(|it| it.0 == concept).map(|it| it.1).sum()
    }

    pub fn total(&self) -> f64 {
        self.phases.iter().map(|phase| phase.0).sum()
    }

    #[cfg(test)]
    pub fn by_phase(discs: [f64; 3]) -> Self {
        Self { phases: discs.map(|discs| (discs, None)), ..Self::default() }
    }
}
