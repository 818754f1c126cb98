//! Turned or mirrored quads, and triangles, one row of pixels at a time.

use glam::{DAffine2, DMat2, DVec2, IVec2, Vec2, Vec4};

use super::blend::{Brush, product};
use super::page::Page;
use super::{Pixels, Target, first_pixel_after, premultiplied};
use crate::gfx::camera::bounds;
use crate::gfx::canvas::{Blend, Quad};
use crate::gfx::{Color, Vertex};

/// Places in a stamp are counted in such parts of a texel, so that a step is an addition.
const FRACTION_BITS: u32 = 32;
const ONE_TEXEL: f64 = (1_u64 << FRACTION_BITS) as f64;

impl Target {
    /// The corners are clockwise from the stamp's top left.
    pub(super) fn paint_slanted(&mut self, quad: &Quad, corners: [Vec2; 4], page: &Page) {
        if quad.is_solid {
            self.fill_convex(corners, premultiplied(quad.color), quad.blend);
            return;
        }
        let [top_left, top_right, bottom_right, bottom_left] = corners;
        let frame = match quad.is_mirrored {
            true => [top_right, top_left, bottom_right],
            false => [top_left, top_right, bottom_left],
        };
        let Some(to_shares) = shares_of(frame) else { return };
        let to_texels = DAffine2::from_scale(quad.slot.size.as_dvec2() * ONE_TEXEL) * to_shares;
        let step = to_texels.matrix2.x_axis;
        let stamp = page.rows_from(quad.slot.at.as_uvec2());
        let last = quad.slot.size.as_uvec2() - 1;
        let whole = |place: i64, last: u32| (place >> FRACTION_BITS).clamp(0, last.into()) as usize;

        let brush = Brush { blend: quad.blend, tint: quad.color };
        self.paint_convex(corners, brush, |middle, row| {
            let start = to_texels.transform_point2(middle);
            let mut x = start.x as i64;
            let mut y = start.y as i64;
            for texel in row {
                *texel = stamp.texels[whole(y, last.y) * stamp.stride + whole(x, last.x)];
                x = x.wrapping_add(step.x as i64);
                y = y.wrapping_add(step.y as i64);
            }
        });
    }

    /// Its vertices have their `uv` in texels of the page.
    pub(super) fn paint_triangle(&mut self, triangle: &[Vertex; 3], page: &Page) {
        let corners = triangle.map(|vertex| vertex.position);
        let [a, b, c] = triangle;
        if [b, c].iter().all(|other| other.uv == a.uv && other.color == a.color) {
            let color = tinted(page.texel(a.uv.as_uvec2()), a.color);
            self.fill_convex(corners, color, Blend::Alpha);
            return;
        }
        let Some(to_shares) = shares_of(corners) else { return };
        let colors = triangle.map(|Vertex { color: Color { r, g, b, a }, .. }| {
            Vec4::from_array([r, g, b, a].map(f32::from))
        });
        let brush = Brush { blend: Blend::Alpha, tint: Color::WHITE };
        self.paint_convex(corners, brush, |middle, row| {
            let mut shares = to_shares.transform_point2(middle);
            for texel in row {
                let Vec2 { x: to_b, y: to_c } = shares.as_vec2();
                let uv = a.uv + (b.uv - a.uv) * to_b + (c.uv - a.uv) * to_c;
                let color =
                    colors[0] + (colors[1] - colors[0]) * to_b + (colors[2] - colors[0]) * to_c;
                let [r, g, b, a] = (color + 0.5).to_array().map(|channel| channel as u8);
                *texel = tinted(page.texel(uv.as_uvec2()), Color { r, g, b, a });
                shares += to_shares.matrix2.x_axis;
            }
        });
    }

    fn fill_convex<const N: usize>(&mut self, corners: [Vec2; N], color: u32, blend: Blend) {
        self.paint_convex(corners, Brush { blend, tint: Color::WHITE }, |_, row| row.fill(color));
    }

    /// Paints the pixels whose middles are in a convex outline. `gather` is given the middle of a
    /// row's first pixel, and fills in the row's texels.
    #[inline]
    fn paint_convex<const N: usize>(
        &mut self,
        corners: [Vec2; N],
        brush: Brush,
        gather: impl Fn(DVec2, &mut [u32]),
    ) {
        let around = Pixels::of(bounds(&corners), self.clip);
        if around.is_empty() {
            return;
        }
        let edges: [Edge; N] =
            std::array::from_fn(|index| Edge::new(corners[index], corners[(index + 1) % N]));
        for y in around.min.y..around.max.y {
            let middle = f64::from(y) + 0.5;
            let mut left = f32::INFINITY;
            let mut right = f32::NEG_INFINITY;
            for x in edges.iter().filter_map(|edge| edge.x_at(middle)) {
                left = left.min(x);
                right = right.max(x);
            }
            let column = |edge| first_pixel_after(edge, around.min.x..around.max.x);
            let row =
                Pixels { min: IVec2::new(column(left), y), max: IVec2::new(column(right), y + 1) };
            if !row.is_empty() {
                gather(row.min.as_dvec2() + 0.5, &mut self.gathered[..row.size().x as usize]);
                self.blend_gathered(row, brush);
            }
        }
    }
}

/// It is measured from its top, so two outlines that share it share no pixel and leave none out.
struct Edge {
    top: DVec2,
    bottom: f64,
    slope: f64,
}

impl Edge {
    fn new(from: Vec2, to: Vec2) -> Self {
        let [top, bottom] = if from.y < to.y { [from, to] } else { [to, from] }.map(DVec2::from);
        Self { top, bottom: bottom.y, slope: (bottom.x - top.x) / (bottom.y - top.y) }
    }

    #[inline]
    fn x_at(&self, y: f64) -> Option<f32> {
        let x = self.top.x + (y - self.top.y) * self.slope;
        (self.top.y <= y && y < self.bottom).then_some(x as f32)
    }
}

/// From a point to its shares of the ways from the first corner to the other two. `None` if the
/// three are in line.
fn shares_of(corners: [Vec2; 3]) -> Option<DAffine2> {
    let [origin, across, down] = corners.map(DVec2::from);
    let ways = DMat2::from_cols(across - origin, down - origin);
    let to_shares = DAffine2::from_mat2_translation(ways, origin).inverse();
    to_shares.is_finite().then_some(to_shares)
}

fn tinted(texel: u32, tint: Color) -> u32 {
    let texel = texel.to_ne_bytes();
    let tint = premultiplied(tint).to_ne_bytes();
    u32::from_ne_bytes(std::array::from_fn(|channel| product(texel[channel], tint[channel])))
}
