//! Choosing among moves at random, so that no winning line can be learnt by heart.

use fastrand::Rng;

use crate::{
    engine::{Engine, Limits, ScoredMove},
    rules::{Board, Square},
};

/// In a game's first eight moves the levels leave more to chance, or the steadier ones would play
/// only a few different games.
pub fn is_opening(board: Board) -> bool {
    board.empties() >= 53
}

/// Draws a square with a chance in proportion to its weight.
pub fn weighted(
    choices: impl Iterator<Item = (Square, u32)> + Clone,
    rng: &mut Rng,
) -> Option<Square> {
    let total: u32 = choices.clone().map(|(_, weight)| weight).sum();
    let mut ticket = rng.u32(..total.max(1));
    for (square, weight) in choices {
        match ticket.checked_sub(weight) {
            Some(rest) => ticket = rest,
            None => return Some(square),
        }
    }
    None
}

/// The move with the highest score, with ties broken at random.
pub fn highest<T: Ord>(
    board: Board,
    rng: &mut Rng,
    mut score: impl FnMut(Square, &mut Rng) -> T,
) -> Option<Square> {
    board.moves().into_iter().max_by_key(|&square| (score(square, rng), rng.u32(..)))
}

/// Any of `moves` that scores within `tolerance` of the first, which is the best.
pub fn any_within(moves: &[ScoredMove], tolerance: i32, rng: &mut Rng) -> Option<Square> {
    let floor = moves.first()?.score.value() - tolerance;
    weighted(moves.iter().filter(|it| it.score.value() >= floor).map(|it| (it.square, 1)), rng)
}

/// Searches for the best move, or in the opening for any that scores within `tolerance` of it.
pub fn nearly_best(
    board: Board,
    engine: &mut Engine,
    limits: &Limits,
    tolerance: i32,
    rng: &mut Rng,
) -> Option<Square> {
    let analysis = if is_opening(board) {
        engine.analyse(board, limits)
    } else {
        engine.best_move(board, limits)
    };
    any_within(&analysis.moves, tolerance, rng)
}
