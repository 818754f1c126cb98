use specs::World;

use super::{Game, Legend};
use crate::Rect;
use crate::audio::Music;
use crate::gfx::{Camera, Canvas, Picture};
use crate::level::{Level, Piece};
use crate::play::{Effects, Scene};
use crate::sim::Events;

/// A sample is never shown larger than the field is in a window of the usual size.
const MAX_SAMPLE_ZOOM: f32 = 1.4;

/// Any game's look and sound, loaded by [`Cartridge::load`](super::Cartridge::load).
pub struct View(pub(crate) Box<dyn Presentation>);

impl View {
    /// [`Game::draw_piece`].
    pub fn draw_piece(&self, piece: &Piece, canvas: &mut Canvas) {
        self.0.draw_piece(piece, canvas);
    }

    /// [`Game::draw_backdrop`].
    pub fn draw_backdrop(&self, level: &Level, area: Rect, seconds: f32, canvas: &mut Canvas) {
        self.0.draw_backdrop(level, area, seconds, canvas);
    }

    /// Draws a piece in the middle of an area, smaller if it would not fit.
    pub fn draw_sample(&self, piece: &Piece, area: Rect, canvas: &mut Canvas) {
        let outer = canvas.camera();
        let zoom = (area.size() / piece.size()).min_element().min(MAX_SAMPLE_ZOOM) * outer.zoom();
        let camera = Camera::new(piece.center(), outer.to_canvas(area.center()), zoom);
        canvas.view(camera, outer.area_to_canvas(area.grown(4.0)), |canvas| {
            self.draw_piece(piece, canvas)
        });
    }

    /// Fills an area with a level as it is placed: a thumbnail.
    pub fn draw_level(&self, level: &Level, area: Rect, canvas: &mut Canvas) {
        let viewport = canvas.camera().area_to_canvas(area);
        let camera = Camera::fit(level.field(), viewport);
        canvas.view(camera, viewport, |canvas| {
            self.draw_backdrop(level, camera.area_to_world(viewport), 0.0, canvas)
        });
        canvas.view(camera, viewport, |canvas| {
            level.pieces().iter().for_each(|piece| self.draw_piece(piece, canvas))
        });
    }

    /// [`Game::music`].
    pub fn music(&self, level: &Level) -> Option<&Music> {
        self.0.music(level)
    }

    /// [`Game::icon`].
    pub fn icon(&self) -> Option<&Picture> {
        self.0.icon()
    }

    /// [`Game::legend`].
    pub fn legend(&self) -> Vec<Legend> {
        self.0.legend()
    }
}

/// The part of [`Game`] that has `self`, in a form that can be boxed.
pub(crate) trait Presentation {
    fn draw(&self, scene: &Scene, canvas: &mut Canvas);
    fn draw_piece(&self, piece: &Piece, canvas: &mut Canvas);
    fn draw_backdrop(&self, level: &Level, area: Rect, seconds: f32, canvas: &mut Canvas);
    fn draw_status(&self, scene: &Scene, area: Rect, canvas: &mut Canvas);
    fn react(&self, world: &World, effects: &mut Effects);
    fn music(&self, level: &Level) -> Option<&Music>;
    fn icon(&self) -> Option<&Picture>;
    fn life(&self) -> Option<&Picture>;
    fn legend(&self) -> Vec<Legend>;
}

impl<G: Game> Presentation for G {
    fn draw(&self, scene: &Scene, canvas: &mut Canvas) {
        G::draw(self, scene, canvas);
    }

    fn draw_piece(&self, piece: &Piece, canvas: &mut Canvas) {
        G::draw_piece(self, piece, canvas);
    }

    fn draw_backdrop(&self, level: &Level, area: Rect, seconds: f32, canvas: &mut Canvas) {
        G::draw_backdrop(self, level, area, seconds, canvas);
    }

    fn draw_status(&self, scene: &Scene, area: Rect, canvas: &mut Canvas) {
        G::draw_status(self, scene, area, canvas);
    }

    fn react(&self, world: &World, effects: &mut Effects) {
        // A stage that is shown with another game's view has no such events.
        for event in
            world.try_fetch::<Events<G::Event>>().iter().flat_map(|events| events.as_slice())
        {
            G::react(self, event, effects);
        }
    }

    fn music(&self, level: &Level) -> Option<&Music> {
        G::music(self, level)
    }

    fn icon(&self) -> Option<&Picture> {
        G::icon(self)
    }

    fn life(&self) -> Option<&Picture> {
        G::life(self)
    }

    fn legend(&self) -> Vec<Legend> {
        G::legend(self)
    }
}
