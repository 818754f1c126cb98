//! Textured triangles, for a UI library that makes its own.

use glam::Vec2;

use super::atlas::Slot;
use super::canvas::{Blend, Command, Quad, nearest_pixel};
use super::resample::resample;
use super::stamp::{Motif, Stamp};
use super::{Canvas, Color, Picture};
use crate::Rect;

/// A corner of a triangle.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Vertex {
    /// Where it is in the world.
    pub position: Vec2,
    /// Where it is in the picture, from 0 to 1.
    pub uv: Vec2,
    /// What the picture is multiplied by there.
    pub color: Color,
}

impl Canvas {
    /// Draws triangles, each of three `indices` into `vertices`, over all that came before.
    /// A triangle with an index out of range is left out.
    pub fn mesh(&mut self, picture: &Picture, vertices: &[Vertex], indices: &[u32]) {
        let border = (picture.border * picture.density).round() as u16;
        let stamp = Stamp {
            motif: Motif::Picture { id: picture.id, frame: 0, border },
            size: picture.pixels,
        };
        let slot = self
            .atlas
            .slot(stamp, || (resample(picture, 0, picture.pixels, border.into()), Vec2::ZERO));
        let camera = self.camera;
        // From here on, `uv` is in pixels of the page.
        let placed = |index: u32| {
            let Vertex { position, uv, color } = *vertices.get(index as usize)?;
            let uv = slot.at.as_vec2() + uv.clamp(Vec2::ZERO, Vec2::ONE) * slot.size.as_vec2();
            Some(Vertex { position: camera.to_canvas(position), uv, color })
                .filter(|vertex| vertex.position.is_finite())
        };
        let triangle = |[a, b, c]: [u32; 3]| Some([placed(a)?, placed(b)?, placed(c)?]);

        self.end_pass();
        let mut triangles = indices.as_chunks().0.iter().copied().filter_map(triangle).peekable();
        while let Some(first) = triangles.next() {
            // SDL's software renderer crops glyphs that come as triangles, and copies are quicker.
            let second = triangles.peek().filter(|_| !self.scales_smoothly);
            if let Some(quad) = second.and_then(|second| as_quad(&first, second, slot, picture)) {
                self.quads.push(quad);
                triangles.next();
                continue;
            }
            self.end_pass();
            self.vertices.extend(first);
            let end = self.vertices.len();
            match self.commands.last_mut() {
                Some(Command::Triangles { page, vertices }) if *page == slot.page => {
                    vertices.end = end
                }
                _ => self
                    .commands
                    .push(Command::Triangles { page: slot.page, vertices: end - 3..end }),
            }
        }
        self.end_pass();
    }
}

/// The two triangles as one quad, if they are the halves of an upright rectangle of one colour.
fn as_quad(
    first: &[Vertex; 3],
    second: &[Vertex; 3],
    slot: Slot,
    picture: &Picture,
) -> Option<Quad> {
    let corners = || first.iter().chain(second);
    let around = |part: fn(&Vertex) -> Vec2| {
        corners().map(|vertex| Rect { min: part(vertex), max: part(vertex) }).reduce(Rect::union)
    };
    let (area, source, color) =
        (around(|vertex| vertex.position)?, around(|vertex| vertex.uv)?, first[0].color);
    let corner_bit = |vertex: &Vertex| {
        let is_far = vertex.position.cmpeq(area.max);
        let fits = vertex.position == Vec2::select(is_far, area.max, area.min)
            && vertex.uv == Vec2::select(is_far, source.max, source.min)
            && vertex.color == color;
        fits.then(|| 1_u8 << is_far.bitmask())
    };
    let missing = |half: &[Vertex; 3]| {
        half.iter().try_fold(0b1111, |bits, vertex| Some(bits & !corner_bit(vertex)?))
    };
    if !matches!((missing(first)?, missing(second)?), (1, 8) | (8, 1) | (2, 4) | (4, 2)) {
        return None;
    }
    let area = Rect { min: nearest_pixel(area.min), max: nearest_pixel(area.max) };
    let size = source.size().round().max(Vec2::ONE).as_u16vec2();
    let at = if source.size() == Vec2::ZERO { source.min } else { source.min.round() }.as_u16vec2();
    // A UI fills its panels from one white pixel, and a plain fill is many times quicker.
    let texel = picture.image.pixel(picture.origin + (at - slot.at).as_uvec2());
    let is_solid = source.size() == Vec2::ZERO && texel == Color::WHITE;
    Some(Quad {
        center: area.center(),
        half: area.size() * 0.5,
        heading: Vec2::X,
        slot: Slot { at, size, ..slot },
        color,
        blend: if is_solid && color.a == 255 { Blend::Replace } else { Blend::Alpha },
        is_solid,
        is_mirrored: false,
        layer: 0,
    })
}
