//! Games as JSON objects: one, an array of them, or one after another.

mod egaroucid;
mod flat;
mod quest;

use serde_json::{Map, Value};

use super::intake::Intake;
use crate::notation::{
    error::{Cause, RecordError},
    record::Record,
};

/// This is far more than a game needs. It bounds the lists that are built before any move is checked.
const MAX_GAME_BYTES: usize = 256 << 10;

fn skip_punctuation(text: &str) -> &str {
    text.trim_start_matches(|c: char| c.is_whitespace() || matches!(c, '[' | ',' | ']'))
}

/// The offset of the first `{`, if it opens a line and has a quoted key, which a comment lacks.
pub fn find_start(text: &str) -> Option<usize> {
    let offset = text.find('{')?;
    let key = text[offset + 1..].trim_start().strip_prefix('"')?;
    let has_key = key.split_once('"')?.1.trim_start().starts_with(':');
    let line = text[..offset].rsplit('\n').next()?;
    (has_key && skip_punctuation(line).is_empty()).then_some(offset)
}

/// Reads the games that `text` begins with, and returns the text after them.
pub fn read<'a>(text: &'a str, games: &mut Intake) -> Result<&'a str, RecordError> {
    let mut rest = text;
    while let next = skip_punctuation(rest)
        && next.starts_with('{')
    {
        let window = &next[..next.floor_char_boundary(MAX_GAME_BYTES)];
        let mut stream = serde_json::Deserializer::from_str(window).into_iter();
        if let Some(Ok(object)) = stream.next() {
            games.add(record(object))?;
            rest = &next[stream.byte_offset()..];
        } else {
            let starts_line = text[..text.len() - next.len()].ends_with('\n') || next == text;
            rest = after_damaged_line(next).filter(|_| starts_line).ok_or(Cause::BadJson)?;
            games.add(Err(Cause::BadJson.into()))?;
        }
    }
    Ok(rest)
}

/// Broken JSON has a certain end only where each game has a line to itself.
fn after_damaged_line(text: &str) -> Option<&str> {
    let (line, rest) = text.split_once('\n').unwrap_or((text, ""));
    let is_one_game = line.matches("\"moves\"").count() <= 1 && !line.ends_with(['[', ',']);
    (is_one_game && (rest.trim_start().is_empty() || rest.starts_with("{\""))).then_some(rest)
}

fn record(object: Map<String, Value>) -> Result<Record, RecordError> {
    if quest::recognise(&object) {
        quest::read(object)
    } else if egaroucid::recognise(&object) {
        egaroucid::read(&object)
    } else {
        flat::read(&object)
    }
}
