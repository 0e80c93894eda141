//! One puzzle of the bank, and its line of text.

use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};

use crate::{
    coach::Concept,
    practice::puzzle::{Goal, Puzzle},
    rules::{Color, Game, Position, SquareSet},
};

/// With no more empty squares than this, a puzzle is played to the end of the game.
pub const PLAYED_OUT_EMPTIES: u8 = 8;

/// The seed of the game that a puzzle came from, so it stays the same when the bank is graded again.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct BankId(pub u32);

impl fmt::Display for BankId {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(formatter)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry {
    pub id: BankId,
    /// The moves that were confirmed, with the defence between them. The last is the solver's.
    pub solution: Game,
    /// The rating of a player who would solve it half of the time.
    pub rating: u16,
    pub themes: Vec<Concept>,
}

impl Entry {
    pub fn puzzle(&self) -> Puzzle {
        let start = self.solution.start();
        let own = self.solution.plies().iter().filter(|ply| Some(ply.color) == start.turn());
        let goal = if start.empty_squares().len() <= PLAYED_OUT_EMPTIES {
            Goal::Win
        } else {
            Goal::PlayWell { moves: own.fold(0, |moves, _| moves + 1) }
        };
        Puzzle { start, goal }
    }
}

/// The id, Black's and White's discs in hexadecimal, `X` or `O` to move, the solution, the rating
/// and any themes.
impl fmt::Display for Entry {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { id, solution, rating, themes } = self;
        let [black, white] = Color::BOTH.map(|color| solution.start().discs(color).0);
        let turn = solution.start().turn().unwrap_or_default().pick('X', 'O');
        write!(formatter, "{id} {black:x} {white:x} {turn} {} {rating}", solution.transcript())?;
        themes.iter().try_for_each(|theme| write!(formatter, " {theme}"))
    }
}

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0:?} is not a puzzle")]
pub struct BadEntry(String);

impl FromStr for Entry {
    type Err = BadEntry;

    fn from_str(line: &str) -> Result<Self, BadEntry> {
        read(&line.split_whitespace().collect::<Vec<_>>()).ok_or_else(|| BadEntry(line.to_owned()))
    }
}

fn read(fields: &[&str]) -> Option<Entry> {
    let [id, black, white, turn, solution, rating, themes @ ..] = fields else { return None };
    let mut cells = [None; 64];
    for (color, discs) in Color::BOTH.into_iter().zip([black, white]) {
        for square in SquareSet(u64::from_str_radix(discs, 16).ok()?) {
            cells[square.index()] = Some(color);
        }
    }
    let turn = Color::BOTH.into_iter().find(|color| color.pick("X", "O") == *turn)?;
    let start = Game::starting_at(Position::from_cells(cells, turn));
    Some(Entry {
        id: BankId(id.parse().ok()?),
        solution: start.after_transcript(solution).ok()?,
        rating: rating.parse().ok()?,
        themes: themes.iter().map(|theme| theme.parse().ok()).collect::<Option<_>>()?,
    })
}
