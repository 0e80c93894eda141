//! The names of openings.

use crate::{
    coach::{opening_name, opening_names},
    rules::{Position, Symmetry, testing::game},
};

#[test]
fn every_opening_is_named_under_every_symmetry_of_the_start() {
    let start = Position::START.board();
    for symmetry in Symmetry::ALL.into_iter().filter(|it| it.board(start) == start) {
        for &(name, moves) in opening_names::NAMES {
            let turned = game(moves)
                .plies()
                .iter()
                .flat_map(|ply| symmetry.squares(ply.square.into()))
                .map(String::from)
                .collect::<String>();
            assert_eq!(opening_name(&game(&turned)), Some(name));
        }
    }
    assert_eq!(opening_name(&game("f5d6c4d3c3")), Some("Tiger"), "another move order");
}
