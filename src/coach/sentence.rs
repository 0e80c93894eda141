//! The `Sentence` type, which `build.rs` makes from the English messages whose ids begin with
//! `reason-`. So `reason-gives-corner = { $square } lets { $other } take { $corner }.` becomes
//! `Sentence::GivesCorner { corner }`.
//!
//! Three variables need no field, because every sentence has them: `$square` is the move, `$mover`
//! is `you` or the name of the side that plays it, and `$other` is the name of the other side.

include!(concat!(env!("OUT_DIR"), "/sentence.rs"));

/// The other variables that those messages may use, with their types.
mod variables {
    use crate::rules::{Square, SquareSet};

    /// The other side's answer to the move.
    pub type Reply = Square;
    /// The mover's next move after that.
    pub type Next = Square;
    pub type Anchor = Square;
    pub type Corner = Square;
    pub type Gap = Square;
    pub type Squares = SquareSet;
    /// The discs that a move flips.
    pub type Discs = SquareSet;
    /// Moves in the order in which they are played.
    pub type Moves = Vec<Square>;

    pub type Count = u8;
    pub type Passes = u8;
    /// A second count, to set against `$count`.
    pub type Instead = u8;
}
