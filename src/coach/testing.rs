//! Boards and lines for the coach's tests.

use super::{
    claim::{Claim, Sighting},
    contrast::Contrast,
};
use crate::rules::{Color, Game, Position, Square};

pub fn square(name: &str) -> Square {
    name.parse().unwrap()
}

/// What an idea claims of two lines, with Black (`X`) to move. It must claim nothing of them swapped.
pub fn claim(
    see: fn(&Contrast) -> Option<Sighting>,
    board: &str,
    worse: &str,
    better: &str,
) -> Claim {
    let mut cells = board.split_whitespace().map(|cell| match cell {
        "X" => Some(Color::Black),
        "O" => Some(Color::White),
        _ => None,
    });
    let position = Position::from_cells([(); 64].map(|()| cells.next().unwrap()), Color::Black);
    let line = |moves| -> Vec<_> {
        let game = Game::starting_at(position).after_transcript(moves).unwrap();
        game.plies().iter().map(|ply| ply.square).collect()
    };
    let see = |one, other| see(&Contrast::of(position, &line(one), &line(other)).unwrap());
    assert_eq!(see(better, worse), None);
    see(worse, better).unwrap().claim
}
