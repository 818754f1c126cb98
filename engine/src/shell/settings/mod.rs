//! The player's options and bindings. What a game's own file lacks comes from the file that all share.

mod bindings;
mod files;
mod hints;
mod languages;
mod own_options;

use std::path::{Path, PathBuf};

pub(super) use self::bindings::Scheme;
pub(super) use self::files::{DEFAULT_NAME, Percent, SENSITIVITY, SPEED, VOLUME};
use self::files::{GAME_FORMAT, GameFile, SHARED_FORMAT, SharedFile};
use super::roster::LONGEST_NAME;
use crate::gfx::one_line;
use crate::input::{Binding, Controls, Event, Key};
use crate::level::{Declaration, Value};
use crate::play::Stage;
use crate::sim::Difficulty;
use crate::storage::Stored;
use crate::{Cartridge, Host, Pace};

const FILE_NAME: &str = "settings.toml";

/// The options that every game has, as they apply. The numbers are in percent.
#[derive(Clone, Copy)]
pub(super) struct Preferences {
    pub volumes: Volumes,
    pub fullscreen: bool,
    pub vsync: bool,
    pub mouse_sensitivity: u32,
    pub shake: bool,
    pub flashes: bool,
    pub game_speed: u32,
    pub difficulty: Difficulty,
    /// Whether bosses can be seen and played before they are reached.
    pub opens_all_levels: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Volumes {
    pub music: u32,
    pub effects: u32,
}

struct GameSettings {
    game: Cartridge,
    file: Stored<GameFile>,
}

impl GameSettings {
    fn open(data_folder: &Path, game: Cartridge) -> Self {
        let path = data_folder.join(game.name()).join(FILE_NAME);
        Self { game, file: Stored::open(path, GAME_FORMAT) }
    }
}

/// The player's options, for a launcher or an editor that wants its window, sound and controls as the
/// games have them.
pub struct Settings {
    data_folder: PathBuf,
    shared: Stored<SharedFile>,
    own: Option<GameSettings>,
    /// As the host has them.
    applied_volumes: Option<Volumes>,
    is_alt_down: bool,
    has_read_languages: bool,
}

impl Settings {
    /// Reads the `settings.toml` that all games share, in a folder.
    pub fn open(data_folder: &Path) -> Self {
        Self {
            data_folder: data_folder.to_owned(),
            shared: Stored::open(data_folder.join(FILE_NAME), SHARED_FORMAT),
            own: None,
            applied_volumes: None,
            is_alt_down: false,
            has_read_languages: false,
        }
    }

    /// The same, together with what the player has changed in one game.
    pub fn for_game(data_folder: &Path, game: Cartridge) -> Self {
        Self { own: Some(GameSettings::open(data_folder, game)), ..Self::open(data_folder) }
    }

    /// Switches full screen on F11 or Alt+Enter.
    pub fn handle(&mut self, event: &Event) {
        if let Event::Modifiers(modifiers) = event {
            self.is_alt_down = modifiers.alt;
        }
        if let Event::Fullscreen(is_on) = *event
            && is_on != self.preferences().fullscreen
        {
            self.change_shared(move |file| file.fullscreen = is_on);
        }
        let is_enter = event.is_press(Key::ENTER) || event.is_press(Key::PAD_ENTER);
        if event.is_press(Key::F11) || (is_enter && self.is_alt_down) {
            let wanted = !self.preferences().fullscreen;
            self.change_shared(move |file| file.fullscreen = wanted);
        }
    }

    /// Makes the window, the volumes and the language what the player chose, and saves what has had
    /// to wait. It is meant for every frame.
    pub fn apply(&mut self, host: &mut Host) {
        self.shared.poll(host.seconds());
        if let Some(own) = &mut self.own {
            own.file.poll(host.seconds());
        }
        self.apply_language(host);
        let Preferences { fullscreen, vsync, volumes, .. } = self.preferences();
        host.set_fullscreen(fullscreen);
        host.set_pace(if vsync { Pace::Vsync } else { Pace::Timer });
        if self.applied_volumes != Some(volumes) {
            self.applied_volumes = Some(volumes);
            host.audio.set_music_volume(gain(volumes.music));
            host.audio.set_effects_volume(gain(volumes.effects));
        }
    }

    /// Turns a stage's shaking and flashes on or off, as the player chose.
    pub fn apply_to_stage(&self, stage: &mut Stage) {
        let Preferences { shake, flashes, .. } = self.preferences();
        stage.allow(shake, flashes);
    }

    /// The earlier name of [`apply_to_stage`](Self::apply_to_stage). New code should use that.
    pub fn restrain(&self, stage: &mut Stage) {
        self.apply_to_stage(stage);
    }

    /// What the player should be told about the files, once.
    pub fn take_notice(&mut self) -> Option<String> {
        self.shared.take_notice().or_else(|| self.own.as_mut()?.file.take_notice())
    }

    /// A game's controls for a player who is alone, as they are bound now. Unless these are the
    /// settings [of that game](Self::for_game), this reads its file.
    pub fn controls(&self, game: Cartridge) -> Controls {
        self.scheme_controls(game, Scheme::ALONE)
    }

    pub(super) fn scheme_controls(&self, game: Cartridge, scheme: Scheme) -> Controls {
        let mut controls = self.inherited_controls(game, scheme);
        let opened;
        let own = match &self.own {
            Some(own) if own.game.name() == game.name() => own,
            _ => {
                opened = GameSettings::open(&self.data_folder, game);
                &opened
            }
        };
        if let Some(names) = own.file.get().controls.get(&scheme.name()) {
            bindings::rebind(&mut controls, game.actions(), names);
        }
        controls
    }

    /// The controls as they would be without the game's own file.
    fn inherited_controls(&self, game: Cartridge, scheme: Scheme) -> Controls {
        let mut controls = Controls::for_device(game.actions(), scheme.device);
        if scheme.device == Scheme::ALONE.device
            && let Some(names) = self.shared.get().controls.get(game.name())
        {
            bindings::rebind(&mut controls, game.actions(), names);
        }
        controls
    }

    /// Only the actions that differ from what is stored are changed, so that another running copy's
    /// changes to the others stay.
    pub(super) fn save_controls(&mut self, game: Cartridge, scheme: Scheme, controls: &Controls) {
        let stored = self.scheme_controls(game, scheme);
        let inherited = self.inherited_controls(game, scheme);
        for &action in game.actions() {
            let bindings = controls.bindings(action);
            if bindings == stored.bindings(action) {
                continue;
            }
            let is_inherited = bindings == inherited.bindings(action);
            let names: Vec<_> = bindings.iter().map(Binding::to_string).collect();
            self.change(move |file| {
                let changed = file.controls.entry(scheme.name()).or_default();
                if is_inherited {
                    changed.remove(action.name());
                } else {
                    changed.insert(action.name().to_owned(), names.clone());
                }
                file.controls.retain(|_, changed| !changed.is_empty());
            });
        }
    }

    pub(super) fn preferences(&self) -> Preferences {
        let shared = self.shared.get();
        let no_changes = GameFile::default();
        let own = self.game_file().unwrap_or(&no_changes);
        Preferences {
            volumes: Volumes {
                music: own.music_volume.unwrap_or(shared.music_volume).0,
                effects: own.effects_volume.unwrap_or(shared.effects_volume).0,
            },
            fullscreen: shared.fullscreen,
            vsync: shared.vsync,
            mouse_sensitivity: own.mouse_sensitivity.unwrap_or(shared.mouse_sensitivity).0,
            shake: own.shake.unwrap_or(shared.shake),
            flashes: own.flashes.unwrap_or(shared.flashes),
            game_speed: own.game_speed.unwrap_or(shared.game_speed).0,
            difficulty: own.difficulty.unwrap_or(shared.difficulty),
            opens_all_levels: own.open_all_levels.unwrap_or(false),
        }
    }

    /// The name that a score is entered under.
    pub(super) fn player_name(&self) -> String {
        one_line(&self.shared.get().player_name, LONGEST_NAME).to_string()
    }

    /// The value of one of the game's own options. A stored one that is not allowed gives the default.
    pub(super) fn own_option(&self, option: &Declaration) -> Value {
        let stored = self.game_file().and_then(|file| file.options.get(option.name));
        let value = stored.and_then(|stored| own_options::from_toml(option, stored));
        value.unwrap_or_else(|| option.default_value())
    }

    pub(super) fn warn_of_bad_options(&self, options: &[Declaration]) {
        let Some(file) = self.game_file() else { return };
        for option in options {
            if let Some(stored) = file.options.get(option.name)
                && own_options::from_toml(option, stored).is_none()
            {
                let name = option.name;
                log::warn!(
                    "settings.toml: `{name}` cannot be {stored}; set it again in the options"
                );
            }
        }
    }

    pub(super) fn set_own_option(&mut self, option: &Declaration, value: &Value) {
        let Some(stored) = own_options::to_toml(option, value) else { return };
        let name = option.name;
        self.change(move |file| {
            file.options.insert(name.to_owned(), stored.clone());
        });
    }

    pub(super) fn is_saved(&self) -> bool {
        self.shared.is_saved() && self.own.as_ref().is_none_or(|own| own.file.is_saved())
    }

    /// Changes the game's own file.
    pub(super) fn change(&mut self, change: impl Fn(&mut GameFile) + Send + Sync + 'static) {
        if let Some(own) = &mut self.own {
            own.file.change(change);
        }
    }

    pub(super) fn change_shared(
        &mut self,
        change: impl Fn(&mut SharedFile) + Send + Sync + 'static,
    ) {
        self.shared.change(change);
    }

    fn game_file(&self) -> Option<&GameFile> {
        self.own.as_ref().map(|own| own.file.get())
    }
}

/// A volume is squared, so that its steps sound even.
fn gain(percent: u32) -> f32 {
    (percent * percent) as f32 / 10_000.0
}
