//! How the animals play. Each is like a person at one stage of learning, with one bad habit that a
//! lesson teaches the player to punish.

use fastrand::Rng;

use super::chance::is_opening;
use crate::{
    engine::{DISC, Engines, Limits, Memory},
    patterns::{self, Move},
    rules::{Board, Position, Square},
};

/// Every animal wavers by at least this many discs in the opening.
const OPENING_WAVER: i32 = 8;

/// An animal plays the move with the most appeal: the score that it foresees, plus the pull of each
/// habit, plus chance.
#[derive(Clone, Copy)]
pub struct Animal {
    /// How many moves ahead it looks. At 0 it does not search.
    pub depth: u8,
    /// From this many empty squares it searches to the end of the game.
    pub solves_from: u8,
    /// Each habit, with its pull in discs. The bad habit comes first.
    pub habits: &'static [(Habit, i32)],
    /// The most discs that chance adds.
    pub waver: i32,
}

/// Measures how much of something a move has. Yes or no is one or zero.
pub type Habit = fn(&Move) -> i32;

pub const TAKES_A_CORNER: Habit = |it| patterns::is_corner(it.square).into();
pub const OFFERS_A_CORNER: Habit =
    |it| (!patterns::open_corners(it.after, !it.side).is_empty()).into();
pub const IS_X_SQUARE: Habit =
    |it| patterns::x_square_corner(it.before, it.square).is_some().into();
pub const FRONTIER_FLIPS: Habit =
    |it| patterns::frontier_flips(it.before, it.side, it.square).len().into();

impl Animal {
    pub fn choose(&self, board: Board, rng: &mut Rng, engines: &Engines) -> Option<Square> {
        let waver = if is_opening(board) { self.waver.max(OPENING_WAVER) } else { self.waver };
        let appeal = |&(square, foreseen): &(Square, i32)| {
            let candidate = Move::new(Position::from_board(board), square)?;
            let pull: i32 =
                self.habits.iter().map(|(habit, discs)| habit(&candidate) * discs).sum();
            Some(foreseen + pull * DISC + rng.i32(0..=waver * DISC))
        };
        self.foresee(board, engines).into_iter().max_by_key(appeal).map(|(square, _)| square)
    }

    /// Every legal move, with its value in 64ths of a disc.
    fn foresee(&self, board: Board, engines: &Engines) -> Vec<(Square, i32)> {
        let depth = if board.empties() <= self.solves_from { board.empties() } else { self.depth };
        if depth == 0 {
            return board.moves().into_iter().map(|square| (square, 0)).collect();
        }
        let analysis = engines.repeatable(Memory::Small).analyse(board, &Limits::depth(depth));
        analysis.moves.iter().map(|it| (it.square, it.score.value())).collect()
    }
}
