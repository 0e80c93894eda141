//! A game as GGF.

use super::turns::turns;
use crate::{
    notation::{
        board::board_text,
        record::{Loss, Record, XOT_LABEL, XOT_MOVES},
    },
    rules::{Color, Square},
};

pub fn write(record: &Record) -> String {
    let Record { game, black, white, date, given, .. } = record;
    // GGF has no escapes, so a bracket in a name would end it.
    let name =
        |name: &Option<String>| name.as_deref().unwrap_or("?").replace('[', "(").replace(']', ")");
    let cells = board_text(game.start()).replace('X', "*");
    let rows: Vec<_> = (0..8).map(|row| &cells[row * 8..][..8]).collect();
    let side = game.start().turn().unwrap_or_default().pick('*', 'O');
    let turn = |(color, square): (Color, Option<Square>)| {
        let square = square.map_or("PA".to_owned(), |square| square.to_string().to_uppercase());
        format!("{}[{square}]", color.pick('B', 'W'))
    };
    // GGF has no property for given moves, but the place is free text.
    let xot = if *given == XOT_MOVES { format!(" {XOT_LABEL}") } else { String::new() };
    let date = date.map(|date| format!("DT[{}]", date.dotted())).unwrap_or_default();
    format!(
        "(;GM[Othello]PC[Reversi{xot}]{date}PB[{}]PW[{}]RE[{}]TY[8]BO[8 {} {side}]{};)\n",
        name(black),
        name(white),
        result(record),
        rows.join(" "),
        turns(game).map(turn).collect::<String>(),
    )
}

/// Black's lead, and how a game that was not played out was lost.
fn result(record: &Record) -> String {
    let end = record.game.position();
    match (record.loss(), end.turn()) {
        (Some((loser, Loss::Resignation)), _) => loser.pick("-64:r", "+64:r").to_owned(),
        (Some((loser, Loss::Time)), _) => loser.pick("-64:t", "+64:t").to_owned(),
        (None, Some(_)) => "?".to_owned(),
        (None, None) => format!("{:+}", end.board_for(Color::Black).final_score()),
    }
}
