//! Hard is the engine on a small budget of nodes.

use crate::opponent::{Profile, Style, portrait};

pub const PROFILE: Profile = Profile {
    rating: Some(2360),
    weakness: None,
    portrait: portrait!("lion"),
    style: Style::Search { nodes: 1_000 },
};
