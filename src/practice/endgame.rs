//! Endgames that only one move wins.

use std::ops::RangeInclusive;

use fastrand::Rng;

use crate::{
    engine::{Engines, Limits, Memory},
    opponent::Dial,
    rules::{Game, Position},
};

pub const ENDGAME_EMPTIES: RangeInclusive<u8> = 3..=12;

/// A position with `empties` empty squares that the mover wins with exactly one of several moves.
/// It comes from a game between two fair players, so that it looks like one a person would meet.
pub fn endgame(empties: u8, seed: u64, engines: &Engines) -> Option<Position> {
    let mut rng = Rng::with_seed(seed);
    let mut engine = engines.repeatable(Memory::Small);
    while !engines.are_stopped() {
        let mut game = Game::default();
        while game.position().empty_squares().len() > empties
            && let Some(square) = Dial::new(50).choose(game.position().board(), &mut rng, engines)
            && game.play(square).is_ok()
        {}
        let moves = engine.analyse(game.position().board(), &Limits::default()).moves;
        let winners = moves.iter().filter(|it| it.score.value() > 0).count();
        if winners == 1 && moves.len() >= usize::from(empties.min(5) / 2 + 1) {
            return Some(game.position());
        }
    }
    None
}
