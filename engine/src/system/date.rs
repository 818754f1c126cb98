//! Days of the calendar.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};
use time::Month;

use super::clock;

const SECONDS_PER_DAY: u64 = 24 * 60 * 60;
const JULIAN_DAY_OF_1970: i32 = 2_440_588;

/// A day in UTC, which is the same everywhere. It is written and stored as `2027-01-05`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Date(time::Date);

/// Why a text is not a [`Date`].
#[derive(Debug, thiserror::Error)]
#[error("this is not a date; write it as year, month and day, such as 2027-01-05")]
#[non_exhaustive]
pub struct DateError;

impl Date {
    /// By the system's clock. Rules must not use it.
    pub fn today() -> Self {
        #[expect(clippy::disallowed_methods, reason = "this is where the engine reads the date")]
        let days = clock::since_epoch().as_secs() / SECONDS_PER_DAY;
        let julian_day = JULIAN_DAY_OF_1970.saturating_add(days.try_into().unwrap_or(i32::MAX));
        Self(time::Date::from_julian_day(julian_day).unwrap_or(time::Date::MAX))
    }

    /// The day before, unless that is before the year 0.
    pub fn previous(self) -> Option<Self> {
        self.0.previous_day().filter(|date| date.year() >= 0).map(Self)
    }

    /// The day of its month, from 1.
    pub fn day(self) -> u8 {
        self.0.day()
    }

    /// How many days it is after the first of 1970.
    pub(crate) fn number(self) -> i32 {
        self.0.to_julian_day() - JULIAN_DAY_OF_1970
    }

    fn parse(text: &str) -> Option<Self> {
        let (year, rest) = text.split_once('-').filter(|(year, _)| year.len() == 4)?;
        let (month, day) = rest.split_once('-')?;
        let month = Month::try_from(month.parse::<u8>().ok()?).ok()?;
        time::Date::from_calendar_date(year.parse().ok()?, month, day.parse().ok()?).ok().map(Self)
    }
}

impl FromStr for Date {
    type Err = DateError;

    fn from_str(text: &str) -> Result<Self, DateError> {
        Self::parse(text.trim()).ok_or(DateError)
    }
}

impl fmt::Display for Date {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{:04}-{:02}-{:02}", self.0.year(), u8::from(self.0.month()), self.0.day())
    }
}

impl Serialize for Date {
    fn serialize<S: Serializer>(&self, output: S) -> Result<S::Ok, S::Error> {
        output.collect_str(self)
    }
}

impl<'de> Deserialize<'de> for Date {
    fn deserialize<D: Deserializer<'de>>(input: D) -> Result<Self, D::Error> {
        String::deserialize(input)?.parse().map_err(de::Error::custom)
    }
}
