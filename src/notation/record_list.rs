//! Many records in little memory.
//!
//! A [`Record`] holds the position after every move, which takes over 2 KB for a whole game. A list
//! holds a byte for each move, in a few large blocks, and plays a game out when it is asked for.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

use super::{
    date::GameDate,
    error::{Cause, RecordError},
    limits::MAX_GAMES,
    record::{Loss, Record},
};
use crate::rules::{Color, Game, Position, Square};

/// Nobody reads a longer list of faults.
const MOST_LEFT_OUT: usize = 100;

#[derive(Debug)]
pub struct RecordList {
    entries: Vec<Entry>,
    moves: Vec<Square>,
    /// Each game's Black, White and event, a line each. A name never holds a line break.
    names: String,
    most: usize,
    left_out: Vec<LeftOut>,
    left_out_count: usize,
    has_annotations: bool,
    is_archive: bool,
}

/// One record. Its moves and names begin at these offsets, and end where the next entry's begin.
#[derive(Debug)]
struct Entry {
    start: Position,
    first_move: usize,
    first_name: usize,
    date: Option<GameDate>,
    loss: Option<(Color, Loss)>,
    given: u8,
}

/// What can be known of a game without playing it out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Heading<'a> {
    pub black: Option<&'a str>,
    pub white: Option<&'a str>,
    pub event: Option<&'a str>,
    pub date: Option<GameDate>,
    pub start: Position,
    pub moves: &'a [Square],
}

/// A game or a file that could not be read.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LeftOut {
    /// An index into the files that were read.
    pub file: usize,
    /// Its game is counted from the start of that file.
    pub error: RecordError,
    /// No game was taken from the file, even if the error names only one.
    pub is_whole_file: bool,
}

/// A state of a list, to which it can be rewound.
#[derive(Clone, Copy)]
pub(super) struct Mark {
    games: usize,
    left_out_count: usize,
    has_annotations: bool,
}

impl Default for RecordList {
    fn default() -> Self {
        Self::with_limit(MAX_GAMES)
    }
}

impl RecordList {
    pub(super) fn with_limit(most: usize) -> Self {
        Self {
            entries: Vec::new(),
            moves: Vec::new(),
            names: String::new(),
            most,
            left_out: Vec::new(),
            left_out_count: 0,
            has_annotations: false,
            is_archive: false,
        }
    }

    pub fn push(&mut self, record: Record) -> Result<(), Cause> {
        if self.len() == self.most {
            return Err(Cause::TooManyGames(self.most));
        }
        self.entries.push(Entry {
            start: record.game.start(),
            first_move: self.moves.len(),
            first_name: self.names.len(),
            date: record.date,
            loss: record.loss(),
            given: record.given.min(record.game.len()).try_into().unwrap_or(u8::MAX),
        });
        self.moves.extend(record.game.plies().iter().map(|ply| ply.square));
        for name in [record.black, record.white, record.event] {
            self.names.extend([name.as_deref().unwrap_or_default(), "\n"]);
        }
        Ok(())
    }

    pub fn len(&self) -> usize {
        self.entries.len()
    }

    /// The same for two lists of the same games, and almost surely different for any others.
    pub fn digest(&self) -> i64 {
        let dates: Vec<_> = self.entries.iter().map(|entry| entry.date).collect();
        BuildHasherDefault::<DefaultHasher>::new()
            .hash_one((&self.moves, &self.names, dates))
            .cast_signed()
    }

    /// The memory that the records take.
    pub fn bytes(&self) -> usize {
        size_of_val(&*self.entries) + size_of_val(&*self.moves) + self.names.len()
    }

    /// Panics if `index` is past the end.
    pub fn summary(&self, index: usize) -> Heading<'_> {
        let Entry { start, first_move, first_name, date, .. } = self.entries[index];
        let end = self.entries.get(index + 1).map_or(self.moves.len(), |next| next.first_move);
        let mut names = self.names[first_name..].split('\n');
        let [black, white, event] = [(); 3].map(|()| names.next().filter(|name| !name.is_empty()));
        Heading { black, white, event, date, start, moves: &self.moves[first_move..end] }
    }

    /// Panics if `index` is past the end.
    pub fn get(&self, index: usize) -> Record {
        let Heading { black, white, event, date, start, moves } = self.summary(index);
        let mut game = Game::starting_at(start);
        for &square in moves {
            game.play(square).expect("the moves came from a game with the same start");
        }
        let [black, white, event] = [black, white, event].map(|name| name.map(str::to_owned));
        let Entry { loss, given, .. } = self.entries[index];
        let mut record =
            Record { game, black, white, event, date, given: given.into(), ..Record::default() };
        record.set_loss(loss);
        record
    }

    /// The moves of one game, as [`Game::transcript`] writes them.
    pub fn transcript(&self, index: usize) -> String {
        self.summary(index).moves.iter().map(Square::to_string).collect()
    }

    /// The first hundred of the games and files that could not be read.
    pub fn left_out(&self) -> &[LeftOut] {
        &self.left_out
    }

    pub fn left_out_count(&self) -> usize {
        self.left_out_count
    }

    /// Whether a PGN or SGF game had a comment or a variation, which a list does not keep.
    pub fn has_annotations(&self) -> bool {
        self.has_annotations
    }

    /// Whether its games come from WTHOR, which lists each once, so that two which look alike are two.
    pub fn is_archive(&self) -> bool {
        self.is_archive
    }

    pub(super) fn note_archive(&mut self) {
        self.is_archive = true;
    }

    pub(super) fn leave_out(&mut self, left_out: LeftOut) {
        self.left_out_count += 1;
        if self.left_out.len() < MOST_LEFT_OUT {
            self.left_out.push(left_out);
        }
    }

    pub(super) fn note_annotations(&mut self) {
        self.has_annotations = true;
    }

    pub(super) fn mark(&self) -> Mark {
        let Self { left_out_count, has_annotations, .. } = *self;
        Mark { games: self.len(), left_out_count, has_annotations }
    }

    pub(super) fn rewind(&mut self, Mark { games, left_out_count, has_annotations }: Mark) {
        if let Some(first) = self.entries.get(games) {
            self.moves.truncate(first.first_move);
            self.names.truncate(first.first_name);
        }
        self.entries.truncate(games);
        self.left_out.truncate(left_out_count);
        (self.left_out_count, self.has_annotations) = (left_out_count, has_annotations);
    }

    /// Gives back spare room, so that [`Self::bytes`] is all that a kept list costs.
    pub(super) fn shrink_to_fit(&mut self) {
        self.entries.shrink_to_fit();
        self.moves.shrink_to_fit();
        self.names.shrink_to_fit();
    }
}
