//! The `Sentence` type, which `build.rs` makes from the English messages whose ids begin with
//! `reason-`. So `reason-key-square = Both sides want { $better }.` would become
//! `Sentence::KeySquare { better }`.

include!(concat!(env!("OUT_DIR"), "/sentence.rs"));

/// The variables that those messages may use, with their types.
mod variables {
    use crate::rules::Color;
    pub use crate::rules::Square;

    pub type Better = Square;
    pub type Worse = Square;
    /// The move that `$square` is compared with.
    pub type Alternative = Square;
    /// A later move in a line.
    pub type Reply = Square;
    pub type Anchor = Square;
    pub type Corner = Square;
    pub type Gap = Square;

    /// The side that the sentence is about, and its opponent.
    pub type Side = Color;
    pub type Other = Color;

    pub type Count = u8;
    /// The count after `$alternative`.
    pub type Instead = u8;
    /// How many moves later something is counted.
    pub type Number = u8;
    /// A count for `$side`, and one for `$other`.
    pub type Own = u8;
    pub type Theirs = u8;
}
