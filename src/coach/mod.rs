//! What the engine's scores mean to a learner: hints, verdicts and their reasons.
//!
//! The coach chooses what to say as values, and `web` puts them into the reader's language.

mod assessment;
mod comparison;
mod count;
mod finding;
mod habits;
mod hint;
mod idea;
mod ideas;
mod judgement;
mod opening_names;
pub mod openings;
mod reason;
pub mod review;
mod sentence;
#[cfg(test)]
mod tests;

pub use assessment::{Assessment, EXACT_EMPTIES};
use comparison::{Comparison, Line, Stance};
use count::{Count, Wants};
use finding::Finding;
pub use habits::{IdeaCost, Trend};
pub use hint::{BrokenRule, Hint, Point, stands_to_lose};
use idea::{Family, Idea};
#[cfg(feature = "tools")]
pub use idea::{STAGES, stage};
pub use ideas::Concept;
pub use judgement::{Judgement, Verdict};
#[cfg(feature = "tools")]
pub use opening_names::NAMES as OPENING_NAMES;
pub use openings::opening_name;
pub use reason::Reason;
pub use sentence::Sentence;
