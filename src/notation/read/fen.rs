//! A board written as in chess, as Edax does: `8/8/8/3pP3/3Pp3/8/8/8 b - - 0 1`.
//! Row 8 comes first, `p` is black and `P` white, and a digit counts empty squares.

use crate::{
    notation::{
        board::{self, Cells},
        error::{Cause, OtherGame},
        replay::Replay,
    },
    rules::Color,
};

/// One mistyped character is allowed here, so that [`read`] can name it in a refusal.
pub fn recognise(text: &str) -> bool {
    let rows = text.split_whitespace().next().unwrap_or_default();
    let strangers = rows.chars().filter(|c| !matches!(c, '1'..='8' | 'p' | 'P' | '/')).count();
    rows.matches('/').count() >= 6 && rows.contains(['p', 'P']) && strangers <= 1
}

pub fn read(text: &str) -> Result<Replay, Cause> {
    let mut fields = text.split_whitespace();
    let mut cells = Vec::new();
    for row in fields.next().unwrap_or_default().rsplit('/').take(64) {
        let before = cells.len();
        for symbol in row.chars().take(64) {
            match (symbol, symbol.to_digit(9)) {
                ('p', _) => cells.push(Some(Color::Black)),
                ('P', _) => cells.push(Some(Color::White)),
                ('k' | 'K' | 'r' | 'R', _) => return Err(Cause::OtherGame(OtherGame::Chess)),
                (_, Some(empties)) => cells.extend((0..empties).map(|_| None)),
                _ => return Err(Cause::BadRow(row.into())),
            }
        }
        if cells.len() != before + 8 {
            return Err(Cause::BadRow(row.into()));
        }
    }
    let cells = Cells::try_from(cells).map_err(|cells| Cause::BoardLength(cells.len()))?;
    let turn = fields.next().and_then(board::side).ok_or(Cause::NoSideToMove)?;
    // The other fields are about castling and clocks.
    match fields.find(|field| field.contains(char::is_alphabetic)) {
        Some(field) => Err(Cause::Unused(field.into())),
        None => Ok(Replay::from_cells(cells, turn)),
    }
}
