//! A set of squares in one machine word.

use std::{
    fmt,
    ops::{BitAnd, BitOr, Not},
};

use super::Square;

/// Bit `n` stands for the square with index `n`. Iterates from a1 to h8.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct SquareSet(pub u64);

impl fmt::Debug for SquareSet {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.debug_list().entries(*self).finish()
    }
}

impl SquareSet {
    pub const EMPTY: Self = Self(0);
    pub const CORNERS: Self = Self(0x8100_0000_0000_0081);
    /// The outermost squares, with the corners.
    pub const EDGES: Self = Self(0xff81_8181_8181_81ff);

    #[inline(always)]
    pub const fn contains(self, square: Square) -> bool {
        self.0 & square.bit() != 0
    }

    #[inline(always)]
    pub const fn len(self) -> u8 {
        (self.0.count_ones() & 127) as u8
    }

    #[inline(always)]
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// Whether the two sets have a square in common.
    pub const fn meets(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }

    pub const fn first(self) -> Option<Square> {
        Square::lowest(self.0)
    }

    /// Every square that touches one of these.
    #[inline(always)]
    pub const fn neighbours(self) -> Self {
        let beside =
            ((self.0 << 1) & 0xfefe_fefe_fefe_fefe) | ((self.0 >> 1) & 0x7f7f_7f7f_7f7f_7f7f);
        let row = self.0 | beside;
        Self(beside | (row << 8) | (row >> 8))
    }
}

impl Square {
    pub const fn neighbours(self) -> SquareSet {
        SquareSet(self.bit()).neighbours()
    }
}

impl From<Square> for SquareSet {
    fn from(square: Square) -> Self {
        Self(square.bit())
    }
}

impl BitAnd for SquareSet {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl BitOr for SquareSet {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl Not for SquareSet {
    type Output = Self;

    fn not(self) -> Self {
        Self(!self.0)
    }
}

impl FromIterator<Square> for SquareSet {
    fn from_iter<I: IntoIterator<Item = Square>>(squares: I) -> Self {
        Self(squares.into_iter().fold(0, |bits, square| bits | square.bit()))
    }
}

#[derive(Clone)]
pub struct Squares(u64);

impl Iterator for Squares {
    type Item = Square;

    #[inline(always)]
    fn next(&mut self) -> Option<Square> {
        let square = Square::lowest(self.0)?;
        self.0 &= self.0 - 1;
        Some(square)
    }
}

impl IntoIterator for SquareSet {
    type Item = Square;
    type IntoIter = Squares;

    #[inline(always)]
    fn into_iter(self) -> Squares {
        Squares(self.0)
    }
}
