//! Corners given to one seat before the first move, to make a close game of an uneven one.

use std::{fmt, ops::Neg};

use serde::{Deserialize, Serialize};

use super::{Origin, Table};
use crate::rules::{Color, Position, Square, SquareSet};

/// a1, h8, h1 and a8, in the order in which they are given.
const CORNERS: [usize; 4] = [0, 63, 7, 56];

/// The number of corners that one seat is given. It is negative if the other seat is given them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "i8")]
pub struct Handicap(i8);

#[derive(Debug, thiserror::Error)]
#[error("a handicap is at most four corners")]
pub struct TooManyCorners;

impl TryFrom<i8> for Handicap {
    type Error = TooManyCorners;

    fn try_from(corners: i8) -> Result<Self, TooManyCorners> {
        (-4..=4).contains(&corners).then_some(Self(corners)).ok_or(TooManyCorners)
    }
}

impl From<Handicap> for i8 {
    fn from(handicap: Handicap) -> Self {
        handicap.0
    }
}

impl fmt::Display for Handicap {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(formatter)
    }
}

impl Neg for Handicap {
    type Output = Self;

    fn neg(self) -> Self {
        Self(-self.0)
    }
}

impl Handicap {
    pub const NONE: Self = Self(0);
    pub const FOR_A_NEWCOMER: Self = Self(2);

    /// Every handicap, in the order in which a form offers them.
    pub fn all() -> [Self; 9] {
        [0, 1, 2, 3, 4, -1, -2, -3, -4].map(Self)
    }

    pub fn corners(self) -> u8 {
        self.0.unsigned_abs()
    }

    /// Who is given the corners, if this is `seat`'s handicap.
    pub fn receiver(self, seat: Color) -> Option<Color> {
        (self != Self::NONE).then_some(if self.0 > 0 { seat } else { !seat })
    }

    /// The first position, if this is `seat`'s handicap. Black still moves first.
    pub fn start(self, seat: Color) -> Position {
        let mut cells = [None; 64];
        for square in Square::all() {
            cells[square.index()] = Position::START.disc_at(square);
        }
        for &corner in &CORNERS[..self.corners().into()] {
            cells[corner] = self.receiver(seat);
        }
        Position::from_cells(cells, Color::Black)
    }
}

impl Table {
    /// A game played here from its beginning has corners at its start only by a handicap.
    pub fn handicap(&self, seat: Color) -> Handicap {
        let corners =
            |color| (self.game.start().discs(color) & SquareSet::CORNERS).len().cast_signed();
        Handicap(if self.origin == Origin::Played { corners(seat) - corners(!seat) } else { 0 })
    }
}
