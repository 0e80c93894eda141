//! How good a move is, and whether that is proven.

use std::ops::Neg;

use serde::{Deserialize, Serialize};

/// Search values count in fractions of a disc: this many make one.
pub const DISC: i32 = 64;

/// The final lead in discs that a side can expect.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Score {
    /// Proven by searching every line to the end of the game, in whole discs.
    Exact(i8),
    /// The search's opinion, in 64ths of a disc.
    Estimate(i16),
}

impl Score {
    pub fn exact(discs: i32) -> Self {
        Self::Exact(i8::try_from(discs.clamp(-64, 64)).unwrap_or_default())
    }

    pub fn estimate(value: i32) -> Self {
        Self::Estimate(i16::try_from(value.clamp(-64 * DISC, 64 * DISC)).unwrap_or_default())
    }

    /// In 64ths of a disc.
    pub fn value(self) -> i32 {
        match self {
            Self::Exact(discs) => i32::from(discs) * DISC,
            Self::Estimate(value) => i32::from(value),
        }
    }

    pub fn discs(self) -> f64 {
        f64::from(self.value()) / f64::from(DISC)
    }

    /// To the nearest disc, with halves away from zero.
    pub fn whole_discs(self) -> i32 {
        (self.value() + self.value().signum() * DISC / 2) / DISC
    }

    pub fn is_exact(self) -> bool {
        matches!(self, Self::Exact(_))
    }
}

impl Neg for Score {
    type Output = Self;

    fn neg(self) -> Self {
        match self {
            Self::Exact(discs) => Self::Exact(-discs),
            Self::Estimate(value) => Self::Estimate(-value),
        }
    }
}
