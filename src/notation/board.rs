//! A board written as 64 cells, from a1 to h8 by rows.

use super::error::Cause;
use crate::rules::{Color, Position, Square};

pub type Cells = [Option<Color>; 64];

pub fn cell(symbol: char) -> Result<Option<Color>, Cause> {
    match symbol.to_ascii_uppercase() {
        'X' | '*' | '#' | 'B' | '●' | '⚫' => Ok(Some(Color::Black)),
        'O' | 'W' | '○' | '⚪' => Ok(Some(Color::White)),
        '-' | '.' | '_' | '·' | '🟩' => Ok(None),
        _ => Err(Cause::NotACell(symbol)),
    }
}

pub fn is_cell(symbol: char) -> bool {
    cell(symbol).is_ok()
}

pub fn side(word: &str) -> Option<Color> {
    match word.to_ascii_lowercase().as_str() {
        "x" | "*" | "b" | "●" | "black" => Some(Color::Black),
        "o" | "w" | "○" | "white" => Some(Color::White),
        _ => None,
    }
}

pub fn cells(text: &str) -> Result<Cells, Cause> {
    let symbols = text.chars().filter(|symbol| !symbol.is_whitespace());
    let cells = symbols.map(cell).collect::<Result<Vec<_>, _>>()?;
    Cells::try_from(cells).map_err(|cells| Cause::BoardLength(cells.len()))
}

/// Reads the cells and then the side to move, as [`position_text`] writes them.
pub fn split_start(text: &str) -> Result<(Cells, Color), Cause> {
    let text = text.trim();
    let last_symbol = || text.split_at(text.char_indices().last().map_or(0, |(index, _)| index));
    let (board, turn) = text
        .rsplit_once(char::is_whitespace)
        .filter(|it| side(it.1).is_some())
        .unwrap_or_else(last_symbol);
    let turn = side(turn).filter(|_| text.len() != 64).ok_or(Cause::NoSideToMove)?;
    Ok((cells(board)?, turn))
}

/// Writes the 64 cells, with `X` for black, `O` for white and `-` for empty.
pub fn board_text(position: Position) -> String {
    let symbol = |square| position.disc_at(square).map_or('-', |color| color.pick('X', 'O'));
    Square::all().map(symbol).collect()
}

/// Writes the 64 cells, a space and the side to move.
pub fn position_text(position: Position) -> String {
    format!("{} {}", board_text(position), position.turn().unwrap_or_default().pick('X', 'O'))
}

/// Writes a start as [`position_text`] does. The standard start needs no text, and gives `None`.
pub fn start_text(start: Position) -> Option<String> {
    (start != Position::START).then(|| position_text(start))
}
