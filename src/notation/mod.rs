//! Text or bytes to games and back. This module parses; `rules` decides what is legal.

mod annotated;
mod board;
mod comment;
mod date;
mod decode;
mod error;
mod limits;
mod moves;
mod read;
mod record;
mod record_list;
mod replay;
#[cfg(test)]
mod tests;
mod write;

pub use annotated::Annotated;
pub use board::{board_text, position_text, start_text};
pub use date::GameDate;
pub use decode::decode;
pub use error::{Cause, FileKind, OtherGame, RecordError};
pub use limits::{
    MAX_BYTES, MAX_COLLECTION_GAMES, MAX_GAMES, MAX_NESTING, MAX_NOTE_CHARS, MAX_STUDY_MOVES,
};
pub use moves::normalise;
pub use read::{
    Problem, ggf_turns, parse_annotated, read_files, read_good_games, read_problems, read_studies,
};
pub use record::{Record, XOT_MOVES, clean_name};
pub use record_list::{Heading, LeftOut, RecordList};
pub use replay::{parse_board, parse_moves, play_on};
pub use write::{Format, write_annotated};
