//! What a person looks for among their games.

use serde::{Deserialize, Serialize};

use super::ImportId;
use crate::opponent::Level;

/// The default finds every game that is listed.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Search {
    /// As [`super::Words`] reads them.
    pub words: String,
    pub whose: Whose,
    pub color: AsColor,
    pub against: Against,
    pub result: WithResult,
    pub import: Option<ImportId>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, strum::Display)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Whose {
    #[default]
    All,
    Here,
    /// Imported games in which the player has claimed a seat.
    Claimed,
    Others,
}

/// The player's own colour.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, strum::Display)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum AsColor {
    #[default]
    Either,
    Black,
    White,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, strum::Display)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Against {
    #[default]
    Anyone,
    People,
    #[serde(untagged)]
    #[strum(transparent)]
    Level(Level),
}

/// Only a game at which the player had a seat can have been won or lost.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, strum::Display)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum WithResult {
    #[default]
    Any,
    Won,
    Lost,
    Drawn,
    Unfinished,
}
