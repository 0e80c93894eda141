//! Self-play, fitting and matches.

mod calibrate;
mod contestant;
mod files;
mod fit;
mod matches;
mod model;
mod peer;
mod recipe;
mod sample;
mod self_play;
#[cfg(test)]
mod tests;

pub use contestant::Contestant;
pub use matches::play_match;
pub use recipe::{RECIPE, Run};
