//! The explorer's answer for one position: which moves its games chose, and how they ended.

use std::cmp::Reverse;

use fastrand::Rng;

use super::chunk::key_of;
use crate::rules::{Outcome, Position, Square};

/// So many of the games are kept as examples.
const EXAMPLES: usize = 5;

/// A game with no result counts only in `games`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Results {
    pub games: u32,
    pub black: u32,
    pub draws: u32,
    pub white: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MoveCount {
    pub square: Square,
    pub results: Results,
}

#[derive(Clone, Debug, Default)]
pub struct Counts {
    /// All that reached the position, including those that stop there.
    pub games: u32,
    /// The most played first. Mirror images are one move.
    pub moves: Vec<MoveCount>,
}

impl Counts {
    /// One of the moves, as likely as it was played.
    pub fn draw(&self, rng: &mut Rng) -> Option<Square> {
        let total: u32 = self.moves.iter().map(|it| it.results.games).sum();
        let mut lot = rng.u32(..total.max(1));
        let is_drawn =
            |it: &&MoveCount| lot.checked_sub(it.results.games).map(|rest| lot = rest).is_none();
        self.moves.iter().find(is_drawn).map(|it| it.square)
    }
}

/// Counts the games that reach one position. `G` is whatever finds a game again.
pub struct Counter<G> {
    pub key: u64,
    /// Each move, after the key of the position that it leads to.
    moves: Vec<(u64, MoveCount)>,
    games: u32,
    /// The latest games, each after its year.
    examples: Vec<(Option<i16>, G)>,
}

impl<G> Counter<G> {
    pub fn at(position: Position) -> Self {
        let count = |square| {
            let next = key_of(position.play(square).ok()?.0);
            Some((next, MoveCount { square, results: Results::default() }))
        };
        let mut moves: Vec<_> = position.legal_moves().into_iter().filter_map(count).collect();
        // The first of several mirror images gets their games, and by custom the first move is f5.
        moves.sort_by_key(|(_, it)| Reverse(it.square.column()));
        Self { key: key_of(position), moves, games: 0, examples: Vec::new() }
    }

    /// Adds a game that went on to the position with the key `next`.
    pub fn add(&mut self, game: G, next: u64, result: Option<Outcome>, year: Option<i16>) {
        self.games += 1;
        if let Some((_, MoveCount { results, .. })) = self.moves.iter_mut().find(|it| it.0 == next)
        {
            results.games += 1;
            match result {
                Some(Outcome::Black) => results.black += 1,
                Some(Outcome::Draw) => results.draws += 1,
                Some(Outcome::White) => results.white += 1,
                None => {}
            }
        }
        let place = self.examples.partition_point(|it| it.0 >= year);
        if place < EXAMPLES {
            self.examples.insert(place, (year, game));
            self.examples.truncate(EXAMPLES);
        }
    }

    /// The counts, and a few of the latest games.
    pub fn finish(self) -> (Counts, Vec<G>) {
        let mut moves: Vec<_> =
            self.moves.into_iter().map(|it| it.1).filter(|it| it.results.games > 0).collect();
        moves.sort_by_key(|it| Reverse(it.results.games));
        (Counts { games: self.games, moves }, self.examples.into_iter().map(|it| it.1).collect())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::testing::game;

    #[test]
    fn moves_are_drawn_as_often_as_they_were_played() {
        let mut counter = Counter::at(game("f5").position());
        for moves in ["f5d6", "c4e3", "f5d6", "f5f6"] {
            counter.add((), key_of(game(moves).position()), None, None);
        }
        let (counts, mut rng) = (counter.finish().0, Rng::with_seed(1));
        let draws: Vec<_> = (0..1000).map(|_| counts.draw(&mut rng).unwrap().to_string()).collect();
        let times = |name| draws.iter().filter(|&it| it == name).count();
        assert!((700..800).contains(&times("d6")) && times("d6") + times("f6") == 1000);
    }
}
