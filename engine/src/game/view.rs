//! Any game's look and sound, loaded.

use glam::Vec2;
use specs::World;

use super::effects::Effects;
use super::hint_cue::HintCue;
use super::interlude::InterludeBeat;
use super::legend::{Legend, Sample};
use super::loops::Loops;
use super::page::PageState;
use super::scene::Scene;
use super::tiles::{self, Depth};
use super::touch::Dragged;
use crate::Rect;
use crate::audio::Music;
use crate::gfx::{Camera, Canvas, Picture, Sprite, Theme, whole_zoom};
use crate::input::Action;
use crate::level::{Cell, Kind, Level, Piece, TileGrid};
use crate::menu::Ui;

/// A sample is never shown larger than the field is in a window of the usual size.
const MAX_SAMPLE_ZOOM: f32 = 1.4;
const MAX_PIXEL_ART_SAMPLE_ZOOM: f32 = 4.0;

/// What a game's look does, in a form that can be boxed.
pub(crate) trait Presentation {
    fn draw(&self, scene: &Scene, canvas: &mut Canvas);
    fn draw_hud(&self, scene: &Scene, area: Rect, canvas: &mut Canvas);
    fn draw_piece(&self, piece: &Piece, canvas: &mut Canvas);
    fn draw_backdrop(&self, level: &Level, area: Rect, seconds: f32, canvas: &mut Canvas);
    /// Answers the events of the latest tick.
    fn react(&self, world: &World, effects: &mut Effects);
    fn music(&self, level: &Level) -> Option<&Music>;
    fn icon(&self) -> Option<&Picture>;
    fn life(&self) -> Option<&Picture>;
    fn legend(&self, kinds: &'static [Kind]) -> Vec<Legend>;

    fn theme(&self) -> Theme {
        Theme::default()
    }

    fn options(&self) -> Vec<Legend> {
        Vec::new()
    }

    fn title_music(&self) -> Option<&Music> {
        None
    }

    fn react_to_interlude(&self, _beat: InterludeBeat, _effects: &mut Effects) {}

    fn draw_start(&self, _level: &Level, _canvas: &mut Canvas) {}

    fn loops(&self, _scene: &Scene, _loops: &mut Loops) {}

    fn music_override(&self, _scene: &Scene) -> Option<&Music> {
        None
    }

    fn time_scale(&self, _scene: &Scene) -> f32 {
        1.0
    }

    fn draw_tile(&self, _cell: &Cell, _seconds: f32, _canvas: &mut Canvas) {}

    /// Draws the tile layers at one depth, as they are in play.
    fn draw_tiles(&self, _scene: &Scene, _depth: Depth, _canvas: &mut Canvas) {}

    fn hint_cue(&self, _scene: &Scene, action: Action) -> HintCue {
        HintCue::plain(action)
    }

    fn dragged(&self, _scene: &Scene, _player: usize) -> Option<Dragged> {
        None
    }

    fn page_titles(&self) -> Vec<&'static str> {
        Vec::new()
    }

    fn draw_player_hud(&self, _scene: &Scene, _player: usize, _area: Rect, _canvas: &mut Canvas) {}

    fn show_page(&self, _index: usize, _ui: &mut Ui, _state: &mut PageState) {}
}

/// Any game's look and sound, loaded by [`Cartridge::load`](super::Cartridge::load).
pub struct View {
    pub(crate) presentation: Box<dyn Presentation>,
    kinds: &'static [Kind],
    theme: Theme,
    page_titles: Vec<&'static str>,
}

impl View {
    pub(super) fn new(
        presentation: Box<dyn Presentation>,
        kinds: &'static [Kind],
        is_pixel_art: bool,
    ) -> Self {
        let mut theme = presentation.theme();
        theme.is_pixel_art = is_pixel_art;
        let page_titles = presentation.page_titles();
        Self { presentation, kinds, theme, page_titles }
    }

    /// [`Look::draw_piece`](super::Look::draw_piece).
    pub fn draw_piece(&self, piece: &Piece, canvas: &mut Canvas) {
        self.themed(canvas, |canvas| self.presentation.draw_piece(piece, canvas));
    }

    /// [`Look::draw_start`](super::Look::draw_start).
    pub fn draw_start(&self, level: &Level, canvas: &mut Canvas) {
        self.themed(canvas, |canvas| self.presentation.draw_start(level, canvas));
    }

    /// [`Look::draw_tile`](super::Look::draw_tile).
    pub fn draw_tile(&self, cell: &Cell, seconds: f32, canvas: &mut Canvas) {
        self.themed(canvas, |canvas| self.presentation.draw_tile(cell, seconds, canvas));
    }

    /// Draws the part of a tile layer that is seen, with no parallax, over all that is drawn so far.
    /// From far away, each tile is a dot of its colour.
    pub fn draw_tiles(&self, grid: &TileGrid, seconds: f32, canvas: &mut Canvas) {
        let draw = |cell: &Cell, canvas: &mut Canvas| {
            self.presentation.draw_tile(cell, seconds, canvas);
        };
        self.themed(canvas, |canvas| tiles::draw_seen(grid, canvas.camera(), canvas, draw));
    }

    /// [`Look::draw_backdrop`](super::Look::draw_backdrop).
    pub fn draw_backdrop(&self, level: &Level, area: Rect, seconds: f32, canvas: &mut Canvas) {
        self.themed(canvas, |canvas| self.presentation.draw_backdrop(level, area, seconds, canvas));
    }

    /// Draws a piece in the middle of an area, smaller if it would not fit.
    pub fn draw_sample(&self, piece: &Piece, area: Rect, canvas: &mut Canvas) {
        let outer = canvas.camera();
        let mut bounds = piece.bounds();
        // Art may reach far out of its piece, as a boss's arms do.
        let middle = canvas.bounds().center();
        let zoom = self.sample_zoom(bounds.size(), area, canvas);
        let trial = Camera::new(bounds.center(), middle, zoom);
        if let Some(drawn) = canvas.area_covered(trial, |canvas| self.draw_piece(piece, canvas)) {
            let seen =
                trial.area_to_world(Rect::centered(middle, (area.size() + 8.0) * outer.zoom()));
            if seen.union(drawn) != seen {
                bounds = bounds.union(drawn);
            }
        }
        let zoom = self.sample_zoom(bounds.size(), area, canvas);
        let camera = Camera::new(bounds.center(), outer.to_canvas(area.center()), zoom);
        let viewport = outer.area_to_canvas(area.grown(4.0));
        canvas.view(camera, viewport, |canvas| self.draw_piece(piece, canvas));
    }

    /// The pixels to a unit at which something of this size is shown in an area.
    fn sample_zoom(&self, size: Vec2, area: Rect, canvas: &Canvas) -> f32 {
        let fitting = (area.size() / size).min_element();
        if self.theme.is_pixel_art {
            whole_zoom(fitting.min(MAX_PIXEL_ART_SAMPLE_ZOOM) * canvas.zoom())
        } else {
            fitting.min(MAX_SAMPLE_ZOOM) * canvas.zoom()
        }
    }

    /// Fills an area with a level as it is placed, or its first screen if it scrolls: a thumbnail.
    pub fn draw_level(&self, level: &Level, area: Rect, canvas: &mut Canvas) {
        let viewport = canvas.camera().area_to_canvas(area);
        let fit = if self.theme.is_pixel_art { Camera::fit_whole } else { Camera::fit };
        let camera = fit(level.first_screen(), viewport);
        canvas.view(camera, viewport, |canvas| {
            self.draw_backdrop(level, camera.area_to_world(viewport), 0.0, canvas);
        });
        let draw_tiles = |depth: Depth, canvas: &mut Canvas| {
            for grid in level.tile_grids().iter().filter(|grid| depth.has(grid)) {
                self.draw_tiles(grid, 0.0, canvas);
            }
        };
        canvas.view(camera, viewport, |canvas| {
            draw_tiles(Depth::Behind, canvas);
            for piece in level.pieces().iter().filter(|piece| !piece.kind().is_marker()) {
                self.draw_piece(piece, canvas);
            }
            draw_tiles(Depth::InFront, canvas);
        });
    }

    /// [`Look::music`](super::Look::music).
    pub fn music(&self, level: &Level) -> Option<&Music> {
        self.presentation.music(level)
    }

    /// [`Look::title_music`](super::Look::title_music).
    pub fn title_music(&self) -> Option<&Music> {
        self.presentation.title_music()
    }

    /// [`Look::icon`](super::Look::icon).
    pub fn icon(&self) -> Option<&Picture> {
        self.presentation.icon()
    }

    /// [`Look::legend`](super::Look::legend).
    pub fn legend(&self) -> Vec<Legend> {
        self.presentation.legend(self.kinds)
    }

    /// [`Look::options`](super::Look::options).
    pub fn options(&self) -> Vec<Legend> {
        self.presentation.options()
    }

    /// [`Look::theme`](super::Look::theme).
    pub fn theme(&self) -> &Theme {
        &self.theme
    }

    /// The titles of the game's own pages.
    pub fn pages(&self) -> &[&'static str] {
        &self.page_titles
    }

    /// Shows one frame of the page with this index.
    #[doc(hidden)]
    pub fn show_page(&self, index: usize, ui: &mut Ui, state: &mut PageState) {
        self.presentation.show_page(index, ui, state);
    }

    /// Draws in the game's theme, on a canvas that may have another, as the editor's has.
    pub(crate) fn themed<T>(&self, canvas: &mut Canvas, draw: impl FnOnce(&mut Canvas) -> T) -> T {
        if *canvas.theme() == self.theme {
            return draw(canvas);
        }
        let outer = canvas.theme().clone();
        canvas.set_theme(self.theme.clone());
        let result = draw(canvas);
        canvas.set_theme(outer);
        result
    }
}

impl Legend {
    /// Draws its sample in an area.
    pub fn draw(&self, view: &View, area: Rect, canvas: &mut Canvas) {
        match &self.sample {
            Sample::Piece(piece) => view.draw_sample(piece, area, canvas),
            Sample::Level(level) => view.draw_level(level, area, canvas),
            Sample::Picture(picture) => {
                let scale = view.sample_zoom(picture.size(), area, canvas) / canvas.zoom();
                canvas.draw(Sprite::new(picture, area.center()).size(picture.size() * scale));
            }
        }
    }
}
