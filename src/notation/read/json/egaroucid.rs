//! Egaroucid's saved game: the players, then an entry for each position under its count of discs.

use std::collections::BTreeMap;

use serde::Deserialize;
use serde_json::{Map, Value};

use crate::{
    notation::{
        date::GameDate,
        error::{Cause, RecordError},
        moves::Token,
        record::{Record, clean_name},
        replay::Replay,
    },
    rules::{Board, Color, Square, SquareSet},
};

/// Egaroucid numbers squares and bits from 63 at a1 down to 0 at h8.
#[derive(Deserialize)]
struct Entry {
    board_player: u64,
    board_opponent: u64,
    /// The side to move, with 0 for Black.
    player: u8,
    /// The square played next, or -1.
    next_policy: i8,
}

impl Entry {
    fn turn(&self) -> Color {
        if self.player == 0 { Color::Black } else { Color::White }
    }

    fn board(&self) -> Board {
        Board {
            mover: self.board_player.reverse_bits(),
            opponent: self.board_opponent.reverse_bits(),
        }
    }

    fn start(&self) -> Replay {
        let (Board { mover, opponent }, mut cells) = (self.board(), [None; 64]);
        for (discs, color) in [(mover, self.turn()), (opponent, !self.turn())] {
            SquareSet(discs).into_iter().for_each(|square| cells[square.index()] = Some(color));
        }
        Replay::from_cells(cells, self.turn())
    }

    fn next_move(&self) -> Option<Token> {
        let code = u8::try_from(self.next_policy).ok()?;
        let square = 63_u8.checked_sub(code).and_then(Square::from_index);
        Some(square.map_or_else(|| Token::not_a_move(&code.to_string()), Token::Place))
    }
}

pub fn recognise(object: &Map<String, Value>) -> bool {
    object.values().any(|value| value.get("board_player").is_some())
}

pub fn read(object: &Map<String, Value>) -> Result<Record, RecordError> {
    let entries: BTreeMap<u8, Entry> = object
        .iter()
        .filter_map(|(key, value)| Some((key.parse().ok()?, value)))
        .map(|(discs, value)| Ok((discs, Entry::deserialize(value).or(Err(Cause::BadJson))?)))
        .collect::<Result<_, Cause>>()?;
    let mut replay = entries.values().next().ok_or(Cause::BadJson)?.start();
    for entry in entries.values() {
        // A board that the moves do not lead to means that one is wrong or missing.
        if entry.board() != replay.game.position().board_for(entry.turn()) {
            return Err(replay.error(Cause::BadJson));
        }
        replay.apply_all(entry.next_move().as_slice())?;
    }
    let text = |key| object.get(key).and_then(Value::as_str);
    Ok(Record {
        game: replay.game,
        black: text("black_player").and_then(clean_name),
        white: text("white_player").and_then(clean_name),
        date: text("date").and_then(GameDate::parse),
        ..Record::default()
    })
}
