//! The picture by which a player is known.

use std::fmt;

use serde::{Deserialize, Serialize};

/// Every number is a face. The pages draw it as a colour and a hat.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Face(pub u8);

impl Face {
    /// The faces that a form offers, each with another hat.
    pub fn choices() -> impl Iterator<Item = Self> {
        (0..8).map(Self)
    }
}

impl fmt::Display for Face {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(formatter)
    }
}
