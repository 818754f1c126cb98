//! Which pixels a sprite covers.

use glam::{UVec2, Vec2, Vec2Swizzles, vec2};

use super::canvas::nearest_pixel;
use super::picture::Edges;
use super::{Camera, Sprite};
use crate::Rect;

/// A heading counts as along an axis if it is less than this many radians off.
const AXIS_TOLERANCE: f32 = 1e-5;

/// Edges are moved by this part of a pixel before they are rounded. They often lie exactly between
/// two pixels, where rounding errors would send two neighbours' edges different ways.
const EDGE_BIAS: f32 = 0.013;

/// A size that exceeds a whole number of pixels by less than this is not rounded up.
const SIZE_TOLERANCE: f32 = 0.01;

/// Where a sprite goes on the canvas, in pixels.
#[derive(Clone, Copy)]
pub(super) struct Placement {
    pub center: Vec2,
    /// Along its own axes.
    pub size: Vec2,
    pub heading: Vec2,
}

impl Placement {
    #[inline]
    pub(super) fn shows_in(&self, clip: Rect) -> bool {
        let size = self.size;
        let has_area = size.min_element() > 0.0 && size.element_sum().is_finite();
        let reach = if self.heading == Vec2::X { size } else { Vec2::splat(size.element_sum()) };
        has_area && Rect::centered(self.center, reach).touches(clip)
    }

    /// Moves a sprite that is not slanted onto whole pixels, where it is sharp and a software renderer
    /// can copy it.
    #[inline(always)]
    pub(super) fn on_whole_pixels(self, sprite: &Sprite, camera: Camera, is_hard: bool) -> Self {
        let edges = if is_hard { sprite.edges().max(Edges::Touched) } else { sprite.edges() };
        let Some(heading) = nearest_axis(self.heading) else { return self };
        let turned = |size: Vec2| if heading.x == 0.0 { size.yx() } else { size };
        if edges == Edges::Clear {
            let size = rounded(self.size).as_vec2();
            let corner = nearest_pixel(self.center - turned(size) * 0.5);
            return Self { center: corner + turned(size) * 0.5, size, heading };
        }

        if is_hard && self.size.abs_diff_eq(rounded(self.size).as_vec2(), SIZE_TOLERANCE) {
            // Pixel art must keep its size, or one of its pixels would be uneven. It is placed by its
            // centre, which a camera that follows it keeps on one pixel.
            let size = nearest_pixel(turned(self.size));
            let corner = nearest_edge(self.center) - nearest_pixel(size * 0.5);
            return Self { center: corner + size * 0.5, size: turned(size), heading };
        }

        let area = if camera.is_turned() {
            Rect::centered(self.center, turned(self.size))
        } else {
            // The edges are found in the world, where those of neighbours are the very same numbers.
            let world_size = turned(sprite.size.abs() * sprite.scale_factors());
            camera.area_to_canvas(Rect::centered(sprite.center, world_size))
        };
        let corner = nearest_edge(area.min);
        let size = if edges == Edges::Filled {
            (nearest_edge(area.max) - corner).max(Vec2::ONE)
        } else {
            turned(rounded_up(self.size).as_vec2())
        };
        Self { center: corner + size * 0.5, size: turned(size), heading }
    }
}

/// The corner of a pixel that a sprite's corner goes to.
#[inline]
pub(super) fn nearest_edge(corner: Vec2) -> Vec2 {
    nearest_pixel(corner + EDGE_BIAS)
}

/// The direction along an axis that a heading is all but equal to, if there is one.
#[inline]
pub(super) fn nearest_axis(heading: Vec2) -> Option<Vec2> {
    if heading.y.abs() < AXIS_TOLERANCE {
        Some(vec2(heading.x.signum(), 0.0))
    } else if heading.x.abs() < AXIS_TOLERANCE {
        Some(vec2(0.0, heading.y.signum()))
    } else {
        None
    }
}

/// The nearest size in whole pixels, and at least one.
#[inline]
pub(super) fn rounded(size: Vec2) -> UVec2 {
    (size + 0.5).as_uvec2().max(UVec2::ONE)
}

#[inline]
pub(super) fn rounded_up(size: Vec2) -> UVec2 {
    (size + (1.0 - SIZE_TOLERANCE)).as_uvec2().max(UVec2::ONE)
}
