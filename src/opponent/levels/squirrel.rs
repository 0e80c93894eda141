//! Squirrel is drawn to flipping many discs.

use crate::{
    coach::Concept,
    opponent::{
        Animal, Profile, Style,
        animal::{OFFERS_A_CORNER, TAKES_A_CORNER},
        portrait,
    },
};

pub const PROFILE: Profile = Profile {
    rating: Some(910),
    weakness: Some(Concept::TooManyDiscs),
    portrait: portrait!("squirrel"),
    style: Style::Animal(Animal {
        depth: 1,
        solves_from: 0,
        habits: &[(|it| it.flipped.len().into(), 7), (TAKES_A_CORNER, 10), (OFFERS_A_CORNER, -6)],
        waver: 10,
    }),
};
