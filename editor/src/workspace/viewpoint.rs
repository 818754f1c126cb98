//! Which part of the level is seen, and how large.

use tama_engine::{Rect, Vec2};

/// From how far a handle can be grabbed, in the window's points.
pub(crate) const REACH: f32 = 8.0;

const MAX_ZOOM: f32 = 16.0;

/// Zoomed out all the way, the field's longer side is still so many of the window's points.
const SMALLEST_FIELD: f32 = 64.0;

/// A fitted zoom above one half is a whole number of twentieths, at which the usual grids fall on
/// whole pixels.
const FITTED_ZOOM_STEPS: f32 = 20.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Viewpoint {
    /// The point of the level that is in the middle.
    pub center: Vec2,
    /// The window's points to a pixel of the level.
    pub zoom: f32,
}

impl Viewpoint {
    /// Shows the whole field in a room of this size, in the window's points.
    pub(crate) fn fitting(field: Rect, room: Vec2) -> Self {
        let mut zoom = (room / field.size()).min_element().max(min_zoom(field));
        if zoom > 0.5 {
            zoom = (zoom * FITTED_ZOOM_STEPS).floor() / FITTED_ZOOM_STEPS;
        }
        Self { center: field.center(), zoom }
    }

    /// Zoomed by a factor. The point at the offset `about` from the middle stays where it is.
    pub(crate) fn zoomed(self, factor: f32, about: Vec2, field: Rect) -> Self {
        let zoom = (self.zoom * factor).clamp(min_zoom(field), MAX_ZOOM);
        Self { center: self.center + about / self.zoom - about / zoom, zoom }
    }
}

fn min_zoom(field: Rect) -> f32 {
    SMALLEST_FIELD / field.size().max_element()
}
