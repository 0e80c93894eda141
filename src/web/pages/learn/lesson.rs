//! A lesson's example, a step at a time.

use super::exercise;
use crate::{
    course::{ExerciseId, Lesson, Stage, Step},
    rules::Color,
    web::{
        failure::Failure,
        pages::{parts::StepButton, practice::sheet, prelude::*, routes::AtStep},
        words::course::{self as words, Caption, LessonWords},
    },
};

#[derive(Template)]
#[template(path = "learn/lesson.html")]
struct LessonPage<'a> {
    frame: &'a Frame,
    lesson: &'static Lesson,
    about: LessonWords,
    step: usize,
    /// The move that this step makes. The first step has the lesson's opening words instead.
    played: Option<Message>,
    caption: Vec<Message>,
    diagram: Diagram,
    steps: Vec<sheet::Dot>,
    exercise: ExerciseId,
}

impl LessonPage<'_> {
    /// An example is too short to need Start and End.
    fn back_and_next(&self) -> [StepButton; 2] {
        let link = |step| self.frame.url(self.lesson.with(AtStep { step }));
        let [_, back, next, _] =
            StepButton::all(self.step, self.lesson.example.steps.len() - 1, link);
        [back, next.primary()]
    }
}

fn played(Step { game, .. }: &Step, step: usize) -> Option<Message> {
    let ply = game.plies().last()?;
    let (square, begins_another_line) = (ply.square, game.len() == 1 && step > 1);
    Some(match ply.color {
        Color::Black if begins_another_line => Message::PlayInstead { square },
        Color::Black => Message::YouPlay { square },
        Color::White => Message::WhitePlays { square },
    })
}

pub async fn show(
    routes::Lesson(name): routes::Lesson,
    visit: Visit,
    Query(AtStep { step }): Query<AtStep>,
) -> Answer {
    let lesson = Lesson::named(&name).ok_or(Failure::NoSuchRoute)?;
    let shown @ Step { game, facts } =
        lesson.example.steps.get(step).ok_or(Failure::NoSuchRoute)?;
    let progress = visit.service.course.progress(&visit.visitor).await?;
    let Caption { sentences, squares } = Caption::of(facts, game);
    let last = &game.plies()[game.len().saturating_sub(1)..];
    let diagram = Diagram::of(game.position()).showing(last).animating(last, &[]);
    visit.frame.render(&LessonPage {
        frame: &visit.frame,
        lesson,
        about: words::lesson(lesson),
        step,
        played: played(shown, step),
        caption: sentences,
        diagram: Diagram { highlighted: squares, ..diagram },
        steps: exercise::dots(lesson, &progress, None),
        exercise: progress.first_unsolved_in(lesson).unwrap_or(lesson.first_place()),
    })
}
