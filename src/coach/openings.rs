//! Naming an opening, and making up a fair one.

use std::{collections::HashMap, sync::LazyLock};

use fastrand::Rng;

use super::{learners, opening_names::NAMES};
use crate::{
    engine::{DISC, Engine, Limits, Memory},
    notation::parse_moves,
    rules::{Board, Game, Position, Symmetry},
};

const OPENING_MOVES: usize = 8;
const BALANCED_WITHIN: i32 = 2 * DISC;

/// Keyed by position rather than by moves, so that any symmetry and move order finds its name.
static BY_POSITION: LazyLock<HashMap<Board, &str>> = LazyLock::new(|| {
    let entry = |&(name, moves): &(&'static str, &str)| {
        let board = parse_moves(None, moves).ok()?.position().board();
        Some(Symmetry::images(board).map(|image| (image, name)))
    };
    NAMES.iter().filter_map(entry).flatten().collect()
});

/// The last named position that the game passed through.
pub fn opening_name(game: &Game) -> Option<&'static str> {
    const LONGEST_NAMED: usize = 20;
    let early = game.plies().iter().take(LONGEST_NAMED);
    early.rev().find_map(|ply| BY_POSITION.get(&ply.after.board()).copied())
}

/// Eight random moves that leave neither side more than two discs ahead.
pub fn balanced_opening(seed: u64) -> Game {
    let mut rng = Rng::with_seed(seed);
    let mut engine = Engine::new(Memory::Small);
    let mut is_even = |position: Position, depth, within| {
        let analysis = engine.best_move(position.board(), &Limits::depth(depth));
        analysis.best().is_some_and(|best| best.score.value().abs() <= within)
    };
    loop {
        let mut game = Game::default();
        while game.len() < OPENING_MOVES
            && let Some(square) = learners::weighted(
                game.position().legal_moves().into_iter().map(|it| (it, 1)),
                &mut rng,
            )
            && game.play(square).is_ok()
        {}
        // A glance throws out most candidates before the real search is paid for.
        let position = game.position();
        if is_even(position, 2, 2 * BALANCED_WITHIN) && is_even(position, 10, BALANCED_WITHIN) {
            return game;
        }
    }
}
