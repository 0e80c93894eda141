//! The lessons in their order, and how to find one.

use std::{fmt, sync::LazyLock};

use super::{exercise::Exercise, lesson::Lesson};
use crate::coach::Concept;

macro_rules! files {
    ($($name:literal,)+) => {
        [$(($name, include_str!(concat!("lessons/", $name, ".toml")))),+]
    };
}

pub static LESSONS: LazyLock<Vec<Lesson>> = LazyLock::new(|| {
    let files = files![
        "rules",
        "directions",
        "passes",
        "corners",
        "x-square",
        "c-square",
        "stable",
        "too-many-discs",
        "mobility",
        "quiet-move",
        "walls",
        "key-square",
        "anchor-disc",
        "poisoned-move",
        "tempo",
        "wedge",
        "diagonal",
        "unbalanced-edge",
        "stoner-trap",
        "counting",
        "forced-pass",
        "parity",
    ];
    let read = |(name, text)| Lesson {
        name,
        ..toml::from_str(text).unwrap_or_else(|error| panic!("lessons/{name}.toml: {error}"))
    };
    files.map(read).into()
});

impl Lesson {
    /// Finds a lesson by its own name, or by that of an idea which it teaches.
    pub fn named(name: &str) -> Option<&'static Self> {
        let name = name.parse().map_or(name, |concept: Concept| concept.idea().lesson);
        LESSONS.iter().find(|lesson| lesson.name == name)
    }

    /// The first of the coach's ideas that the lesson teaches.
    pub fn concept(&self) -> Option<Concept> {
        Concept::ALL.iter().copied().find(|concept| concept.idea().lesson == self.name)
    }

    /// The coach's ideas that this lesson and those before it teach.
    pub fn ideas_so_far(&self) -> Vec<Concept> {
        let is_taught = |concept: &Concept| {
            Self::named(concept.idea().lesson).is_some_and(|it| it.number() <= self.number())
        };
        Concept::ALL.iter().copied().filter(is_taught).collect()
    }

    /// The lesson's place in the course, counted from 1.
    pub fn number(&self) -> usize {
        1 + LESSONS.iter().take_while(|lesson| lesson.name != self.name).count()
    }

    pub fn next(&self) -> Option<&'static Self> {
        LESSONS.get(self.number())
    }

    pub fn first_place(&'static self) -> ExerciseId {
        ExerciseId { lesson: self, number: 1 }
    }

    pub fn places(&'static self) -> impl Iterator<Item = ExerciseId> + Clone {
        (1..).zip(&self.exercises).map(move |(number, _)| ExerciseId { lesson: self, number })
    }

    fn place(&'static self, number: u8) -> Option<ExerciseId> {
        self.places().find(|place| place.number == number)
    }
}

/// Where an exercise is in the course.
#[derive(Clone, Copy)]
pub struct ExerciseId {
    pub lesson: &'static Lesson,
    number: u8,
}

impl PartialEq for ExerciseId {
    fn eq(&self, other: &Self) -> bool {
        (self.lesson.name, self.number) == (other.lesson.name, other.number)
    }
}

/// Writes the name that an exercise's address and stored progress use, such as `wedge-2`.
impl fmt::Display for ExerciseId {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{}-{}", self.lesson.name, self.number)
    }
}

impl ExerciseId {
    pub fn named(name: &str) -> Option<Self> {
        let (lesson, number) = name.rsplit_once('-')?;
        Lesson::named(lesson)?.place(number.parse().ok()?)
    }

    pub fn all() -> impl Iterator<Item = Self> + Clone {
        LESSONS.iter().flat_map(Lesson::places)
    }

    /// The exercise's place in its lesson, counted from 1.
    pub fn number(self) -> u8 {
        self.number
    }

    pub fn exercise(self) -> &'static Exercise {
        &self.lesson.exercises[usize::from(self.number - 1)]
    }
}
