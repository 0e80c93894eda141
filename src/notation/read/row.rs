//! A game as a row of cells under labels, such as `moves`, `black` and `date`.

use super::{
    board_line, fen,
    fields::{Field, is_among},
    transcript,
};
use crate::notation::{
    date::{DateOrder, GameDate},
    error::{Cause, RecordError},
    moves::{normalise, squares_in},
    record::Record,
    replay::Replay,
};

const START_LABELS: &str = "start board position startboard startposition";
const SIDE_LABELS: &str = "turn side tomove sidetomove";

/// What each column holds.
pub struct Columns {
    fields: Vec<Option<Field>>,
    moves: usize,
    board: Option<usize>,
    side: Option<usize>,
    /// The order of day and month, if other rows show it.
    pub date_order: Option<DateOrder>,
}

impl Columns {
    pub fn new(labels: &[&str], moves: usize) -> Self {
        let column = |known| labels.iter().position(|label| is_among(label, known));
        Self {
            fields: labels.iter().map(|label| Field::labelled(label)).collect(),
            moves,
            board: column(START_LABELS),
            side: column(SIDE_LABELS),
            date_order: None,
        }
    }

    pub fn holds_dates(&self, column: usize) -> bool {
        self.fields.get(column) == Some(&Some(Field::Date))
    }

    /// `moves` is given apart from the `cells`, because it may spill over several of them.
    pub fn record(&self, cells: &[&str], moves: &str) -> Result<Record, RecordError> {
        let cell = |column: usize| cells.get(column).copied().unwrap_or_default();
        let board = self.board.filter(|&column| board_line::find(cell(column)).is_some());
        let mut replay = match board {
            Some(board) => {
                board_line::read_whole(&format!("{} {}", cell(board), self.side.map_or("", cell)))?
            }
            None => Replay::default(),
        };
        replay.apply_all(&transcript::only_moves(&normalise(moves)))?;

        let mut record = Record { game: replay.game, ..Record::default() };
        for (column, (field, &cell)) in self.fields.iter().zip(cells).enumerate() {
            match field {
                _ if column == self.moves || Some(column) == board => {}
                Some(Field::Date) => {
                    record.date = GameDate::parse_in(cell, self.date_order).or(record.date);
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
}

/// A spare column may repeat the game's opening or show its last board. Any other moves or board in
/// it would be lost.
fn holds_more_play(cell: &str, record: &Record) -> bool {
    let played = record.game.plies().iter().map(|ply| ply.square);
    if board_line::find(cell).is_some() {
        return !board_line::shows(cell, record.game.position());
    }
    if fen::recognise(cell) {
        let ends = [record.game.start(), record.game.position()];
        return !fen::read(cell).is_ok_and(|shown| ends.contains(&shown.game.start()));
    }
    let count = squares_in(cell).count();
    let continues =
        || Replay::from(record.game.clone()).apply_all(&transcript::only_moves(cell)).is_ok();
    count > 1
        && !squares_in(cell).eq(played.take(count))
        && (transcript::is_game(cell) || continues())
}
