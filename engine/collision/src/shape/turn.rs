//! An angle, with its cosine and sine.

use std::f64::consts::{FRAC_PI_2, PI, TAU};

use glam::{DVec2, Vec2};

/// In radians. No `f32` is a quarter turn exactly, so an angle this near to one counts as one.
const QUARTER_TOLERANCE: f64 = 4e-7;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Turn {
    /// From -π to π.
    pub angle: f32,
    /// What (1, 0) turns to.
    axis: Vec2,
}

impl Turn {
    pub(crate) const NONE: Self = Self { angle: 0.0, axis: Vec2::X };

    pub(super) fn new(radians: f64) -> Self {
        // The first two are exact, as `remainder` is, and many times as quick.
        let angle = match radians.abs() {
            ..PI => radians,
            size if size > PI && size < 3.0 * PI => radians - TAU.copysign(radians),
            _ => libm::remainder(radians, TAU),
        };
        let quarters = f64::from((angle / FRAC_PI_2 + 0.5_f64.copysign(angle)) as i32);
        // Small angles are kept, so that many of them still add up.
        if quarters != 0.0 && (angle - quarters * FRAC_PI_2).abs() <= QUARTER_TOLERANCE {
            let axis = match quarters as i32 {
                1 => Vec2::Y,
                -1 => Vec2::NEG_Y,
                _ => Vec2::NEG_X,
            };
            return Self { angle: (quarters * FRAC_PI_2) as f32, axis };
        }
        let is_whole_turn = radians.abs() > FRAC_PI_2 && angle.abs() <= QUARTER_TOLERANCE;
        if angle == 0.0 || is_whole_turn {
            return Self::NONE;
        }
        let angle = angle as f32;
        let (sin, cos) = libm::sincosf(angle);
        Self { angle, axis: Vec2::new(cos, sin) }
    }

    /// What (1, 0) turns to, as a unit vector to the precision of `f64`.
    #[inline]
    pub(crate) fn axis(self) -> DVec2 {
        // Its length is so near to 1 that one step of Newton's method does for the square root.
        let axis = self.axis.as_dvec2();
        axis * (1.5 - 0.5 * axis.length_squared())
    }

    /// The same to the precision of `f32`.
    #[inline]
    pub(crate) fn rough_axis(self) -> Vec2 {
        self.axis
    }

    /// The half size of an upright box after the turn, if it is then upright again.
    pub(super) fn upright(self, half: Vec2) -> Option<Vec2> {
        if self.axis.y == 0.0 {
            Some(half)
        } else if self.axis.x == 0.0 {
            Some(Vec2::new(half.y, half.x))
        } else {
            None
        }
    }
}
