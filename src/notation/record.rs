//! A game, with what a record says about it.

use super::date::GameDate;
use crate::rules::{Color, Game};

const MAX_NAME_CHARS: usize = 100;
/// A game of XOT begins with so many given moves.
pub(super) const XOT_MOVES: usize = 8;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Record {
    pub game: Game,
    pub black: Option<String>,
    pub white: Option<String>,
    /// The tournament or other occasion.
    pub event: Option<String>,
    pub date: Option<GameDate>,
    /// Only in a game that was not played out: otherwise the discs decide.
    pub resigned: Option<Color>,
    /// How many of the first moves were given, and not chosen by the players.
    pub given: usize,
}

impl Record {
    /// Whether each word of `search` is in a name, the event or the date, or begins the moves.
    pub fn matches(&self, search: &str) -> bool {
        let date = self.date.map(|date| date.to_string());
        let facts = [&self.black, &self.white, &self.event, &date];
        search.to_lowercase().split_whitespace().all(|word| {
            facts.into_iter().flatten().any(|fact| fact.to_lowercase().contains(word))
                || self.game.transcript().starts_with(word)
        })
    }

    pub(super) fn name_mut(&mut self, color: Color) -> &mut Option<String> {
        color.pick(&mut self.black, &mut self.white)
    }
}

/// A name as one line of bounded length. Programs write question marks for an unknown one.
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
