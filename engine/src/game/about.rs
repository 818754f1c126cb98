//! A game's description, which ties its parts together.

use std::marker::PhantomData;

use glam::Vec2;

use super::autopilot::{self, Autopilot};
use super::cartridge::{Cartridge, Contents};
use super::config::Layout;
use super::importer::Importer;
use super::look::{Look, LookTable, Shapes};
use super::slips;
use super::touch::TouchScheme;
use super::train::TrainKeys;
use crate::assets::Files;
use crate::host::Cursor;
use crate::input::Action;
use crate::level::slips::Slip;
use crate::level::{Declaration, Kind, Level, Property, TileLayer, Warning};
use crate::sim::{MAX_PLAYERS, Rules, RulesTable};

/// Describes the game that has the rules `R`. Build it in a `const`, and a slip is a compile error.
///
/// ```
/// # use tama_engine::game::*;
/// # #[derive(Clone, Debug)]
/// # struct Patience;
/// # impl Rules for Patience {
/// #     type Event = Fx;
/// #     fn start(_: &mut Tick) -> Self { Self }
/// #     fn tick(&mut self, _: &mut Tick) {}
/// # }
/// const DRAW_THREE: Property<bool> = Property::flag("draw_three", false, "Turn three at a time.");
///
/// const GAME: Cartridge = About::<Patience>::new("patience")
///     .title("Patience")
///     .version(env!("CARGO_PKG_VERSION"))
///     .without_lives()
///     .without_score()
///     .without_difficulty()
///     .layout(Layout::Window)
///     .options(&[DRAW_THREE.declaration()])
///     .cartridge();
/// ```
///
/// This one does not compile, since `Action::FIRE` already has slot 4:
///
/// ```compile_fail,E0080
/// # use tama_engine::game::*;
/// # #[derive(Clone, Debug)]
/// # struct Patience;
/// # impl Rules for Patience {
/// #     type Event = Fx;
/// #     fn start(_: &mut Tick) -> Self { Self }
/// #     fn tick(&mut self, _: &mut Tick) {}
/// # }
/// const UNDO: Action = Action::new(4, "undo", &[]);
/// const GAME: Cartridge = About::<Patience>::new("patience").actions(&[Action::FIRE, UNDO]).cartridge();
/// # let _ = GAME;
/// ```
#[must_use]
pub struct About<R> {
    contents: Contents,
    rules: PhantomData<fn() -> R>,
}

impl<R: Rules> About<R> {
    /// With its name in level files, which is also that of its folder of saves.
    ///
    /// So far it is for one player with the [standard actions](Action::STANDARD), three lives, a
    /// score and a choice of difficulty. Each body is drawn as its shape, in the entity's
    /// [`Color`](crate::gfx::Color) if it has one.
    pub const fn new(name: &'static str) -> Self {
        let rules = const { &RulesTable::of::<R>() };
        let contents = Contents::new(name, rules, LookTable::of::<Shapes<R>>());
        Self { contents, rules: PhantomData }
    }

    /// Its name for players.
    pub const fn title(mut self, title: &'static str) -> Self {
        self.contents.title = title;
        self
    }

    /// What `--version` prints: usually `env!("CARGO_PKG_VERSION")`. A game with
    /// [`files!`](crate::files) has that already.
    pub const fn version(mut self, version: &'static str) -> Self {
        self.contents.version = Some(version);
        self
    }

    /// A few sentences on how to play.
    pub const fn help(mut self, help: &'static str) -> Self {
        self.contents.help = help;
        self
    }

    /// What the player is told after the last level of the campaign, or after winning a game that
    /// has no levels.
    pub const fn ending(mut self, ending: &'static str) -> Self {
        self.contents.ending = Some(ending);
        self
    }

    /// How it is drawn and how it sounds.
    pub const fn look<L: Look<Rules = R>>(mut self) -> Self {
        self.contents.look = LookTable::of::<L>();
        self
    }

    /// Its bot.
    pub const fn autopilot<A: Autopilot<Rules = R>>(mut self) -> Self {
        self.contents.bot = autopilot::boxed::<A>;
        self
    }

    /// Its pictures, sounds and fonts, and its campaign as `levels/*.toml`. See
    /// [`files!`](crate::files).
    pub const fn files(mut self, files: Files) -> Self {
        self.contents.files = files;
        self
    }

    /// What a designer can place. The editor starts with the first.
    pub const fn kinds(mut self, kinds: &'static [Kind]) -> Self {
        self.contents.schema = self.contents.schema.with_kinds(kinds);
        self
    }

    /// What a designer can paint: its tile layers, from the back to the front.
    pub const fn tiles(mut self, layers: &'static [TileLayer]) -> Self {
        self.contents.schema = self.contents.schema.with_tiles(layers);
        self
    }

    /// The properties of a whole level.
    pub const fn settings(mut self, settings: &'static [Declaration]) -> Self {
        self.contents.schema = self.contents.schema.with_settings(settings);
        self
    }

    /// Finds what looks like a mistake in a valid level, for `check` and the editor.
    pub const fn check(mut self, check: fn(&Level) -> Vec<Warning>) -> Self {
        self.contents.check = check;
        self
    }

    /// Makes the levels of an endless mode. It is given an empty level to fill, the game's seed,
    /// and a count of the levels before.
    pub const fn endless(mut self, fill: fn(&mut Level, u64, u32)) -> Self {
        self.contents.endless = Some(fill);
        self
    }

    /// Reads another program's levels.
    pub const fn importer(mut self, importer: Importer) -> Self {
        self.contents.importer = Some(importer);
        self
    }

    /// The size of the editor's grid, which is otherwise 20 by 20.
    pub const fn grid(mut self, size: Vec2) -> Self {
        self.contents.grid = size;
        self
    }

    /// The count that sorts pieces into waves. The editor can then show one wave, and play from it
    /// by leaving the earlier ones out.
    pub const fn waves(mut self, wave: Property<u32>) -> Self {
        self.contents.wave = Some(wave.name());
        self
    }

    /// The seconds from the start of a piece's wave, or of the level if there are no waves, until
    /// it appears. The editor's timeline shows them as marks that can be dragged.
    pub const fn delays(mut self, seconds: Property<f32>) -> Self {
        self.contents.timing.delay = Some(seconds.name());
        self
    }

    /// Tells a designer what the rules do when the player is [absent](super::Presence::Absent).
    /// The timeline shows it. In a game with waves, it goes on from the wait, such as "8 s".
    pub const fn without_player(mut self, sentence: &'static str) -> Self {
        self.contents.timing.without_player = sentence;
        self
    }

    /// The properties by which one piece is a [train](super::Train): `count` members that set out
    /// `interval` seconds apart, and follow its path at `speed`. The editor then shows the members.
    pub const fn trains(
        mut self,
        count: Property<u32>,
        interval: Property<f32>,
        speed: Property<f32>,
    ) -> Self {
        self.contents.train = Some(TrainKeys {
            count: count.name(),
            interval: interval.name(),
            speed: speed.name(),
            only_last: None,
        });
        self
    }

    /// A property that only the last member of a train has. The editor draws the others without it.
    ///
    /// # Panics
    /// Unless it comes after [`trains`](Self::trains).
    pub const fn only_last_of_train<T>(mut self, property: Property<T>) -> Self {
        let Some(keys) = &mut self.contents.train else { panic!("call `trains` first") };
        keys.only_last = Some(property.name());
        self
    }

    /// What a player can do.
    pub const fn actions(mut self, actions: &'static [Action]) -> Self {
        self.contents.actions = actions;
        self
    }

    /// Lets up to so many play at once.
    ///
    /// # Panics
    /// Unless it is from 1 to 4.
    pub const fn players(mut self, most: usize) -> Self {
        assert!(1 <= most && most <= MAX_PLAYERS, "a game takes from 1 to 4 players");
        self.contents.shell.max_players = most;
        self
    }

    /// How many lives a new game starts with.
    ///
    /// # Panics
    /// If it is 0.
    pub const fn lives(mut self, lives: u32) -> Self {
        assert!(lives > 0, "a game starts with at least one life; or use `without_lives`");
        self.contents.lives = lives;
        self.contents.shell.has_lives = true;
        self
    }

    /// No lives are shown. [`Tick::lose`](super::Tick::lose) ends the game.
    pub const fn without_lives(mut self) -> Self {
        self.contents.lives = 1;
        self.contents.shell.has_lives = false;
        self
    }

    /// No score is shown, and there is no table of the best.
    pub const fn without_score(mut self) -> Self {
        self.contents.shell.has_score = false;
        self
    }

    /// The player is not asked for a difficulty.
    pub const fn without_difficulty(mut self) -> Self {
        self.contents.shell.has_difficulty = false;
        self
    }

    /// Each game is one round, such as a deal of cards, with new random numbers. The menus have no
    /// word of levels, and nothing to continue. The field is empty, unless
    /// [`endless`](Self::endless) fills it.
    pub const fn without_levels(mut self) -> Self {
        self.contents.shell.has_levels = false;
        if self.contents.endless.is_none() {
            self.contents.endless = Some(|_, _, _| {});
        }
        self
    }

    /// A level that is won leads into the next by itself. For some four seconds its
    /// [summary](Rules::summary) is counted up over the field, in place of the results screen. The
    /// look can follow that by [`Frame::interlude`](super::Frame::interlude) and
    /// [`Look::react_to_interlude`].
    pub const fn interludes(mut self) -> Self {
        self.contents.shell.has_interludes = true;
        self
    }

    /// After a pack's ending, the player may go through it once more with the same score, lives and
    /// carried value. The rules make that harder, by [`State::loop_number`](super::State::loop_number).
    pub const fn second_loop(mut self) -> Self {
        self.contents.shell.last_loop = 2;
        self
    }

    /// What most card and board games are: played with the mouse alone, in the whole window, and
    /// without lives, score, difficulty or levels.
    pub const fn tabletop(self) -> Self {
        let plain = self.without_lives().without_score().without_difficulty().without_levels();
        plain.layout(Layout::Window).actions(&[])
    }

    /// How it is laid out, which is otherwise between two panels.
    pub const fn layout(mut self, layout: Layout) -> Self {
        self.contents.shell.layout = layout;
        self
    }

    /// Its pictures are pixel art, at one pixel to a unit. They are enlarged with hard edges, and the
    /// field by a whole number, so that all their pixels are equally large.
    pub const fn pixel_art(mut self) -> Self {
        self.contents.shell.is_pixel_art = true;
        self
    }

    /// The mouse pointer during play, which is otherwise an arrow. [`Cursor::Hidden`] shows none.
    pub const fn cursor(mut self, cursor: Cursor) -> Self {
        self.contents.shell.cursor = cursor;
        self
    }

    /// Keeps the mouse in the window during play.
    pub const fn confine_pointer(mut self) -> Self {
        self.contents.shell.confines_pointer = true;
        self
    }

    /// How fingers play it, if the [default](Cartridge::touch_scheme) is not the best.
    pub const fn touch(mut self, scheme: TouchScheme) -> Self {
        self.contents.shell.touch = Some(scheme);
        self
    }

    /// Options of its own: flags, choices, counts and numbers. The shell shows and saves them, and
    /// the game reads them with [`State::option`](super::State::option) and
    /// [`Frame::option`](super::Frame::option).
    pub const fn options(mut self, options: &'static [Declaration]) -> Self {
        self.contents.shell.options = options;
        self
    }

    /// The finished game.
    ///
    /// # Panics
    /// If the description has a slip, such as two actions in one slot. In a `const`, that is a
    /// compile error.
    pub const fn cartridge(self) -> Cartridge {
        let Contents { schema, actions, shell, .. } = &self.contents;
        refuse(schema.find_slip());
        refuse(slips::in_actions(actions));
        refuse(slips::in_options(schema.game(), shell.options));
        Cartridge(self.contents)
    }
}

const fn refuse(slip: Option<Slip>) {
    if let Some(slip) = slip {
        panic!("{}", slip.message());
    }
}
