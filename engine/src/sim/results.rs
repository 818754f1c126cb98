//! What the rules say about a level, for the results screen and for the editor's report.

use glam::Vec2;

/// A moment of a run that tells a designer how the level plays.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Milestone {
    /// The player lost a life here.
    LifeLost(Vec2),
    /// The level's piece with this index was dealt with.
    PieceCleared(usize),
    /// A boss went into the phase with this number. Its first is 1.
    BossPhase(usize),
}

/// The wave that is on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct CurrentWave {
    /// As the level's pieces have it.
    pub number: u32,
    /// The tick from which its pieces' delays count. During a pause between waves, it is yet to come.
    pub starts_at: u32,
}

impl CurrentWave {
    /// The wave with this number, whose delays count from this tick.
    pub fn new(number: u32, starts_at: u32) -> Self {
        Self { number, starts_at }
    }
}

/// One line of the results screen.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Stat {
    /// What was measured.
    pub label: &'static str,
    /// The measure.
    pub value: String,
    /// What it added to the score.
    pub bonus: u32,
}

impl Stat {
    /// A line. The rules have already added the bonus to the score.
    pub fn new(label: &'static str, value: impl ToString, bonus: u32) -> Self {
        Self { label, value: value.to_string(), bonus }
    }

    /// A line for a time, in minutes and seconds.
    pub fn time(seconds: f32, bonus: u32) -> Self {
        let whole = seconds as u32;
        Self::new("Time", format_args!("{}:{:02}", whole / 60, whole % 60), bonus)
    }
}
