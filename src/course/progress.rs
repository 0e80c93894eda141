//! What a player has solved, and where they go from there.

use super::{
    lesson::Lesson,
    syllabus::{ExerciseId, LESSONS},
};

#[derive(Default)]
pub struct Progress {
    /// The exercise that was solved last comes last.
    solved: Vec<ExerciseId>,
}

impl FromIterator<ExerciseId> for Progress {
    fn from_iter<I: IntoIterator<Item = ExerciseId>>(solved: I) -> Self {
        Self { solved: solved.into_iter().collect() }
    }
}

impl Progress {
    pub fn has_begun(&self) -> bool {
        !self.solved.is_empty()
    }

    pub fn has_solved(&self, place: ExerciseId) -> bool {
        self.solved.contains(&place)
    }

    pub fn solved_in(&self, lesson: &'static Lesson) -> usize {
        lesson.places().filter(|&place| self.has_solved(place)).count()
    }

    pub fn first_unsolved_in(&self, lesson: &'static Lesson) -> Option<ExerciseId> {
        lesson.places().find(|&place| !self.has_solved(place))
    }

    pub fn has_finished(&self, lesson: &'static Lesson) -> bool {
        self.first_unsolved_in(lesson).is_none()
    }

    pub fn lessons_finished(&self) -> usize {
        LESSONS.iter().filter(|lesson| self.has_finished(lesson)).count()
    }

    /// The first unsolved exercise from the lesson last worked on, so that someone who skips ahead
    /// is sent back only after the last lesson. `None` once the course is finished.
    pub fn next(&self) -> Option<ExerciseId> {
        let latest = self.solved.last().map_or(1, |place| place.lesson.number());
        let onward = ExerciseId::all().skip_while(|place| place.lesson.number() < latest);
        onward.chain(ExerciseId::all()).find(|&place| !self.has_solved(place))
    }
}
