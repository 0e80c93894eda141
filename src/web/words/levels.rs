//! The levels, in words.

use super::message::{Message, Named, Value};
use crate::opponent::{Dial, Level};

/// One line on how the level plays. Match me's line shows `dial`.
pub fn about(level: Level, dial: Dial) -> Message {
    let values = vec![("dial", Value::Figure(dial.setting().into()))];
    Message::Named(Named { id: format!("about-{level}"), values })
}
