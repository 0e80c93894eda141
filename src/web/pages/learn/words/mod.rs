//! What the course's pages say.

mod caption;
mod lessons;

pub use caption::Caption;
pub use lessons::{LessonWords, lesson, stage, task};
