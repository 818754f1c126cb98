//! Where a stage has its field and its panels.

use glam::{Vec2, vec2};

use crate::Rect;
use crate::gfx::Camera;

/// The usual layout, in units of which a window of 1280×720 has one to a pixel.
pub(super) const SCREEN: Rect = Rect { min: Vec2::ZERO, max: vec2(1280.0, 720.0) };
const FIELD: Rect = Rect { min: vec2(192.0, 24.0), max: vec2(1088.0, 696.0) };
pub(super) const LEFT_PANEL: Rect = Rect { min: vec2(10.0, 64.0), max: vec2(180.0, 636.0) };
const RIGHT_PANEL: Rect = Rect { min: vec2(1100.0, 64.0), max: vec2(1270.0, 696.0) };

/// The places of the field and the panels, for [`Stage::arrange`](super::Stage::arrange).
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Arrangement {
    /// In pixels.
    pub(super) field: Rect,
    /// The panels are in its units.
    pub(super) panel_camera: Camera,
    pub(super) left_panel: Rect,
    pub(super) right_panel: Rect,
}

impl Arrangement {
    /// From the pixels of each, and the pixels to a unit of a panel. A panel needs 170 units across.
    /// A game that has no panels takes the field's pixels for its window.
    pub fn new(field: Rect, [left_panel, right_panel]: [Rect; 2], panel_zoom: f32) -> Self {
        let panel_camera = Camera::new(Vec2::ZERO, Vec2::ZERO, panel_zoom);
        Self {
            field,
            panel_camera,
            left_panel: panel_camera.area_to_world(left_panel),
            right_panel: panel_camera.area_to_world(right_panel),
        }
    }

    pub(super) fn usual(viewport: Rect) -> Self {
        let panel_camera = Camera::fit(SCREEN, viewport);
        let field = panel_camera.area_to_canvas(FIELD);
        Self { field, panel_camera, left_panel: LEFT_PANEL, right_panel: RIGHT_PANEL }
    }

    /// Shows the menus' page so that what is over the field in the usual layout is over it here.
    pub fn page_camera(self) -> Camera {
        Camera::fit(FIELD, self.field)
    }
}
