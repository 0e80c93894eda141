//! A game from Othello Quest.

use serde::Deserialize;
use serde_json::{Map, Value};

use crate::{
    notation::{
        date::GameDate,
        error::{Cause, RecordError},
        moves::{Token, starts_with_square},
        read::{board_line, transcript},
        record::{Loss, Record, clean_name},
        replay::Replay,
    },
    rules::Color,
};

#[derive(Deserialize)]
struct QuestGame {
    /// Black comes first.
    #[serde(default)]
    players: Vec<QuestPlayer>,
    position: QuestPosition,
    created: Option<Value>,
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

pub fn recognise(object: &Map<String, Value>) -> bool {
    object.get("position").is_some_and(|position| position.get("moves").is_some())
}

pub fn read(object: Map<String, Value>) -> Result<Record, RecordError> {
    let QuestGame { players, position, created } =
        serde_json::from_value(object.into()).or(Err(Cause::BadJson))?;
    if let Some(size) = position.size.filter(|&size| size != 8) {
        return Err(Cause::OtherSize(size.to_string().as_str().into()).into());
    }
    let mut replay = given_start(position.start_pos.as_deref().unwrap_or_default())?;
    let (given, mut loss) = (replay.game.len(), None);
    for turn in position.moves {
        match (turn.square.as_deref(), turn.status.as_deref()) {
            (None | Some(""), Some(status)) if !starts_with_square(status) => {
                loss = replay.due().and_then(|due| read_loss(status, due)).or(loss);
            }
            (Some("-"), _) => replay.apply(&Token::Pass, None)?,
            (Some(text), _) => {
                let token = text.parse().map_or_else(|_| Token::not_a_move(text), Token::Place);
                replay.apply(&token, None)?;
            }
            (None, _) => return Err(replay.error(Cause::BadJson)),
        }
    }
    let name = |player: &QuestPlayer| clean_name(player.name.as_ref().or(player.id.as_ref())?);
    let mut record = Record {
        game: replay.game,
        black: players.first().and_then(name),
        white: players.get(1).and_then(name),
        date: created.and_then(|it| GameDate::parse(it.as_str()?)),
        given,
        ..Record::default()
    };
    record.set_loss(loss);
    Ok(record)
}

fn read_loss(status: &str, due: Color) -> Option<(Color, Loss)> {
    match status {
        "LOSE:RESIGN" => Some((due, Loss::Resignation)),
        "WIN:RESIGN" => Some((!due, Loss::Resignation)),
        "LOSE:TIMEUP" => Some((due, Loss::Time)),
        "WIN:TIMEUP" => Some((!due, Loss::Time)),
        _ => None,
    }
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
