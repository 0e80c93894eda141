//! One lesson, as its file describes it.

use serde::Deserialize;

use super::{example::Example, exercise::Exercise};
use crate::coach::Concept;

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Lesson {
    pub topic: Topic,
    pub stage: Stage,
    /// The coach's ideas that lead here.
    #[serde(default)]
    pub teaches: Vec<Concept>,
    pub example: Example,
    /// Easiest first. Progress is stored by number, so a new one goes at the end.
    pub exercises: Vec<Exercise>,
}

/// The names are stable: each is an address, and progress is stored under it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, strum::Display, strum::EnumString)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Topic {
    /// A released address calls this lesson's opening moves `example`.
    #[strum(to_string = "rules", serialize = "example")]
    Rules,
    Directions,
    Passes,
    Corners,
    XSquare,
    CSquare,
    Stable,
    TooManyDiscs,
    Mobility,
    QuietMove,
    Walls,
    KeySquare,
    AnchorDisc,
    PoisonedMove,
    Tempo,
    Wedge,
    Diagonal,
    UnbalancedEdge,
    StonerTrap,
    Counting,
    ForcedPass,
    Parity,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Stage {
    Rules,
    Corners,
    Moves,
    Edges,
    Ending,
}
