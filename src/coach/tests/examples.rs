//! An idea's examples: a board, two lines from it, and what the idea should say of them.

use super::evidence::Evidence;
use crate::{
    coach::{Comparison, Concept, Finding, Stance},
    rules::{Color, Game, Position},
};

pub struct Example(Finding);

/// Black (`X`) is to move. What the idea says must be true, and it must say nothing if the two lines
/// are swapped.
pub fn example(concept: Concept, board: &str, worse: &str, better: &str) -> Example {
    let mut cells = board.split_whitespace().map(|cell| match cell {
        "X" => Some(Color::Black),
        "O" => Some(Color::White),
        _ => None,
    });
    let position = Position::from_cells([(); 64].map(|()| cells.next().unwrap()), Color::Black);
    let [worse, better] = [worse, better].map(|moves| {
        let game = Game::starting_at(position).after_transcript(moves).unwrap();
        Vec::from_iter(game.plies().iter().map(|ply| ply.square))
    });
    let find = |one, other| {
        (concept.idea().find)(&Comparison::of(position, one, other, Stance::AgainstWorse).unwrap())
    };
    assert!(find(&better, &worse).is_none(), "it also holds with the lines swapped");
    let finding = find(&worse, &better).expect("the idea finds nothing");
    Evidence::of(position, &worse, &better, finding).assert_true(concept);
    Example(finding)
}

impl Example {
    /// `expected` is a sentence's name and some of its values, such as `Quiet, count: 1`.
    pub fn says(self, expected: &str) {
        let said = format!("{:?}", Vec::from_iter(self.0.sentences()));
        let parts = Vec::from_iter(said.split(['[', '{', ',', '}']).map(str::trim));
        assert!(expected.split(", ").all(|it| parts.contains(&it)), "{said}");
    }
}
