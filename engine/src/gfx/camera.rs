use glam::Vec2;

use crate::Rect;

/// Maps the world to the canvas, and back. Drawing and the mouse both go through it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Camera {
    zoom: f32,
    /// Where the world's origin is on the canvas.
    origin: Vec2,
}

impl Camera {
    /// One unit is one pixel.
    pub const PIXELS: Self = Self { zoom: 1.0, origin: Vec2::ZERO };

    /// Shows the world's `point` at the canvas's `pixel`, with `zoom` pixels to a unit.
    pub fn new(point: Vec2, pixel: Vec2, zoom: f32) -> Self {
        let zoom = if zoom.is_finite() { zoom.max(1e-6) } else { 1.0 };
        Self { zoom, origin: pixel - point * zoom }
    }

    /// Shows all of an `area` of the world, as large as fits in the middle of a `viewport`.
    pub fn fit(area: Rect, viewport: Rect) -> Self {
        let zoom = (viewport.size() / area.size()).min_element();
        Self::new(area.center(), viewport.center(), zoom)
    }

    /// The same, looking at a point that is further on by this much of the world.
    #[must_use]
    pub fn moved(self, by: Vec2) -> Self {
        Self { origin: self.origin - by * self.zoom, ..self }
    }

    /// Pixels to a unit of the world.
    pub fn zoom(self) -> f32 {
        self.zoom
    }

    /// Where a point of the world is on the canvas.
    #[inline]
    pub fn to_canvas(self, point: Vec2) -> Vec2 {
        self.origin + point * self.zoom
    }

    /// The point of the world at a pixel.
    pub fn to_world(self, pixel: Vec2) -> Vec2 {
        (pixel - self.origin) / self.zoom
    }

    /// Where an area of the world is on the canvas.
    pub fn area_to_canvas(self, area: Rect) -> Rect {
        Rect { min: self.to_canvas(area.min), max: self.to_canvas(area.max) }
    }

    /// The area of the world that some pixels show.
    pub fn area_to_world(self, pixels: Rect) -> Rect {
        Rect { min: self.to_world(pixels.min), max: self.to_world(pixels.max) }
    }
}
