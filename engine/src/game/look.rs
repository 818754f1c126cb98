//! The trait for how a game looks and sounds, and how the engine calls it.

use std::any::Any;
use std::marker::PhantomData;

use specs::World;

use super::effects::Effects;
use super::frame::{Frame, with_frame};
use super::hint_cue::HintCue;
use super::interlude::InterludeBeat;
use super::legend::Legend;
use super::loops::Loops;
use super::page::{Page, PageState};
use super::scene::Scene;
use super::tiles::Depth;
use super::touch::Dragged;
use super::view::Presentation;
use super::{shapes, tiles};
use crate::Rect;
use crate::assets::{AssetError, Assets};
use crate::audio::Music;
use crate::gfx::{Canvas, Color, Picture, Theme};
use crate::input::Action;
use crate::level::{Cell, Kind, Level, Piece};
use crate::menu::Ui;
use crate::sim::{Events, Fx, Id, Rules};

/// How a game looks and sounds. The type holds its pictures and sounds.
///
/// It never changes, and cannot change the game, so any moment of any level can be shown at any time.
pub trait Look: Sized + 'static {
    /// The game that it shows.
    type Rules: Rules;

    /// Its own pages in the menus.
    const PAGES: &[Page<Self>] = &[];

    /// Loads or makes its pictures, sounds and fonts.
    ///
    /// # Errors
    /// Those of [`Assets`].
    fn load(assets: &Assets) -> Result<Self, AssetError>;

    /// Draws the field's contents, in the level's coordinates. It is called for each camera.
    fn draw(&self, rules: &Self::Rules, frame: &Frame, canvas: &mut Canvas);

    /// Answers an event with sounds and particles. By default, an [`Fx`] is played.
    fn react(&self, event: &<Self::Rules as Rules>::Event, effects: &mut Effects) {
        if let Some(fx) = (event as &dyn Any).downcast_ref::<Fx>() {
            effects.show(fx);
        }
    }

    /// Answers a moment of an [interlude](super::About::interludes). By default, the count ticks.
    fn react_to_interlude(&self, beat: InterludeBeat, effects: &mut Effects) {
        if let Some(fx) = beat.plain_sound() {
            effects.show(&fx);
        }
    }

    /// Says which sounds are going on now, such as an engine's. Each sounds for as long as it is
    /// asked for, follows its numbers smoothly, and fades out when play is paused or over.
    ///
    /// ```
    /// # use tama_engine::game::*;
    /// # fn loops(is_thrusting: bool, loops: &mut Loops) {
    /// if is_thrusting {
    ///     loops.play(Loop::rumble(200.0));
    /// }
    /// # }
    /// ```
    fn loops(&self, _rules: &Self::Rules, _frame: &Frame, _loops: &mut Loops) {}

    /// Draws the game's own HUD, in units of which a window of 1280×720 has one to a pixel.
    ///
    /// The area is the whole window with [`Layout::Window`](super::Layout::Window), and otherwise
    /// the panel to the right of the field, which a [`Panel`](crate::play::Panel) can lay out.
    fn draw_hud(&self, _rules: &Self::Rules, _frame: &Frame, _area: Rect, _canvas: &mut Canvas) {}

    /// Draws over the view of one player's [camera](super::Tick::camera), which has this area, in
    /// the units of [`draw_hud`](Self::draw_hud). If the screen is not split, the player is 0.
    fn draw_player_hud(
        &self,
        _rules: &Self::Rules,
        _frame: &Frame,
        _player: usize,
        _area: Rect,
        _canvas: &mut Canvas,
    ) {
    }

    /// Whether the shell may now show its first-time hint for an action that the player has not
    /// learned. It asks about one direction for them all. By default, each is shown at once.
    fn hint_cue(&self, _rules: &Self::Rules, _frame: &Frame, action: Action) -> HintCue {
        HintCue::plain(action)
    }

    /// What a player steers, in a game that fingers [drag](super::TouchScheme::Drag). With none, the
    /// pointer starts in the middle of the field and can go all over it.
    fn dragged(&self, _rules: &Self::Rules, _frame: &Frame, _player: usize) -> Option<Dragged> {
        None
    }

    /// Covers an area in and around the field, as it looks after so many seconds.
    fn draw_backdrop(&self, _level: &Level, area: Rect, _seconds: f32, canvas: &mut Canvas) {
        shapes::draw_backdrop(area, canvas);
    }

    /// Draws a piece as the editor, the thumbnails and the legend show it.
    fn draw_piece(&self, piece: &Piece, canvas: &mut Canvas) {
        let kind_number = piece.kind().name().bytes().map(usize::from).sum();
        shapes::draw_piece(piece, kind_number, canvas);
    }

    /// Draws what a level starts with and has no piece for, such as the player's ship. The editor
    /// shows it under the pieces.
    fn draw_start(&self, _level: &Level, _canvas: &mut Canvas) {}

    /// Draws one tile, as it looks after so many seconds. The engine calls it for each that is seen:
    /// in play, in the editor and in thumbnails. By default it is the tile's shape in its colour.
    ///
    /// ```
    /// # use tama_engine::game::*;
    /// # fn draw_tile(earth: &Sheet, cell: &Cell, canvas: &mut Canvas) {
    /// canvas.draw(Sprite::tile(earth.frame(cell.edge_frame()), cell.area()));
    /// # }
    /// ```
    fn draw_tile(&self, cell: &Cell, _seconds: f32, canvas: &mut Canvas) {
        tiles::draw_plain(cell, canvas);
    }

    /// The colours and typefaces of its menus, and of any text that is given none.
    fn theme(&self) -> Theme {
        Theme::default()
    }

    /// The music for a level.
    fn music(&self, _level: &Level) -> Option<&Music> {
        None
    }

    /// The music for the menus, while no game is under way. With none, they have the first level's.
    fn title_music(&self) -> Option<&Music> {
        None
    }

    /// Music that plays in place of the level's for as long as it is asked for, such as a boss's.
    /// The level's then goes on from where it was.
    fn music_override(&self, _rules: &Self::Rules, _frame: &Frame) -> Option<&Music> {
        None
    }

    /// How fast the level is played now, from 0.05 for slow motion to 1. Ticks come less often and
    /// particles slow down, but no tick changes, so neither does a replay or a score.
    fn time_scale(&self, _rules: &Self::Rules, _frame: &Frame) -> f32 {
        1.0
    }

    /// The picture for the window and the title screen.
    fn icon(&self) -> Option<&Picture> {
        None
    }

    /// The picture that counts lives.
    fn life(&self) -> Option<&Picture> {
        None
    }

    /// The pieces and power-ups for the help screen. It is given the game's kinds.
    fn legend(&self, kinds: &'static [Kind]) -> Vec<Legend> {
        kinds.iter().map(Legend::kind).collect()
    }

    /// The pictures and the words with which the editor lists the options of its choices. Each is
    /// [for one option](Legend::for_option).
    fn options(&self) -> Vec<Legend> {
        Vec::new()
    }
}

/// The look of a game that has none of its own.
pub(super) struct Shapes<R>(PhantomData<R>);

impl<R: Rules> Look for Shapes<R> {
    type Rules = R;

    fn load(_: &Assets) -> Result<Self, AssetError> {
        Ok(Self(PhantomData))
    }

    fn draw(&self, _: &R, frame: &Frame, canvas: &mut Canvas) {
        let plain = canvas.theme().accent;
        for id in frame.query::<Id>() {
            let color = frame.get::<Color>(id).copied().unwrap_or(plain);
            shapes::draw_body(id, color, frame, canvas);
        }
    }
}

/// What is known of a game's look before it is loaded.
#[derive(Clone, Copy)]
pub(crate) struct LookTable {
    pub(super) load: fn(&Assets) -> Result<Box<dyn Presentation>, AssetError>,
    /// What is shown while there is no camera.
    pub focus: fn(&Scene) -> Rect,
}

impl LookTable {
    pub(super) const fn of<L: Look>() -> Self {
        Self { load: |assets| Ok(Box::new(Loaded(L::load(assets)?))), focus: |scene| scene.field() }
    }
}

/// A scene of another game shows nothing.
struct Loaded<L>(L);

impl<L: Look> Presentation for Loaded<L> {
    fn draw(&self, scene: &Scene, canvas: &mut Canvas) {
        with_frame(scene, |rules, frame| self.0.draw(rules, frame, canvas));
    }

    fn draw_hud(&self, scene: &Scene, area: Rect, canvas: &mut Canvas) {
        with_frame(scene, |rules, frame| self.0.draw_hud(rules, frame, area, canvas));
    }

    fn draw_player_hud(&self, scene: &Scene, player: usize, area: Rect, canvas: &mut Canvas) {
        with_frame(scene, |rules, frame| {
            self.0.draw_player_hud(rules, frame, player, area, canvas)
        });
    }

    fn hint_cue(&self, scene: &Scene, action: Action) -> HintCue {
        let cue = with_frame(scene, |rules, frame| self.0.hint_cue(rules, frame, action));
        cue.unwrap_or(HintCue::Hide)
    }

    fn dragged(&self, scene: &Scene, player: usize) -> Option<Dragged> {
        with_frame(scene, |rules, frame| self.0.dragged(rules, frame, player))?
    }

    fn draw_piece(&self, piece: &Piece, canvas: &mut Canvas) {
        self.0.draw_piece(piece, canvas);
    }

    fn draw_start(&self, level: &Level, canvas: &mut Canvas) {
        self.0.draw_start(level, canvas);
    }

    fn draw_tile(&self, cell: &Cell, seconds: f32, canvas: &mut Canvas) {
        self.0.draw_tile(cell, seconds, canvas);
    }

    fn draw_tiles(&self, scene: &Scene, depth: Depth, canvas: &mut Canvas) {
        if scene.level().tile_grids().is_empty() {
            return;
        }
        with_frame(scene, |_: &L::Rules, frame| {
            for grid in frame.tile_grids().filter(|grid| depth.has(grid)) {
                let draw = |cell: &Cell, canvas: &mut Canvas| {
                    self.0.draw_tile(cell, frame.seconds(), canvas);
                };
                tiles::draw_scrolled(grid, frame.level().field(), canvas, draw);
            }
        });
    }

    fn draw_backdrop(&self, level: &Level, area: Rect, seconds: f32, canvas: &mut Canvas) {
        self.0.draw_backdrop(level, area, seconds, canvas);
    }

    fn react(&self, world: &World, effects: &mut Effects) {
        let Some(events) = world.try_fetch::<Events<<L::Rules as Rules>::Event>>() else { return };
        for event in events.as_slice() {
            self.0.react(event, effects);
        }
    }

    fn react_to_interlude(&self, beat: InterludeBeat, effects: &mut Effects) {
        self.0.react_to_interlude(beat, effects);
    }

    fn loops(&self, scene: &Scene, loops: &mut Loops) {
        with_frame(scene, |rules, frame| self.0.loops(rules, frame, loops));
    }

    fn music(&self, level: &Level) -> Option<&Music> {
        self.0.music(level)
    }

    fn title_music(&self) -> Option<&Music> {
        self.0.title_music()
    }

    fn music_override(&self, scene: &Scene) -> Option<&Music> {
        with_frame(scene, |rules, frame| self.0.music_override(rules, frame)).flatten()
    }

    fn time_scale(&self, scene: &Scene) -> f32 {
        with_frame(scene, |rules, frame| self.0.time_scale(rules, frame)).unwrap_or(1.0)
    }

    fn icon(&self) -> Option<&Picture> {
        self.0.icon()
    }

    fn life(&self) -> Option<&Picture> {
        self.0.life()
    }

    fn legend(&self, kinds: &'static [Kind]) -> Vec<Legend> {
        self.0.legend(kinds)
    }

    fn options(&self) -> Vec<Legend> {
        self.0.options()
    }

    fn theme(&self) -> Theme {
        self.0.theme()
    }

    fn page_titles(&self) -> Vec<&'static str> {
        L::PAGES.iter().map(|page| page.title).collect()
    }

    fn show_page(&self, index: usize, ui: &mut Ui, state: &mut PageState) {
        if let Some(page) = L::PAGES.get(index) {
            (page.show)(&self.0, ui, state);
        }
    }
}
