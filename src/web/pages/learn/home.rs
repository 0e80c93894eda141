//! The first page of Learn: the next exercise's board, and the way through the course.

use crate::{
    course::{ExerciseId, LESSONS, Lesson, Progress},
    rules::Color,
    web::{pages::prelude::*, words::course as words},
};

#[derive(Template)]
#[template(path = "learn/home.html")]
struct HomePage<'a> {
    frame: &'a Frame,
    progress: Progress,
    next: Option<ExerciseId>,
}

impl HomePage<'_> {
    fn stages() -> impl Iterator<Item = &'static [Lesson]> {
        LESSONS.chunk_by(|one, other| one.stage == other.stage)
    }

    fn is_next(&self, lesson: &Lesson) -> bool {
        self.next.is_some_and(|place| place.lesson.name == lesson.name)
    }

    fn onward(&self, next: &ExerciseId) -> Address {
        routes::way_on(&self.progress, *next)
    }

    /// The board that a lesson's example begins with, unless the lesson has been begun.
    fn example(&self, next: &ExerciseId) -> Option<Diagram> {
        let first =
            next.lesson.example.steps.first().filter(|_| self.progress.solved_in(next.lesson) == 0);
        first.map(|step| Diagram::of(step.game.position()))
    }

    fn diagram(next: &ExerciseId) -> Diagram {
        let exercise = next.exercise();
        let diagram =
            Diagram { highlighted: exercise.task.squares(), ..Diagram::of(exercise.board) };
        if exercise.task.hides_moves() { diagram.playable_unmarked() } else { diagram.playable() }
    }
}

pub async fn show(_: routes::Learn, visit: Visit) -> Answer {
    let progress = visit.service.course.progress(&visit.visitor).await?;
    visit.frame.render(&HomePage { frame: &visit.frame, next: progress.next(), progress })
}
