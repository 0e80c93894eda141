//! The limits on one upload of records. Below them, time and memory are linear in its size.

pub const MAX_BYTES: usize = 16 << 20;
pub const MAX_GAMES: usize = 50_000;
/// Room for every year of WTHOR at once.
pub const MAX_COLLECTION_GAMES: usize = 200_000;
/// Room for a variation at every move and pass of a game.
pub const MAX_NESTING: usize = 200;
/// The moves in all the lines of a study together.
pub const MAX_STUDY_MOVES: usize = 20_000;
pub const MAX_NOTE_CHARS: usize = 4_000;
