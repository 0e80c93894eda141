//! The course: lessons as data, the facts that their captions state, and a player's way through.
//!
//! The learner is always Black.

mod example;
mod exercise;
mod fact;
mod lesson;
mod progress;
mod setup;
mod syllabus;
#[cfg(test)]
mod tests;

pub use example::Step;
pub use exercise::{Exercise, Task};
pub use fact::Fact;
pub use lesson::{Lesson, Stage};
pub use progress::Progress;
pub use syllabus::{ExerciseId, LESSONS};
