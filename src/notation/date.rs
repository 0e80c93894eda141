//! When a game was played, as exactly as its record says.

use std::{fmt, ops::RangeInclusive};

use jiff::{Timestamp, ToSpan, civil::Date, tz::TimeZone};

/// Programs write 0 or 9999 for a year that they do not know.
const YEARS: RangeInclusive<i16> = 1800..=2999;

/// A year, a month or a day. It is shown and parsed as `2024`, `2024-03` or `2024-03-09`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum GameDate {
    Year(i16),
    Month(i16, i8),
    Day(Date),
}

/// Which of the day and the month comes first in a date that ends with its year.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum DateOrder {
    DayFirst,
    MonthFirst,
}

impl DateOrder {
    /// The order of a date such as `17/05/2024`, which can be read in only one way.
    pub(super) fn shown_by(text: &str) -> Option<Self> {
        let [first, second, year] = fields(text);
        match (first.parse::<u8>().ok()?, second.parse::<u8>().ok()?, year.len()) {
            (13..=31, 1..=12, 4) => Some(Self::DayFirst),
            (1..=12, 13..=31, 4) => Some(Self::MonthFirst),
            _ => None,
        }
    }
}

fn fields(text: &str) -> [&str; 3] {
    let mut fields = text.trim().split(|c: char| !c.is_ascii_digit() && c != '?');
    [(); 3].map(|()| fields.next().unwrap_or_default())
}

impl GameDate {
    pub fn year(year: i16) -> Option<Self> {
        YEARS.contains(&year).then_some(Self::Year(year))
    }

    /// Keeps only what is certain, so `01/02/2024` is a year. A time after the date is dropped.
    pub fn parse(text: &str) -> Option<Self> {
        Self::parse_in(text, None)
    }

    /// As [`Self::parse`], with the `order` that the other dates of a table show.
    pub(super) fn parse_in(text: &str, order: Option<DateOrder>) -> Option<Self> {
        let (text, [first, second, third]) = (text.trim(), fields(text));
        let (head, middle) = (first.parse::<i8>().ok(), second.parse::<i8>().ok());
        match (first.len(), third.len()) {
            (4, _) => Self::from_parts(first, middle, third.parse().ok()),
            (8, _) => {
                Self::from_parts(&first[..4], first[4..6].parse().ok(), first[6..].parse().ok())
            }
            // A spreadsheet writes a date as the number of days since 1899.
            (5, 0) => {
                let days = first.parse::<i32>().ok()?.days();
                Date::constant(1899, 12, 30).checked_add(days).ok().map(Self::Day)
            }
            // Newer GGF files write the number of seconds since 1970.
            (9 | 10, _) => {
                let time = Timestamp::from_second(first.parse().ok()?).ok()?;
                Some(Self::Day(time.to_zoned_datetime(TimeZone::UTC).date()))
            }
            (1 | 2, 4) => {
                // Where dates are written with dots, the day always comes first.
                let is_dotted = text[first.len()..].starts_with('.');
                let plain = (is_dotted || head == middle).then_some(DateOrder::DayFirst);
                match DateOrder::shown_by(text).or(order).or(plain) {
                    Some(DateOrder::DayFirst) => Self::from_parts(third, middle, head),
                    Some(DateOrder::MonthFirst) => Self::from_parts(third, head, middle),
                    None => Self::from_words(text),
                }
            }
            _ => Self::from_words(text),
        }
    }

    pub fn year_number(self) -> i16 {
        self.first_day().year()
    }

    pub fn first_day(self) -> Date {
        match self {
            Self::Year(year) => Date::constant(year, 1, 1),
            Self::Month(year, month) => Date::constant(year, month, 1),
            Self::Day(day) => day,
        }
    }

    /// Whether one lies within the other, so that both could be the date of the same game.
    pub fn agrees_with(self, other: Self) -> bool {
        let (own, others) = (self.first_day(), other.first_day());
        match (self, other) {
            (Self::Year(_), _) | (_, Self::Year(_)) => own.year() == others.year(),
            (Self::Day(_), Self::Day(_)) => own == others,
            _ => own.first_of_month() == others.first_of_month(),
        }
    }

    /// The form that PGN and GGF use, such as `2024.03.09`.
    pub(super) fn dotted(self) -> String {
        self.to_string().replace('-', ".")
    }

    fn from_parts(year: &str, month: Option<i8>, day: Option<i8>) -> Option<Self> {
        let year = year.parse().ok().filter(|year| YEARS.contains(year))?;
        let Some(month @ 1..=12) = month else { return Some(Self::Year(year)) };
        let day = day.and_then(|day| Date::new(year, month, day).ok());
        Some(day.map_or(Self::Month(year, month), Self::Day))
    }

    fn from_words(text: &str) -> Option<Self> {
        let mut numbers = text.split(|c: char| !c.is_ascii_digit());
        let year = Self::year(numbers.find(|it| it.len() == 4)?.parse().ok()?)?;
        let layouts = ["%d %B %Y", "%d %b %Y", "%d-%b-%Y", "%B %d, %Y", "%b %d, %Y"];
        let day = layouts.into_iter().find_map(|layout| Date::strptime(layout, text).ok());
        Some(day.map_or(year, Self::Day))
    }
}

impl fmt::Display for GameDate {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Year(year) => year.fmt(formatter),
            Self::Month(year, month) => write!(formatter, "{year}-{month:02}"),
            Self::Day(day) => day.fmt(formatter),
        }
    }
}
