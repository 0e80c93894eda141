//! How the computer chooses: the ladder of levels, and Match me.

mod animals;
mod balanced_opening;
mod dial;
mod habits;
mod ladder;
mod learners;
mod level;
#[cfg(test)]
mod tests;

pub use balanced_opening::balanced_opening;
pub use dial::{Dial, DialChange};
pub use ladder::{LADDER, Rung};
pub use level::{Level, Opponent};
