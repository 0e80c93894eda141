//! An idea's examples: a board, two lines from it, and what the idea should say of them.

use super::evidence::Evidence;
use crate::{
    coach::{Concept, Finding, Line},
    rules::{Color, Game, Position},
};

pub struct Example(Finding);

/// Black (`X`) is to move, and each line is a transcript.
fn lines(board: &str, worse: &str, better: &str) -> (Position, [Line; 2]) {
    let mut cells = board.split_whitespace().map(|cell| match cell {
        "X" => Some(Color::Black),
        "O" => Some(Color::White),
        _ => None,
    });
    let position = Position::from_cells([(); 64].map(|()| cells.next().unwrap()), Color::Black);
    let lines = [worse, better].map(|moves| {
        let game = Game::starting_at(position).after_transcript(moves).unwrap();
        Line::of(position, &Vec::from_iter(game.plies().iter().map(|ply| ply.square))).unwrap()
    });
    (position, lines)
}

/// Whether the idea has nothing to say of the two lines, even in passing.
pub fn is_silent(concept: Concept, board: &str, worse: &str, better: &str) -> bool {
    let (_, [worse, better]) = lines(board, worse, better);
    concept.idea().contrast(&worse, &better).is_none()
}

/// What the idea says must be true, and it must say nothing if the two lines are swapped.
pub fn example(concept: Concept, board: &str, worse: &str, better: &str) -> Example {
    let (position, [worse, better]) = lines(board, worse, better);
    let idea = concept.idea();
    assert!(idea.reason(&better, &worse).is_none(), "it also holds with the lines swapped");
    let finding = idea.reason(&worse, &better).expect("the idea finds nothing");
    finding.fault.iter().chain(&finding.merit).for_each(|it| Evidence::assert_true(position, it));
    Example(finding)
}

impl Example {
    /// `expected` is the first sentence and its values, such as `Quiet { count: 1 }`.
    pub fn says(self, expected: &str) {
        assert_eq!(format!("{:?}", self.0.fault.or(self.0.merit).unwrap().sentence), expected);
    }
}
