//! A spreadsheet saved as CSV or with tabs: a header that names the columns, then a game a row.

use csv::{ReaderBuilder, StringRecord, Trim};

use super::{
    board_line,
    fields::{Field, plain_label},
    lines::is_comment,
    transcript,
};
use crate::notation::{
    error::{Cause, RecordError},
    moves::{self, normalise, squares_in, starts_with_square},
    record::Record,
    record_list::RecordList,
    replay::Replay,
};

const DELIMITERS: [u8; 4] = *b"\t,;|";
/// How far into the text the header and the first rows are looked for.
const HEAD_BYTES: usize = 16 << 10;
const HEAD_LINES: usize = 30;
/// Each cell costs memory while its row is read. This allows 50,000 rows of 80 columns.
const MOST_CELLS: usize = 4_000_000;

const MOVES_COLUMNS: [&str; 7] =
    ["moves", "gamemoves", "transcript", "movelist", "sequence", "kifu", "棋譜"];
const START_COLUMNS: [&str; 5] = ["start", "board", "position", "startboard", "startposition"];
const SIDE_COLUMNS: [&str; 4] = ["turn", "side", "tomove", "sidetomove"];

pub struct Spreadsheet<'a> {
    /// The text from the header on.
    text: &'a str,
    delimiter: u8,
    header: StringRecord,
    moves: usize,
}

fn rows(text: &str, delimiter: u8) -> impl Iterator<Item = StringRecord> {
    let mut builder = ReaderBuilder::new();
    builder.delimiter(delimiter).has_headers(false).flexible(true).trim(Trim::All);
    // Text in memory, in rows of any length, cannot fail to be read.
    builder.from_reader(text.as_bytes()).into_records().map_while(Result::ok)
}

fn column(header: &StringRecord, names: &[&str]) -> Option<usize> {
    header.iter().position(|label| names.contains(&plain_label(label).as_str()))
}

/// The header is the line of labels just above the first moves.
pub fn recognise(text: &str) -> Option<Spreadsheet<'_>> {
    let head = &text[..text.floor_char_boundary(HEAD_BYTES)];
    let (mut offset, mut header) = (0, None);
    for line in head.split_inclusive('\n').take(HEAD_LINES) {
        let holds_play = squares_in(&normalise(line)).nth(1).is_some();
        if !is_comment(line) && (holds_play || board_line::find(line).is_some()) {
            break;
        }
        let rest = (&text[offset..], &head[offset..]);
        let found = || DELIMITERS.into_iter().find_map(|it| with_header(rest, line, it));
        header = header.filter(Spreadsheet::names_its_moves).or_else(found);
        offset += line.len();
    }
    header.filter(|it| it.text.bytes().filter(|&byte| byte == it.delimiter).count() <= MOST_CELLS)
}

fn with_header<'a>(
    (text, head): (&'a str, &str),
    line: &str,
    delimiter: u8,
) -> Option<Spreadsheet<'a>> {
    if !line.contains(char::is_alphabetic)
        || is_comment(line)
        || !line.as_bytes().contains(&delimiter)
    {
        return None;
    }
    let mut rows = rows(head, delimiter).filter(|row| row.iter().any(|cell| !cell.is_empty()));
    let header = rows.next()?;
    let sample: Vec<_> = rows.take(5).collect();
    let holds = |column: usize, test: fn(&str) -> bool| {
        let fits = |row: &&StringRecord| row.len() >= header.len();
        sample.iter().filter(fits).any(|row| test(&normalise(&row[column])))
    };
    let moves = column(&header, &MOVES_COLUMNS)
        .filter(|&column| holds(column, |cell| squares_in(cell).next().is_some()))
        .or_else(|| (0..header.len()).find(|&column| holds(column, transcript::is_game)))?;
    let is_label = |cell: &str| !starts_with_square(cell) && cell.parse::<f64>().is_err();
    let sheet = Spreadsheet { text, delimiter, header, moves };
    // Under "Black" and "White", the rows are one game's turns.
    let is_for_moves = |label: &str| !label.is_empty() && Field::labelled(label).is_none();
    (sheet.header.iter().all(is_label) && is_for_moves(&sheet.header[moves])).then_some(sheet)
}

impl Spreadsheet<'_> {
    fn names_its_moves(&self) -> bool {
        column(&self.header, &MOVES_COLUMNS) == Some(self.moves)
    }

    pub fn read(&self, games: &mut RecordList) -> Result<(), RecordError> {
        let fields: Vec<_> = self.header.iter().map(Field::labelled).collect();
        let start = column(&self.header, &START_COLUMNS)
            .map(|it| (it, column(&self.header, &SIDE_COLUMNS)));
        for row in rows(self.text, self.delimiter) {
            if row != self.header && !self.is_remark(&row) {
                games.push(self.record(&row, &fields, start)?)?;
            }
        }
        Ok(())
    }

    /// Whether a row is empty, a rule, or a remark such as "Total, 2".
    fn is_remark(&self, row: &StringRecord) -> bool {
        let text = row.as_slice();
        let is_words = || moves::words(&row[0]).any(|word| transcript::is_real_word(&word));
        let has_moves = row.get(self.moves).is_some_and(|cell| cell.contains(char::is_alphabetic));
        let has_play =
            has_moves || squares_in(text).nth(1).is_some() || board_line::find(text).is_some();
        !has_play && (is_words() || !text.contains(char::is_alphanumeric))
    }

    fn record(
        &self,
        row: &StringRecord,
        fields: &[Option<Field>],
        start: Option<(usize, Option<usize>)>,
    ) -> Result<Record, RecordError> {
        let cells = |from| row.iter().skip(from).collect::<Vec<_>>().join(",");
        let bad_row =
            || Cause::BadRow(row.iter().take(32).collect::<Vec<_>>().join(",").as_str().into());
        let width = self.header.len();
        let is_longer = row.iter().skip(width).any(|cell| !cell.is_empty());
        let moves = match row.get(self.moves) {
            // Nothing follows the last column, so commas between its moves need no quotes.
            Some(_) if self.moves + 1 == width && row.len() < width + 200 => cells(self.moves),
            Some(moves) if !is_longer => moves.to_owned(),
            _ => return Err(bad_row().into()),
        };
        let cell = |column| row.get(column).unwrap_or_default();
        let start = start.filter(|&(board, _)| board_line::find(cell(board)).is_some());
        let mut replay = match start {
            Some((board, side)) => {
                board_line::read_whole(&format!("{} {}", cell(board), side.map_or("", cell)))?
            }
            None => Replay::default(),
        };
        replay.apply_all(&transcript::only_moves(&normalise(&moves)))?;

        let mut record = Record { game: replay.game, ..Record::default() };
        let is_used = |column| column == self.moves || start.is_some_and(|it| it.0 == column);
        for (column, (field, cell)) in fields.iter().zip(row).enumerate() {
            match field {
                _ if is_used(column) => {}
                // An unclosed quote swallows the rows after it.
                _ if cell.lines().skip(1).any(|line| self.holds_game(line)) => {
                    return Err(Cause::Unclosed('"').into());
                }
                Some(field) => field.set(&mut record, cell),
                None if holds_more_play(cell, &record) => {
                    return Err(Cause::Unused(cell.into()).into());
                }
                None => {}
            }
        }
        Ok(record)
    }

    fn holds_game(&self, line: &str) -> bool {
        line.split(char::from(self.delimiter)).any(transcript::is_game)
    }
}

/// A spare column may repeat the game's opening or show its last board. Any other moves or board in
/// it would be lost.
fn holds_more_play(cell: &str, record: &Record) -> bool {
    let played = record.game.plies().iter().map(|ply| ply.square);
    if board_line::find(cell).is_some() {
        return !board_line::shows(cell, record.game.position());
    }
    let count = squares_in(cell).count();
    let continues =
        || Replay::from(record.game.clone()).apply_all(&transcript::only_moves(cell)).is_ok();
    count > 1
        && !squares_in(cell).eq(played.take(count))
        && (transcript::is_game(cell) || continues())
}
