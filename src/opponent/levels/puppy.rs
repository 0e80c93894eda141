//! Puppy does not search. It takes corners and shuns X-squares, but is drawn to C-squares.

use crate::{
    coach::Concept,
    opponent::{
        Animal, Profile, Style,
        animal::{FRONTIER_FLIPS, IS_X_SQUARE, OFFERS_A_CORNER, TAKES_A_CORNER},
        portrait,
    },
    patterns::c_square_corner,
};

pub const PROFILE: Profile = Profile {
    rating: Some(650),
    weakness: Some(Concept::CSquare),
    portrait: portrait!("puppy"),
    style: Style::Animal(Animal {
        depth: 0,
        solves_from: 0,
        habits: &[
            (|it| c_square_corner(it.before, it.square).is_some().into(), 2),
            (TAKES_A_CORNER, 30),
            (IS_X_SQUARE, -20),
            (OFFERS_A_CORNER, -4),
            (FRONTIER_FLIPS, -1),
        ],
        waver: 5,
    }),
};
