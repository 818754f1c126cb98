//! Textured triangles, for a UI library that makes its own.

use glam::{BVec2, Vec2};

use super::atlas::Slot;
use super::canvas::{Blend, Command, Quad, nearest_pixel};
use super::orientation::Orientation;
use super::resample::{Filter, resample};
use super::stamp::{Motif, Stamp};
use super::{Camera, Canvas, Color, Picture};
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

type Triangle = [Vertex; 3];

/// A corner of a rectangle: whether it is at the right, and whether it is at the bottom.
type Corner = BVec2;

const CORNERS: [Corner; 4] = [
    BVec2::new(false, false),
    BVec2::new(true, false),
    BVec2::new(false, true),
    BVec2::new(true, true),
];

impl Canvas {
    /// Draws triangles, each of three `indices` into `vertices`, over all that came before.
    /// A triangle with an index out of range is left out.
    pub fn mesh(&mut self, picture: &Picture, vertices: &[Vertex], indices: &[u32]) {
        let slot = self.unscaled_slot(picture);
        let camera = self.camera;
        let corner = |index: u32| on_canvas(*vertices.get(index as usize)?, camera, slot);
        let triangle = |&[a, b, c]: &[u32; 3]| Some([corner(a)?, corner(b)?, corner(c)?]);
        let (index_triples, _) = indices.as_chunks();
        let mut triangles = index_triples.iter().filter_map(triangle).peekable();

        self.end_pass();
        while let Some(first) = triangles.next() {
            // In software a rectangle is far quicker than its two triangles.
            if !self.scales_smoothly
                && let Some(second) = triangles.peek()
                && let Some(rectangle) = Rectangle::from_halves(&first, second)
            {
                self.quads.push(rectangle.to_quad(slot, picture));
                triangles.next();
            } else {
                self.push_triangle(first, slot.page);
            }
        }
        self.end_pass();
    }

    /// The picture's first frame, at its own size in pixels.
    fn unscaled_slot(&mut self, picture: &Picture) -> Slot {
        let size = picture.pixels;
        let border = (picture.border * picture.density).round() as u16;
        let filter = Filter::Linear;
        let orientation = Orientation::default();
        let motif =
            Motif::Picture { id: picture.id, frame: 0, border, orientation, filter, finish: None };
        let make = || (resample(picture, 0, size, border.into(), filter), Vec2::ZERO);
        self.atlas.slot(Stamp { motif, size }, make)
    }

    fn push_triangle(&mut self, triangle: Triangle, page: u16) {
        self.end_pass();
        let start = self.vertices.len();
        self.vertices.extend(triangle);
        let end = self.vertices.len();
        if let Some(Command::Triangles { page: last_page, vertices }) = self.commands.last_mut()
            && *last_page == page
        {
            vertices.end = end;
        } else {
            self.commands.push(Command::Triangles { page, vertices: start..end });
        }
    }
}

/// The vertex with its position in pixels of the canvas, and its `uv` in pixels of the slot's page.
/// `None` if its position is not finite.
fn on_canvas(vertex: Vertex, camera: Camera, slot: Slot) -> Option<Vertex> {
    let position = camera.to_canvas(vertex.position);
    if !position.is_finite() {
        return None;
    }
    let uv = slot.at.as_vec2() + vertex.uv.clamp(Vec2::ZERO, Vec2::ONE) * slot.size.as_vec2();
    Some(Vertex { position, uv, color: vertex.color })
}

/// An upright rectangle of one colour.
struct Rectangle {
    /// In pixels of the canvas.
    area: Rect,
    /// In pixels of the atlas's page.
    source: Rect,
    color: Color,
}

impl Rectangle {
    /// The rectangle that two triangles are the halves of, if there is one.
    fn from_halves(first: &Triangle, second: &Triangle) -> Option<Self> {
        let dot = |point: Vec2| Rect { min: point, max: point };
        let Vertex { position, uv, color } = first[0];
        let mut bounds = Self { area: dot(position), source: dot(uv), color };
        for vertex in first.iter().chain(second) {
            bounds.area = bounds.area.union(dot(vertex.position));
            bounds.source = bounds.source.union(dot(vertex.uv));
        }
        // Two halves leave out opposite corners.
        if bounds.corner_left_out(first)? == !bounds.corner_left_out(second)? {
            Some(bounds)
        } else {
            None
        }
    }

    /// The fourth corner, if the triangle's vertices are the other three.
    fn corner_left_out(&self, triangle: &Triangle) -> Option<Corner> {
        let a = self.corner_at(&triangle[0])?;
        let b = self.corner_at(&triangle[1])?;
        let c = self.corner_at(&triangle[2])?;
        if a == b || b == c || c == a {
            return None;
        }
        CORNERS.into_iter().find(|corner| ![a, b, c].contains(corner))
    }

    /// The corner that has the vertex's position, `uv` and colour, if one does.
    fn corner_at(&self, vertex: &Vertex) -> Option<Corner> {
        let corner = vertex.position.cmpeq(self.area.max);
        let position = Vec2::select(corner, self.area.max, self.area.min);
        let uv = Vec2::select(corner, self.source.max, self.source.min);
        if *vertex == (Vertex { position, uv, color: self.color }) { Some(corner) } else { None }
    }

    fn to_quad(&self, slot: Slot, picture: &Picture) -> Quad {
        let area = Rect { min: nearest_pixel(self.area.min), max: nearest_pixel(self.area.max) };
        let is_one_texel = self.source.size() == Vec2::ZERO;
        let source_corner = if is_one_texel { self.source.min } else { self.source.min.round() };
        let at = source_corner.as_u16vec2();
        let size = self.source.size().round().max(Vec2::ONE).as_u16vec2();
        // A UI fills its panels from one white pixel, and a plain fill is many times quicker.
        let texel = picture.image.pixel(picture.origin + (at - slot.at).as_uvec2());
        let is_solid = is_one_texel && texel == Color::WHITE;
        Quad {
            center: area.center(),
            half: area.size() * 0.5,
            heading: Vec2::X,
            corners: None,
            slot: Slot { at, size, ..slot },
            color: self.color,
            blend: if is_solid && self.color.a == 255 { Blend::Replace } else { Blend::Alpha },
            is_solid,
            is_mirrored: false,
            layer: 0,
        }
    }
}
