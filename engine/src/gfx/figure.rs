//! Polygons, paths and slanted shapes. They have no stamp, and are rasterized as they are drawn.

use std::f32::consts::TAU;

use glam::{Vec2, vec2};

use super::atlas::Slot;
use super::camera::corners;
use super::canvas::Quad;
use super::masks::CELL;
use super::placement::Placement;
use super::raster::{Coverage, Pen};
use super::sprite::Look;
use super::{Canvas, Sprite};
use crate::Rect;
use crate::collision::Compound;

/// An ellipse of radius r needs this many times √r sides, to be true within a twentieth of a pixel.
const SIDES_PER_ROOT_PIXEL: f32 = 11.0;
const MAX_SIDES: f32 = 1024.0;

impl Canvas {
    pub(super) fn draw_figure(&mut self, sprite: &Sprite, place: Placement) {
        if let Look::Parts(compound) = sprite.look {
            self.draw_parts(sprite, compound);
            return;
        }
        let zoom = self.camera.zoom();
        let thickness = sprite.radius.max(sprite.stroke) * sprite.scale_factors().max_element();
        let margin = (sprite.halo + thickness.max(0.0)) * zoom;
        let reach = Vec2::splat(place.size.element_sum() + 2.0 * (margin + 1.0));
        if !Rect::centered(place.center, reach).touches(self.clip) {
            return;
        }

        let mut rasterizer = std::mem::take(&mut self.rasterizer);
        rasterizer.points.clear();
        let (pen, opacity) = trace(sprite, place.size, zoom, &mut rasterizer.points);
        let mirror = vec2(if sprite.is_mirrored { -1.0 } else { 1.0 }, 1.0);
        for point in &mut rasterizer.points {
            *point = place.center + place.heading.rotate(*point * mirror);
        }
        let sprite = sprite.faded(opacity);
        let first_quad = self.quads.len();
        rasterizer.run(pen, self.clip, |corner, coverage| {
            let page = self.atlas.mask_page();
            let slot = match coverage {
                Coverage::Whole => page.solid(),
                Coverage::Part(cell) => page.add(cell),
            };
            self.push_cell(&sprite, corner, slot, first_quad);
        });
        self.rasterizer = rasterizer;
    }

    fn draw_parts(&mut self, sprite: &Sprite, compound: &Compound) {
        let place = compound.shape().at(sprite.center).with_angle(sprite.heading.to_angle());
        let Sprite { color, stroke, halo, layer, is_additive, .. } = *sprite;
        compound.placed(place).parts(self.visible().grown(halo), |part| {
            self.draw(Sprite { color, stroke, halo, layer, is_additive, ..Sprite::shape(part) });
        });
    }

    /// Widens the figure's last quad if the cell continues it, and otherwise starts a new one.
    fn push_cell(&mut self, sprite: &Sprite, corner: Vec2, slot: Slot, first_quad: usize) {
        let half = Vec2::splat(CELL as f32 / 2.0);
        let is_solid = slot.is_opaque;
        if let Some(last) = self.quads[first_quad..].last_mut()
            && last.center + vec2(last.half.x, -last.half.y) == corner
            && last.is_solid == is_solid
            && (is_solid || continues(last.slot, slot))
        {
            last.center.x += half.x;
            last.half.x += half.x;
            if !is_solid {
                last.slot.size.x += slot.size.x;
            }
            return;
        }
        self.quads.push(Quad {
            center: corner + half,
            half,
            heading: Vec2::X,
            corners: None,
            slot,
            color: sprite.color,
            blend: self.blend(sprite, slot),
            is_solid,
            is_mirrored: false,
            layer: sprite.layer,
        });
    }
}

/// Whether one slot is just to the right of another.
fn continues(left: Slot, right: Slot) -> bool {
    left.page == right.page && left.at + left.size.with_y(0) == right.at
}

/// Lists a sprite's corners in pixels from its centre, before it is turned. Returns the pen for them,
/// and an opacity: what is thinner than a pixel is drawn a pixel thick, but fainter.
fn trace(sprite: &Sprite, size: Vec2, zoom: f32, points: &mut Vec<Vec2>) -> (Pen, f32) {
    let per_unit = zoom * sprite.scale_factors().min_element();
    let stroke =
        if sprite.stroke > 0.0 { (sprite.stroke * per_unit).max(1.0) } else { f32::INFINITY };
    let radius = sprite.radius.max(0.0) * per_unit;
    let mut pen = Pen { is_closed: true, radius, stroke, halo: sprite.halo * zoom };
    let mut thickness = size.min_element();
    let thick_size = size.max(Vec2::ONE);
    match sprite.look {
        Look::Path { points: given, bounds, is_closed } => {
            let stretch =
                Vec2::select(bounds.size().cmpgt(Vec2::ZERO), size / bounds.size(), Vec2::ZERO);
            given.append_to(points);
            for point in points.iter_mut() {
                *point = (*point - bounds.center()) * stretch;
            }
            pen.is_closed = is_closed && points.len() > 2;
            thickness = 1.0;
            if !pen.is_closed && radius > 0.0 {
                thickness = 2.0 * radius;
                pen.radius = radius.max(0.5);
            } else if !pen.is_closed {
                pen.radius = if stroke.is_finite() { stroke / 2.0 } else { 0.5 };
            }
        }
        Look::Ellipse => {
            let radii = thick_size / 2.0;
            let sides =
                (SIDES_PER_ROOT_PIXEL * radii.max_element().sqrt()).clamp(8.0, MAX_SIDES) as u32;
            let corner = |index| Vec2::from_angle(index as f32 * TAU / sides as f32) * radii;
            points.extend((0..sides).map(corner));
            pen.radius = 0.0;
        }
        _ => {
            pen.radius = radius.min(thick_size.min_element() / 2.0);
            points.extend(corners(Rect::centered(Vec2::ZERO, thick_size - 2.0 * pen.radius)));
        }
    }
    (pen, thickness.min(1.0))
}
