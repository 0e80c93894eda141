//! Bear takes almost any corner, even one that is offered as bait.

use crate::{
    coach::Concept,
    opponent::{
        Animal, Profile, Style,
        animal::{IS_X_SQUARE, TAKES_A_CORNER},
        portrait,
    },
};

pub const PROFILE: Profile = Profile {
    rating: Some(1940),
    weakness: Some(Concept::CornerSacrifice),
    portrait: portrait!("bear"),
    style: Style::Animal(Animal {
        depth: 3,
        solves_from: 8,
        habits: &[(TAKES_A_CORNER, 12), (IS_X_SQUARE, -3)],
        waver: 2,
    }),
};
