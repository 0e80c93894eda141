//! What a level's file says about it.

use std::time::Duration;

use fastrand::Rng;

use super::{animal::Animal, dial::Dial};
use crate::{
    coach::Concept,
    engine::Engines,
    rules::{Board, Square},
};

pub struct Profile {
    /// On the Elo scale, from matches between the levels. It sets the level's place on the ladder.
    /// Only Match me has none.
    pub rating: Option<u16>,
    /// The idea whose lesson teaches how to beat the level.
    pub weakness: Option<Concept>,
    /// An SVG drawing.
    pub portrait: &'static str,
    pub(super) style: Style,
}

pub(super) enum Style {
    Animal(Animal),
    /// The engine, stopped after about this many nodes a move. It finishes perfectly all the same.
    Search {
        nodes: u64,
    },
    /// The function is called only if there are at least two legal moves.
    Custom(fn(Board, Context) -> Option<Square>),
}

/// What a level may use besides the board.
pub(super) struct Context<'a> {
    /// Seeded by the game and the board, so that the choice can be repeated.
    pub rng: Rng,
    pub engines: &'a Engines,
    pub dial: Dial,
    pub time: Duration,
}

/// The drawing of this name in `static/portraits`.
macro_rules! portrait {
    ($name:literal) => {
        include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/static/portraits/", $name, ".svg"))
    };
}
pub(super) use portrait;
