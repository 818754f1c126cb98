//! `daily.toml`: the best try at each day's challenge.
//!
//! A streak is counted from the days, and no day is ever dropped. So a clock that is wrong for a
//! while takes nothing away.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::scores::{FULL_SPEED, is_one_player};
use crate::system::Date;

pub(super) const FORMAT: u32 = 1;

crate::choices! {
    /// How a level of a challenge ended.
    pub(in crate::shell) enum LevelEnd {
        Flawless = "flawless",
        Won = "won",
        /// By a warp.
        Left = "left",
        Lost = "lost",
    }
}

/// One try at a challenge, as far as it has got.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(in crate::shell) struct Attempt {
    /// Which of its day's tries it is, from 1.
    pub number: u32,
    pub score: u64,
    pub levels: Vec<LevelEnd>,
    #[serde(skip_serializing_if = "is_one_player")]
    pub players: usize,
    /// The least at which any of it was played, in percent.
    pub speed: u32,
    /// Whether a bot has had a seat. Such a try is not saved.
    #[serde(skip)]
    pub has_bot: bool,
}

impl Default for Attempt {
    fn default() -> Self {
        Self {
            number: 1,
            score: 0,
            levels: Vec::new(),
            players: 1,
            speed: FULL_SPEED,
            has_bot: false,
        }
    }
}

impl Attempt {
    fn is_better_than(&self, other: &Self) -> bool {
        let merit = |attempt: &Self| {
            let won = attempt.levels.iter().filter(|end| **end != LevelEnd::Lost).count();
            (attempt.score, won, attempt.levels.len())
        };
        merit(self) > merit(other)
    }
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub(in crate::shell) struct Day {
    pub tries: u32,
    /// There is one once a level has been played to its end.
    pub best: Option<Attempt>,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub(in crate::shell) struct Dailies {
    days: BTreeMap<Date, Day>,
}

impl Dailies {
    pub(in crate::shell) fn tries(&self, date: Date) -> u32 {
        self.days.get(&date).map_or(0, |day| day.tries)
    }

    pub(in crate::shell) fn best(&self, date: Date) -> Option<&Attempt> {
        self.days.get(&date)?.best.as_ref()
    }

    /// The days in a row that were played, up to today. It is not broken until today is over.
    pub(in crate::shell) fn streak(&self, today: Date) -> usize {
        let last = if self.best(today).is_some() { Some(today) } else { today.previous() };
        let backwards = std::iter::successors(last, |date| date.previous());
        backwards.take_while(|date| self.best(*date).is_some()).count()
    }

    pub(in crate::shell) fn longest_streak(&self) -> usize {
        let mut longest = 0;
        let mut length = 0;
        for &date in self.days.keys().filter(|date| self.best(**date).is_some()) {
            let goes_on = date.previous().is_some_and(|before| self.best(before).is_some());
            length = if goes_on { length + 1 } else { 1 };
            longest = longest.max(length);
        }
        longest
    }

    pub(super) fn count_try(&mut self, date: Date) {
        let day = self.days.entry(date).or_default();
        day.tries = day.tries.saturating_add(1);
    }

    pub(super) fn note(&mut self, date: Date, attempt: &Attempt) {
        let day = self.days.entry(date).or_default();
        if day.best.as_ref().is_none_or(|best| attempt.is_better_than(best)) {
            day.best = Some(attempt.clone());
        }
    }
}
