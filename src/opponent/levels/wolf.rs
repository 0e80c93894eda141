//! Wolf is the engine on a budget a few times Hard's.

use crate::opponent::{Profile, Style, portrait};

pub const PROFILE: Profile = Profile {
    rating: Some(2660),
    weakness: None,
    portrait: portrait!("wolf"),
    style: Style::Search { nodes: 5_000 },
};
