//! How the computer chooses: the ladder of levels, and Match me.

mod balanced_opening;
mod dial;
mod learners;
mod level;
#[cfg(test)]
mod tests;

pub use balanced_opening::balanced_opening;
pub use dial::{Dial, Lesson};
pub use level::{Level, Opponent};
