//! Why a record cannot be read, and where.

use std::fmt;

use super::limits::{MAX_BYTES, MAX_NESTING, MAX_NOTE_CHARS, MAX_STUDY_MOVES};
use crate::rules::{Color, IllegalMove, Square};

/// The fields hold only values and the user's own text, so that every cause can be translated.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Cause {
    #[error(
        "no game was found: expected moves such as f5d6c3, a board, or a PGN, GGF or SGF record"
    )]
    NoGame,
    #[error("this is {0}, not a game record")]
    NotARecord(FileKind),
    #[error("this WTHOR file holds only names: the games are in a .wtb file")]
    NamesOnly,
    #[error("a link to a saved game carries no moves: use the link under Share on that page")]
    SavedGameLink,
    #[error("the record is larger than the limit of {} MiB", MAX_BYTES >> 20)]
    TooLarge,
    #[error("the record holds more than the limit of {},000 games", .0 / 1000)]
    TooManyGames(usize),
    #[error("the study holds more than the limit of {},000 moves", MAX_STUDY_MOVES / 1000)]
    TooManyMoves,
    #[error("a note is longer than the limit of {},000 characters", MAX_NOTE_CHARS / 1000)]
    NoteTooLong,
    #[error("the games begin from different positions, so they cannot make one study")]
    DifferentStarts,
    #[error("variations are nested deeper than the limit of {MAX_NESTING}")]
    TooDeep,
    #[error(transparent)]
    Illegal(#[from] IllegalMove),
    #[error("a pass is not allowed here, because {0} has a move")]
    PassNotForced(Color),
    #[error("{square} is given to {color}, but it is {}'s turn", !*color)]
    OutOfTurn { square: Square, color: Color },
    #[error("{0} is off the board: squares run from a1 to h8")]
    OffBoard(Excerpt),
    #[error("\"{0}\" is not a move")]
    NotAMove(Excerpt),
    #[error("a board needs 64 cells, and this one has {0}")]
    BoardLength(usize),
    #[error("\"{0}\" is not a cell: use X for black, O for white and - for empty")]
    NotACell(char),
    #[error("a board needs exactly 64 cells and then the side to move, X or O")]
    NoSideToMove,
    #[error("\"{0}\" looks like a board or moves, but is not part of any game")]
    Unused(Excerpt),
    #[error("the row \"{0}\" does not fit the rows around it")]
    BadRow(Excerpt),
    #[error("a score sheet must show each move's number once, and {0} is missing or repeated")]
    SheetNumber(usize),
    #[error("the board's size is {0}, and only 8 by 8 is played here")]
    OtherSize(Excerpt),
    #[error("this is a record of {0}, not of standard Reversi")]
    OtherGame(OtherGame),
    #[error("discs are added or removed after play began")]
    SetupDuringPlay,
    #[error("the record is cut short: a closing {0} is missing")]
    Unclosed(char),
    #[error("a ] stands outside any value; inside a name or comment, write it as \\]")]
    StrayBracket,
    #[error(
        "the game goes on after the ) that closes it; inside a name or comment, write ] as \\]"
    )]
    ClosedEarly,
    #[error("\"{0}\" is not a PGN tag, which looks like [Black \"Name\"]")]
    BadTag(Excerpt),
    #[error(
        "this JSON is damaged, or is not a game from Othello Quest, from Egaroucid or with plain \"moves\""
    )]
    BadJson,
    #[error("this WTHOR file should be {expected} bytes long, and is {found}")]
    WthorLength { expected: u64, found: u64 },
}

/// What a file is when it is not a record.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum FileKind {
    #[error("a picture")]
    Picture,
    #[error("a video or sound file")]
    Recording,
    #[error("a PDF or word processor document")]
    Document,
    #[error("a spreadsheet workbook (save it as CSV)")]
    Workbook,
    #[error("an archive (unpack it first)")]
    Archive,
    #[error("a binary file")]
    Binary,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum OtherGame {
    #[error("Go")]
    Go,
    #[error("chess")]
    Chess,
    #[error("anti-Reversi")]
    Anti,
    #[error("Reversi with komi")]
    Komi,
    #[error("WTHOR puzzles")]
    WthorPuzzles,
    /// Any other game, under the name that the record gives it.
    #[error("\"{0}\"")]
    Named(Excerpt),
}

/// A piece of the input, short enough to quote.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Excerpt(String);

impl From<&str> for Excerpt {
    fn from(text: &str) -> Self {
        Self(text.chars().take(32).map(|c| if c.is_control() { '\u{fffd}' } else { c }).collect())
    }
}

impl fmt::Display for Excerpt {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&self.0)
    }
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub struct RecordError {
    /// The game's place in the upload, counted from one. Where bad games are left out, it is the
    /// place in its own file.
    pub game: Option<usize>,
    /// The move's place in the game, counted from one and without passes.
    pub move_number: Option<usize>,
    pub cause: Cause,
}

impl From<Cause> for RecordError {
    fn from(cause: Cause) -> Self {
        Self { game: None, move_number: None, cause }
    }
}

impl fmt::Display for RecordError {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (self.game, self.move_number) {
            (Some(game), Some(number)) => write!(formatter, "game {game}, move {number}: ")?,
            (Some(game), None) => write!(formatter, "game {game}: ")?,
            (None, Some(number)) => write!(formatter, "move {number}: ")?,
            (None, None) => {}
        }
        self.cause.fmt(formatter)
    }
}
