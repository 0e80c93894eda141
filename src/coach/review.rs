//! Going over a game: what each move cost, and which moves mattered.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::{
    engine::{DISC, Engine, Engines, Limits, Memory, Score, ScoredMove},
    rules::{Color, Game, Position, Square, Symmetry},
};

/// From here on every score is exact.
pub const EXACT_EMPTIES: u8 = 18;
/// For each earlier move. A node budget gives the same review on any machine.
const NODES_A_MOVE: u64 = 160_000;
const MOMENTS: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, ToSchema)]
#[serde(rename_all = "lowercase")]
pub enum Verdict {
    Forced,
    Best,
    Good,
    Inaccuracy,
    Mistake,
    Blunder,
}

/// One move beside the best one. They are the same when the move could not be bettered.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Judgement {
    pub color: Color,
    pub forced: bool,
    pub played: ScoredMove,
    pub best: ScoredMove,
}

/// Whether a score is a win (1), a loss (-1) or too close to call (0).
fn prospect(score: Score) -> i32 {
    let margin = if score.is_exact() { 1 } else { 2 * DISC };
    if score.value().abs() < margin { 0 } else { score.value().signum() }
}

/// A rough share of the points that a score is worth, which flattens out once a game is decided.
fn expected_points(score: Score) -> f64 {
    1.0 / (1.0 + (-score.discs() / 6.0).exp())
}

impl Judgement {
    /// `None` if `square` is not a legal move.
    pub fn of(engine: &mut Engine, position: Position, square: Square) -> Option<Self> {
        let (color, board) = (position.turn()?, position.board());
        position.play(square).ok()?;
        let solves = board.empties() <= EXACT_EMPTIES;
        let limits = if solves { Limits::default() } else { Limits::nodes(NODES_A_MOVE) };
        let moves = engine.compare(board, square, &limits).moves;
        let played = moves.iter().find(|it| it.square == square)?.clone();
        // Pruning can score mirror images a little apart, and they are the same move.
        let images = Symmetry::images(board.play(square));
        let is_better = |it: &ScoredMove| {
            it.score.value() > played.score.value() && !images.contains(&board.play(it.square))
        };
        let best = moves.into_iter().find(is_better);
        let best = best.unwrap_or_else(|| played.clone());
        Some(Self { color, forced: board.moves().len() == 1, played, best })
    }

    pub fn is_exact(&self) -> bool {
        self.played.score.is_exact() && self.best.score.is_exact()
    }

    /// In discs.
    pub fn loss(&self) -> f64 {
        self.best.score.discs() - self.played.score.discs()
    }

    /// 2 if the move turned a win into a loss, 1 if it gave up half of that, and otherwise 0.
    pub fn swing(&self) -> i32 {
        prospect(self.best.score) - prospect(self.played.score)
    }

    pub fn verdict(&self) -> Verdict {
        let by_size = match self.loss() {
            _ if self.forced => Verdict::Forced,
            ..=0.0 => Verdict::Best,
            ..=2.0 => Verdict::Good,
            ..6.0 => Verdict::Inaccuracy,
            ..12.0 => Verdict::Mistake,
            _ => Verdict::Blunder,
        };
        let changed_the_result = self.swing() > i32::from(!self.is_exact());
        if changed_the_result { by_size.max(Verdict::Mistake) } else { by_size }
    }

    /// Orders moves by how much they mattered: first by any change of result, then by chances lost.
    fn importance(&self) -> (i32, f64) {
        let proven_or_full = if self.is_exact() { self.swing() } else { self.swing() / 2 * 2 };
        (proven_or_full, expected_points(self.best.score) - expected_points(self.played.score))
    }
}

/// A judgement for each disc placed.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Review {
    pub plies: Vec<Judgement>,
}

impl Review {
    /// Works from the last move back, so that what is proven late informs what came before.
    pub fn of(game: &Game, engines: &Engines) -> Self {
        let mut engine = engines.repeatable(Memory::Medium);
        let judge = |index: usize| {
            Judgement::of(&mut engine, game.position_at(index), game.plies()[index].square)
        };
        let mut plies: Vec<_> = (0..game.len()).rev().filter_map(judge).collect();
        plies.reverse();
        Self { plies }
    }

    /// The mean over the side's free choices of `100 × 2^(−loss / 6)`, from move index `from` on.
    pub fn accuracy(&self, color: Color, from: usize) -> Option<f64> {
        let choices = self.plies.iter().skip(from).filter(|ply| ply.color == color && !ply.forced);
        let (count, total) = choices.fold((0.0, 0.0), |(count, total), ply| {
            (count + 1.0, total + (-ply.loss() / 6.0).exp2())
        });
        (count > 0.0).then(|| 100.0 * total / count)
    }

    /// The indices of the moves that mattered most, among those that `counts` admits.
    pub fn moments(&self, counts: impl Fn(usize, &Judgement) -> bool) -> Vec<usize> {
        let is_slip = |&(index, ply): &(usize, &Judgement)| ply.loss() >= 1.0 && counts(index, ply);
        let mut slips: Vec<_> = self.plies.iter().enumerate().filter(is_slip).collect();
        slips.sort_by(|(_, a), (_, b)| {
            let (a, b) = (a.importance(), b.importance());
            b.0.cmp(&a.0).then(b.1.total_cmp(&a.1))
        });
        slips.into_iter().take(MOMENTS).map(|(index, _)| index).collect()
    }
}
