//! Tables as JSON rows, so that one statement can write many games.

use serde_json::{Value, json};

use crate::{
    notation::start_text,
    play::{GameId, Occupant, Table},
    rules::Color,
};

/// What a turn can change of a game.
pub fn game_state(table: &Table) -> Value {
    json!({
        "moves": table.game.transcript(),
        "resigned": table.resigned,
        "taken_back": table.taken_back,
        "touched": table.is_touched(),
    })
}

/// What a turn can change of a seat.
pub fn seat_state(game: GameId, table: &Table, color: Color) -> Value {
    json!({
        "game": game,
        "color": color,
        "helped": table.seats[color].helped,
        "contested": table.is_contested(),
        "standing": table.standing(color),
        "lead": table.final_lead(color),
    })
}

pub fn extended<const N: usize>(mut row: Value, columns: [(&str, Value); N]) -> Value {
    for (name, value) in columns {
        row[name] = value;
    }
    row
}

pub fn new_game(table: &Table) -> Value {
    let fixed = [
        ("origin", json!(<&str>::from(table.origin))),
        ("start", json!(start_text(table.game.start()))),
        ("given", json!(table.given)),
        ("event", json!(table.occasion.event)),
        ("record_given", json!(table.occasion.given)),
        ("played_on", json!(table.occasion.date.map(|date| date.to_string()))),
    ];
    extended(game_state(table), fixed)
}

pub fn new_seat(game: GameId, table: &Table, color: Color) -> Value {
    let (seat, computer) = (&table.seats[color], table.seats[color].computer());
    let fixed = [
        ("player", json!(seat.player())),
        ("guest", json!(seat.name().filter(|_| matches!(seat.occupant, Occupant::Guest(_))))),
        ("level", json!(computer.map(|it| it.level))),
        ("dial", json!(computer.map(|it| it.dial.setting()))),
        ("seed", json!(computer.map(|it| it.seed.cast_signed()))),
        ("against", json!(table.seats[!color].computer().map(|it| it.level))),
        ("handicap", json!(table.handicap(color))),
    ];
    extended(seat_state(game, table, color), fixed)
}
