//! The computer as one game's opponent.

use std::time::Duration;

use fastrand::Rng;

use super::{Context, Dial, Level, Style, chance::nearly_best};
use crate::{
    engine::{DISC, Engines, Limits, Memory},
    rules::{Board, Square},
};

/// A level, with everything else that decides its moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Opponent {
    pub level: Level,
    /// The strength of [`Level::Adaptive`].
    pub dial: Dial,
    pub seed: u64,
    /// How long [`Level::Expert`] thinks.
    pub time: Duration,
}

/// This leaves room to save the turn and answer within a second.
const EXPERT_TIME: Duration = Duration::from_millis(900);
/// From this many empty squares, a level with a budget of nodes plays perfectly.
const SOLVES_FROM: u8 = 12;

impl Opponent {
    pub fn new(level: Level, seed: u64) -> Self {
        Self { level, dial: Dial::default(), seed, time: EXPERT_TIME }
    }

    /// `None` if there is no legal move. Below Expert, the board and the seed decide the answer.
    pub fn choose(&self, board: Board, engines: &Engines) -> Option<Square> {
        if board.moves().len() <= 1 {
            return board.moves().first();
        }
        let mut rng = Rng::with_seed(self.seed ^ board.mover.wrapping_mul(31) ^ board.opponent);
        match &self.level.profile().style {
            Style::Animal(animal) => animal.choose(board, &mut rng, engines),
            &Style::Search { nodes } => {
                // The budget wavers, so that a line that won once is not answered in the same way again.
                let nodes = rng.u64(nodes / 2..=nodes * 3 / 2);
                let is_solved = board.empties() <= SOLVES_FROM;
                let limits = if is_solved { Limits::default() } else { Limits::nodes(nodes) };
                let mut engine = engines.repeatable(Memory::Modest);
                nearly_best(board, &mut engine, &limits, 2 * DISC, &mut rng)
            }
            Style::Custom(choose) => {
                choose(board, Context { rng, engines, dial: self.dial, time: self.time })
            }
        }
    }
}
