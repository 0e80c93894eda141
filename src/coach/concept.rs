//! The ideas that teachers use, by name.

use serde::{Deserialize, Serialize};

/// The names are stable: programs read them, and each is the address of a lesson.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    Serialize,
    Deserialize,
    strum::Display,
    strum::EnumString,
    strum::IntoStaticStr,
    strum::VariantArray,
    utoipa::ToSchema,
)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Concept {
    TooManyDiscs,
    Mobility,
    Frontier,
    QuietMove,
    BreakingAWall,
    KeySquare,
    PoisonedMove,
    Tempo,
    XSquare,
    CSquare,
    Corner,
    Wedge,
    UnbalancedEdge,
    CornerSacrifice,
    StonerTrap,
    AnchorDisc,
    Diagonal,
    StableDiscs,
    Parity,
    ForcedPass,
    Counting,
}

impl Concept {
    pub const ALL: &[Self] = <Self as strum::VariantArray>::VARIANTS;

    /// The broader idea whose cause this one names, or else itself. Breaking a wall is one way to
    /// lose mobility, and a wedge is one way to win a corner.
    pub fn family(self) -> Self {
        match self {
            Self::TooManyDiscs
            | Self::QuietMove
            | Self::BreakingAWall
            | Self::PoisonedMove
            | Self::Tempo => Self::Mobility,
            Self::XSquare
            | Self::CSquare
            | Self::Wedge
            | Self::UnbalancedEdge
            | Self::StonerTrap
            | Self::Diagonal => Self::Corner,
            _ => self,
        }
    }
}
