//! Many records in little memory.
//!
//! A [`Record`] holds the position after every move, which takes over 2 KB for a whole game. A list
//! holds a byte for each move, in a few large blocks, and plays a game out when it is asked for.

use std::ops::Range;

use super::{date::GameDate, error::Cause, limits::MAX_GAMES, record::Record};
use crate::rules::{Color, Game, Position, Square};

/// More words than a search box holds. Each one costs a pass over every game.
const MOST_SEARCH_WORDS: usize = 50;

#[derive(Debug, Default)]
pub struct RecordList {
    entries: Vec<Entry>,
    moves: Vec<Square>,
    names: String,
}

/// One record. Its ranges point into the list's `moves` and `names`.
#[derive(Debug)]
struct Entry {
    start: Position,
    moves: Range<usize>,
    /// Black, White and the event, a line each. A name never holds a line break.
    names: Range<usize>,
    date: Option<GameDate>,
    resigned: Option<Color>,
    given: usize,
}

impl RecordList {
    pub fn push(&mut self, record: Record) -> Result<(), Cause> {
        if self.len() == MAX_GAMES {
            return Err(Cause::TooManyGames);
        }
        let Record { game, black, white, event, date, resigned, given } = record;
        let (first_move, first_name) = (self.moves.len(), self.names.len());
        self.moves.extend(game.plies().iter().map(|ply| ply.square));
        for name in [black, white, event] {
            self.names.extend([name.as_deref().unwrap_or_default(), "\n"]);
        }
        self.entries.push(Entry {
            start: game.start(),
            moves: first_move..self.moves.len(),
            names: first_name..self.names.len(),
            date,
            // Whatever its record says, a game that was played out is decided by its discs.
            resigned: game.position().turn().and(resigned),
            given,
        });
        Ok(())
    }

    pub fn len(&self) -> usize {
        self.entries.len()
    }

    /// The memory that the records take.
    pub fn bytes(&self) -> usize {
        size_of_val(&*self.entries) + size_of_val(&*self.moves) + self.names.len()
    }

    /// Panics if `index` is past the end.
    pub fn get(&self, index: usize) -> Record {
        let entry = &self.entries[index];
        let mut game = Game::starting_at(entry.start);
        for &square in &self.moves[entry.moves.clone()] {
            game.play(square).expect("the moves came from a game with the same start");
        }
        let mut names = self.names[entry.names.clone()].split('\n');
        let [black, white, event] =
            [(); 3].map(|()| names.next().filter(|name| !name.is_empty()).map(str::to_owned));
        let &Entry { date, resigned, given, .. } = entry;
        Record { game, black, white, event, date, resigned, given }
    }

    /// The moves of one game, as [`Game::transcript`] writes them.
    pub fn transcript(&self, index: usize) -> String {
        self.moves[self.entries[index].moves.clone()].iter().map(Square::to_string).collect()
    }

    /// The indexes of the games in which each word of `search` is part of a name, the event or the
    /// date, or begins the moves.
    pub fn search(&self, search: &str) -> Vec<usize> {
        let search = search.to_lowercase();
        let matches = |entry: &Entry, word: &str| {
            let moves = self.moves[entry.moves.clone()].iter().take(word.len().div_ceil(2));
            self.names[entry.names.clone()].to_lowercase().contains(word)
                || entry.date.is_some_and(|date| date.to_string().contains(word))
                || moves.map(Square::to_string).collect::<String>().starts_with(word)
        };
        let words = || search.split_whitespace().take(MOST_SEARCH_WORDS);
        (0..self.len())
            .filter(|&index| words().all(|it| matches(&self.entries[index], it)))
            .collect()
    }
}
