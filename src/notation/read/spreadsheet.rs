//! A spreadsheet saved as CSV or with tabs: a header that names the columns, then a game a row.

use csv::{ReaderBuilder, StringRecord, Trim};

use super::{
    board_line,
    fields::{Field, is_moves_label},
    intake::Intake,
    lines::is_comment,
    row::Columns,
    transcript,
};
use crate::notation::{
    date::DateOrder,
    error::{Cause, RecordError},
    moves::{self, normalise, squares_in, starts_with_square},
    record::Record,
};

const DELIMITERS: [u8; 4] = *b"\t,;|";
/// How far into the text the header and the first rows are looked for.
const HEAD_BYTES: usize = 16 << 10;
const HEAD_LINES: usize = 30;
/// Each cell costs memory while its row is read. This allows 200,000 rows of 20 columns.
const MOST_CELLS: usize = 4_000_000;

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

fn moves_column(header: &StringRecord) -> Option<usize> {
    header.iter().position(is_moves_label)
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
    let moves = moves_column(&header)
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
        moves_column(&self.header) == Some(self.moves)
    }

    pub fn read(&self, games: &mut Intake) -> Result<(), RecordError> {
        let mut columns = Columns::new(&Vec::from_iter(&self.header), self.moves);
        columns.date_order = self.date_order(&columns);
        for row in rows(self.text, self.delimiter) {
            if row == self.header || self.is_remark(&row) {
                continue;
            }
            // An unclosed quote swallows the rows after it.
            let mut others = row.iter().enumerate().filter(|&(column, _)| column != self.moves);
            if others.any(|(_, cell)| cell.lines().skip(1).any(|line| self.holds_game(line))) {
                return Err(Cause::Unclosed('"').into());
            }
            match self.record(&row, &columns) {
                Err(error) if !self.is_one_whole_row(&row) => return Err(error),
                game => games.add(game)?,
            }
        }
        Ok(())
    }

    /// The order of day and month, if some dates show it and none shows the other.
    fn date_order(&self, columns: &Columns) -> Option<DateOrder> {
        let column = (0..self.header.len()).find(|&column| columns.holds_dates(column))?;
        let mut shown =
            rows(self.text, self.delimiter).filter_map(|row| DateOrder::shown_by(row.get(column)?));
        let first = shown.next()?;
        shown.all(|order| order == first).then_some(first)
    }

    /// A row with several lines of moves may hold other rows. One that is too short for its moves
    /// may be the rest of the row above.
    fn is_one_whole_row(&self, row: &StringRecord) -> bool {
        match row.get(self.moves) {
            Some(moves) => !moves.contains('\n') && row.len() >= self.header.len(),
            None => squares_in(row.as_slice()).next().is_none(),
        }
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

    fn record(&self, row: &StringRecord, columns: &Columns) -> Result<Record, RecordError> {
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
        columns.record(&Vec::from_iter(row.iter().take(width)), &moves)
    }

    fn holds_game(&self, line: &str) -> bool {
        line.split(char::from(self.delimiter)).any(transcript::is_game)
    }
}
