//! Easy takes a corner if there is one, and otherwise flips as much as it can.

use crate::{
    coach::Concept,
    opponent::{Context, Profile, Style, chance::highest, portrait},
    patterns::is_corner,
    rules::{Board, Square},
};

pub const PROFILE: Profile = Profile {
    rating: Some(370),
    weakness: Some(Concept::XSquare),
    portrait: portrait!("rabbit"),
    style: Style::Custom(choose),
};

fn choose(board: Board, Context { mut rng, .. }: Context) -> Option<Square> {
    highest(board, &mut rng, |square, _| (is_corner(square), board.flips(square).len()))
}
