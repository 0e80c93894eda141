//! One of the 64 squares.

use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};

/// A square, numbered by rows from a1 at the top left to h8 at the bottom right.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Square(u8);

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error("\"{0}\" is not a square: squares run from a1 to h8")]
pub struct ParseSquareError(String);

impl Square {
    pub const fn from_index(index: u8) -> Option<Self> {
        if index < 64 { Some(Self(index)) } else { None }
    }

    /// Both coordinates count from zero.
    pub const fn at(column: u8, row: u8) -> Option<Self> {
        if column < 8 && row < 8 { Some(Self(row * 8 + column)) } else { None }
    }

    /// The square of the lowest set bit, if there is one.
    #[inline(always)]
    pub const fn lowest(bits: u64) -> Option<Self> {
        if bits == 0 { None } else { Some(Self((bits.trailing_zeros() & 63) as u8)) }
    }

    /// Reads names that are run together, such as `f5d6`.
    pub fn run(names: &str) -> Result<Vec<Self>, ParseSquareError> {
        names.split_inclusive(|it: char| it.is_ascii_digit()).map(str::parse).collect()
    }

    pub fn all() -> impl Iterator<Item = Self> {
        (0..64).map(Self)
    }

    /// The mask tells the optimiser the range, which removes bounds checks from table look-ups.
    #[inline(always)]
    pub const fn index(self) -> usize {
        (self.0 & 63) as usize
    }

    #[inline(always)]
    pub const fn bit(self) -> u64 {
        1 << self.index()
    }

    pub const fn column(self) -> u8 {
        self.0 & 7
    }

    pub const fn row(self) -> u8 {
        (self.0 >> 3) & 7
    }

    pub fn letter(self) -> char {
        char::from(b'a' + self.column())
    }
}

impl From<Square> for u8 {
    fn from(square: Square) -> Self {
        square.0
    }
}

impl FromStr for Square {
    type Err = ParseSquareError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let square = match *text.as_bytes() {
            [letter, digit] => {
                Self::at(letter.to_ascii_lowercase().wrapping_sub(b'a'), digit.wrapping_sub(b'1'))
            }
            _ => None,
        };
        square.ok_or_else(|| ParseSquareError(text.chars().take(20).collect()))
    }
}

impl TryFrom<String> for Square {
    type Error = ParseSquareError;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        text.parse()
    }
}

impl From<Square> for String {
    fn from(square: Square) -> Self {
        square.to_string()
    }
}

impl fmt::Display for Square {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        const NAMES: &str = "a1b1c1d1e1f1g1h1a2b2c2d2e2f2g2h2a3b3c3d3e3f3g3h3a4b4c4d4e4f4g4h4\
                             a5b5c5d5e5f5g5h5a6b6c6d6e6f6g6h6a7b7c7d7e7f7g7h7a8b8c8d8e8f8g8h8";
        formatter.write_str(&NAMES[self.index() * 2..][..2])
    }
}

impl fmt::Debug for Square {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, formatter)
    }
}
