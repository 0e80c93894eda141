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

impl GameDate {
    pub fn year(year: i16) -> Option<Self> {
        YEARS.contains(&year).then_some(Self::Year(year))
    }

    /// Keeps only what is certain, so `01/02/2024` is a year. A time after the date is dropped.
    pub fn parse(text: &str) -> Option<Self> {
        let text = text.trim();
        let mut fields = text.split(|c: char| !c.is_ascii_digit() && c != '?');
        let [first, second, third] = [(); 3].map(|()| fields.next().unwrap_or_default());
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
            (1 | 2, 4) if head > Some(12) || head == middle || text.contains('.') => {
                Self::from_parts(third, middle, head)
            }
            (1 | 2, 4) if middle > Some(12) => Self::from_parts(third, head, middle),
            _ => Self::from_words(text),
        }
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
