//! Endgames to win: short ones that only one move wins, and long ones whose win must be kept.

use std::ops::RangeInclusive;

use fastrand::Rng;

use crate::{
    engine::{Engines, Limits, Memory},
    opponent::Dial,
    rules::{Game, Position},
};

pub const ENDGAME_EMPTIES: RangeInclusive<u8> = 3..=12;
pub const LONG_ENDGAME_EMPTIES: RangeInclusive<u8> = 14..=20;
/// With a larger lead than this, nearly any play wins a long endgame.
const CLOSE_LEAD: i32 = 12;
/// A search this deep tells a lopsided position from one that is worth solving.
const SCREENING_DEPTH: u8 = 6;

/// A position from a game between two fair players, so that it looks like one a person would meet.
pub fn self_play_to(empties: u8, rng: &mut Rng, engines: &Engines) -> Position {
    let mut game = Game::default();
    while game.position().empty_squares().len() > empties
        && let Some(square) = Dial::new(50).choose(game.position().board(), rng, engines)
        && game.play(square).is_ok()
    {}
    game.position()
}

/// A position with `empties` empty squares that the mover wins with exactly one of several moves.
pub fn endgame(empties: u8, seed: u64, engines: &Engines) -> Option<Position> {
    let mut rng = Rng::with_seed(seed);
    let mut engine = engines.repeatable(Memory::Small);
    while !engines.are_stopped() {
        let position = self_play_to(empties, &mut rng, engines);
        let moves = engine.analyse(position.board(), &Limits::default()).moves;
        let winners = moves.iter().filter(|it| it.score.value() > 0).count();
        if winners == 1 && moves.len() >= usize::from(empties.min(5) / 2 + 1) {
            return Some(position);
        }
    }
    None
}

/// Whether the mover wins with best play, narrowly enough that the win can slip away.
pub fn is_long_endgame(position: Position, engines: &Engines) -> bool {
    let mut engine = engines.repeatable(Memory::Modest);
    let mut lead = |limits: &Limits| {
        engine.best_move(position.board(), limits).best().map(|best| best.score.whole_discs())
    };
    lead(&Limits::depth(SCREENING_DEPTH)).is_some_and(|it| (-4..=CLOSE_LEAD + 4).contains(&it))
        && lead(&Limits::default()).is_some_and(|it| (1..=CLOSE_LEAD).contains(&it))
}
