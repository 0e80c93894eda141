//! Each opponent's picture, by which a child who cannot read knows it.

use std::fmt;

use crate::opponent::Level;

/// An inline drawing. It is decoration to a screen reader, so a name must stand beside it.
#[derive(Clone, Copy)]
pub struct Portrait(&'static str);

macro_rules! drawing {
    ($name:literal) => {
        Portrait(include_str!(concat!("../../../../static/portraits/", $name, ".svg")))
    };
}

impl Portrait {
    pub const PEOPLE: Self = drawing!("people");

    pub fn of(level: Level) -> Self {
        match level {
            Level::Beginner => drawing!("chick"),
            Level::Easy => drawing!("rabbit"),
            Level::Puppy => drawing!("puppy"),
            Level::Squirrel => drawing!("squirrel"),
            Level::Medium => drawing!("cat"),
            Level::Tortoise => drawing!("tortoise"),
            Level::Crab => drawing!("crab"),
            Level::Fox => drawing!("fox"),
            Level::Bear => drawing!("bear"),
            Level::Owl => drawing!("owl"),
            Level::Hard => drawing!("lion"),
            Level::Expert => drawing!("dragon"),
            Level::Adaptive => drawing!("chameleon"),
        }
    }
}

impl fmt::Display for Portrait {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(self.0)
    }
}

impl askama::filters::HtmlSafe for Portrait {}
