//! Which games the explorer counts. A game that is played against them keeps this too.

use std::{fmt, str::FromStr};

use serde::{Deserialize, Deserializer, Serialize, de::Error};

use super::CollectionId;
use crate::rules::Color;

/// Spelled `all`, `own`, or as a collection's id.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(into = "String")]
pub enum Source {
    AllCollections,
    Collection(CollectionId),
    OwnGames,
}

impl fmt::Display for Source {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::AllCollections => formatter.write_str("all"),
            Self::Collection(id) => id.fmt(formatter),
            Self::OwnGames => formatter.write_str("own"),
        }
    }
}

impl From<Source> for String {
    fn from(source: Source) -> Self {
        source.to_string()
    }
}

impl FromStr for Source {
    type Err = std::num::ParseIntError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        match text {
            "all" => Ok(Self::AllCollections),
            "own" => Ok(Self::OwnGames),
            id => id.parse().map(CollectionId).map(Self::Collection),
        }
    }
}

/// Every value is written as text, as a form sends it.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct ExplorerFilter {
    /// By default the player's collections, or their own games if they have none.
    #[serde(deserialize_with = "unless_blank")]
    pub source: Option<Source>,
    /// A player's name, or words of it.
    #[serde(deserialize_with = "unless_blank")]
    pub by: Option<String>,
    /// The colour that they had. In the player's own games with no `by`, it is the player's.
    #[serde(deserialize_with = "unless_blank")]
    pub side: Option<Color>,
    #[serde(deserialize_with = "unless_blank", serialize_with = "as_text")]
    pub since: Option<i16>,
    #[serde(deserialize_with = "unless_blank", serialize_with = "as_text")]
    pub until: Option<i16>,
}

fn unless_blank<'de, D, T>(deserializer: D) -> Result<Option<T>, D::Error>
where
    D: Deserializer<'de>,
    T: FromStr<Err: fmt::Display>,
{
    let text = Option::<String>::deserialize(deserializer)?.unwrap_or_default();
    let text = Some(text.trim()).filter(|text| !text.is_empty());
    text.map(|text| text.parse().map_err(|cause| D::Error::custom(format!("{text}: {cause}"))))
        .transpose()
}

fn as_text<S: serde::Serializer>(year: &Option<i16>, serializer: S) -> Result<S::Ok, S::Error> {
    year.map(|year| year.to_string()).serialize(serializer)
}

impl ExplorerFilter {
    /// A game with no date passes only if no year is asked for.
    pub fn admits_year(&self, year: Option<i16>) -> bool {
        self.since.is_none_or(|since| year.is_some_and(|year| since <= year))
            && self.until.is_none_or(|until| year.is_some_and(|year| year <= until))
    }
}
