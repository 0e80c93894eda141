//! What the engine's scores mean to a learner: hints, verdicts and their reasons.
//!
//! The coach chooses what to say as values, and `web` puts them into the reader's language.

mod assessment;
mod critique;
mod finding;
mod gist;
mod habits;
mod hint;
mod idea;
mod ideas;
mod judgement;
mod line;
mod opening_names;
pub mod openings;
mod praise;
mod reason;
pub mod review;
mod risk;
mod sentence;
mod stake;
mod support;
mod takeaway;
#[cfg(test)]
mod tests;

pub use assessment::{Assessment, EXACT_EMPTIES};
pub use critique::Critique;
pub use finding::Statement;
use finding::{Finding, Rank};
pub use gist::Gist;
pub use habits::{IdeaCost, Trend, totals_by_idea};
pub use hint::{Hint, Prospect, stands_to_lose};
use idea::{COUNTING_EMPTIES, ENDING_EMPTIES, Idea, MIDGAME_EMPTIES, no_praise, only, strongest};
pub use ideas::Concept;
pub use judgement::{Judgement, Verdict};
use line::Line;
#[cfg(feature = "tools")]
pub use opening_names::NAMES as OPENING_NAMES;
pub use openings::opening_name;
pub use reason::Reason;
pub use sentence::Sentence;
use stake::{HORIZON, Stake};
pub use takeaway::Takeaway;
