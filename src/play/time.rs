//! When something happened.

use std::{ops::Add, time::Duration};

use jiff::{Timestamp, civil::Date, tz::TimeZone};

/// Seconds since 1970.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Time(pub i64);

impl Time {
    pub fn now() -> Self {
        Self(Timestamp::now().as_second())
    }

    pub fn instant(self) -> Timestamp {
        Timestamp::from_second(self.0).unwrap_or_default()
    }

    /// The day in the server's time zone.
    pub fn date(self) -> Date {
        self.instant().to_zoned_datetime(TimeZone::system()).date()
    }
}

impl Add<Duration> for Time {
    type Output = Self;

    fn add(self, span: Duration) -> Self {
        Self(self.0.saturating_add_unsigned(span.as_secs()))
    }
}
