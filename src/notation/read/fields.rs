//! What a record says about a game under a label: Othello Sensei's `Black: Ann` lines, and the
//! columns of a spreadsheet.

use crate::{
    notation::{
        date::GameDate,
        record::{Record, clean_name},
    },
    rules::Color,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Field {
    Player(Color),
    Event,
    Date,
    /// Free text, which is not kept.
    Note,
    /// A result, a round or the like, which is not kept.
    Other,
}

/// A label in lower case, without spaces or punctuation.
pub fn plain_label(label: &str) -> String {
    label.chars().take(40).filter(|c| c.is_alphanumeric()).flat_map(char::to_lowercase).collect()
}

impl Field {
    pub fn labelled(label: &str) -> Option<Self> {
        let label = plain_label(label);
        let color = label.replace("player", "").replace("name", "");
        Some(match (label.as_str(), color.as_str()) {
            (_, "black" | "黒" | "黒番") => Self::Player(Color::Black),
            (_, "white" | "白" | "白番") => Self::Player(Color::White),
            ("tournament" | "event", _) => Self::Event,
            ("date" | "year" | "played", _) => Self::Date,
            ("note" | "notes" | "comment" | "comments", _) => Self::Note,
            ("round" | "site" | "result" | "score" | "winner", _)
            | ("blackdisks" | "whitedisks" | "blackdiscs" | "whitediscs", _) => Self::Other,
            _ => return None,
        })
    }

    pub fn is_set_in(self, record: &Record) -> bool {
        match self {
            Self::Player(color) => color.pick(&record.black, &record.white).is_some(),
            Self::Event => record.event.is_some(),
            Self::Date => record.date.is_some(),
            Self::Note | Self::Other => false,
        }
    }

    pub fn set(self, record: &mut Record, value: &str) {
        match self {
            // A number in a player's place is a count of discs.
            Self::Player(_) if value.trim().parse::<u8>().is_ok() => {}
            Self::Player(color) => *record.name_mut(color) = clean_name(value),
            Self::Event => record.event = clean_name(value),
            Self::Date => record.date = GameDate::parse(value),
            Self::Note | Self::Other => {}
        }
    }
}

/// The label and the value of a line such as `Black disks: 32`. "Game 2:" is no label of a field.
pub fn split(line: &str) -> Option<(&str, &str)> {
    let (label, value) = line.split_once(':')?;
    let is_words = label.len() <= 40 && label.chars().all(|c| c.is_alphabetic() || c == ' ');
    is_words.then(|| (label, value.trim()))
}
