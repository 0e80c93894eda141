//! A game, with what a record says about it.

use super::{
    date::GameDate,
    decode::{INVISIBLE, composed},
};
use crate::rules::{Color, Game};

const MAX_NAME_CHARS: usize = 100;
/// In the XOT variant, the players are given this many opening moves.
pub const XOT_MOVES: usize = 8;
/// A format with no field for the variant has this in the name of the event or the place.
pub(super) const XOT_LABEL: &str = "(XOT)";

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
    /// The side that lost on time, likewise only in a game that was not played out.
    pub out_of_time: Option<Color>,
    /// How many of the first moves were given, and not chosen by the players.
    pub given: usize,
}

/// How a game that was not played out was lost.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Loss {
    Resignation,
    Time,
}

impl Record {
    /// The loser and the cause. Whatever its record says, a game that was played out has neither.
    pub(super) fn loss(&self) -> Option<(Color, Loss)> {
        let resignation = self.resigned.map(|loser| (loser, Loss::Resignation));
        let time = self.out_of_time.map(|loser| (loser, Loss::Time));
        self.game.position().turn().and(resignation.or(time))
    }

    pub(super) fn set_loss(&mut self, loss: Option<(Color, Loss)>) {
        let loser_by = |cause| loss.filter(|it| it.1 == cause).map(|it| it.0);
        (self.resigned, self.out_of_time) = (loser_by(Loss::Resignation), loser_by(Loss::Time));
    }

    pub(super) fn name_mut(&mut self, color: Color) -> &mut Option<String> {
        color.pick(&mut self.black, &mut self.white)
    }
}

/// How many moves were given at the event or place with this name.
pub(super) fn given_at(name: &str) -> usize {
    if name.to_ascii_uppercase().contains(XOT_LABEL) { XOT_MOVES } else { 0 }
}

/// Makes a name one line of bounded length. Question marks alone, which programs write for an
/// unknown name, give `None`.
pub fn clean_name(name: &str) -> Option<String> {
    let name = name.replace(INVISIBLE, "");
    let name = composed(&name);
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
