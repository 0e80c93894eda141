//! A game, with what a record says about it.

use super::date::GameDate;
use crate::rules::{Color, Game};

const MAX_NAME_CHARS: usize = 100;
/// In the XOT variant, the players are given this many opening moves.
pub(super) const XOT_MOVES: usize = 8;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Record {
    pub game: Game,
    pub black: Option<String>,
    pub white: Option<String>,
    /// The tournament or other occasion.
    pub event: Option<String>,
    pub date: Option<GameDate>,
    /// Set only in a game that was not played out. Otherwise the discs decide the result.
    pub resigned: Option<Color>,
    /// How many of the first moves were given, and not chosen by the players.
    pub given: usize,
}

impl Record {
    pub(super) fn name_mut(&mut self, color: Color) -> &mut Option<String> {
        color.pick(&mut self.black, &mut self.white)
    }
}

/// Makes a name one line of bounded length. Question marks alone, which programs write for an
/// unknown name, give `None`.
pub fn clean_name(name: &str) -> Option<String> {
    let words =
        name.split(|c: char| c.is_whitespace() || c.is_control()).filter(|it| !it.is_empty());
    let name: String = words
        .flat_map(|word| " ".chars().chain(word.chars()))
        .skip(1)
        .take(MAX_NAME_CHARS)
        .collect();
    let name = name.trim_end();
    name.contains(|c| c != '?').then(|| name.to_owned())
}
