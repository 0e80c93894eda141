//! Whether two records are of the same game.

use std::{
    collections::HashMap,
    hash::{DefaultHasher, Hash, Hasher},
};

use super::{GameId, Origin, Table, Time, words::fold};
use crate::{
    notation::{GameDate, Record},
    rules::Color,
};

/// A game is compared with at most this many others that have its moves, which bounds the time that
/// a file of one short game under many names can take. An exact copy is always found.
const MOST_COMPARED: usize = 200;

/// What a record says of its game, in a few bytes. Whatever it leaves out could be anything.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Identity {
    moves: u64,
    /// Black, White and the event.
    names: [Option<u64>; 3],
    date: Option<GameDate>,
    has_given_moves: bool,
}

fn digest(value: impl Hash) -> u64 {
    let mut hasher = DefaultHasher::new();
    value.hash(&mut hasher);
    hasher.finish()
}

impl Identity {
    pub fn of(Record { game, black, white, event, date, given, .. }: &Record) -> Self {
        Self {
            moves: digest((game.start(), game.transcript())),
            names: [black, white, event].map(|name| name.as_deref().map(fold).map(digest)),
            date: *date,
            has_given_moves: *given > 0,
        }
    }

    /// A player can change their name, so in a game played here that name says nothing.
    pub fn of_saved(table: &Table, begun: Time) -> Self {
        let mut identity = Self::of(&table.record(begun.date()));
        for (name, color) in identity.names.iter_mut().zip(Color::BOTH) {
            if table.origin != Origin::Imported && table.seats[color].player().is_some() {
                *name = None;
            }
        }
        identity
    }

    fn agrees_with(&self, other: &Self) -> bool {
        let mut names =
            self.names.iter().zip(other.names).filter_map(|(own, other)| own.zip(other));
        names.all(|(own, other)| own == other)
            && self.date.zip(other.date).is_none_or(|(own, other)| own.agrees_with(other))
    }

    fn completed_by(self, other: &Self) -> Self {
        let names = [0, 1, 2].map(|index| self.names[index].or(other.names[index]));
        Self {
            names,
            date: self.date.or(other.date),
            has_given_moves: self.has_given_moves || other.has_given_moves,
            ..self
        }
    }
}

/// What a record turns out to be.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sighting {
    New,
    /// It came earlier in the same upload.
    Repeat,
    Saved {
        id: GameId,
        /// The record has a name, a date or given moves that the saved game lacks.
        says_more: bool,
    },
}

struct Known {
    identity: Identity,
    /// `None` once a record has been taken for this game.
    unmatched: Option<GameId>,
}

/// The games that an upload's records are compared with: saved ones, and those seen so far.
#[derive(Default)]
pub struct KnownGames {
    games: Vec<Known>,
    by_identity: HashMap<Identity, usize>,
    by_moves: HashMap<u64, Vec<usize>>,
}

impl KnownGames {
    pub fn add(&mut self, identity: Identity, saved_as: Option<GameId>) {
        self.by_identity.entry(identity).or_insert(self.games.len());
        self.by_moves.entry(identity.moves).or_default().push(self.games.len());
        self.games.push(Known { identity, unmatched: saved_as });
    }

    /// Says what the record is, and remembers it.
    pub fn meet(&mut self, identity: Identity) -> Sighting {
        let alike = self.by_moves.get(&identity.moves).into_iter().flatten().take(MOST_COMPARED);
        let candidates = self.by_identity.get(&identity).into_iter().chain(alike);
        let same = candidates.copied().filter(|&it| self.games[it].identity.agrees_with(&identity));
        let Some(index) = same.min_by_key(|&it| self.games[it].unmatched.is_none()) else {
            self.add(identity, None);
            return Sighting::New;
        };
        let known = &mut self.games[index];
        let completed = known.identity.completed_by(&identity);
        let says_more = std::mem::replace(&mut known.identity, completed) != completed;
        known.unmatched.take().map_or(Sighting::Repeat, |id| Sighting::Saved { id, says_more })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::testing::game;

    fn played_by(black: Option<&str>, date: &str) -> Identity {
        let (black, date) = (black.map(str::to_owned), GameDate::parse(date));
        Identity::of(&Record { game: game("f5d6"), black, date, ..Record::default() })
    }

    #[test]
    fn records_with_the_same_moves_are_one_game_unless_they_disagree() {
        let (mut known, id) = (KnownGames::default(), GameId(7));
        known.add(played_by(None, "2024"), Some(id));
        let sightings = [
            (played_by(Some("Zoë"), "2024-03-09"), Sighting::Saved { id, says_more: true }),
            (played_by(Some("ZOE"), ""), Sighting::Repeat),
            (played_by(Some("Bo"), "2024"), Sighting::New),
            (played_by(Some("Zoë"), "2023"), Sighting::New),
        ];
        for (identity, sighting) in sightings {
            assert_eq!(known.meet(identity), sighting);
        }
    }
}
