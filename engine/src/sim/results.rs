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
