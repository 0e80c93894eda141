//! Octopus is the engine on the largest budget below Expert.

use crate::opponent::{Profile, Style, portrait};

pub const PROFILE: Profile = Profile {
    rating: Some(3230),
    weakness: None,
    portrait: portrait!("octopus"),
    style: Style::Search { nodes: 230_000 },
};
