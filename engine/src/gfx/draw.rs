//! Turns a sprite into quads, and chooses the stamp that fills them.

use glam::{UVec2, Vec2, uvec2, vec2};

use super::atlas::{Slot, needs_own_page};
use super::canvas::{Blend, Quad};
use super::picture::Edges;
use super::placement::{Placement, nearest_axis, rounded, rounded_up};
use super::resample::resample;
use super::sprite::Look;
use super::stamp::{self, Motif, SUBPIXELS, Stamp};
use super::{Camera, Canvas, Picture, Sprite};
use crate::Rect;

/// Up to this many pixels a side, a sprite whose scale is animated gets a stamp for every size.
const EXACT_UP_TO: u32 = 32;

/// The size of the plain white stamp.
const SOLID_SIZE: UVec2 = UVec2::splat(4);

/// How far across a large picture a line of pixels is left out. The middle often has a thin marking.
const CUT_AT: f32 = 0.38;

/// The part of a stamp on one side of a cut, along one axis, in pixels.
struct Strip {
    /// Where it starts in the quad.
    start: u32,
    /// Where it starts in the stamp.
    source_start: u32,
    length: u32,
}

impl Strip {
    /// The two strips that fill a length and leave out the stamp's surplus.
    fn around_cut(length: u32, surplus: u32) -> [Self; 2] {
        let cut = (length as f32 * CUT_AT) as u32;
        let before = Self { start: 0, source_start: 0, length: cut };
        let after = Self { start: cut, source_start: cut + surplus, length: length - cut };
        [before, after]
    }
}

impl Canvas {
    /// Draws a picture or a shape. One that is out of sight or not finite costs next to nothing.
    #[inline]
    pub fn draw(&mut self, sprite: Sprite) {
        let zoom = sprite.scale_factors() * self.camera.zoom();
        let exact = Placement {
            center: self.camera.to_canvas(sprite.center),
            size: sprite.size.abs() * zoom,
            heading: sprite.heading,
        };
        if sprite.color.a == 0 || !exact.shows_in(self.clip) {
            return;
        }
        if sprite.has_square_corners() && sprite.stroke > 0.0 && sprite.heading == Vec2::X {
            self.draw_outlined_rect(sprite, &exact);
            return;
        }
        let placement = exact.on_whole_pixels(&sprite, self.camera);
        let pixels = rounded(placement.size);
        // A large picture has one stamp, not one for each of the sizes that it takes as it moves.
        let largest = rounded_up(exact.size);
        let has_one_stamp = sprite.edges() == Edges::Filled && needs_own_page(largest);
        let stamp_pixels = if has_one_stamp { largest } else { pixels };

        let is_solid = sprite.has_square_corners() && sprite.stroke <= 0.0;
        let slot = if is_solid {
            self.solid_slot()
        } else {
            self.slot(&sprite, stamp_pixels, zoom.min_element())
        };
        let quad = Quad {
            center: placement.center,
            half: placement.size * 0.5,
            heading: placement.heading,
            slot,
            color: sprite.color,
            blend: self.blend(&sprite, slot),
            is_solid,
            is_mirrored: sprite.is_mirrored,
            layer: sprite.layer,
        };
        if has_one_stamp && needs_cutting(&quad, pixels) {
            self.push_cut_down(quad, pixels);
        } else {
            self.quads.push(quad);
        }
    }

    /// Draws a quad whose stamp is a pixel wider or higher than `pixels`, by leaving out an inner
    /// column or row. Stretching the stamp would blur it on a GPU, and be slow in software.
    fn push_cut_down(&mut self, quad: Quad, pixels: UVec2) {
        let surplus = quad.slot.size.as_uvec2() - pixels;
        for column in Strip::around_cut(pixels.x, surplus.x) {
            for row in Strip::around_cut(pixels.y, surplus.y) {
                let size = uvec2(column.length, row.length);
                let half = size.as_vec2() * 0.5;
                let mut offset = uvec2(column.start, row.start).as_vec2() + half - quad.half;
                if quad.is_mirrored {
                    offset.x = -offset.x;
                }
                let center = quad.center + quad.heading.rotate(offset);
                let at = quad.slot.at + uvec2(column.source_start, row.source_start).as_u16vec2();
                let slot = Slot { at, size: size.as_u16vec2(), ..quad.slot };
                self.quads.push(Quad { center, half, slot, ..quad });
            }
        }
    }

    #[inline]
    fn blend(&self, sprite: &Sprite, slot: Slot) -> Blend {
        if sprite.is_additive {
            Blend::Add
        } else if slot.is_opaque && sprite.color.a == 255 && !self.scales_smoothly {
            Blend::Replace
        } else {
            Blend::Alpha
        }
    }

    /// Draws an outlined rectangle as its four sides, which need no stamp however large it is.
    fn draw_outlined_rect(&mut self, sprite: Sprite, exact: &Placement) {
        let placement = exact.on_whole_pixels(&sprite, self.camera);
        let Rect { min, max } = Rect::centered(placement.center, placement.size);
        let thickest = (max - min).min_element() / 2.0;
        let stroke = (sprite.stroke * self.camera.zoom()).round().max(1.0).min(thickest);
        let inner = Rect { min: min + stroke, max: max - stroke };
        let top = Rect { min, max: vec2(max.x, inner.min.y) };
        let bottom = Rect { min: vec2(min.x, inner.max.y), max };
        let left = Rect { min: vec2(min.x, inner.min.y), max: vec2(inner.min.x, inner.max.y) };
        let right = Rect { min: vec2(inner.max.x, inner.min.y), max: vec2(max.x, inner.max.y) };

        let camera = std::mem::replace(&mut self.camera, Camera::PIXELS);
        let filled = Sprite { scale: None, stroke: 0.0, ..sprite };
        for side in [top, bottom, left, right] {
            self.draw(Sprite { center: side.center(), size: side.size(), ..filled });
        }
        self.camera = camera;
    }

    fn solid_slot(&mut self) -> Slot {
        let stamp = Stamp { motif: Motif::Rounded { radius: 0, stroke: 0 }, size: SOLID_SIZE };
        self.atlas.slot(stamp, || (stamp::mask(SOLID_SIZE, |_| 1.0), Vec2::ZERO))
    }

    /// The stamp for a sprite that covers so many pixels, at `zoom` pixels to a unit of its size.
    #[inline]
    fn slot(&mut self, sprite: &Sprite, pixels: UVec2, mut zoom: f32) -> Slot {
        let size = self.stamp_size(sprite, pixels);
        if size != pixels || sprite.scale.is_some() {
            // Lengths follow the stamp's own size, so that one stamp serves every scale near it.
            zoom = (size.as_vec2() / sprite.size.abs()).min_element();
        }
        match sprite.look {
            Look::Picture(picture) => self.picture_slot(picture, sprite.frame, size, zoom),
            Look::Rect | Look::Line => {
                let radius = subpixels(sprite.radius, zoom);
                let stroke = subpixels(sprite.stroke, zoom);
                let stamp = Stamp { motif: Motif::Rounded { radius, stroke }, size };
                self.atlas.slot(stamp, || (stamp::rounded(size, radius, stroke), Vec2::ZERO))
            }
            Look::Ellipse => {
                let stroke = subpixels(sprite.stroke, zoom);
                let stamp = Stamp { motif: Motif::Ellipse { stroke }, size };
                self.atlas.slot(stamp, || (stamp::ellipse(size, stroke), Vec2::ZERO))
            }
            Look::Glow => {
                let stamp = Stamp { motif: Motif::Glow, size };
                self.atlas.slot(stamp, || (stamp::glow(size), Vec2::ZERO))
            }
        }
    }

    #[inline]
    fn picture_slot(&mut self, picture: &Picture, mut frame: u32, size: UVec2, zoom: f32) -> Slot {
        // The test saves most sprites a division.
        if frame >= picture.frames {
            frame %= picture.frames;
        }
        let border = (picture.border * zoom + 0.5) as u16;
        let motif = Motif::Picture { id: picture.id, frame: frame as u16, border };
        let make = || (resample(picture, frame, size, border.into()), Vec2::ZERO);
        self.atlas.slot(Stamp { motif, size }, make)
    }

    /// The size of the stamp for a sprite that covers so many pixels. If they differ, the renderer
    /// stretches the stamp.
    #[inline]
    fn stamp_size(&self, sprite: &Sprite, pixels: UVec2) -> UVec2 {
        let mut size = pixels;
        if sprite.scale.is_some() {
            size = size.map(coarsened);
        }
        // A GPU enlarges a picture as well as we could, unless it has a border.
        if let Look::Picture(picture) = sprite.look
            && self.scales_smoothly
            && picture.border == 0.0
        {
            size = size.min(picture.pixels);
        }
        let longest_side = (self.size.max_element() * 3 / 2).clamp(256, 4096);
        if size.max_element() > longest_side {
            let shrink = longest_side as f32 / size.max_element() as f32;
            size = (size.as_vec2() * shrink).as_uvec2().max(UVec2::ONE);
        }
        size
    }
}

/// Whether a quad lies along the axes, and its stamp is just one pixel too wide or too high for it.
fn needs_cutting(quad: &Quad, pixels: UVec2) -> bool {
    let stamp = quad.slot.size.as_uvec2();
    let is_one_larger = stamp.cmpge(pixels).all() && (stamp - pixels).max_element() == 1;
    is_one_larger && nearest_axis(quad.heading).is_some()
}

/// A radius or a stroke in [`SUBPIXELS`]. One that is not 0 is at least a whole pixel.
fn subpixels(length: f32, zoom: f32) -> u16 {
    if length > 0.0 { (length * zoom * SUBPIXELS).max(SUBPIXELS) as u16 } else { 0 }
}

/// A length rounded up to one of four steps in each doubling.
fn coarsened(length: u32) -> u32 {
    if length <= EXACT_UP_TO {
        return length;
    }
    let step = (1 << length.ilog2()) / 4;
    length.checked_next_multiple_of(step).unwrap_or(length)
}
