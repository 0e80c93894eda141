//! The course's lessons, tasks and captions, in words.

use super::{
    DiscScore,
    message::{Message, Named, Value},
};
use crate::{
    course::{Exercise, Fact, Lesson, Stage, Task},
    rules::{Color, Game, SquareSet},
};

pub struct LessonWords {
    pub title: Message,
    pub intro: Message,
    /// The one thing to remember.
    pub tip: Message,
}

pub fn lesson(Lesson { name, .. }: &Lesson) -> LessonWords {
    let part = |suffix| Message::named(format!("lesson-{name}{suffix}"));
    LessonWords { title: part(""), intro: part("-intro"), tip: part("-tip") }
}

pub fn stage(stage: Stage) -> Message {
    Message::named(format!("stage-{stage}"))
}

pub fn task(task: Task) -> Message {
    let value = match task {
        Task::FlipLines(count) => ("count", Value::Figure(count.into())),
        _ => ("target", Value::Squares(task.squares())),
    };
    Message::Named(Named { id: format!("task-{task}"), values: vec![value] })
}

/// Sentences, with the squares that they speak of.
#[derive(Default)]
pub struct Caption {
    pub sentences: Vec<Message>,
    pub squares: SquareSet,
}

impl Caption {
    /// Says those of `facts` that are true at the end of `game`.
    pub fn of(facts: &[Fact], game: &Game) -> Self {
        let mut caption = Self::default();
        for &fact in facts {
            let Some(evidence) = fact.evidence(game) else { continue };
            caption.sentences.push(sentence("fact", fact, evidence, game));
            caption.squares = caption.squares | evidence;
        }
        caption
    }

    /// How the one move of `game` misses the exercise's task.
    pub fn of_miss(exercise: &Exercise, game: &Game) -> Self {
        match exercise.requirement() {
            Some(fact) if fact.evidence(game).is_none() => {
                let squares = fact.target().into_iter().collect();
                Self { sentences: vec![sentence("not", fact, squares, game)], squares }
            }
            // The move does the task in part, and what it falls short of is for the coach to say.
            Some(fact) => Self::of(&[fact], game),
            None => [exercise.task.refutation(), Fact::OF_ANY_MISS]
                .into_iter()
                .map(|facts| Self::of(facts, game))
                .find(|caption| !caption.sentences.is_empty())
                .unwrap_or_default(),
        }
    }
}

/// Every fact's message is offered the same variables, which `captions.ftl` describes.
fn sentence(kind: &str, fact: Fact, evidence: SquareSet, game: &Game) -> Message {
    let one = |square: Option<_>| Value::Squares(square.into_iter().collect());
    let discs = |color| Value::Figure(game.position().count(color).into());
    let values = vec![
        ("square", one(game.plies().last().map(|ply| ply.square))),
        ("squares", Value::Squares(evidence)),
        ("count", Value::Figure(evidence.len().into())),
        ("corner", one(evidence.first())),
        ("anchor", one(evidence.first())),
        ("target", one(fact.target().or(evidence.first()))),
        ("own", discs(Color::Black)),
        ("theirs", discs(Color::White)),
        ("score", Value::Score(DiscScore::of(game.position(), Color::Black))),
    ];
    Message::Named(Named { id: format!("{kind}-{fact}"), values })
}
