//! The variables that messages may use. A name has one type throughout the catalogue: `$corner` is
//! always a [`Corner`], and a variable that is not declared here does not compile. The coach's
//! reasons have their own list, in `coach/sentence.rs`.

use std::fmt;

pub use crate::{coach::Concept, opponent::Level, play::Name, rules::Square};
use crate::{notation::GameDate, play::Player, rules};

pub type Better = Square;
pub type Corner = Square;
pub type Anchor = Square;
pub type Reply = Square;
pub type Target = Square;
pub type Squares = Vec<Square>;

/// "Black" or "White", used as a name.
pub type Side = rules::Color;
/// The side that the mover faces, as a name.
pub type Other = rules::Color;
/// `black` or `white`, for choosing among variants.
pub type Color = Shade;

pub type Rival = Who;
pub type Date = jiff::civil::Date;
/// The first and the last of some games' dates.
pub type Since = GameDate;
pub type Until = GameDate;
/// A time of day, or a length of time in minutes and seconds.
pub type Time = Text;
pub type Line = OpeningName;
pub type Score = DiscScore;

pub type Count = Figure;
/// A second count, to set against `$count`.
pub type Instead = Figure;
/// A place in an order.
pub type Number = Figure;
pub type Numbers = Vec<Figure>;
pub type Total = Figure;
pub type Limit = Figure;
pub type Game = Figure;
/// The two sides' discs or wins.
pub type Own = Figure;
pub type Theirs = Figure;
pub type Drawn = Figure;
pub type Rating = Figure;
pub type Change = Figure;
pub type Dial = Figure;
pub type Dials = Vec<Figure>;
pub type Day = Figure;
pub type Month = Figure;
pub type Year = Figure;
/// The two parts of a number with one decimal place.
pub type Whole = Figure;
pub type Tenth = Figure;

/// The first items of a list, and its last.
pub type First = Said;
pub type Last = Said;

/// Words that have been said already.
#[derive(Clone, Debug)]
pub struct Said(pub String);

/// An opening's English name with only its letters and digits, for choosing among variants.
pub type Opening = VariantKey;

/// Who plays the move that a reason is about.
#[derive(Clone, Copy, Debug)]
pub enum Mover {
    You,
    Side(rules::Color),
}

/// Whoever a sentence is about, used as a name.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Who {
    You,
    Computer,
    Level(Level),
    Side(rules::Color),
    Named(Name),
    Unnamed,
    Guest,
    Deleted,
}

impl From<&Player> for Who {
    fn from(player: &Player) -> Self {
        player.name.clone().map_or(Self::Unnamed, Self::Named)
    }
}

/// Something that a person typed or sent.
#[derive(Clone, Debug)]
pub struct Text(pub String);

impl Text {
    pub fn of(text: impl ToString) -> Self {
        Self(text.to_string())
    }
}

/// An address, ready for a page.
#[derive(Clone, Debug)]
pub struct Link(pub String);

impl fmt::Display for Link {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&self.0)
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Shade(pub rules::Color);

impl From<rules::Color> for Shade {
    fn from(color: rules::Color) -> Self {
        Self(color)
    }
}

#[derive(Clone, Debug)]
pub struct VariantKey(pub String);

/// An opening, by its English name.
#[derive(Clone, Copy, Debug)]
pub struct OpeningName(pub &'static str);

/// The discs of one side and then of the other, such as 40–24.
#[derive(Clone, Copy, Debug)]
pub struct DiscScore(pub u8, pub u8);

impl DiscScore {
    pub fn of(position: rules::Position, first: rules::Color) -> Self {
        Self(position.count(first), position.count(!first))
    }
}

/// A number to one decimal place.
#[derive(Clone, Copy, Debug)]
pub enum Tenths {
    Plain(f64),
    /// A positive number is shown with a plus.
    Signed(f64),
}

/// A number, which can also choose a plural.
#[derive(Clone, Copy, Debug)]
pub struct Figure(pub f64);

macro_rules! figures {
    ($($number:ty),+) => {$(
        impl From<$number> for Figure {
            fn from(number: $number) -> Self {
                Self(number.into())
            }
        }
    )+};
}
figures!(u8, u32, i32, f64);

impl From<u64> for Figure {
    fn from(number: u64) -> Self {
        Self(number as f64)
    }
}

impl From<usize> for Figure {
    fn from(number: usize) -> Self {
        Self(number as f64)
    }
}
