//! The rungs between the plainly named levels. Each animal plays like a person at that stage, with
//! one bad habit that a lesson teaches the player to punish. That habit comes first in its list.

use fastrand::Rng;

use super::habits::{
    Habit, edge_gaps_opened, edges_unbalanced, enters_an_even_region, flips, frontier_flips,
    is_c_square, is_x_square, offers_a_corner, takes_a_corner,
};
use crate::{
    engine::{DISC, Engines, Limits, Memory},
    rules::{Board, Square},
};

/// In the first eight moves every animal wavers at least this much, or the steadier ones would have
/// only a few games in them.
const OPENING_WAVER: i32 = 8;
const OPENING_EMPTIES: u8 = 53;

/// It plays the move with the most appeal: the score that it foresees, plus the pull of each habit,
/// plus chance, all in discs.
pub struct Animal {
    foresight: Foresight,
    habits: &'static [(Habit, i32)],
    /// The most that chance adds, so that no winning line can be learnt by heart.
    waver: i32,
}

enum Foresight {
    None,
    /// Looks `depth` moves ahead, and to the end of the game from `counts_from` empty squares.
    Search {
        depth: u8,
        counts_from: u8,
    },
}

pub const PUPPY: Animal = Animal {
    foresight: Foresight::None,
    habits: &[
        (is_c_square, 2),
        (takes_a_corner, 30),
        (is_x_square, -20),
        (offers_a_corner, -4),
        (frontier_flips, -1),
    ],
    waver: 5,
};

pub const SQUIRREL: Animal = Animal {
    foresight: Foresight::Search { depth: 1, counts_from: 0 },
    habits: &[(flips, 7), (takes_a_corner, 10), (offers_a_corner, -6)],
    waver: 10,
};

pub const TORTOISE: Animal = Animal {
    foresight: Foresight::Search { depth: 1, counts_from: 0 },
    habits: &[(frontier_flips, 3)],
    waver: 5,
};

pub const CRAB: Animal = Animal {
    foresight: Foresight::Search { depth: 1, counts_from: 4 },
    habits: &[(edge_gaps_opened, 5)],
    waver: 2,
};

pub const FOX: Animal = Animal {
    foresight: Foresight::Search { depth: 2, counts_from: 6 },
    habits: &[(edges_unbalanced, 16)],
    waver: 2,
};

pub const BEAR: Animal = Animal {
    foresight: Foresight::Search { depth: 3, counts_from: 8 },
    habits: &[(takes_a_corner, 12), (is_x_square, -3)],
    waver: 2,
};

pub const OWL: Animal = Animal {
    foresight: Foresight::Search { depth: 4, counts_from: 8 },
    habits: &[(enters_an_even_region, 3)],
    waver: 1,
};

impl Animal {
    pub fn choose(&self, board: Board, rng: &mut Rng, engines: &Engines) -> Option<Square> {
        let is_opening = board.empties() >= OPENING_EMPTIES;
        let waver = if is_opening { self.waver.max(OPENING_WAVER) } else { self.waver };
        let appeal = |&(square, foreseen): &(Square, i32)| {
            let pulls = self.habits.iter().map(|(habit, discs)| habit(board, square) * discs);
            foreseen + pulls.sum::<i32>() * DISC + rng.i32(0..=waver * DISC)
        };
        let moves = self.foresight.values(board, engines);
        moves.into_iter().max_by_key(appeal).map(|(square, _)| square)
    }
}

impl Foresight {
    /// Every legal move, with its value in 64ths of a disc.
    fn values(&self, board: Board, engines: &Engines) -> Vec<(Square, i32)> {
        let depth = match *self {
            Self::None => return board.moves().into_iter().map(|square| (square, 0)).collect(),
            Self::Search { counts_from, .. } if board.empties() <= counts_from => board.empties(),
            Self::Search { depth, .. } => depth,
        };
        let analysis = engines.repeatable(Memory::Small).analyse(board, &Limits::depth(depth));
        analysis.moves.iter().map(|it| (it.square, it.score.value())).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::testing::random_game;

    /// The line that describes an animal must be true of it.
    #[test]
    fn each_animal_gives_in_to_its_habit_more_than_it_would_by_judgement() {
        let games: Vec<_> = (0..12).map(|seed| random_game(seed, 0)).collect();
        let boards =
            games.iter().flat_map(|it| (0..it.len()).map(|ply| it.position_at(ply).board()));
        let boards: Vec<_> = boards.collect();
        for animal in [PUPPY, SQUIRREL, TORTOISE, CRAB, FOX, BEAR, OWL] {
            let (habit, _) = animal.habits[0];
            let lapses = |animal: &Animal| -> i32 {
                let mut rng = Rng::with_seed(1);
                let mut choose = |board| animal.choose(board, &mut rng, &Engines::default());
                boards.iter().map(|&board| habit(board, choose(board).unwrap())).sum()
            };
            let with_habit = lapses(&animal);
            let cured = lapses(&Animal { habits: &animal.habits[1..], ..animal });
            assert!(with_habit > cured, "{with_habit} against {cured}");
        }
    }
}
