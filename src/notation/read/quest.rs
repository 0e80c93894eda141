//! Othello Quest's JSON: one game, an array of them, or one after another.

use serde::Deserialize;

use super::{board_line, transcript};
use crate::notation::{
    date::GameDate,
    error::{Cause, RecordError},
    moves::{Token, starts_with_square},
    record::{Record, clean_name},
    record_list::RecordList,
    replay::Replay,
};

/// This is far more than a game needs. It bounds the lists that are built before any move is checked.
const MAX_GAME_BYTES: usize = 256 << 10;

#[derive(Deserialize)]
struct QuestGame {
    /// Black comes first.
    #[serde(default)]
    players: Vec<QuestPlayer>,
    position: QuestPosition,
    created: Option<serde_json::Value>,
}

#[derive(Deserialize)]
struct QuestPlayer {
    name: Option<String>,
    id: Option<String>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct QuestPosition {
    moves: Vec<QuestMove>,
    start_pos: Option<String>,
    size: Option<u32>,
}

#[derive(Deserialize)]
struct QuestMove {
    #[serde(rename = "m")]
    square: Option<String>,
    /// How the game ended, for the side whose turn this is.
    #[serde(rename = "s")]
    status: Option<String>,
}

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
pub fn read<'a>(text: &'a str, games: &mut RecordList) -> Result<&'a str, RecordError> {
    let mut rest = text;
    while let next = skip_punctuation(rest)
        && next.starts_with('{')
    {
        let window = &next[..next.floor_char_boundary(MAX_GAME_BYTES)];
        let mut stream = serde_json::Deserializer::from_str(window).into_iter();
        games.push(record(stream.next().and_then(Result::ok).ok_or(Cause::BadJson)?)?)?;
        rest = &next[stream.byte_offset()..];
    }
    Ok(rest)
}

fn record(QuestGame { players, position, created }: QuestGame) -> Result<Record, RecordError> {
    if let Some(size) = position.size.filter(|&size| size != 8) {
        return Err(Cause::OtherSize(size.to_string().as_str().into()).into());
    }
    let mut replay = given_start(position.start_pos.as_deref().unwrap_or_default())?;
    let mut resigned = None;
    for turn in position.moves {
        match (turn.square.as_deref(), turn.status.as_deref()) {
            (None | Some(""), Some("LOSE:RESIGN")) => resigned = replay.due(),
            (None | Some(""), Some("WIN:RESIGN")) => resigned = replay.due().map(|side| !side),
            (None | Some(""), Some(status)) if !starts_with_square(status) => {}
            (Some("-"), _) => replay.apply(&Token::Pass, None)?,
            (Some(text), _) => {
                let token = text.parse().map_or_else(|_| Token::not_a_move(text), Token::Place);
                replay.apply(&token, None)?;
            }
            (None, _) => return Err(replay.error(Cause::BadJson)),
        }
    }
    let name = |player: &QuestPlayer| clean_name(player.name.as_ref().or(player.id.as_ref())?);
    Ok(Record {
        game: replay.game,
        black: players.first().and_then(name),
        white: players.get(1).and_then(name),
        date: created.and_then(|it| GameDate::parse(it.as_str()?)),
        resigned,
        ..Record::default()
    })
}

/// Reads a start, which is a board or the opening moves that the players were given.
fn given_start(text: &str) -> Result<Replay, RecordError> {
    let mut replay = Replay::default();
    match board_line::find(text) {
        Some(_) => replay = board_line::read_whole(text)?,
        None => replay.apply_all(&transcript::only_moves(text))?,
    }
    Ok(replay)
}
