//! A lesson's exercises, on the page that every puzzle uses.

use crate::{
    course::{ExerciseId, Lesson, Progress},
    practice::{Attempt, Status, Tried},
    web::{
        failure::Failure,
        pages::{
            practice::sheet::{Dot, LegalMoves, Onward, Section, Sheet},
            prelude::*,
        },
        words::course::{self as words, Caption},
    },
};

pub async fn answer(Post { route, visit, form, .. }: Post<routes::Exercise, Tried>) -> Answer {
    let place = ExerciseId::named(&route.0).ok_or(Failure::NoSuchRoute)?;
    let finishes = visit.service.course.answer(&visit.visitor, place, &form).await?;
    let page = place.with(form);
    if finishes { visit.announce(Notice::LessonFinished, page) } else { visit.redirect(page) }
}

pub async fn show(route: routes::Exercise, visit: Visit, Query(tried): Query<Tried>) -> Answer {
    let place = ExerciseId::named(&route.0).ok_or(Failure::NoSuchRoute)?;
    let (lesson, task) = (place.lesson, place.exercise().task);
    let attempt = visit.service.attempts.mark(place.exercise().puzzle(), &tried).await?;
    let progress = visit.service.course.progress(&visit.visitor).await?;
    let Caption { sentences, squares } = caption(place, &attempt);
    let is_last = lesson.places().last() == Some(place)
        || matches!(visit.notice, Some(Notice::LessonFinished));
    let finishes = is_last && attempt.status() == Status::Solved && progress.has_finished(lesson);
    let sheet = Sheet {
        section: Section::Learn,
        badge: Some(Message::ExerciseOfTotal {
            number: place.number().into(),
            total: lesson.exercises.len().into(),
        }),
        prompt: vec![words::task(task)],
        closing: sentences.into_iter().chain(finishes.then_some(Message::LessonFinished)).collect(),
        highlighted: squares,
        legal_moves: if task.hides_moves() { LegalMoves::Hidden } else { LegalMoves::Marked },
        taught: Some(lesson.ideas_so_far()),
        steps: dots(lesson, &progress, Some(place)),
        next: Some(onward(place, &progress, finishes)),
        links: links(lesson),
        ..Sheet::new(place, words::lesson(lesson).title)
    };
    sheet.show(&attempt, &visit.frame)
}

fn caption(place: ExerciseId, attempt: &Attempt) -> Caption {
    let (exercise, game) = (place.exercise(), attempt.game());
    match attempt.status() {
        Status::Open => return Caption { squares: exercise.task.squares(), ..Caption::default() },
        Status::Solved => {}
        Status::Missed if attempt.answers().len() == 1 => {
            return Caption::of_miss(exercise, &game.truncated(1));
        }
        Status::Missed => return Caption::default(),
    }
    let first = Caption::of(&exercise.why, &game.truncated(1));
    let last = Caption::of(&exercise.finally, game);
    // Once the board has moved on, the first move's squares would mislead.
    let squares = if game.len() == 1 { first.squares } else { last.squares };
    Caption { sentences: [first.sentences, last.sentences].concat(), squares }
}

/// The next exercise in order. After the last come any that were skipped, and then the next lesson.
fn onward(place: ExerciseId, progress: &Progress, finishes: bool) -> Onward {
    let following =
        place.lesson.places().find(|other| other.number() > place.number() && !finishes);
    let skipped = progress.first_unsolved_in(place.lesson).filter(|_| progress.has_solved(place));
    match (following.or(skipped), place.lesson.next()) {
        (Some(next), _) => Onward { label: Message::NextExercise, to: next.address() },
        (None, Some(next)) => Onward { label: Message::NextLesson, to: next.address() },
        (None, None) => Onward { label: Message::ContinueCourse, to: routes::Learn.address() },
    }
}

fn links(lesson: &Lesson) -> Vec<Onward> {
    let puzzles = lesson.concept().map(|idea| routes::NextPuzzle.on(idea));
    let links = [
        Some(Onward { label: Message::BackToLesson, to: lesson.address() }),
        Some(Onward { label: Message::AllLessons, to: routes::Learn.at_anchor("lessons") }),
        puzzles.map(|to| Onward { label: Message::MorePuzzles, to }),
    ];
    links.into_iter().flatten().collect()
}

pub fn dots(lesson: &'static Lesson, progress: &Progress, current: Option<ExerciseId>) -> Vec<Dot> {
    let dot = |place: ExerciseId| {
        let number = place.number().into();
        let (label, status) = if progress.has_solved(place) {
            (Message::ExerciseNumberSolved { number }, Status::Solved)
        } else {
            (Message::ExerciseNumber { number }, Status::Open)
        };
        Dot { label, status, to: place.address(), is_current: current == Some(place) }
    };
    lesson.places().map(dot).collect()
}
