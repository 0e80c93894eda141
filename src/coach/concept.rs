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

    /// The broad idea that this one belongs with: the fight for moves, or the fight for corners.
    pub fn family(self) -> Self {
        self.lineage().0
    }

    /// Whether this idea names a cause of the other. Breaking a wall is one way to lose mobility, a
    /// wedge is one way to win a corner, and a corner is one way to stable discs.
    pub fn explains(self, other: Self) -> bool {
        self.family() == other.family() && self.lineage().1 > other.lineage().1
    }

    /// The family, and how many steps the idea lies behind what is finally won or lost.
    fn lineage(self) -> (Self, u8) {
        match self {
            Self::Mobility | Self::Frontier => (Self::Mobility, 0),
            Self::TooManyDiscs
            | Self::QuietMove
            | Self::BreakingAWall
            | Self::PoisonedMove
            | Self::Tempo => (Self::Mobility, 1),
            Self::StableDiscs => (Self::Corner, 0),
            Self::Corner => (Self::Corner, 1),
            Self::XSquare
            | Self::CSquare
            | Self::Wedge
            | Self::UnbalancedEdge
            | Self::CornerSacrifice
            | Self::StonerTrap
            | Self::Diagonal => (Self::Corner, 2),
            Self::KeySquare
            | Self::AnchorDisc
            | Self::Parity
            | Self::ForcedPass
            | Self::Counting => (self, 0),
        }
    }
}
