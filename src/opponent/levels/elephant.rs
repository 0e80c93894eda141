//! Elephant is the engine on a middling budget of nodes.

use crate::opponent::{Profile, Style, portrait};

pub const PROFILE: Profile = Profile {
    rating: Some(2960),
    weakness: None,
    portrait: portrait!("elephant"),
    style: Style::Search { nodes: 35_000 },
};
