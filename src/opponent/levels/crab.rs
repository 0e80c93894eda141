//! Crab is drawn to leaving gaps on an edge, where the other side can wedge in.

use crate::{
    coach::Concept,
    opponent::{Animal, Profile, Style, portrait},
    patterns::{Move, wedge_gaps},
};

pub const PROFILE: Profile = Profile {
    rating: Some(1590),
    weakness: Some(Concept::Wedge),
    portrait: portrait!("crab"),
    style: Style::Animal(Animal {
        depth: 1,
        solves_from: 4,
        habits: &[(gaps_opened, 5)],
        waver: 2,
    }),
};

fn gaps_opened(played: &Move) -> i32 {
    let gaps = |position| i32::from(wedge_gaps(position, played.side).len());
    gaps(played.after) - gaps(played.before)
}
