//! The coach's tests, and what the tests in each idea's file import. Those check the idea's
//! sentences with `plain` and `evidence` alone, which share no code with the coach or `patterns`.

mod evidence;
mod examples;
mod names;
mod opinion;
mod plain;
mod reviews;
mod teaching;
mod truth;

pub use evidence::{Evidence, count, is_wedge, set, wins_one_of};
pub use examples::{example, is_silent};
pub use plain::{Grid, Move, is_central, is_corner, is_on_edge, line_toward, neighbours};

use crate::{coach::Assessment, engine::Engines, rules::Position};
pub use crate::{
    coach::{Concept, Sentence},
    rules::{Color, Square},
};

fn assess(position: Position) -> Assessment {
    Assessment::of(position.board(), &Engines::default())
}

fn square(name: &str) -> Square {
    name.parse().unwrap()
}
