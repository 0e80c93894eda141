//! Owl is drawn to small even regions, where the other side can expect the last move.

use crate::{
    coach::Concept,
    opponent::{Animal, Profile, Style, portrait},
    patterns::{Move, region_of},
};

pub const PROFILE: Profile = Profile {
    rating: Some(2140),
    weakness: Some(Concept::Parity),
    portrait: portrait!("owl"),
    style: Style::Animal(Animal {
        depth: 4,
        solves_from: 8,
        habits: &[(enters_an_even_region, 3)],
        waver: 2,
    }),
};

fn enters_an_even_region(played: &Move) -> i32 {
    matches!(region_of(played.before, played.square).len(), 2 | 4 | 6).into()
}
