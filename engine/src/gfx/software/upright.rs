//! Quads that are neither turned nor mirrored.

use glam::{DVec2, IVec2, UVec2};

use super::blend::Brush;
use super::page::Page;
use super::{Pixels, Target, premultiplied};
use crate::Rect;
use crate::gfx::Color;
use crate::gfx::canvas::Quad;

/// Places along a row of texels are counted in such parts of one, so that a step is an addition.
const FRACTION_BITS: u32 = 32;
const ONE_TEXEL: f64 = (1_u64 << FRACTION_BITS) as f64;

impl Target {
    #[inline]
    pub(super) fn paint_upright(&mut self, quad: &Quad, page: &Page) {
        let area = Rect { min: quad.center - quad.half, max: quad.center + quad.half };
        let visible = Pixels::of(area, self.clip);
        if visible.is_empty() {
            return;
        }
        if quad.is_solid {
            self.gathered[..visible.size().x as usize].fill(premultiplied(quad.color));
            self.blend_gathered(visible, Brush { blend: quad.blend, tint: Color::WHITE });
            return;
        }
        let brush = Brush { blend: quad.blend, tint: quad.color };
        if area.size() == quad.slot.size.as_vec2() {
            let hidden = (visible.min.as_vec2() + 0.5 - area.min).as_uvec2();
            // Rounding must not take the rows past the stamp.
            let hidden = hidden.min(quad.slot.size.as_uvec2().saturating_sub(visible.size()));
            self.blend(visible, page.rows_from(quad.slot.at.as_uvec2() + hidden), brush);
        } else {
            self.paint_stretched(quad, visible, page, brush);
        }
    }

    /// Each row of the stamp is stretched once, for all the rows of pixels that show it.
    fn paint_stretched(&mut self, quad: &Quad, visible: Pixels, page: &Page, brush: Brush) {
        let half = quad.half.as_dvec2();
        let per_pixel = quad.slot.size.as_dvec2() / (2.0 * half);
        let from_corner =
            visible.min.as_dvec2() + DVec2::splat(0.5) - quad.center.as_dvec2() + half;
        let first = from_corner * per_pixel;
        let last_texel = quad.slot.size.as_uvec2() - 1;
        let row_at = |y: i32| {
            let row = first.y + f64::from(y - visible.min.y) * per_pixel.y;
            (row as u32).min(last_texel.y)
        };

        let mut top = visible.min.y;
        while top < visible.max.y {
            let row = row_at(top);
            let bottom = (top..visible.max.y).find(|&y| row_at(y) != row).unwrap_or(visible.max.y);
            let start = quad.slot.at.as_uvec2() + UVec2::Y * row;
            let texels = &page.rows_from(start).texels[..=last_texel.x as usize];
            stretch(texels, first.x, per_pixel.x, &mut self.gathered[..visible.size().x as usize]);
            let band = Pixels {
                min: IVec2::new(visible.min.x, top),
                max: IVec2::new(visible.max.x, bottom),
            };
            self.blend_gathered(band, brush);
            top = bottom;
        }
    }
}

/// Fills a row with the texels at `first`, `first + step` and so on.
fn stretch(texels: &[u32], first: f64, step: f64, row: &mut [u32]) {
    let Some(&last) = texels.last() else { return };
    let step = (step * ONE_TEXEL) as u64;
    let mut place = (first * ONE_TEXEL) as u64;
    for texel in row {
        *texel = texels.get((place >> FRACTION_BITS) as usize).copied().unwrap_or(last);
        place = place.wrapping_add(step);
    }
}
