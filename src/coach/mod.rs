//! What the engine's scores mean to a learner: hints, verdicts and their reasons.
//!
//! The coach states facts as values, and `web` puts them into words.

mod hint;
mod opening_names;
pub mod openings;
mod reason;
pub mod review;
#[cfg(test)]
mod tests;

pub use hint::{Hint, Merit, corner_gifts, move_values, stands_to_lose};
#[cfg(feature = "tools")]
pub use opening_names::NAMES as OPENING_NAMES;
pub use openings::opening_name;
pub use reason::Reason;
