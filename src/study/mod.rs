//! Studying games: moving about in a tree, saved studies and their drills, and the explorer's counts.

mod chunk;
mod counts;
mod cursor;
mod drill;
mod guess;
mod repertoire;
mod saved;

pub use chunk::{CHUNK_GAMES, Chunk, DEEPEST, Header, NameList, depth_of, key_of, read_keys};
pub use counts::{Counter, Counts, MoveCount, Results};
pub use cursor::Cursor;
pub use drill::Drill;
pub use guess::{Guess, turns_to_guess};
pub use repertoire::{Departure, Repertoire, canonical};
pub use saved::{Change, Details, Study};
