//! The two ways in which the search is tuned.

use super::{scale::Value, score::DISC};

/// Both prove the same exact scores. They differ in their estimates, and in what those cost.
pub struct Tuning {
    /// The standard deviations by which a shallow search must miss the window to prune a node.
    pub confidence: f32,
    /// Whether that search ends on the same side's move as the one it stands in for, rather than
    /// going exactly half as deep.
    pub probes_keep_parity: bool,
    /// How a board's own evaluation is used one move from the horizon, if at all.
    pub glance: Option<Glance>,
    /// Whether later moves that look bad are first searched less deeply.
    pub reduces: bool,
    /// Moves are ordered by searches a third as deep as the node is past this depth.
    pub ordering_offset: u8,
    /// How far the root's first window reaches to each side of the last round's value.
    pub aspiration: Value,
    /// Midgame rounds stop this many squares short of the end, and endgame rounds take over.
    pub handover: u8,
    /// Nothing reads the middle endgame rounds of a solve without limits, so it runs them only with
    /// this many more empty squares than other searches do.
    pub middle_rounds_delay: u8,
}

#[derive(Clone, Copy)]
pub struct Glance {
    /// An evaluation this far above the window, or below it, settles the node.
    pub above: Value,
    pub below: Value,
    /// Its share of the node's value, in sixteenths.
    pub share: i32,
}

impl Tuning {
    /// The ladder and the book were measured or made with this. Changing it means doing that again.
    pub const CALIBRATED: Self = Self {
        confidence: 1.3,
        probes_keep_parity: true,
        glance: None,
        reduces: false,
        ordering_offset: 5,
        aspiration: Value::discs(2),
        handover: 12,
        middle_rounds_delay: 0,
    };

    /// Whatever wins most in self-play. The coach's assessment uses it, so changing it means raising
    /// `Review::VERSION` and grading the puzzles again.
    pub const STRONGEST: Self = Self {
        confidence: 1.2,
        probes_keep_parity: false,
        glance: Some(Glance { above: Value::discs(3), below: Value(9 * DISC / 4), share: 6 }),
        reduces: true,
        ordering_offset: 14,
        aspiration: Value::discs(4),
        handover: 8,
        middle_rounds_delay: 5,
    };
}
