//! Dates in the visitor's calendar.

use std::fmt;
use std::str::FromStr;

use itertools::Itertools;
use time::{Month, OffsetDateTime, Weekday};

use crate::platform::clock::Timestamp;

const MIN_YEAR: i32 = 1000;

/// It displays as `2027-01-04`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Date(time::Date);

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error("expected a date as year-month-day")]
pub struct ParseDateError;

impl Date {
    pub fn from_timestamp(timestamp: Timestamp) -> Self {
        let local_seconds = (timestamp.unix_millis / 1000) as i64 + timestamp.utc_offset_minutes * 60;
        Self(OffsetDateTime::from_unix_timestamp(local_seconds).unwrap_or(OffsetDateTime::UNIX_EPOCH).date())
    }

    pub fn add_days(self, day_count: i32) -> Option<Self> {
        time::Date::from_julian_day(self.julian_day() + day_count).ok().filter(|date| date.year() >= MIN_YEAR).map(Self)
    }

    pub fn julian_day(self) -> i32 {
        self.0.to_julian_day()
    }

    pub fn weekday(self) -> Weekday {
        self.0.weekday()
    }
}

impl fmt::Display for Date {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}-{:02}-{:02}", self.0.year(), u8::from(self.0.month()), self.0.day())
    }
}

/// The year must come first, since any other order is ambiguous.
impl FromStr for Date {
    type Err = ParseDateError;

    fn from_str(text: &str) -> Result<Self, ParseDateError> {
        let parse = || {
            let (year, month, day) = text.split(['-', '/', '.', ' ']).collect_tuple()?;
            let year = year.parse().ok().filter(|&year| year >= MIN_YEAR)?;
            let month = Month::try_from(month.parse::<u8>().ok()?).ok()?;
            time::Date::from_calendar_date(year, month, day.parse().ok()?).ok()
        };
        parse().map(Self).ok_or(ParseDateError)
    }
}
