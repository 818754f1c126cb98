//! The one trait that a game implements, and the same with its type forgotten.

mod cartridge;
mod view;

use std::path::PathBuf;

use glam::Vec2;
use serde::Serialize;
use specs::World;

pub use self::cartridge::Cartridge;
pub use self::view::View;
use crate::Rect;
use crate::assets::{AssetError, Assets, Files};
use crate::audio::Music;
use crate::gfx::{Canvas, Picture, Sprite, palette};
use crate::input::Action;
use crate::level::{Declaration, Kind, Level, Piece, Report, Warning};
use crate::play::{Effects, PackLevel, Scene};
use crate::sim::{Bot, Skill};

/// A game: what its levels hold, its rules, and how it looks and sounds.
///
/// The rules are the functions without `self`. All their state is in the `World`, so they run with no
/// window, and the same inputs always give the same game. `self` holds the pictures and sounds. It
/// never changes, so any moment of any level can be shown at any time.
///
/// ```
/// use tama_engine::prelude::*;
/// use tama_engine::sim::{Setup, Simulation};
///
/// struct Waiting;
///
/// impl Game for Waiting {
///     const NAME: &str = "waiting";
///     const KINDS: &[Kind] = &[];
///     type Event = ();
///
///     fn start(_: &Level, _: &mut World) {}
///
///     fn tick(world: &mut World) {
///         if world.fetch::<Clock>().seconds() >= 1.0 {
///             world.fetch_mut::<Tally>().end(Outcome::Won);
///         }
///     }
///
///     fn load(_: &Assets) -> Result<Self, AssetError> {
///         Ok(Self)
///     }
///
///     fn draw(&self, scene: &Scene, canvas: &mut Canvas) {
///         canvas.text(Text::new("Wait…", scene.level().field().center(), 40.0).centered());
///     }
/// }
///
/// let game = Cartridge::of::<Waiting>(); // `game.main()` would be the whole program
/// let mut simulation = Simulation::new(game, &Level::new(game.schema(), "Empty"), Setup::new(0));
/// assert_eq!(simulation.play(&mut |_: &World| Input::default(), 1000), Some(Outcome::Won));
/// ```
pub trait Game: Sized + 'static {
    /// Its name in level files, and that of its folder of saves.
    const NAME: &str;
    /// Its name for players.
    const TITLE: &str = Self::NAME;
    /// A few sentences on how to play.
    const HELP: &str = "";
    /// What the player is told after the last level of the campaign.
    const ENDING: &str = "You have won every level.";
    /// What a designer can place. The editor starts with the first.
    const KINDS: &[Kind];
    /// The level-wide properties.
    const SETTINGS: &[Declaration] = &[];
    /// What a player can do.
    const ACTIONS: &[Action] = Action::STANDARD;
    /// How many lives a new game starts with.
    const LIVES: u32 = 3;
    /// Its pictures and sounds, and its campaign as `levels/*.toml`. See [`files!`](crate::files).
    const FILES: Files = Files::NONE;
    /// The size of the editor's grid.
    const GRID: Vec2 = Vec2::splat(20.0);
    /// The name of the count that sorts pieces into waves. The editor can then show one wave, and
    /// play from it by leaving the earlier ones out.
    const WAVE: Option<&str> = None;
    /// Reads another program's levels.
    const IMPORTER: Option<Importer> = None;
    /// Makes an endless mode's levels, from a seed and a count of the levels before.
    const ENDLESS: Option<fn(u64, u32) -> Level> = None;

    /// What the rules report to [`react`](Self::react) and to `--trace`, through
    /// [`Events`](crate::sim::Events). Usually an enum.
    type Event: Serialize + Send + Sync;

    /// Fills the world from a level.
    fn start(level: &Level, world: &mut World);

    /// Plays one tick, by running its systems in order.
    fn tick(world: &mut World);

    /// Loads or makes its pictures and sounds.
    ///
    /// # Errors
    /// Those of [`Assets`].
    fn load(assets: &Assets) -> Result<Self, AssetError>;

    /// Draws the field's contents, in the level's coordinates.
    fn draw(&self, scene: &Scene, canvas: &mut Canvas);

    /// Answers an event with sounds and particles.
    fn react(&self, _event: &Self::Event, _effects: &mut Effects) {}

    /// Draws a piece as the editor, the thumbnails and the legend show it.
    fn draw_piece(&self, piece: &Piece, canvas: &mut Canvas) {
        let colors = [
            palette::CYAN,
            palette::GOLD,
            palette::ROSE,
            palette::MINT,
            palette::VIOLET,
            palette::ORANGE,
        ];
        let index = Self::KINDS.iter().position(|kind| piece.is(kind)).unwrap_or(0);
        canvas.draw(Sprite::rect(piece.bounds()).rounded(3.0).tint(colors[index % colors.len()]));
    }

    /// Covers an area around the field, as it looks after so many seconds.
    fn draw_backdrop(&self, _level: &Level, area: Rect, _seconds: f32, canvas: &mut Canvas) {
        canvas.draw(Sprite::rect(area).tint(palette::INK.mix(palette::PANEL, 0.6)));
    }

    /// Fills the panel to the right of the field, which is 144 units wide.
    fn draw_status(&self, _scene: &Scene, _area: Rect, _canvas: &mut Canvas) {}

    /// The part of the level to show. A game that scrolls returns less than the field.
    fn focus(scene: &Scene) -> Rect {
        scene.level().field()
    }

    /// The music for a level.
    fn music(&self, _level: &Level) -> Option<&Music> {
        None
    }

    /// The picture for the window and the title screen.
    fn icon(&self) -> Option<&Picture> {
        None
    }

    /// The picture that counts lives.
    fn life(&self) -> Option<&Picture> {
        None
    }

    /// The pieces and pick-ups, for the help screen.
    fn legend(&self) -> Vec<Legend> {
        Self::KINDS.iter().map(Legend::kind).collect()
    }

    /// The lines of the results screen, once a level is won.
    fn summary(_world: &World) -> Vec<Stat> {
        Vec::new()
    }

    /// Whether so much of the level is done that the player may go on to the next without winning
    /// it. Any level can be skipped, but only a warp keeps the game ranked.
    fn may_warp(_world: &World) -> bool {
        false
    }

    /// What looks like a mistake in a valid level.
    fn check(_level: &Level) -> Vec<Warning> {
        Vec::new()
    }

    /// A bot, for the title screen, `simulate` and the editor's report.
    fn bot(_skill: Skill, _seed: u64) -> Option<Box<dyn Bot>> {
        None
    }

    /// Where an event cost a life or ended a piece, for the editor's heat maps.
    fn milestone(_event: &Self::Event) -> Option<crate::play::Milestone> {
        None
    }
}

/// Reads another program's level sets.
#[derive(Clone, Copy, Debug)]
pub struct Importer {
    pub(crate) recognises: fn(&[u8]) -> bool,
    pub(crate) read: fn(&str, &[u8]) -> Result<Vec<PackLevel>, Report>,
    pub(crate) installed: fn() -> Vec<PathBuf>,
}

impl Importer {
    /// From three functions: whether some bytes are meant to be a set; the levels of a set, given its
    /// name for messages; and the sets that are installed on this machine.
    pub const fn new(
        recognises: fn(&[u8]) -> bool,
        read: fn(&str, &[u8]) -> Result<Vec<PackLevel>, Report>,
        installed: fn() -> Vec<PathBuf>,
    ) -> Self {
        Self { recognises, read, installed }
    }
}

/// One entry of the help screen.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Legend {
    /// What it is called.
    pub name: String,
    /// What it does.
    pub text: String,
    sample: Sample,
}

#[derive(Clone, Debug)]
enum Sample {
    Piece(Piece),
    Picture(Picture),
}

impl Legend {
    /// A kind, with its own name and help.
    pub fn kind(kind: &'static Kind) -> Self {
        Self::piece(Piece::new(kind, glam::DVec2::ZERO), kind.name().replace('_', " "), kind.help())
    }

    /// Something that [`Game::draw_piece`] draws.
    pub fn piece(piece: Piece, name: impl Into<String>, text: impl Into<String>) -> Self {
        Self { name: name.into(), text: text.into(), sample: Sample::Piece(piece) }
    }

    /// Something that has a picture.
    pub fn picture(picture: &Picture, name: impl Into<String>, text: impl Into<String>) -> Self {
        Self { name: name.into(), text: text.into(), sample: Sample::Picture(picture.clone()) }
    }

    /// Draws its sample in an area.
    pub fn draw(&self, view: &View, area: Rect, canvas: &mut Canvas) {
        match &self.sample {
            Sample::Piece(piece) => view.draw_sample(piece, area, canvas),
            Sample::Picture(picture) => {
                let scale = (area.size() / picture.size()).min_element().min(1.4);
                canvas.draw(Sprite::new(picture, area.center()).size(picture.size() * scale));
            }
        }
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
        Self::new("Time", format_args!("{}:{:02}", seconds as u32 / 60, seconds as u32 % 60), bonus)
    }
}
