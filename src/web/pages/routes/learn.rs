//! The routes of the pages that teach.

use serde::{Deserialize, Serialize};

use super::address::{Address, Destination, routes};
use crate::course::{self, ExerciseId, Progress};

routes! {
    Learn = "/learn";
    Questions = "/learn/questions";
    Lesson(String) = "/learn/{lesson}";
    Exercise(String) = "/learn/exercises/{name}";
}

/// How far a lesson's example has been stepped through.
#[derive(Serialize, Deserialize)]
pub struct AtStep {
    #[serde(default)]
    pub step: usize,
}

/// The way to the `next` exercise. A lesson that has not been begun opens with its example.
pub fn way_on(progress: &Progress, next: ExerciseId) -> Address {
    if progress.solved_in(next.lesson) == 0 { next.lesson.address() } else { next.address() }
}

impl Destination for course::Lesson {
    fn address(&self) -> Address {
        Lesson(self.name.to_owned()).address()
    }
}

impl Destination for ExerciseId {
    fn address(&self) -> Address {
        Exercise(self.to_string()).address()
    }
}
