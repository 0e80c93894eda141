//! What an idea's file says about it.

use super::{finding::Finding, line::Line, stake::Stake};
use crate::rules::{Color, Position};

/// Until this few squares are empty, the game is a fight for moves.
pub const MIDGAME_EMPTIES: u8 = 20;

pub struct Idea {
    /// The name of the lesson that teaches it.
    pub lesson: &'static str,
    pub(super) stake: Stake,
    /// Finds how the idea tells a worse move from a better one, which are given in that order.
    pub(super) compare: fn(&Line, &Line) -> Option<Finding>,
    /// Finds what one move achieves by the idea, for a hint.
    pub(super) praise: fn(&Line) -> Option<Finding>,
    /// How well a side stands by the idea. If there is such a measure, the idea is a game's lesson
    /// only for the side that stood worse over the whole game.
    pub(super) measure: Option<fn(Position, Color) -> i32>,
}

/// For an idea that has nothing to say in a hint.
pub fn no_praise(_: &Line) -> Option<Finding> {
    None
}

/// What `find` says of `line`, if it says nothing of `other`.
pub fn only<T>(line: &Line, other: &Line, find: impl Fn(&Line) -> Option<T>) -> Option<T> {
    find(line).filter(|_| find(other).is_none())
}
