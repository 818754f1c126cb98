//! `settings.toml`, which all games share.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;
use std::path::Path;

use serde::{Deserialize, Deserializer, Serialize};

use super::roster::LONGEST_NAME;
use crate::gfx::one_line;
use crate::input::{Binding, Controls, Event, Key};
use crate::sim::Difficulty;
use crate::storage::Stored;
use crate::{Cartridge, Host, Pace};

const FORMAT: u32 = 1;

/// In percent. With a lower sensitivity, the edges of the field would be out of the mouse's reach.
pub(super) const VOLUME: RangeInclusive<u32> = 0..=100;
pub(super) const SENSITIVITY: RangeInclusive<u32> = 75..=300;
pub(super) const SPEED: RangeInclusive<u32> = 50..=100;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Options {
    #[serde(deserialize_with = "percent::<_, { *VOLUME.start() }, { *VOLUME.end() }>")]
    pub music_volume: u32,
    #[serde(deserialize_with = "percent::<_, { *VOLUME.start() }, { *VOLUME.end() }>")]
    pub effects_volume: u32,
    pub fullscreen: bool,
    pub vsync: bool,
    #[serde(deserialize_with = "percent::<_, { *SENSITIVITY.start() }, { *SENSITIVITY.end() }>")]
    pub mouse_sensitivity: u32,
    pub shake: bool,
    pub flashes: bool,
    #[serde(deserialize_with = "percent::<_, { *SPEED.start() }, { *SPEED.end() }>")]
    pub game_speed: u32,
    pub difficulty: Difficulty,
    pub player_name: String,
    /// By game, then by action. Only what differs from the defaults.
    controls: BTreeMap<String, BTreeMap<String, Vec<String>>>,
}

impl Default for Options {
    fn default() -> Self {
        Self {
            music_volume: 70,
            effects_volume: 90,
            fullscreen: false,
            vsync: true,
            mouse_sensitivity: 100,
            shake: true,
            flashes: true,
            game_speed: 100,
            difficulty: Difficulty::Normal,
            player_name: "Player".to_owned(),
            controls: BTreeMap::new(),
        }
    }
}

fn percent<'de, D: Deserializer<'de>, const MIN: u32, const MAX: u32>(
    input: D,
) -> Result<u32, D::Error> {
    let number = f64::deserialize(input).ok().filter(|number| number.fract() == 0.0);
    let allowed = number.filter(|number| (f64::from(MIN)..=f64::from(MAX)).contains(number));
    let refusal = || {
        serde::de::Error::custom(format_args!("this must be a whole number from {MIN} to {MAX}"))
    };
    allowed.map(|number| number as u32).ok_or_else(refusal)
}

/// The player's options, for a launcher that wants its window and sound as the games have them.
pub struct Settings {
    stored: Stored<Options>,
    /// The music's and the effects', as the host has them.
    volumes: Option<[u32; 2]>,
    is_alt_down: bool,
}

impl Settings {
    /// Reads `settings.toml` in a folder.
    pub fn open(data_folder: &Path) -> Self {
        let stored = Stored::open(data_folder.join("settings.toml"), FORMAT);
        Self { stored, volumes: None, is_alt_down: false }
    }

    /// Switches full screen on F11 or Alt+Enter.
    pub fn handle(&mut self, event: &Event) {
        if let Event::Modifiers(modifiers) = event {
            self.is_alt_down = modifiers.alt;
        }
        let is_enter = event.is_press(Key::ENTER) || event.is_press(Key::PAD_ENTER);
        if event.is_press(Key::F11) || (is_enter && self.is_alt_down) {
            let wanted = !self.options().fullscreen;
            self.change(move |options| options.fullscreen = wanted);
        }
    }

    /// Makes the window and the volumes what the player chose, and saves what has had to wait. It is
    /// meant for every frame.
    pub fn apply(&mut self, host: &mut Host) {
        self.stored.poll(host.seconds());
        let options = self.stored.get();
        host.set_fullscreen(options.fullscreen);
        host.set_pace(if options.vsync { Pace::Vsync } else { Pace::Timer });
        let volumes = [options.music_volume, options.effects_volume];
        if self.volumes.replace(volumes) != Some(volumes) {
            // Squared, the steps sound even.
            let [music, effects] = volumes.map(|percent| (percent * percent) as f32 / 10_000.0);
            host.audio.set_music_volume(music);
            host.audio.set_effects_volume(effects);
        }
    }

    /// What the player should be told about the file, once.
    pub fn take_notice(&mut self) -> Option<String> {
        self.stored.take_notice()
    }

    pub(super) fn options(&self) -> &Options {
        self.stored.get()
    }

    pub(super) fn is_saved(&self) -> bool {
        self.stored.is_saved()
    }

    /// The name that a score is entered under.
    pub(super) fn player_name(&self) -> String {
        one_line(&self.options().player_name, LONGEST_NAME).to_string()
    }

    pub(super) fn change(&mut self, change: impl Fn(&mut Options) + Send + Sync + 'static) {
        self.stored.change(change);
    }

    /// Forbids a stage the shaking and the flashes that the player has turned off.
    pub fn restrain(&self, stage: &mut crate::play::Stage) {
        stage.allow(self.options().shake, self.options().flashes);
    }

    /// A game's controls, as the player has bound them.
    pub fn controls(&self, game: Cartridge) -> Controls {
        let mut controls = Controls::new(game.actions());
        for &action in game.actions() {
            let Some(names) =
                self.options().controls.get(game.name()).and_then(|own| own.get(action.name()))
            else {
                continue;
            };
            let binding = |name: &String| {
                Binding::from_name(name).or_else(|| {
                    log::warn!("settings.toml: there is no key or button {name:?}; bind it again in the options");
                    None
                })
            };
            controls.rebind(action, &names.iter().filter_map(binding).collect::<Vec<_>>());
        }
        controls
    }

    /// Only the actions that differ from what is stored are changed, so that another running copy's
    /// changes to the others stay.
    pub(super) fn keep_controls(&mut self, game: Cartridge, controls: &Controls) {
        let stored = self.controls(game);
        for &action in game.actions() {
            let bindings = controls.bindings(action);
            if bindings == stored.bindings(action) {
                continue;
            }
            let is_default = bindings == action.bindings();
            let names: Vec<_> = bindings.iter().map(Binding::to_string).collect();
            self.change(move |options| {
                let own = options.controls.entry(game.name().to_owned()).or_default();
                if is_default {
                    own.remove(action.name());
                } else {
                    own.insert(action.name().to_owned(), names.clone());
                }
                options.controls.retain(|_, own| !own.is_empty());
            });
        }
    }
}
