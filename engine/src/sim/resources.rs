//! What every world holds, whatever its game.

use std::fmt;

use super::presence::Presence;
use super::time::{TICK_SECONDS, ticks};
use crate::Rect;
use crate::input::Input;

crate::choices! {
    /// How hard the player wants it. What that means is up to each game.
    #[derive(Default)]
    #[expect(missing_docs, reason = "the names say it all")]
    pub enum Difficulty { Easy = "easy", #[default] Normal = "normal", Hard = "hard" }
}

impl Difficulty {
    /// Points as this difficulty pays them: 70%, 100% or 130%.
    pub fn worth(self, points: u32) -> u32 {
        let tenths = self.pick(7, 10, 13);
        let paid = u64::from(points) * tenths / 10;
        u32::try_from(paid).unwrap_or(u32::MAX)
    }

    /// The one of three values that belongs to this difficulty.
    pub fn pick<T>(self, easy: T, normal: T, hard: T) -> T {
        match self {
            Self::Easy => easy,
            Self::Normal => normal,
            Self::Hard => hard,
        }
    }
}

/// How a level ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// The player goes on to the next.
    Won,
    /// The game is over.
    Lost,
}

/// The score, the lives and the outcome.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Tally {
    score: u64,
    lives: u32,
    outcome: Option<Outcome>,
    pub(super) presence: Presence,
}

/// This is part of the state hash, which says nothing of presence in an ordinary game.
impl fmt::Debug for Tally {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut fields = formatter.debug_struct("Tally");
        fields.field("score", &self.score);
        fields.field("lives", &self.lives);
        fields.field("outcome", &self.outcome);
        if !self.presence.is_mortal() {
            fields.field("presence", &self.presence);
        }
        fields.finish()
    }
}

impl Tally {
    pub(super) fn new(score: u64, lives: u32, presence: Presence) -> Self {
        Self { score, lives, outcome: None, presence }
    }

    /// The score, with that of the levels before.
    pub fn score(&self) -> u64 {
        self.score
    }

    /// The lives left, the present one included.
    pub fn lives(&self) -> u32 {
        self.lives
    }

    /// How the level ended, once it has.
    pub fn outcome(&self) -> Option<Outcome> {
        self.outcome
    }

    /// Adds to the score.
    pub fn earn(&mut self, points: u32) {
        self.score = self.score.saturating_add(points.into());
    }

    /// Adds a life.
    pub fn gain_life(&mut self) {
        self.lives = self.lives.saturating_add(1);
    }

    /// Takes a life, if the player is [mortal](Presence). With the last, the level is lost.
    pub fn lose_life(&mut self) {
        if !self.presence.is_mortal() {
            return;
        }
        self.lives = self.lives.saturating_sub(1);
        if self.lives == 0 {
            self.end(Outcome::Lost);
        }
    }

    /// Ends the level after this tick. If that is called twice, the first outcome stands.
    pub fn end(&mut self, outcome: Outcome) {
        self.outcome.get_or_insert(outcome);
    }
}

/// The time in the level.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Clock(pub(super) u32);

impl Clock {
    /// How many ticks are over: 0 during the first.
    pub fn ticks(self) -> u32 {
        self.0
    }

    /// The tick that comes so many seconds from now.
    pub fn after(self, seconds: f32) -> u32 {
        self.0.saturating_add(ticks(seconds))
    }

    /// The time in seconds.
    pub fn seconds(self) -> f32 {
        self.0 as f32 * TICK_SECONDS
    }
}

/// The level's playing field, or the screen of it that is in play if it scrolls.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Field(pub(super) Rect);

impl std::ops::Deref for Field {
    type Target = Rect;

    fn deref(&self) -> &Rect {
        &self.0
    }
}

/// What happened in this tick, for sounds, particles and `--trace`. The engine clears it before each.
#[derive(Debug)]
pub struct Events<E>(pub(crate) Vec<E>);

impl<E> Default for Events<E> {
    fn default() -> Self {
        Self(Vec::with_capacity(64))
    }
}

impl<E> Events<E> {
    /// Reports something.
    pub fn push(&mut self, event: E) {
        self.0.push(event);
    }

    /// What has been reported in this tick, in order.
    pub fn as_slice(&self) -> &[E] {
        &self.0
    }
}

/// What each player does in this tick. The world's `Input` is the first of these.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Inputs(pub [Input; MAX_PLAYERS]);

/// How many can play at once.
pub const MAX_PLAYERS: usize = 4;
