use glam::{Vec2, vec2};

use super::placement::{nearest_axis, nearest_edge};
use crate::Rect;

/// Maps the world to the canvas, and back. Drawing and the mouse both go through it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Camera {
    zoom: f32,
    /// Where the world's origin is on the canvas.
    origin: Vec2,
    /// Where the world's x axis points on the canvas.
    heading: Vec2,
}

impl Camera {
    /// One unit is one pixel.
    pub const PIXELS: Self = Self { zoom: 1.0, origin: Vec2::ZERO, heading: Vec2::X };

    /// Shows the world's `point` at the canvas's `pixel`, with `zoom` pixels to a unit.
    pub fn new(point: Vec2, pixel: Vec2, zoom: f32) -> Self {
        let zoom = if zoom.is_finite() { zoom.max(1e-6) } else { 1.0 };
        Self { zoom, origin: pixel - point * zoom, heading: Vec2::X }
    }

    /// Shows all of an `area` of the world, as large as fits in the middle of a `viewport`.
    pub fn fit(area: Rect, viewport: Rect) -> Self {
        let zoom = (viewport.size() / area.size()).min_element();
        Self::new(area.center(), viewport.center(), zoom)
    }

    /// Like [`fit`](Self::fit), for pixel art: the zoom is a whole number, unless it is below 1.
    pub(crate) fn fit_whole(area: Rect, viewport: Rect) -> Self {
        let zoom = whole_zoom(Self::fit(area, viewport).zoom);
        Self::new(area.center(), viewport.center(), zoom).on_whole_pixels()
    }

    /// The same, looking at a point that is further on by this much of the world.
    #[must_use]
    pub fn moved(self, by: Vec2) -> Self {
        Self { origin: self.origin - self.turn(by) * self.zoom, ..self }
    }

    /// The same, turned clockwise about a point of the world, so that the world seems to turn the
    /// other way.
    #[must_use]
    pub fn turned(self, radians: f32, about: Vec2) -> Self {
        if radians == 0.0 || !radians.is_finite() {
            return self;
        }
        let heading = self.heading.rotate(Vec2::from_angle(-radians));
        self.with_heading(nearest_axis(heading).unwrap_or(heading), about)
    }

    /// The same with no turn, and with this point of the world where it was.
    pub(super) fn upright(self, about: Vec2) -> Self {
        if self.is_turned() { self.with_heading(Vec2::X, about) } else { self }
    }

    fn with_heading(self, heading: Vec2, about: Vec2) -> Self {
        let origin = self.to_canvas(about) - heading.rotate(about) * self.zoom;
        Self { origin, heading, ..self }
    }

    /// The same, moved by up to half a pixel so that all that stands still scrolls in step.
    #[must_use]
    pub(crate) fn on_whole_pixels(self) -> Self {
        Self { origin: self.origin.round(), ..self }
    }

    /// Like [`on_whole_pixels`](Self::on_whole_pixels), but rounded so that a sprite at this point
    /// stays on one pixel for as long as the camera moves with it.
    pub(crate) fn steadied(self, point: Vec2) -> Self {
        if self.is_turned() {
            return self;
        }
        let origin = nearest_edge(self.to_canvas(point)) - nearest_edge(point * self.zoom);
        Self { origin, ..self }
    }

    /// Pixels to a unit of the world.
    #[inline]
    pub fn zoom(self) -> f32 {
        self.zoom
    }

    /// Whether the world's axes differ from the canvas's.
    #[inline]
    pub(crate) fn is_turned(self) -> bool {
        self.heading != Vec2::X
    }

    /// Where a direction of the world points on the canvas.
    #[inline]
    pub fn turn(self, direction: Vec2) -> Vec2 {
        if self.is_turned() { self.heading.rotate(direction) } else { direction }
    }

    /// Where a point of the world is on the canvas.
    #[inline]
    pub fn to_canvas(self, point: Vec2) -> Vec2 {
        self.origin + self.turn(point) * self.zoom
    }

    /// The point of the world at a pixel.
    pub fn to_world(self, pixel: Vec2) -> Vec2 {
        let point = (pixel - self.origin) / self.zoom;
        if self.is_turned() { vec2(self.heading.x, -self.heading.y).rotate(point) } else { point }
    }

    /// Where an area of the world is on the canvas, or its bounds if the camera is turned.
    #[inline]
    pub fn area_to_canvas(self, area: Rect) -> Rect {
        if self.is_turned() {
            return bounds(&corners(area).map(|corner| self.to_canvas(corner)));
        }
        Rect { min: self.to_canvas(area.min), max: self.to_canvas(area.max) }
    }

    /// The area of the world that some pixels show, or its bounds if the camera is turned.
    pub fn area_to_world(self, pixels: Rect) -> Rect {
        if self.is_turned() {
            return bounds(&corners(pixels).map(|corner| self.to_world(corner)));
        }
        Rect { min: self.to_world(pixels.min), max: self.to_world(pixels.max) }
    }
}

/// The largest whole zoom that is no larger. One below 1 stays, so that nothing is cut off.
pub(crate) fn whole_zoom(zoom: f32) -> f32 {
    // A zoom that is meant to be whole may fall just short.
    let whole = (zoom + 1e-3).floor();
    if whole >= 1.0 { whole } else { zoom }
}

/// Clockwise from the top left.
pub(super) fn corners(Rect { min, max }: Rect) -> [Vec2; 4] {
    [min, vec2(max.x, min.y), max, vec2(min.x, max.y)]
}

/// The smallest rectangle around some points.
pub(super) fn bounds(points: &[Vec2]) -> Rect {
    let dots = points.iter().map(|&point| Rect { min: point, max: point });
    dots.reduce(Rect::union).unwrap_or_default()
}
