//! A board as a run of 64 cells and the side to move: alone, after a label, wrapped over lines,
//! in GGS's `[8 cells side]`, or before the `;` of Edax's text export and of an `.obf` file.

use super::{
    fields::is_moves_label,
    lines::{Lines, is_comment},
    side,
    transcript::{is_filler, is_real_word},
};
use crate::{
    notation::{
        board::{self, Cells, is_cell},
        error::Cause,
        moves::{self, WordKind, squares_in, starts_with_square},
        replay::Replay,
    },
    rules::{Position, Square},
};

pub fn is_spacing(symbol: char) -> bool {
    // U+FE0F asks for the symbol before it to be drawn as an emoji.
    symbol.is_whitespace() || matches!(symbol, '|' | '│' | '/' | ',' | '\u{fe0f}')
}

fn symbols(text: &str) -> impl Iterator<Item = char> {
    text.chars().filter(|&c| !is_spacing(c))
}

pub fn leading_cells(text: &str) -> impl Iterator<Item = char> {
    symbols(text).take_while(|&c| is_cell(c))
}

/// Whether `text` begins with a long run of cells, or with a whole board that has a typing error
/// or two. A rule of dashes or stars is not a board.
fn begins_with_board(text: &str) -> bool {
    let (mut cells, mut typos, mut run, mut first, mut is_mixed) = (0, 0, 0, None, false);
    for symbol in symbols(text).take(64) {
        if is_cell(symbol) {
            is_mixed |= symbol != *first.get_or_insert(symbol) || symbol.is_alphabetic();
            cells += 1;
            run += usize::from(typos == 0);
        } else {
            typos += 1;
        }
        if is_mixed && run >= 16 && typos == 0 {
            return true;
        } else if typos > 2 {
            return false;
        }
    }
    is_mixed && cells >= 62
}

/// The offset of what looks like a board.
pub fn find(line: &str) -> Option<usize> {
    let is_boundary = |c: char| c.is_whitespace() || ";,:=\"[|".contains(c);
    let mut starts = line.split_inclusive(is_boundary).scan(0, |offset, piece| {
        *offset += piece.len();
        Some((*offset - piece.len(), piece))
    });
    // A label such as "7." or "8" is not a board's first cells, however well the rest would fit.
    let may_begin = |piece: &str| piece.starts_with(is_cell) || piece.len() > 8;
    let found =
        starts.find(|&(offset, piece)| may_begin(piece) && begins_with_board(&line[offset..]));
    found.map(|(offset, _)| offset)
}

/// Reads the board that [`find`] found at `offset`, with any more lines that it needs.
/// Returns what is left of the last line used.
pub fn read<'a>(
    line: &'a str,
    offset: usize,
    lines: &mut Lines<'a>,
) -> Result<(Replay, &'a str), Cause> {
    let (label, text) = line.split_at(offset);
    if let Some((_, size)) = label.trim_end().rsplit_once('[')
        && size.parse::<u8>().is_ok_and(|size| size != 8)
    {
        return Err(Cause::OtherSize(size.into()));
    }
    let (cells, rest) = read_cells(text, lines)?;
    let found = if rest.trim().is_empty() { side::take_line(lines) } else { side::split(rest) };
    let (turn, rest) = found.ok_or(Cause::NoSideToMove)?;
    // A second side means that the first was a 65th cell.
    let is_longer = side::split(rest).is_some() || leading_cells(rest).nth(2).is_some();
    if is_longer && !rest.starts_with(';') && !is_comment(rest) {
        return Err(Cause::NoSideToMove);
    }
    Ok((Replay::from_cells(cells, turn), rest))
}

/// Reads a value that is a board and its side, and nothing else.
pub fn read_whole(text: &str) -> Result<Replay, Cause> {
    let (replay, rest) = read(text, find(text).unwrap_or(0), &mut Lines::new(""))?;
    match squares_in(rest).next() {
        Some(_) => Err(Cause::Unused(rest.trim().into())),
        None => Ok(replay),
    }
}

/// Whether `text` begins with the discs of `position`.
pub fn shows(text: &str, position: Position) -> bool {
    let shown = leading_cells(text).take(64).map(board::cell);
    shown.eq(Square::all().map(|square| Ok(position.disc_at(square))))
}

fn read_cells<'a>(text: &'a str, lines: &mut Lines<'a>) -> Result<(Cells, &'a str), Cause> {
    // A board of nearly the right length would take its side for a cell, or a cell for its side.
    let after_run = text.trim_start_matches(is_cell);
    let run = text[..text.len() - after_run.len()].chars().count();
    if run > 56 && run != 64 && after_run.starts_with(' ') && side::split(after_run).is_some() {
        return Err(Cause::BoardLength(run));
    }
    let (mut cells, mut rest) = (Vec::new(), text);
    while cells.len() < 64 {
        rest = rest.trim_start_matches(is_spacing);
        match rest.chars().next() {
            Some(';' | ']') => break,
            Some(symbol) => {
                cells.push(board::cell(symbol)?);
                rest = &rest[symbol.len_utf8()..];
            }
            None => match lines.next_if(|line| leading_cells(line).nth(1).is_some()) {
                Some(line) => rest = line,
                None => break,
            },
        }
    }
    Ok((Cells::try_from(cells).map_err(|cells| Cause::BoardLength(cells.len()))?, rest))
}

/// Reads an `.obf` answer, which is a move or the filler `--`, a colon, and a score.
pub fn split_answer(text: &str) -> Option<(&str, i32)> {
    let (name, score) = text.split_once(':')?;
    let (name, score) = (name.trim(), score.split_whitespace().next()?.parse().ok()?);
    (name.len() == 2 && (starts_with_square(name) || !name.contains(char::is_numeric)))
        .then_some((name, score))
}

/// The moves that follow a board's side. Answers after a `;` are not play: they always hold a
/// colon, and moves never do. Nor are the squares in a note.
pub fn moves_after(rest: &str) -> Result<String, Cause> {
    if let Some(offset) = find(rest) {
        return Err(Cause::Unused(rest[offset..].into()));
    }
    let is_answer = |text: &str| {
        let is_one_move = |name: &str| name.len() == 2 && starts_with_square(name);
        text.split_once(':').is_some_and(|(name, score)| {
            is_one_move(name.trim()) && !starts_with_square(score.get(1..).unwrap_or_default())
        })
    };
    let play = match rest.split_once(';') {
        Some((moves, tail)) if tail.split(';').any(is_answer) => moves,
        _ => rest,
    };
    let mut kept = String::new();
    for part in play.split_inclusive(';') {
        if is_comment(part.trim_start()) {
            break;
        } else if !is_note(part) {
            kept += part;
        } else if let Some(run) = moves::words(part).find(|word| word.is_run()) {
            // This may be play after a label, or a line that the note discusses.
            return Err(Cause::Unused(run.text.into()));
        }
    }
    Ok(kept)
}

/// Whether words other than a label for moves come before any move.
fn is_note(text: &str) -> bool {
    let mut opening = moves::words(text).take_while(|it| !matches!(it.kind, WordKind::Moves(_)));
    opening.any(|word| is_real_word(&word) && !is_filler(&word) && !is_moves_label(word.text))
}
