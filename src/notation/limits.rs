//! The limits on one upload of records. Below them, time and memory are linear in its size.

pub const MAX_BYTES: usize = 16 << 20;
pub const MAX_GAMES: usize = 50_000;
/// Room for a variation at every move and pass of a game.
pub const MAX_NESTING: usize = 200;
