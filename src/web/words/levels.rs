//! The levels, in words.

use std::borrow::Cow;

use super::{
    Message,
    catalogue::{Phrase, Voice},
};
use crate::opponent::Level;

impl Phrase for Level {
    fn say(&self, voice: Voice) -> Cow<'static, str> {
        let name = match self {
            Self::Beginner => Message::LevelBeginner,
            Self::Easy => Message::LevelEasy,
            Self::Medium => Message::LevelMedium,
            Self::Hard => Message::LevelHard,
            Self::Expert => Message::LevelExpert,
            Self::Adaptive => Message::LevelAdaptive,
        };
        name.say(voice)
    }
}
