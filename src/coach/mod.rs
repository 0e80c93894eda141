//! Product policy over the engine: levels, hints, verdicts, explanations and puzzles.
//!
//! The coach states facts as values. The templates put them into words.

mod dial;
mod hint;
mod learners;
mod level;
mod opening_names;
mod openings;
pub mod puzzle;
mod reason;
pub mod review;
mod table;
#[cfg(test)]
mod tests;

pub use dial::{Dial, Lesson};
pub use hint::{Hint, Merit, corner_gifts, move_values, stands_to_lose};
pub use level::{Level, Opponent};
pub use openings::{balanced_opening, opening_name};
pub use reason::Reason;
pub use table::{Origin, Seats, Table};
