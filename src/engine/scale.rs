//! The two scales that the search counts in. Each is a type, so that they cannot be mixed.

use std::ops::{Add, Neg, Sub};

use super::score::DISC;

/// An opinion of the mover's final lead, in 64ths of a disc.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Value(pub i32);

/// The mover's lead at the end of a game, in whole discs. It is always even.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Lead(pub i32);

impl Value {
    /// The least difference between two values.
    pub const STEP: Self = Self(1);
    pub const MAX: Self = Self::discs(64);
    pub const INFINITY: Self = Self::discs(65);

    #[inline(always)]
    pub const fn discs(discs: i32) -> Self {
        Self(discs * DISC)
    }

    /// The nearest lead that a game can end with.
    #[inline(always)]
    pub fn nearest_lead(self) -> Lead {
        Lead((self.0 + DISC).div_euclid(2 * DISC) * 2)
    }
}

impl Lead {
    /// The least difference between two leads.
    pub const STEP: Self = Self(2);
    pub const MAX: Self = Self(64);
    pub const INFINITY: Self = Self(66);

    /// "Is it above `self`?" for the mover is "is it above this?" for the opponent, denied.
    #[inline(always)]
    pub fn for_opponent(self) -> Self {
        -self - Self::STEP
    }
}

impl From<Lead> for Value {
    #[inline(always)]
    fn from(lead: Lead) -> Self {
        Self::discs(lead.0)
    }
}

macro_rules! arithmetic {
    ($($scale:ident),+) => {$(
        impl Add for $scale {
            type Output = Self;

            #[inline(always)]
            fn add(self, other: Self) -> Self {
                Self(self.0 + other.0)
            }
        }

        impl Sub for $scale {
            type Output = Self;

            #[inline(always)]
            fn sub(self, other: Self) -> Self {
                Self(self.0 - other.0)
            }
        }

        impl Neg for $scale {
            type Output = Self;

            #[inline(always)]
            fn neg(self) -> Self {
                Self(-self.0)
            }
        }
    )+};
}
arithmetic!(Value, Lead);
