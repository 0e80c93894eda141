//! A game as the formats that spell out passes see it.

use crate::rules::{Color, Game, Square};

/// Each turn with the square that was played, or with `None` where the side had to pass.
pub fn turns(game: &Game) -> impl Iterator<Item = (Color, Option<Square>)> {
    game.plies().iter().flat_map(|ply| {
        let pass = ply.forces_pass().then_some((!ply.color, None));
        [(ply.color, Some(ply.square))].into_iter().chain(pass)
    })
}
