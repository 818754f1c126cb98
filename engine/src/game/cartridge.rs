//! Any game, as a value.

use std::fmt;
use std::path::Path;
use std::sync::Arc;

use glam::Vec2;

use super::autopilot::BotSetup;
use super::config::ShellConfig;
use super::importer::Importer;
use super::look::LookTable;
use super::slips;
use super::timing::Timing;
use super::touch::TouchScheme;
use super::train::{Train, TrainKeys};
use super::view::View;
use crate::assets::{AssetError, Assets, Files, LevelFiles};
use crate::host::Cursor;
use crate::input::Action;
use crate::level::{Level, Parsed, Piece, Schema, TileGrid, Warning};
use crate::report::{Report, Source, log_once};
use crate::sim::{Bot, RulesTable, Setup, Simulation, Skill, Start};
use crate::system::files;

/// Sets the seeds of the players' bots apart. It is odd, and has about half of its bits set.
const SEED_STEP: u64 = 0x9e37_79b9_7f4a_7c15;

/// Any game, as a value: what the menus, the command line and the editor are given.
/// [`About`](super::About) makes one.
#[derive(Clone, Copy)]
pub struct Cartridge(pub(crate) Contents);

#[derive(Clone, Copy)]
pub(crate) struct Contents {
    pub(super) schema: Schema,
    pub(super) title: &'static str,
    pub(super) version: Option<&'static str>,
    pub(super) help: &'static str,
    pub(super) ending: Option<&'static str>,
    pub(super) actions: &'static [Action],
    pub(super) files: Files,
    pub(super) grid: Vec2,
    pub(super) wave: Option<&'static str>,
    pub(super) timing: Timing,
    pub(super) train: Option<TrainKeys>,
    pub(super) lives: u32,
    pub(super) shell: ShellConfig,
    pub(crate) importer: Option<Importer>,
    pub(super) endless: Option<fn(&mut Level, u64, u32)>,
    pub(super) check: fn(&Level) -> Vec<Warning>,
    pub(super) bot: fn(BotSetup) -> Option<Box<dyn Bot>>,
    pub(super) rules: &'static RulesTable,
    pub(crate) look: LookTable,
}

impl Contents {
    pub(super) const fn new(
        name: &'static str,
        rules: &'static RulesTable,
        look: LookTable,
    ) -> Self {
        Self {
            schema: Schema::new(name, &[], &[]),
            title: name,
            version: None,
            help: "",
            ending: None,
            actions: Action::STANDARD,
            files: Files::NONE,
            grid: Vec2::splat(20.0),
            wave: None,
            timing: Timing::DEFAULT,
            train: None,
            lives: 3,
            shell: ShellConfig::DEFAULT,
            importer: None,
            endless: None,
            check: |_| Vec::new(),
            bot: |_| None,
            rules,
            look,
        }
    }
}

impl Cartridge {
    /// Its name in level files, and that of its folder of saves.
    pub const fn name(self) -> &'static str {
        self.0.schema.game()
    }

    /// Its name for players.
    pub const fn title(self) -> &'static str {
        self.0.title
    }

    /// The game's own version, if it has said, or else that of the crate with its files.
    pub const fn version(self) -> Option<&'static str> {
        match self.0.version {
            Some(version) => Some(version),
            None => self.0.files.version,
        }
    }

    /// A few sentences on how to play.
    pub const fn help(self) -> &'static str {
        self.0.help
    }

    /// What the player is told after the last level of the campaign.
    pub const fn ending(self) -> &'static str {
        match self.0.ending {
            Some(ending) => ending,
            None if self.0.shell.has_levels => "You have won every level.",
            None => "",
        }
    }

    /// Whether it has an endless mode.
    pub const fn has_endless(self) -> bool {
        self.0.endless.is_some()
    }

    /// What its levels may contain.
    pub const fn schema(self) -> Schema {
        self.0.schema
    }

    /// What a player can do.
    pub const fn actions(self) -> &'static [Action] {
        self.0.actions
    }

    /// Its pictures, sounds and campaign.
    pub const fn files(self) -> Files {
        self.0.files
    }

    /// The size of the editor's grid.
    pub const fn grid(self) -> Vec2 {
        self.0.grid
    }

    /// The name of the count that sorts its pieces into waves, if it has one.
    pub const fn wave(self) -> Option<&'static str> {
        self.0.wave
    }

    /// What else says when its pieces appear.
    pub const fn timing(self) -> Timing {
        self.0.timing
    }

    /// See [`About::trains`](super::About::trains).
    #[doc(hidden)]
    pub const fn train_keys(self) -> Option<TrainKeys> {
        self.0.train
    }

    /// The train that a piece is, unless it stands only for itself.
    pub fn train(self, piece: &Piece) -> Option<Train> {
        self.0.train?.read(piece)
    }

    /// What the shell shows for it.
    pub const fn shell_config(self) -> ShellConfig {
        self.0.shell
    }

    /// How fingers play it. Unless it has [chosen](super::About::touch), they drag if it hides and
    /// confines the pointer, have a stick if it has directions, and are otherwise the mouse.
    pub fn touch_scheme(self) -> TouchScheme {
        let shell = self.0.shell;
        let has_directions = self.actions().iter().any(|action| action.steers());
        match shell.touch {
            None if shell.cursor == Cursor::Hidden && shell.confines_pointer => TouchScheme::Drag,
            None | Some(TouchScheme::Stick) if has_directions => TouchScheme::Stick,
            None | Some(TouchScheme::Stick) => TouchScheme::Mouse,
            Some(chosen) => chosen,
        }
    }

    /// Loads its pictures and sounds, and adds its [translations](crate::language).
    ///
    /// # Errors
    /// If one is missing or damaged.
    pub fn load(self) -> Result<View, AssetError> {
        self.load_from(&Assets::new(self.0.files))
    }

    /// The same for a view that is only drawn, as for a clip. Its sounds are silent, and take no memory.
    ///
    /// # Errors
    /// If a file is missing, or a picture is damaged.
    pub fn load_silent(self) -> Result<View, AssetError> {
        self.load_from(&Assets::silent(self.0.files))
    }

    fn load_from(self, assets: &Assets) -> Result<View, AssetError> {
        self.0.files.add_languages(self.name());
        let presentation = (self.0.look.load)(assets)?;
        Ok(View::new(presentation, self.schema().kinds(), self.0.shell.is_pixel_art))
    }

    /// What looks like a mistake in a valid level.
    pub fn warnings(self, level: &Level) -> Vec<Warning> {
        let mut warnings = (self.0.check)(level);
        warnings.extend(level.tile_grids().iter().filter_map(TileGrid::warning));
        warnings
    }

    /// Reads a level, and adds to the reader's warnings the game's own, and one for each file that
    /// the level names and that cannot be loaded.
    ///
    /// # Errors
    /// Those of [`Source::parse`].
    pub fn check(self, source: &Source) -> Result<Parsed, Report> {
        let mut parsed = source.parse(self.schema())?;
        for warning in self.warnings(parsed.level()) {
            parsed.warn(source, &warning);
        }
        let loader = LevelFiles::new(self.files());
        for used in parsed.level().files() {
            if let Some(warning) = loader.warning(used.property.allowed, &used.file) {
                parsed.warn_of_file(source, &used.file, &warning);
            }
        }
        Ok(parsed)
    }

    /// Whether a file is a set that its [`Importer`] reads.
    pub fn imports(self, path: &Path) -> bool {
        let Some(importer) = self.0.importer else { return false };
        // A pipe can be read only once, so it is not looked into.
        files::is_file(path)
            && Source::read_bytes(path).is_ok_and(|bytes| (importer.recognises)(&bytes))
    }

    /// A bot for the first player, if the game has one.
    pub fn bot(self, skill: Skill, seed: u64) -> Option<Box<dyn Bot>> {
        self.bot_for(0, skill, seed)
    }

    /// A bot for any player, counting from 0.
    pub fn bot_for(self, player: usize, skill: Skill, seed: u64) -> Option<Box<dyn Bot>> {
        let seed = seed.wrapping_add(SEED_STEP.wrapping_mul(player as u64));
        (self.0.bot)(BotSetup { skill, seed, player })
    }

    /// What makes its endless mode's levels, from a seed and a count of the levels before.
    pub(crate) fn endless_levels(self) -> Option<impl Fn(u64, u32) -> Level + Copy + Send + Sync> {
        let fill = self.0.endless?;
        Some(move |seed, count: u32| {
            let mut level = Level::new(self.schema(), format!("Level {}", count + 1));
            fill(&mut level, seed, count);
            level
        })
    }
}

impl fmt::Debug for Cartridge {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "Cartridge({})", self.name())
    }
}

impl Simulation {
    /// The level at tick 0, with nothing carried and the game's default options.
    pub fn new(game: Cartridge, level: &Level, setup: Setup) -> Self {
        Self::start(game, Arc::new(level.clone()), setup.into())
    }

    /// The level at tick 0, from any start.
    pub fn start(game: Cartridge, level: Arc<Level>, mut start: Start) -> Self {
        if let Some(slip) = slips::in_actions(game.actions()) {
            log_once(slip.message());
        }
        start.setup.players = start.setup.players.clamp(1, game.0.shell.max_players);
        start.setup.loop_number = start.setup.loop_number.clamp(1, game.0.shell.last_loop);
        let lives = start.setup.lives.unwrap_or(game.0.lives);
        Self::of_rules(game.0.rules, level, start, lives)
    }
}
