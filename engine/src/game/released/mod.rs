//! The first release's trait for games, and the adapter that runs it on the same core as `Rules`.

mod adapter;

use glam::Vec2;
use serde::Serialize;
use specs::World;

use super::effects::Effects;
use super::importer::Importer;
use super::legend::Legend;
use super::scene::Scene;
use super::shapes;
use crate::Rect;
use crate::assets::{AssetError, Assets, Files};
use crate::audio::Music;
use crate::gfx::{Canvas, Picture};
use crate::input::Action;
use crate::level::{Declaration, Kind, Level, Piece, Warning};
use crate::sim::{Bot, Milestone, Skill, Stat};

/// A whole game in one trait, written against specs' `World`. It keeps working, but has no
/// snapshots and one player. A new game is written with the module [`game`](crate::game).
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
    /// What `--version` prints: usually `Some(env!("CARGO_PKG_VERSION"))`.
    const VERSION: Option<&str> = None;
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
        let index = Self::KINDS.iter().position(|kind| piece.is(kind)).unwrap_or(0);
        shapes::draw_piece(piece, index, canvas);
    }

    /// Covers an area around the field, as it looks after so many seconds.
    fn draw_backdrop(&self, _level: &Level, area: Rect, _seconds: f32, canvas: &mut Canvas) {
        shapes::draw_backdrop(area, canvas);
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

    /// What looks like a mistake in a valid level.
    fn check(_level: &Level) -> Vec<Warning> {
        Vec::new()
    }

    /// A bot, for the title screen, `simulate` and the editor's report.
    fn bot(_skill: Skill, _seed: u64) -> Option<Box<dyn Bot>> {
        None
    }

    /// Where an event cost a life or ended a piece, for the editor's heat maps.
    fn milestone(_event: &Self::Event) -> Option<Milestone> {
        None
    }
}
