//! A board drawn in eight rows, perhaps with row numbers, a frame, and notes to the right as in
//! Edax's console.

use super::{
    board_line::{is_spacing, leading_cells},
    lines::{Lines, is_column_names},
    side,
};
use crate::{
    notation::{
        board::{self, Cells},
        error::Cause,
        replay::Replay,
    },
    rules::Color,
};

struct Row<'a> {
    number: Option<u32>,
    cells: [Option<Color>; 8],
    note: &'a str,
}

impl<'a> Row<'a> {
    fn parse(line: &'a str) -> Option<Self> {
        let (number, mut rest) = split_number(line);
        let mut cells = [None; 8];
        for cell in &mut cells {
            let mut symbols = rest.trim_start_matches(is_spacing).chars();
            *cell = board::cell(symbols.next()?).ok()?;
            rest = symbols.as_str();
        }
        let note = match split_number(rest) {
            (again, note) if again == number => note,
            _ => rest,
        };
        Some(Self { number, cells, note: note.trim_matches(is_spacing) })
    }

    /// Whether cells go on past the eighth, where a note would have words.
    fn is_too_long(&self) -> bool {
        let cells = leading_cells(self.note).take(4).count();
        cells == 4 || (cells > 0 && self.note.chars().all(|c| board::is_cell(c) || is_spacing(c)))
    }
}

fn split_number(text: &str) -> (Option<u32>, &str) {
    let text = text.trim_start_matches(is_spacing);
    match text.chars().next().and_then(|c| c.to_digit(10)) {
        Some(number) => (Some(number), text[1..].strip_prefix(':').unwrap_or(&text[1..])),
        None => (None, text),
    }
}

/// Whether a diagram begins at `line`. One row alone may be a rule under a title.
pub fn recognise(line: &str, lines: &Lines) -> bool {
    let is_row = |line: &str| Row::parse(line).is_some_and(|row| !row.is_too_long());
    if is_column_names(line) {
        return lines.peek().is_some_and(|next| is_row(next) || split_number(next).0 == Some(1));
    }
    is_row(line) && lines.peek().is_some_and(is_row)
}

/// Reads the diagram, and returns what is left of the last line used. `title` is the line above the
/// diagram, which may name the side to move.
pub fn read<'a>(
    title: &str,
    first: &'a str,
    lines: &mut Lines<'a>,
) -> Result<(Replay, &'a str), Cause> {
    let mut line = if is_column_names(first) { lines.next() } else { Some(first) };
    let mut cells: Cells = [None; 64];
    let (mut noted, mut last_note) = (None, "");
    for (number, target) in (1..).zip(cells.chunks_mut(8)) {
        let text = line.take().or_else(|| lines.next());
        let text = text.ok_or(Cause::BoardLength(8 * (number as usize - 1)))?;
        // The side may follow the last row, and looks like a ninth cell.
        let fits = |row: &Row| {
            row.number.is_none_or(|it| it == number) && (number == 8 || !row.is_too_long())
        };
        let row = Row::parse(text).filter(fits).ok_or_else(|| Cause::BadRow(text.into()))?;
        target.copy_from_slice(&row.cells);
        (noted, last_note) = (noted.or(side::named_in(row.note)), row.note);
    }
    lines.next_if(is_column_names);
    let (turn, rest) = noted
        .map(|turn| (turn, ""))
        .or_else(|| side::split(last_note))
        .or_else(|| side::take_line(lines))
        .or_else(|| Some((side::named_in(title)?, "")))
        .filter(|(_, rest)| side::split(rest).is_none() || rest.starts_with(';'))
        .ok_or(Cause::NoSideToMove)?;
    Ok((Replay::from_cells(cells, turn), rest))
}
