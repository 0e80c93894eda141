//! One lesson, as its file describes it.

use serde::Deserialize;

use super::{example::Example, exercise::Exercise};

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Lesson {
    /// The file's name. It never changes, because it is an address and progress is stored under it.
    #[serde(skip)]
    pub name: &'static str,
    pub stage: Stage,
    pub example: Example,
    /// The easiest comes first. Progress is stored by number, so a new exercise goes at the end.
    pub exercises: Vec<Exercise>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize, strum::Display)]
#[cfg_attr(test, derive(strum::VariantNames))]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Stage {
    Rules,
    Corners,
    Moves,
    Edges,
    Ending,
}
