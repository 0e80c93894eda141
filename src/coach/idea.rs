//! What an idea's file says about it.

use super::{comparison::Comparison, finding::Finding};

/// The opening, the middle game and the ending.
pub const STAGES: usize = 3;

pub fn stage(empties: u8) -> usize {
    match empties {
        37.. => 0,
        19.. => 1,
        _ => 2,
    }
}

pub struct Idea {
    /// The name of the lesson that teaches it.
    pub lesson: &'static str,
    /// The idea's family, and how many steps it lies behind what is finally won or lost there. A
    /// wedge (2) is one way to a corner (1), and a corner is one way to stable discs (0).
    pub(super) family: Option<(Family, u8)>,
    /// The discs that a usual case is worth at each stage, as `reversi coach fit` measures them.
    pub(super) worth: [f64; STAGES],
    /// Finds how the idea favours the better move over the worse, if it does.
    pub(super) find: fn(&Comparison) -> Option<Finding>,
}

/// The two fights that most ideas are part of.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Family {
    Moves,
    Corners,
}
