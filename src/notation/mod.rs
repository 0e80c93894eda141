//! Text to games and back. This module parses; `rules` decides what is legal.

mod board;
mod decode;
mod error;
mod moves;
mod pgn;
mod plain;
mod problems;
mod replay;
mod sgf;
#[cfg(test)]
mod tests;
mod write;

pub use board::{board_text, position_text, start_text};
pub use decode::decode;
pub use error::{Cause, RecordError};
pub use moves::normalise;
pub use problems::{Problem, read_problems};
use replay::parse_start;
pub use replay::{parse_board, parse_moves};
pub use write::Format;

use crate::rules::{Color, Game};

pub const MAX_BYTES: usize = 4 << 20;
pub const MAX_GAMES: usize = 10_000;
const MAX_NAME_CHARS: usize = 100;

/// A game, and who played it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Record {
    pub game: Game,
    pub black: Option<String>,
    pub white: Option<String>,
    /// Written, but never read: a result in a record is not trusted.
    pub resigned: Option<Color>,
}

/// Reads every game in a record of any known format and encoding, or none of them.
pub fn read(bytes: &[u8]) -> Result<Vec<Record>, RecordError> {
    if bytes.len() > MAX_BYTES {
        return Err(Cause::TooLarge.into());
    }
    let text = decode(bytes);
    let mut records = Records::default();
    // Each format can quote the other in a name or a comment, so the first to appear decides.
    let result = match (sgf::find_start(&text), pgn::find_start(&text)) {
        (Some(tree), pgn) if pgn.is_none_or(|pgn| tree < pgn) => sgf::read(&text, &mut records),
        _ => read_lines(&text, &mut records),
    };
    match result {
        Err(error) if error.cause == Cause::TooManyGames => Err(error),
        Err(error) => Err(RecordError { game: Some(records.0.len() + 1), ..error }),
        Ok(()) if records.0.is_empty() => Err(Cause::NoGame.into()),
        Ok(()) => Ok(records.0),
    }
}

/// Reads the formats that are not trees.
fn read_lines(text: &str, records: &mut Records) -> Result<(), RecordError> {
    match pgn::find_start(text) {
        Some(start) => pgn::read(text, start, records),
        None => plain::read(text, records),
    }
}

/// The games read so far. An error belongs to the game after them.
#[derive(Default)]
struct Records(Vec<Record>);

impl Records {
    fn push(&mut self, record: Record) -> Result<(), RecordError> {
        if self.0.len() == MAX_GAMES {
            return Err(Cause::TooManyGames.into());
        }
        self.0.push(record);
        Ok(())
    }
}

/// A player's name as one line of bounded length. Programs write `?` for an unknown player.
pub fn clean_name(name: &str) -> Option<String> {
    let words =
        name.split(|c: char| c.is_whitespace() || c.is_control()).filter(|it| !it.is_empty());
    let name: String = words
        .flat_map(|word| " ".chars().chain(word.chars()))
        .skip(1)
        .take(MAX_NAME_CHARS)
        .collect();
    let name = name.trim_end();
    (!name.is_empty() && name != "?").then(|| name.to_owned())
}

/// Case does not tell players apart, in any alphabet.
pub fn is_same_name(one: &str, other: &str) -> bool {
    one.to_lowercase() == other.to_lowercase()
}
