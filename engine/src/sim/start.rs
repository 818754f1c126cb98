//! All that a level starts from, besides its file.

use std::sync::Arc;

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::presence::Presence;
use super::resources::Difficulty;
use crate::level::{Declaration, Level, Property, PropertyType, Value};

/// The numbers that a level starts from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Setup {
    /// Decides every random number.
    pub seed: u64,
    /// How hard it is.
    pub difficulty: Difficulty,
    /// The score of the levels before.
    pub score: u64,
    /// The lives left from the levels before, or `None` for a new game's.
    pub lives: Option<u32>,
    /// How many play. It is brought within what the game takes.
    pub players: usize,
    /// 1, or 2 in a game's [second loop](crate::game::About::second_loop). It is brought within
    /// what the game has.
    pub loop_number: u32,
}

impl Default for Setup {
    fn default() -> Self {
        Self::new(0)
    }
}

impl Setup {
    /// A new game for one player at normal difficulty.
    pub fn new(seed: u64) -> Self {
        Self {
            seed,
            difficulty: Difficulty::Normal,
            score: 0,
            lives: None,
            players: 1,
            loop_number: 1,
        }
    }

    /// The same at another difficulty.
    #[must_use]
    pub fn at(self, difficulty: Difficulty) -> Self {
        Self { difficulty, ..self }
    }

    /// The same for so many players.
    #[must_use]
    pub fn with_players(self, players: usize) -> Self {
        Self { players, ..self }
    }

    /// The same in another loop.
    #[must_use]
    pub fn in_loop(self, loop_number: u32) -> Self {
        Self { loop_number, ..self }
    }
}

/// All that a level starts from, besides its file: the engine's numbers, and the game's own values.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Start {
    /// The seed, the difficulty, the score, the lives, the players and the loop.
    pub setup: Setup,
    /// What the level before handed on.
    pub carried: Carried,
    /// The game's own options, as the player has set them.
    pub options: Options,
    /// Whether there is a player who can be hurt.
    pub presence: Presence,
}

impl From<Setup> for Start {
    fn from(setup: Setup) -> Self {
        Self { setup, ..Self::default() }
    }
}

/// A game's own value, on its way from one level to the next. *Continue* saves it.
///
/// It is kept as JSON. So that old saves still open when the type gains a field, give the type
/// `#[serde(default)]`.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Carried(Option<Arc<str>>);

impl Carried {
    /// Nothing, as a new game has.
    pub const NONE: Self = Self(None);

    /// This value. One that JSON cannot hold, such as a map with structs for keys, is logged as an
    /// error, and nothing is carried.
    pub fn of<T: Serialize>(value: &T) -> Self {
        match serde_json::to_string(value) {
            Ok(json) => Self::from_text(&json),
            Err(error) => {
                let name = std::any::type_name::<T>();
                log::error!("cannot carry a `{name}`: {error}; use a type that JSON can hold");
                Self::NONE
            }
        }
    }

    /// The value, unless there is none. One that is not a `T` is logged, and counts as none.
    pub fn read<T: DeserializeOwned>(&self) -> Option<T> {
        match serde_json::from_str(self.text()?) {
            Ok(value) => Some(value),
            Err(error) => {
                let name = std::any::type_name::<T>();
                log::warn!(
                    "what was carried is no `{name}`: {error}; read the type that `Rules::carry` \
                     gives, and mark it `#[serde(default)]` so that older saves fit"
                );
                None
            }
        }
    }

    /// The value as it is saved.
    pub fn text(&self) -> Option<&str> {
        self.0.as_deref()
    }

    /// The value that has this [`text`](Self::text).
    pub fn from_text(text: &str) -> Self {
        Self(Some(text.into()))
    }
}

/// The values of a game's own options. One that has not been set has its default.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Options(Vec<(&'static str, Value)>);

impl Options {
    /// The value of an option.
    pub fn get<T: PropertyType>(&self, option: Property<T>) -> T {
        match self.value(option.name()) {
            Some(value) => T::from_value(value),
            None => T::from_value(&option.declaration().default_value()),
        }
    }

    /// The value of the option with this name, if it has been set.
    pub fn value(&self, name: &str) -> Option<&Value> {
        let (_, value) = self.0.iter().find(|(known, _)| *known == name)?;
        Some(value)
    }

    /// Sets an option to the allowed value nearest to this one. Returns `false`, and changes
    /// nothing, if the value is of another type.
    pub fn set(&mut self, option: Declaration, value: impl Into<Value>) -> bool {
        let Some(value) = option.nearest(value.into()) else { return false };
        match self.0.binary_search_by_key(&option.name, |(name, _)| name) {
            Ok(index) => self.0[index].1 = value,
            Err(index) => self.0.insert(index, (option.name, value)),
        }
        true
    }
}

/// What a simulation was given, and never changes. Snapshots share it.
#[derive(Debug)]
pub(super) struct Given {
    pub level: Arc<Level>,
    pub start: Start,
}
