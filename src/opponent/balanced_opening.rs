//! Making up a fair opening.

use fastrand::Rng;

use super::chance::weighted;
use crate::{
    engine::{DISC, Engines, Limits, Memory},
    rules::{Game, Position},
};

const OPENING_MOVES: usize = 8;
const BALANCED_WITHIN: i32 = 2 * DISC;

/// Eight random moves that leave neither side more than two discs ahead.
pub fn balanced_opening(seed: u64, engines: &Engines) -> Game {
    let mut rng = Rng::with_seed(seed);
    let mut engine = engines.repeatable(Memory::Small);
    let mut is_even = |position: Position, depth, within| {
        let analysis = engine.best_move(position.board(), &Limits::depth(depth));
        analysis.best().is_some_and(|best| best.score.value().abs() <= within)
    };
    loop {
        let mut game = Game::default();
        while game.len() < OPENING_MOVES
            && let Some(square) =
                weighted(game.position().legal_moves().into_iter().map(|it| (it, 1)), &mut rng)
            && game.play(square).is_ok()
        {}
        // A shallow search rejects most candidates cheaply, before the deep one runs.
        let position = game.position();
        if is_even(position, 2, 2 * BALANCED_WITHIN) && is_even(position, 10, BALANCED_WITHIN) {
            return game;
        }
    }
}
