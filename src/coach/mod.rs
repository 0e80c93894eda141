//! What the engine's scores mean to a learner: hints, verdicts and their reasons.
//!
//! The coach states facts as values, and `web` puts them into words.

mod assessment;
mod claim;
mod concept;
mod contrast;
mod geography;
mod habits;
mod hint;
mod ideas;
mod judgement;
mod opening_names;
pub mod openings;
mod reason;
pub mod review;
#[cfg(test)]
mod testing;
#[cfg(test)]
mod tests;
mod worth;

pub use assessment::{Assessment, EXACT_EMPTIES};
pub use claim::{Claim, Feat, Measure, Tally};
pub use concept::Concept;
pub use habits::{IdeaCost, Trend};
pub use hint::{BrokenRule, Hint, Point, stands_to_lose};
pub use judgement::{Judgement, Verdict};
#[cfg(feature = "tools")]
pub use opening_names::NAMES as OPENING_NAMES;
pub use openings::opening_name;
pub use reason::{Reason, Stance};
#[cfg(feature = "tools")]
pub use worth::{STAGES, stage};
