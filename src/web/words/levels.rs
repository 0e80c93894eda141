//! The levels, in words.

use std::borrow::Cow;

use super::{
    Message,
    catalogue::{Phrase, Voice},
};
use crate::opponent::{Dial, Level};

impl Phrase for Level {
    fn say(&self, voice: Voice) -> Cow<'static, str> {
        let name = match self {
            Self::Beginner => Message::LevelBeginner,
            Self::Easy => Message::LevelEasy,
            Self::Medium => Message::LevelMedium,
            Self::Hard => Message::LevelHard,
            Self::Expert => Message::LevelExpert,
            Self::Adaptive => Message::LevelAdaptive,
            Self::Puppy => Message::LevelPuppy,
            Self::Squirrel => Message::LevelSquirrel,
            Self::Tortoise => Message::LevelTortoise,
            Self::Crab => Message::LevelCrab,
            Self::Fox => Message::LevelFox,
            Self::Bear => Message::LevelBear,
            Self::Owl => Message::LevelOwl,
        };
        name.say(voice)
    }
}

/// How the level plays, in a line. `dial` is Match me's.
pub fn about(level: Level, dial: Dial) -> Message {
    match level {
        Level::Beginner => Message::AboutBeginner,
        Level::Easy => Message::AboutEasy,
        Level::Puppy => Message::AboutPuppy,
        Level::Squirrel => Message::AboutSquirrel,
        Level::Medium => Message::AboutMedium,
        Level::Tortoise => Message::AboutTortoise,
        Level::Crab => Message::AboutCrab,
        Level::Fox => Message::AboutFox,
        Level::Bear => Message::AboutBear,
        Level::Owl => Message::AboutOwl,
        Level::Hard => Message::AboutHard,
        Level::Expert => Message::AboutExpert,
        Level::Adaptive => Message::AboutAdaptive { dial: dial.setting().into() },
    }
}
