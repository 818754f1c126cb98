use glam::Vec2;
use serde_json::{Map, Value};
use specs::World;

use super::{Game, Importer, Stat, View};
use crate::Rect;
use crate::assets::{AssetError, Assets, Files};
use crate::input::Action;
use crate::level::{Level, Parsed, Report, Schema, Source, Warning};
use crate::play::{Milestone, Scene};
use crate::sim::{Bot, Events, Skill};

/// Any [`Game`], as a value: what the menus, the command line and the editor are given.
#[derive(Clone, Copy)]
pub struct Cartridge(pub(crate) &'static Contents);

pub(crate) struct Contents {
    schema: Schema,
    title: &'static str,
    help: &'static str,
    ending: &'static str,
    actions: &'static [Action],
    files: Files,
    grid: Vec2,
    wave: Option<&'static str>,
    pub lives: u32,
    pub importer: Option<Importer>,
    pub endless: Option<fn(u64, u32) -> Level>,
    pub start: fn(&Level, &mut World),
    pub tick: fn(&mut World),
    pub clear_events: fn(&World),
    pub trace: fn(&World, u32) -> Vec<String>,
    pub milestones: fn(&World, &mut Vec<Milestone>),
    pub summary: fn(&World) -> Vec<Stat>,
    pub may_warp: fn(&World) -> bool,
    pub focus: fn(&Scene) -> Rect,
    load: fn(&Assets) -> Result<View, AssetError>,
    check: fn(&Level) -> Vec<Warning>,
    bot: fn(Skill, u64) -> Option<Box<dyn Bot>>,
}

impl Cartridge {
    /// The cartridge of a game.
    pub const fn of<G: Game>() -> Self {
        Self(
            const {
                &Contents {
                    schema: Schema::new(G::NAME, G::KINDS, G::SETTINGS),
                    title: G::TITLE,
                    help: G::HELP,
                    ending: G::ENDING,
                    actions: G::ACTIONS,
                    files: G::FILES,
                    grid: G::GRID,
                    wave: G::WAVE,
                    lives: G::LIVES,
                    importer: G::IMPORTER,
                    endless: G::ENDLESS,
                    start: |level, world| {
                        world.insert(Events::<G::Event>::default());
                        G::start(level, world);
                    },
                    tick: G::tick,
                    clear_events: |world| world.fetch_mut::<Events<G::Event>>().0.clear(),
                    trace: |world, tick| {
                        world
                            .fetch::<Events<G::Event>>()
                            .0
                            .iter()
                            .map(|event| trace_line(event, tick))
                            .collect()
                    },
                    milestones: |world, found| {
                        found.extend(
                            world.fetch::<Events<G::Event>>().0.iter().filter_map(G::milestone),
                        )
                    },
                    summary: G::summary,
                    may_warp: G::may_warp,
                    focus: G::focus,
                    load: |assets| Ok(View(Box::new(G::load(assets)?))),
                    check: G::check,
                    bot: G::bot,
                }
            },
        )
    }

    /// [`Game::NAME`].
    pub const fn name(self) -> &'static str {
        self.0.schema.game()
    }

    /// [`Game::TITLE`].
    pub const fn title(self) -> &'static str {
        self.0.title
    }

    /// [`Game::HELP`].
    pub const fn help(self) -> &'static str {
        self.0.help
    }

    /// [`Game::ENDING`].
    pub const fn ending(self) -> &'static str {
        self.0.ending
    }

    /// Whether it has [`Game::ENDLESS`].
    pub const fn has_endless(self) -> bool {
        self.0.endless.is_some()
    }

    /// What its levels may contain.
    pub const fn schema(self) -> Schema {
        self.0.schema
    }

    /// [`Game::ACTIONS`].
    pub const fn actions(self) -> &'static [Action] {
        self.0.actions
    }

    /// [`Game::FILES`].
    pub const fn files(self) -> Files {
        self.0.files
    }

    /// [`Game::GRID`].
    pub const fn grid(self) -> Vec2 {
        self.0.grid
    }

    /// [`Game::WAVE`].
    pub const fn wave(self) -> Option<&'static str> {
        self.0.wave
    }

    /// Loads its pictures and sounds.
    ///
    /// # Errors
    /// If one is missing or damaged.
    pub fn load(self) -> Result<View, AssetError> {
        (self.0.load)(&Assets::new(self.0.files))
    }

    /// [`Game::check`].
    pub fn warnings(self, level: &Level) -> Vec<Warning> {
        (self.0.check)(level)
    }

    /// Reads a level, and adds the game's own warnings to those of the reader.
    ///
    /// # Errors
    /// Those of [`Source::parse`].
    pub fn check(self, source: &Source) -> Result<Parsed, Report> {
        let mut parsed = source.parse(self.schema())?;
        self.warnings(parsed.level()).iter().for_each(|warning| parsed.warn(source, warning));
        Ok(parsed)
    }

    /// Whether a file is a set that its [`Importer`] reads.
    pub fn imports(self, path: &std::path::Path) -> bool {
        // A pipe can be read only once, so it is not looked into.
        let importer = self.0.importer.filter(|_| path.is_file());
        importer.is_some_and(|importer| {
            Source::read_bytes(path).is_ok_and(|bytes| (importer.recognises)(&bytes))
        })
    }

    /// [`Game::bot`].
    pub fn bot(self, skill: Skill, seed: u64) -> Option<Box<dyn Bot>> {
        (self.0.bot)(skill, seed)
    }
}

impl std::fmt::Debug for Cartridge {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(formatter, "Cartridge({})", self.name())
    }
}

/// An enum's variant becomes `event`, in snake case, and its fields stand beside it.
fn trace_line(event: &impl serde::Serialize, tick: u32) -> String {
    // By way of text, so that an `f32` keeps its short form.
    let value = serde_json::to_string(event)
        .and_then(|text| serde_json::from_str(&text))
        .unwrap_or(Value::Null);
    let (name, details) = match value {
        Value::String(name) => (name, Value::Null),
        Value::Object(variant) if variant.len() == 1 => {
            variant.into_iter().next().unwrap_or_default()
        }
        other => ("event".to_owned(), other),
    };
    let fields = match details {
        Value::Object(fields) => fields,
        Value::Null => Map::new(),
        value => Map::from_iter([("value".to_owned(), value)]),
    };
    let mut snake = String::new();
    for letter in name.chars() {
        snake.extend(
            (letter.is_uppercase() && !snake.is_empty())
                .then_some('_')
                .into_iter()
                .chain(letter.to_lowercase()),
        );
    }
    let fields: String =
        fields.into_iter().map(|(key, value)| format!(",{}:{value}", Value::String(key))).collect();
    format!("{{\"tick\":{tick},\"event\":{}{fields}}}", Value::String(snake))
}
