//! `paces.toml`: points against time in the best win of each level, to race against.

use serde::{Deserialize, Serialize};

use crate::sim::{Difficulty, ticks};

pub(super) const FORMAT: u32 = 1;

/// The file has a level's points at every so many ticks.
const STEP_TICKS: u32 = ticks(2.0);
const MAX_STEPS: usize = 300;

/// Those that were set longest ago go first. The best scores themselves are in `progress.toml`.
const MAX_PACES: usize = 400;

/// The plays of a level that are compared with each other.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(in crate::shell) struct Race {
    pub pack: String,
    /// Its key. In Endless it is its number, and in a daily challenge the date and the number.
    pub level: String,
    pub difficulty: Difficulty,
    pub players: usize,
    #[serde(rename = "loop")]
    pub loop_number: u32,
}

/// How the points of one play of a level have grown.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub(in crate::shell) struct Pace {
    /// At the end, or so far.
    points: u64,
    steps: Vec<u64>,
}

impl Pace {
    /// Takes in the level's points at a tick. It is meant for every frame.
    pub(in crate::shell) fn follow(&mut self, tick: u32, points: u64) {
        self.points = points;
        self.steps.resize(MAX_STEPS.min((tick / STEP_TICKS) as usize), points);
    }

    /// By how many points it led another at its latest step, or leads at the end.
    pub(in crate::shell) fn lead_over(&self, best: &Self, has_ended: bool) -> Option<i64> {
        if has_ended || self.steps.len() == MAX_STEPS {
            return self.points.checked_signed_diff(best.points);
        }
        let own = self.steps.last()?;
        let theirs = best.steps.get(self.steps.len() - 1).unwrap_or(&best.points);
        own.checked_signed_diff(*theirs)
    }
}

#[derive(Serialize, Deserialize)]
struct Best {
    race: Race,
    pace: Pace,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Paces {
    /// The latest first.
    bests: Vec<Best>,
}

impl Paces {
    pub(super) fn best(&self, race: &Race) -> Option<&Pace> {
        Some(&self.bests.iter().find(|best| best.race == *race)?.pace)
    }

    pub(super) fn is_beaten(&self, race: &Race, pace: &Pace) -> bool {
        self.best(race).is_none_or(|best| pace.points > best.points)
    }

    pub(super) fn note(&mut self, race: &Race, pace: &Pace) {
        if self.is_beaten(race, pace) {
            self.bests.retain(|best| best.race != *race);
            self.bests.insert(0, Best { race: race.clone(), pace: pace.clone() });
            self.bests.truncate(MAX_PACES);
        }
    }
}
