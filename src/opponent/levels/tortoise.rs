//! Tortoise is drawn to flipping discs on the outside.

use crate::{
    coach::Concept,
    opponent::{Animal, Profile, Style, animal::FRONTIER_FLIPS, portrait},
};

pub const PROFILE: Profile = Profile {
    rating: Some(1370),
    weakness: Some(Concept::Frontier),
    portrait: portrait!("tortoise"),
    style: Style::Animal(Animal {
        depth: 1,
        solves_from: 0,
        habits: &[(FRONTIER_FLIPS, 3)],
        waver: 5,
    }),
};
