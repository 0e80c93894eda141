//! The lessons in their order, and how to find one.

use std::{fmt, sync::LazyLock};

use super::{exercise::Exercise, lesson::Lesson};

const FILES: &[&str] = &[
    include_str!("lessons/rules.toml"),
    include_str!("lessons/directions.toml"),
    include_str!("lessons/passes.toml"),
    include_str!("lessons/corners.toml"),
    include_str!("lessons/x-square.toml"),
    include_str!("lessons/c-square.toml"),
    include_str!("lessons/stable.toml"),
    include_str!("lessons/too-many-discs.toml"),
    include_str!("lessons/mobility.toml"),
    include_str!("lessons/quiet-move.toml"),
    include_str!("lessons/walls.toml"),
    include_str!("lessons/key-square.toml"),
    include_str!("lessons/anchor-disc.toml"),
    include_str!("lessons/poisoned-move.toml"),
    include_str!("lessons/tempo.toml"),
    include_str!("lessons/wedge.toml"),
    include_str!("lessons/diagonal.toml"),
    include_str!("lessons/unbalanced-edge.toml"),
    include_str!("lessons/stoner-trap.toml"),
    include_str!("lessons/counting.toml"),
    include_str!("lessons/forced-pass.toml"),
    include_str!("lessons/parity.toml"),
];

pub static LESSONS: LazyLock<Vec<Lesson>> = LazyLock::new(|| {
    FILES.iter().map(|file| toml::from_str(file).expect("the tests read every lesson")).collect()
});

impl Lesson {
    /// By its own name, or by that of an idea which it teaches.
    pub fn named(name: &str) -> Option<&'static Self> {
        let (topic, concept) = (name.parse().ok(), name.parse().ok());
        LESSONS.iter().find(|lesson| {
            topic == Some(lesson.topic) || concept.is_some_and(|it| lesson.teaches.contains(&it))
        })
    }

    /// Counted from 1.
    pub fn number(&self) -> usize {
        1 + LESSONS.iter().take_while(|lesson| lesson.topic != self.topic).count()
    }

    pub fn next(&self) -> Option<&'static Self> {
        LESSONS.get(self.number())
    }

    pub fn first_place(&'static self) -> Place {
        Place { lesson: self, number: 1 }
    }

    pub fn places(&'static self) -> impl Iterator<Item = Place> + Clone {
        (1..).zip(&self.exercises).map(move |(number, _)| Place { lesson: self, number })
    }

    fn place(&'static self, number: u8) -> Option<Place> {
        self.places().find(|place| place.number == number)
    }
}

/// Where an exercise is in the course.
#[derive(Clone, Copy)]
pub struct Place {
    pub lesson: &'static Lesson,
    number: u8,
}

impl PartialEq for Place {
    fn eq(&self, other: &Self) -> bool {
        (self.lesson.topic, self.number) == (other.lesson.topic, other.number)
    }
}

/// Its stable name: `wedge-2`.
impl fmt::Display for Place {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{}-{}", self.lesson.topic, self.number)
    }
}

impl Place {
    pub fn named(name: &str) -> Option<Self> {
        let (lesson, number) = name.rsplit_once('-')?;
        Lesson::named(lesson)?.place(number.parse().ok()?)
    }

    pub fn all() -> impl Iterator<Item = Self> + Clone {
        LESSONS.iter().flat_map(Lesson::places)
    }

    /// Within its lesson, counted from 1.
    pub fn number(self) -> u8 {
        self.number
    }

    pub fn exercise(self) -> &'static Exercise {
        &self.lesson.exercises[usize::from(self.number - 1)]
    }
}
