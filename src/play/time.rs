//! When something happened.

use std::{ops::Add, time::Duration};

use jiff::{Timestamp, civil::Date, tz::TimeZone};

/// Seconds since 1970.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Time(pub i64);

impl Time {
    pub fn now() -> Self {
        Timestamp::now().into()
    }

    pub fn instant(self) -> Timestamp {
        Timestamp::from_second(self.0).unwrap_or_default()
    }

    /// The day in the server's time zone.
    pub fn date(self) -> Date {
        self.instant().to_zoned_datetime(TimeZone::system()).date()
    }

    /// Such as `14:05`, in the server's time zone.
    pub fn of_day(self) -> String {
        self.instant().to_zoned_datetime(TimeZone::system()).strftime("%H:%M").to_string()
    }
}

impl From<Timestamp> for Time {
    fn from(instant: Timestamp) -> Self {
        Self(instant.as_second())
    }
}

impl Add<Duration> for Time {
    type Output = Self;

    fn add(self, span: Duration) -> Self {
        Self(self.0.saturating_add_unsigned(span.as_secs()))
    }
}
