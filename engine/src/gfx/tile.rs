//! Sprites that fill an area exactly. Neighbours' edges are worked out from the same numbers, so
//! they fall on the same pixels.

use glam::Vec2;

use super::camera::{bounds, corners};
use super::canvas::Quad;
use super::orientation::Orientation;
use super::placement::{Placement, nearest_axis, nearest_edge, rounded_up};
use super::{Canvas, Sprite};
use crate::Rect;

impl Canvas {
    pub(super) fn draw_tile(&mut self, sprite: &Sprite, area: Rect) {
        let x_axis = self.camera.turn(Vec2::X);
        let camera_turn = Orientation::new(x_axis, false);
        let orientation =
            Orientation::new(sprite.heading, sprite.is_mirrored).turned_by(camera_turn);
        let size = camera_turn.size(area.size()) * self.camera.zoom();
        if !size.is_finite() || size.min_element() <= 0.0 {
            return;
        }
        if nearest_axis(x_axis).is_some() {
            let exact = self.camera.area_to_canvas(area);
            let pixels = Rect { min: nearest_edge(exact.min), max: nearest_edge(exact.max) };
            let placement =
                Placement { center: pixels.center(), size: pixels.size(), heading: Vec2::X };
            if placement.shows_in(self.clip) {
                self.push_sprite(sprite, placement, orientation, size);
            }
            return;
        }

        let mut corners = corners(area).map(|corner| self.camera.to_canvas(corner));
        if !bounds(&corners).touches(self.clip) {
            return;
        }
        corners.rotate_right(camera_turn.quarter_turns.into());
        let placement =
            Placement { center: self.camera.to_canvas(area.center()), size, heading: x_axis };
        let quad = self.quad(sprite, placement, orientation, rounded_up(size));
        self.quads.push(Quad { corners: Some(self.corners.len() as u32), ..quad });
        self.corners.push(corners);
    }
}
