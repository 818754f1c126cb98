//! Turns a sprite into quads, and chooses the stamp that fills them.

use glam::{UVec2, Vec2, uvec2, vec2};

use super::atlas::{Slot, needs_own_page};
use super::canvas::{Blend, Quad};
use super::orientation::Orientation;
use super::picture::Edges;
use super::placement::{Placement, nearest_axis, rounded, rounded_up};
use super::resample::{Filter, resample};
use super::sprite::Look;
use super::stamp::{self, Motif, SUBPIXELS, Stamp};
use super::{Camera, Canvas, Sprite};
use crate::Rect;

/// Up to this many pixels a side, a sprite whose scale is animated gets a stamp for every size.
const EXACT_UP_TO: u32 = 32;

/// Any GPU takes a texture this long.
const MAX_STAMP_SIDE: u32 = 4096;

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
    #[inline(always)]
    pub fn draw(&mut self, sprite: Sprite) {
        if self.draw_in_run(&sprite) {
            return;
        }
        match sprite.finish {
            Some(finish) => self.draw_finished(sprite, finish),
            None => self.draw_once(sprite),
        }
    }

    pub(super) fn draw_once(&mut self, sprite: Sprite) {
        if sprite.color.a == 0 {
            return;
        }
        if let Some(area) = sprite.tile {
            self.draw_tile(&sprite, area);
            return;
        }
        let mut sprite = sprite.about_its_center();
        let mut exact = Placement {
            center: self.camera.to_canvas(sprite.center),
            size: sprite.size.abs() * (sprite.scale_factors() * self.camera.zoom()),
            heading: if sprite.is_round() { Vec2::X } else { self.camera.turn(sprite.heading) },
        };
        if sprite.needs_rasterizing(exact.heading) {
            self.draw_figure(&sprite, exact);
            return;
        }
        if !exact.shows_in(self.clip) {
            return;
        }
        if exact.heading != Vec2::X
            && sprite.is_symmetrical()
            && let Some(axis) = nearest_axis(exact.heading)
        {
            let turn = Orientation::new(axis, false);
            sprite.size = turn.size(sprite.size);
            sprite.scale = sprite.scale.map(|factors| turn.size(factors));
            exact = Placement { size: turn.size(exact.size), heading: Vec2::X, ..exact };
        }
        let mut placement = exact.on_whole_pixels(&sprite, self.camera, self.is_hard(&sprite));
        if sprite.has_square_corners() && sprite.stroke > 0.0 {
            self.draw_outlined_rect(sprite, placement);
            return;
        }
        let mut orientation = Orientation::default();
        if !sprite.is_symmetrical() && nearest_axis(placement.heading).is_some() {
            orientation = Orientation::new(placement.heading, sprite.is_mirrored);
            placement.size = orientation.size(placement.size);
            placement.heading = Vec2::X;
        }
        self.push_sprite(&sprite, placement, orientation, orientation.size(exact.size));
    }

    /// Whether a sprite's pixels are enlarged as squares.
    #[inline]
    fn is_hard(&self, sprite: &Sprite) -> bool {
        let is_hard = self.theme.is_pixel_art || sprite.finish.is_some_and(|it| it.is_hard);
        is_hard && matches!(sprite.look, Look::Picture(_))
    }

    /// Queues a sprite whose size was `exact_size` before it was moved onto whole pixels.
    #[inline]
    pub(super) fn push_sprite(
        &mut self,
        sprite: &Sprite,
        placement: Placement,
        orientation: Orientation,
        exact_size: Vec2,
    ) {
        let pixels = rounded(placement.size);
        // A large picture has one stamp, not one for each of the sizes that it takes as it moves.
        let largest = rounded_up(exact_size);
        let has_one_stamp = sprite.edges() == Edges::Filled && needs_own_page(largest);
        let stamp_pixels = if has_one_stamp { largest } else { pixels };
        let quad = self.quad(sprite, placement, orientation, stamp_pixels);
        if has_one_stamp && needs_cutting(&quad, pixels) {
            self.push_cut_down(quad, pixels);
        } else {
            self.quads.push(quad);
        }
    }

    /// A sprite's quad, with a stamp for so many pixels that is already mirrored and turned as
    /// `orientation` says.
    #[inline]
    pub(super) fn quad(
        &mut self,
        sprite: &Sprite,
        placement: Placement,
        orientation: Orientation,
        pixels: UVec2,
    ) -> Quad {
        let is_solid = sprite.has_square_corners() && sprite.stroke <= 0.0;
        let slot = if is_solid {
            self.solid_slot()
        } else {
            self.slot(sprite, orientation.size(pixels), orientation)
        };
        Quad {
            center: placement.center,
            half: placement.size * 0.5,
            heading: placement.heading,
            corners: None,
            slot,
            color: sprite.color,
            blend: self.blend(sprite, slot),
            is_solid,
            is_mirrored: !sprite.is_symmetrical() && sprite.is_mirrored && !orientation.is_mirrored,
            layer: sprite.layer,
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
                let corner = quad.center - quad.half + uvec2(column.start, row.start).as_vec2();
                let center = corner + half;
                let at = quad.slot.at + uvec2(column.source_start, row.source_start).as_u16vec2();
                let slot = Slot { at, size: size.as_u16vec2(), ..quad.slot };
                self.quads.push(Quad { center, half, slot, ..quad });
            }
        }
    }

    #[inline]
    pub(super) fn blend(&self, sprite: &Sprite, slot: Slot) -> Blend {
        if sprite.is_additive {
            Blend::Add
        } else if slot.is_opaque && sprite.color.a == 255 && !self.scales_smoothly {
            Blend::Replace
        } else {
            Blend::Alpha
        }
    }

    /// Draws an outlined rectangle as its four sides, which need no stamp however large it is.
    fn draw_outlined_rect(&mut self, sprite: Sprite, placement: Placement) {
        let Rect { min, max } = Rect::centered(placement.center, placement.size);
        let thickest = (max - min).min_element() / 2.0;
        let stroke = (sprite.stroke * self.camera.zoom()).round().max(1.0).min(thickest);
        let inner = Rect { min: min + stroke, max: max - stroke };
        let top = Rect { min, max: vec2(max.x, inner.min.y) };
        let bottom = Rect { min: vec2(min.x, inner.max.y), max };
        let left = Rect { min: vec2(min.x, inner.min.y), max: vec2(inner.min.x, inner.max.y) };
        let right = Rect { min: vec2(inner.max.x, inner.min.y), max: vec2(max.x, inner.max.y) };

        let camera = std::mem::replace(&mut self.camera, Camera::PIXELS);
        let filled = Sprite { scale: None, heading: Vec2::X, stroke: 0.0, ..sprite };
        for side in [top, bottom, left, right] {
            self.draw(Sprite { center: side.center(), size: side.size(), ..filled });
        }
        self.camera = camera;
    }

    fn solid_slot(&mut self) -> Slot {
        let stamp = Stamp { motif: Motif::Rounded { radius: 0, stroke: 0 }, size: SOLID_SIZE };
        self.atlas.slot(stamp, || (stamp::mask(SOLID_SIZE, |_| 1.0), Vec2::ZERO))
    }

    /// The stamp for a sprite that covers so many pixels along its own axes.
    #[inline]
    pub(super) fn slot(
        &mut self,
        sprite: &Sprite,
        pixels: UVec2,
        orientation: Orientation,
    ) -> Slot {
        let size = self.stamp_size(sprite, pixels);
        let mut zoom = self.camera.zoom();
        if size != pixels || sprite.scale.is_some() {
            // Lengths follow the stamp's own size, so that one stamp serves every scale near it.
            zoom = (size.as_vec2() / sprite.size.abs()).min_element();
        }
        match sprite.look {
            Look::Picture(picture) => {
                // The test saves most sprites a division.
                let is_in_range = sprite.frame < picture.frames;
                let frame = if is_in_range { sprite.frame } else { sprite.frame % picture.frames };
                let border = (picture.border * zoom + 0.5) as u16;
                let filter = if self.is_hard(sprite) { Filter::Nearest } else { Filter::Linear };
                let motif = Motif::Picture {
                    id: picture.id,
                    frame: frame as u16,
                    border,
                    orientation,
                    filter,
                    finish: sprite.finish,
                };
                self.atlas.slot(Stamp { motif, size }, || {
                    let image = match sprite.finish {
                        Some(finish) => {
                            finish.resample(picture, frame, size, border.into(), filter)
                        }
                        None => resample(picture, frame, size, border.into(), filter),
                    };
                    (orientation.apply(image), Vec2::ZERO)
                })
            }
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
            Look::Path { .. } | Look::Parts(_) => unreachable!("it is rasterized"),
        }
    }

    /// The size of the stamp for a sprite that covers so many pixels. If they differ, the renderer
    /// stretches the stamp.
    #[inline]
    fn stamp_size(&self, sprite: &Sprite, pixels: UVec2) -> UVec2 {
        let mut size = pixels;
        if sprite.scale.is_some() {
            size = size.map(coarsened);
        }
        // A GPU enlarges a picture as well as we could, unless it has a border or is cut round.
        if let Look::Picture(picture) = sprite.look
            && self.scales_smoothly
            && picture.border == 0.0
            && !sprite.finish.is_some_and(|finish| finish.is_oval)
        {
            size = size.min(picture.pixels);
        }
        let longest_side = (self.size.max_element() * 3 / 2).clamp(256, MAX_STAMP_SIDE);
        if let Look::Picture(picture) = sprite.look
            && self.is_hard(sprite)
            && picture.border == 0.0
            && (size != pixels || size.max_element() > longest_side)
            && picture.pixels.max_element() <= MAX_STAMP_SIDE
        {
            // Pixels that were enlarged twice would be uneven.
            return pixels.min(picture.pixels);
        }
        if size.max_element() > longest_side {
            let shrink = longest_side as f32 / size.max_element() as f32;
            size = (size.as_vec2() * shrink).as_uvec2().max(UVec2::ONE);
        }
        size
    }
}

/// Whether a quad is upright, and its stamp is just one pixel too wide or too high for it.
fn needs_cutting(quad: &Quad, pixels: UVec2) -> bool {
    let stamp = quad.slot.size.as_uvec2();
    let is_one_larger = stamp.cmpge(pixels).all() && (stamp - pixels).max_element() == 1;
    is_one_larger && quad.heading == Vec2::X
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
