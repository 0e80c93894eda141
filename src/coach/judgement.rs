//! How a move compares with the best one.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::{Assessment, Reason, assessment::PLAYED_OUT_EMPTIES};
use crate::{
    engine::{DISC, Score, ScoredMove},
    rules::{Color, Position, Square},
};

/// Two estimates that lie within this many discs cannot be told apart.
const NOISE: f64 = 2.0;

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, ToSchema, strum::Display,
)]
#[cfg_attr(test, derive(strum::VariantNames))]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Verdict {
    Forced,
    Best,
    Good,
    Inaccuracy,
    Mistake,
    Blunder,
}

/// `played` and `best` are the same when the move could not be bettered.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Judgement {
    pub color: Color,
    pub played: ScoredMove,
    pub best: ScoredMove,
    /// The second-best move's score. `None` if the mover had no choice.
    pub runner_up: Option<Score>,
    /// The scores come from playing to the end, so that even an estimate tells a win from a draw.
    pub(super) is_played_out: bool,
}

/// Whether a score is a win (1), a loss (-1) or too close to call (0).
fn prospect(score: Score) -> i32 {
    let margin = if score.is_exact() { 1 } else { 2 * DISC };
    if score.value().abs() < margin { 0 } else { score.value().signum() }
}

/// A rough share of the points that a score is worth between people. It flattens out once a game is
/// decided.
fn expected_points(score: Score) -> f64 {
    1.0 / (1.0 + (-score.discs() / 8.0).exp())
}

impl Assessment {
    /// The moves that are not right, the least bad first.
    pub fn wrong_moves(&self, position: Position) -> impl Iterator<Item = &ScoredMove> {
        let judge = move |it| Judgement::between(self, position, it, self.best()?);
        self.moves().iter().filter(move |it| judge(it).is_some_and(|it| !it.is_right()))
    }
}

impl Judgement {
    /// Of moves that tie for best, a wrong move is set against the one that is easiest to explain.
    /// `None` if `square` is not a legal move.
    pub fn of(assessment: &Assessment, position: Position, square: Square) -> Option<Self> {
        let played = assessment.of_move(square)?;
        let judge = |best| Self::between(assessment, position, played, best);
        let rivals = assessment.tied_for_best().filter_map(judge);
        let clarity = |it: &Self| Reason::against(position, it).map(|it| (it.teaches(), it.rank));
        // A move that has no rival is compared with nothing, and so costs no search for reasons.
        rivals.min_by(|one, other| clarity(other).cmp(&clarity(one)))
    }

    fn between(
        assessment: &Assessment,
        position: Position,
        played: &ScoredMove,
        best: &ScoredMove,
    ) -> Option<Self> {
        Some(Self {
            color: position.turn()?,
            played: played.clone(),
            best: if best.score.value() > played.score.value() { best } else { played }.clone(),
            runner_up: assessment.moves().get(1).map(|second| second.score),
            is_played_out: position.empty_squares().len() <= PLAYED_OUT_EMPTIES,
        })
    }

    /// Takes the grade off a move that was on the board before play began.
    pub(super) fn ungraded(self) -> Self {
        Self { best: self.played.clone(), runner_up: None, ..self }
    }

    pub fn is_exact(&self) -> bool {
        self.played.score.is_exact() && self.best.score.is_exact()
    }

    /// Black's score after the move that was played.
    pub fn blacks_lead(&self) -> Score {
        self.color.pick(self.played.score, -self.played.score)
    }

    /// How many discs worse the move is than the best.
    pub fn loss(&self) -> f64 {
        self.best.score.discs() - self.played.score.discs()
    }

    /// The one rule for hints, reviews, puzzles and lessons: a move is right if it loses at most two
    /// discs, and does not change the result.
    pub fn is_right(&self) -> bool {
        self.verdict() <= Verdict::Good
    }

    /// 2 if the move turned a win into a loss, 1 if it gave up half of that, and otherwise 0.
    pub fn swing(&self) -> i32 {
        prospect(self.best.score) - prospect(self.played.score)
    }

    /// Whether the move changed the result. Early in the game, only turning a clear lead into a
    /// clear deficit counts.
    pub fn changed_the_result(&self) -> bool {
        let is_sharp = self.is_exact() || self.is_played_out && self.loss() >= NOISE;
        self.swing() > i32::from(!is_sharp)
    }

    /// The share of the game's points that the move gave up. Discs that are thrown away in a decided
    /// game count for little, but for something.
    pub fn harm(&self) -> f64 {
        expected_points(self.best.score) - expected_points(self.played.score) + self.loss() / 200.0
    }

    /// How open the game was before or after the move: 1 if level, and near 0 if long decided.
    pub fn stake(&self) -> f64 {
        let (best, played) = (expected_points(self.best.score), expected_points(self.played.score));
        let nearest_even = 0.5_f64.min(best).max(played);
        4.0 * nearest_even * (1.0 - nearest_even)
    }

    pub fn verdict(&self) -> Verdict {
        let by_size = match self.loss() {
            _ if self.runner_up.is_none() => Verdict::Forced,
            ..=0.0 => Verdict::Best,
            ..=NOISE => Verdict::Good,
            ..6.0 => Verdict::Inaccuracy,
            ..12.0 => Verdict::Mistake,
            _ => Verdict::Blunder,
        };
        if self.changed_the_result() { by_size.max(Verdict::Mistake) } else { by_size }
    }

    /// Whether the move is a blunder in a game that was not yet decided.
    pub fn is_grave(&self) -> bool {
        self.verdict() == Verdict::Blunder && self.stake() > 0.15
    }
}
