//! Match me plays at whatever strength the player's dial is set to.

use crate::opponent::{Profile, Style, portrait};

pub const PROFILE: Profile = Profile {
    rating: None,
    weakness: None,
    portrait: portrait!("chameleon"),
    style: Style::Custom(|board, mut it| it.dial.choose(board, &mut it.rng, it.engines)),
};
