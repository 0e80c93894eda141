//! The two sides, and how a game between them ends.

use std::ops::Not;

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

/// One of the two sides. Black moves first.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    Hash,
    Serialize,
    Deserialize,
    ToSchema,
    strum::Display,
    strum::EnumString,
    strum::IntoStaticStr,
)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Color {
    #[default]
    Black,
    White,
}

impl Color {
    pub const BOTH: [Self; 2] = [Self::Black, Self::White];

    /// Picks this side's value out of a pair.
    pub fn pick<T>(self, black: T, white: T) -> T {
        match self {
            Self::Black => black,
            Self::White => white,
        }
    }

    /// The same as `!`, for templates, where that operator means something else.
    pub fn other(self) -> Self {
        !self
    }
}

impl Not for Color {
    type Output = Self;

    fn not(self) -> Self {
        self.pick(Self::White, Self::Black)
    }
}

/// Who won a finished game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, ToSchema)]
#[serde(rename_all = "lowercase")]
pub enum Outcome {
    Black,
    White,
    Draw,
}

impl Outcome {
    pub fn win_for(color: Color) -> Self {
        color.pick(Self::Black, Self::White)
    }

    pub fn winner(self) -> Option<Color> {
        match self {
            Self::Black => Some(Color::Black),
            Self::White => Some(Color::White),
            Self::Draw => None,
        }
    }
}
