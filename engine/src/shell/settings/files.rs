//! What the two kinds of `settings.toml` hold: the one that all games share, and each game's own.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::RangeInclusive;

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize};

use crate::sim::Difficulty;

pub(super) const SHARED_FORMAT: u32 = 1;

/// Format 1 is the shared file's.
pub(super) const GAME_FORMAT: u32 = 2;

/// It is stored in English, and shown translated.
pub(in crate::shell) const DEFAULT_NAME: &str = "Player";

/// In percent. With a lower sensitivity, the edges of the field would be out of the mouse's reach.
pub(in crate::shell) const VOLUME: RangeInclusive<u32> = 0..=100;
pub(in crate::shell) const SENSITIVITY: RangeInclusive<u32> = 75..=300;
pub(in crate::shell) const SPEED: RangeInclusive<u32> = 50..=100;

type Volume = Percent<{ *VOLUME.start() }, { *VOLUME.end() }>;
type Sensitivity = Percent<{ *SENSITIVITY.start() }, { *SENSITIVITY.end() }>;
type Speed = Percent<{ *SPEED.start() }, { *SPEED.end() }>;

/// The names of the keys and buttons, by the name of the action.
pub(super) type BindingNames = BTreeMap<String, Vec<String>>;

/// A whole number that a file may only have within a range.
#[derive(Clone, Copy, Serialize)]
#[serde(transparent)]
pub(in crate::shell) struct Percent<const MIN: u32, const MAX: u32>(pub u32);

impl<'de, const MIN: u32, const MAX: u32> Deserialize<'de> for Percent<MIN, MAX> {
    fn deserialize<D: Deserializer<'de>>(input: D) -> Result<Self, D::Error> {
        let range = f64::from(MIN)..=f64::from(MAX);
        match f64::deserialize(input) {
            Ok(number) if number.fract() == 0.0 && range.contains(&number) => {
                Ok(Self(number as u32))
            }
            _ => Err(Error::custom(format!("this must be a whole number from {MIN} to {MAX}"))),
        }
    }
}

/// `<data>/settings.toml`: the screen's options, the player's name, and all that a game's own file lacks.
#[derive(Serialize, Deserialize)]
#[serde(default)]
pub(in crate::shell) struct SharedFile {
    pub(super) music_volume: Volume,
    pub(super) effects_volume: Volume,
    pub fullscreen: bool,
    pub vsync: bool,
    pub(super) mouse_sensitivity: Sensitivity,
    pub(super) shake: bool,
    pub(super) flashes: bool,
    pub(super) game_speed: Speed,
    pub(super) difficulty: Difficulty,
    pub player_name: String,
    /// A tag such as `ja`. With none, it is the system's.
    pub(super) language: Option<String>,
    /// By game, for a player who is alone.
    pub(super) controls: BTreeMap<String, BindingNames>,
}

impl Default for SharedFile {
    fn default() -> Self {
        Self {
            music_volume: Percent(70),
            effects_volume: Percent(90),
            fullscreen: false,
            vsync: true,
            mouse_sensitivity: Percent(100),
            shake: true,
            flashes: true,
            game_speed: Percent(100),
            difficulty: Difficulty::Normal,
            player_name: DEFAULT_NAME.to_owned(),
            language: None,
            controls: BTreeMap::new(),
        }
    }
}

/// `<data>/<game>/settings.toml`: only what the player has changed in that game.
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub(in crate::shell) struct GameFile {
    pub music_volume: Option<Volume>,
    pub effects_volume: Option<Volume>,
    pub mouse_sensitivity: Option<Sensitivity>,
    pub shake: Option<bool>,
    pub flashes: Option<bool>,
    pub game_speed: Option<Speed>,
    pub difficulty: Option<Difficulty>,
    pub open_all_levels: Option<bool>,
    /// Whether first-time hints are shown.
    pub(super) hints: Option<bool>,
    /// The names of the actions that need no more hints.
    #[serde(skip_serializing_if = "BTreeSet::is_empty")]
    pub(super) learned: BTreeSet<String>,
    /// By the name of a [`Scheme`](super::Scheme).
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub(super) controls: BTreeMap<String, BindingNames>,
    /// Those that the game declares. They are checked when they are used.
    #[serde(skip_serializing_if = "toml::Table::is_empty")]
    pub(super) options: toml::Table,
}
