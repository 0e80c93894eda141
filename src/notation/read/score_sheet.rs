//! A score sheet: an 8 by 8 grid with each move's number on its square.

use super::lines::{Lines, is_column_names};
use crate::{
    notation::{
        error::{Cause, RecordError},
        moves::{Token, squares_in},
        replay::Replay,
    },
    rules::{Position, Square},
};

const LONGEST_ROW: usize = 200;

/// The cells of what may be a row, with any row numbers beside them.
fn cells(line: &str) -> Option<Vec<&str>> {
    if line.len() > LONGEST_ROW || squares_in(line).next().is_some() {
        return None;
    }
    let is_wall = |c: char| "|│,;\t".contains(c);
    let inside = line.strip_prefix(['|', '│']).unwrap_or(line);
    let inside = inside.strip_suffix(['|', '│']).unwrap_or(inside);
    let cells: Vec<_> = if inside.matches(is_wall).count() >= 7 {
        inside.split(is_wall).map(|cell| cell.trim().trim_matches('"')).collect()
    } else {
        inside
            .split(|c: char| c.is_whitespace() || is_wall(c))
            .filter(|it| !it.is_empty())
            .collect()
    };
    let is_short = |cell: &&str| cell.chars().count() <= 5;
    ((6..=10).contains(&cells.len()) && cells.iter().all(is_short)).then_some(cells)
}

/// Whether a sheet begins at `line`: most of a grid, with a move's number inside it.
pub fn recognise<'a>(line: &'a str, lines: &Lines<'a>) -> bool {
    let first = Some(line).filter(|line| !is_column_names(line));
    let rows: Vec<_> = first.into_iter().chain(lines.clone()).take(8).map_while(cells).collect();
    let is_move = |cell: &&str| cell.parse::<u8>().is_ok_and(|number| number > 0);
    let is_wordy = |cell: &&str| cell.chars().filter(|c| c.is_alphabetic()).count() > 1;
    // A diagram's notes have numbers too, but only to the right of its eight cells.
    rows.len() >= 4
        && !rows[0].iter().any(is_wordy)
        && rows.iter().any(|row| row[1..row.len().min(8) - 1].iter().any(is_move))
}

/// One row's eight cells, without its number, and with the centre where that was left blank.
fn row(line: &str, number: u8) -> Option<Vec<&str>> {
    let mut cells = cells(line)?;
    let is_label = |cell: Option<&&str>| cell.is_some_and(|it| it.parse() == Ok(number));
    let crosses_centre = matches!(number, 4 | 5);
    if cells.len() == 10 && is_label(cells.last()) {
        cells.pop();
    }
    if (cells.len() == 9 || (crosses_centre && cells.len() == 7)) && is_label(cells.first()) {
        cells.remove(0);
    }
    if crosses_centre && cells.len() == 6 {
        cells.splice(3..3, ["", ""]);
    }
    (cells.len() == 8).then_some(cells)
}

pub fn read<'a>(first: &'a str, lines: &mut Lines<'a>) -> Result<Replay, RecordError> {
    let mut line = Some(first).filter(|line| !is_column_names(line));
    let mut cells = Vec::new();
    for number in 1..=8 {
        let text = line.take().or_else(|| lines.next()).ok_or(Cause::BoardLength(cells.len()))?;
        cells.extend(row(text, number).ok_or_else(|| Cause::BadRow(text.into()))?);
    }
    lines.next_if(is_column_names);

    let (mut numbered, mut blanks) = (Vec::new(), Vec::new());
    let playable = |(square, _): &(Square, &str)| Position::START.disc_at(*square).is_none();
    for (square, cell) in Square::all().zip(cells).filter(playable) {
        match cell.parse::<usize>() {
            Ok(number @ 1..) => numbered.push((number, square)),
            _ if cell.contains(|c: char| c.is_alphanumeric() && c != '0') => {
                return Err(Cause::NotAMove(cell.into()).into());
            }
            _ => blanks.push(cell),
        }
    }
    numbered.sort_unstable();
    if let Some((due, found)) = (1..).zip(&numbered).find(|(due, found)| *due != found.0) {
        return Err(Cause::SheetNumber(found.0.min(due)).into());
    }
    let mut replay = Replay::default();
    numbered.iter().try_for_each(|&(_, square)| replay.apply(&Token::Place(square), None))?;
    // A blank unlike the others, or a last free square marked 0, is more likely a damaged number.
    let is_doubtful = match blanks[..] {
        [only] => only.contains('0'),
        _ => blanks.iter().any(|blank| *blank != blanks[0]),
    };
    if is_doubtful && replay.due().is_some() {
        return Err(Cause::SheetNumber(numbered.len() + 1).into());
    }
    Ok(replay)
}
