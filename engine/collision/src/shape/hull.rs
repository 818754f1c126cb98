//! The corners of a polygon, or the ends of a segment or a capsule.

use std::fmt;
use std::ops::Deref;

use glam::{DVec2, Vec2};

use super::Shape;
use super::envelope::MAX_HALF;

/// Up to eight points, held inline. It works as a slice: see [`Shape::corners`].
#[derive(Clone, Copy, PartialEq)]
pub struct Corners {
    /// Those past the count repeat the first.
    points: [Vec2; Shape::MAX_CORNERS],
    count: u8,
}

impl Corners {
    pub(super) const NONE: Self = Self { points: [Vec2::ZERO; Shape::MAX_CORNERS], count: 0 };

    pub(super) fn push(&mut self, point: Vec2) {
        if self.count == 0 {
            self.points.fill(point);
        }
        self.points[usize::from(self.count)] = point;
        self.count += 1;
    }

    /// Unlike the slice's length, it needs no check.
    #[inline]
    pub(crate) fn count(&self) -> usize {
        usize::from(self.count)
    }

    /// All of them, and then the first again until there are eight.
    #[inline]
    pub(crate) fn padded(&self) -> &[Vec2; Shape::MAX_CORNERS] {
        &self.points
    }
}

impl Deref for Corners {
    type Target = [Vec2];

    #[inline]
    fn deref(&self) -> &[Vec2] {
        &self.points[..usize::from(self.count)]
    }
}

impl IntoIterator for Corners {
    type Item = Vec2;
    type IntoIter = std::iter::Take<std::array::IntoIter<Vec2, { Shape::MAX_CORNERS }>>;

    fn into_iter(self) -> Self::IntoIter {
        self.points.into_iter().take(usize::from(self.count))
    }
}

impl fmt::Debug for Corners {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.deref().fmt(formatter)
    }
}

/// The points within `radius` of a segment or a convex polygon.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Hull {
    /// As they were given, clockwise on the screen. Measured from the pivot they would be rounded,
    /// and shapes that share a corner would no longer meet there.
    pub corners: Corners,
    /// The middle of the box around the corners.
    pub pivot: Vec2,
    pub radius: f32,
}

impl Hull {
    pub(super) fn capsule(a: Vec2, b: Vec2, radius: f32) -> Self {
        let mut ends = Corners::NONE;
        ends.push(a);
        ends.push(b);
        let radius = if radius.is_finite() { radius.abs().min(MAX_HALF) } else { f32::NAN };
        Self::new(ends, radius)
    }

    pub(super) fn polygon(points: &[Vec2]) -> Option<Self> {
        if points.len() > Shape::MAX_CORNERS || !points.iter().all(|point| point.is_finite()) {
            return None;
        }
        let mut distinct = Corners::NONE;
        for (index, &point) in points.iter().enumerate() {
            if point == points[(index + 1) % points.len()] {
                continue;
            }
            if distinct.contains(&point) {
                return None;
            }
            distinct.push(point);
        }

        // It is convex if all its points are on one side of every edge, and always the same side.
        let count = distinct.len();
        let mut is_clockwise = false;
        let mut is_anticlockwise = false;
        let mut corners = Corners::NONE;
        for (index, &point) in distinct.iter().enumerate() {
            let before = distinct[(index + count - 1) % count];
            for &other in distinct.iter() {
                let side = bend(before, point, other);
                is_clockwise |= side > 0.0;
                is_anticlockwise |= side < 0.0;
            }
            if bend(before, point, distinct[(index + 1) % count]) != 0.0 {
                corners.push(point);
            }
        }
        if is_clockwise == is_anticlockwise || corners.len() < 3 {
            return None;
        }
        if is_anticlockwise {
            corners.points[1..usize::from(corners.count)].reverse();
        }
        Some(Self::new(corners, 0.0))
    }

    fn new(corners: Corners, radius: f32) -> Self {
        let (min, max) = extremes(&corners);
        Self { corners, pivot: ((min + max) * 0.5).as_vec2(), radius }
    }

    pub(super) fn size(&self) -> Vec2 {
        let (min, max) = extremes(&self.corners);
        (max - min + 2.0 * f64::from(self.radius)).as_vec2()
    }

    pub(super) fn is_finite(&self) -> bool {
        self.radius.is_finite() && self.corners.iter().all(|corner| corner.is_finite())
    }
}

fn extremes(points: &[Vec2]) -> (DVec2, DVec2) {
    let min = points.iter().copied().fold(Vec2::INFINITY, Vec2::min);
    let max = points.iter().copied().fold(Vec2::NEG_INFINITY, Vec2::max);
    (min.as_dvec2(), max.as_dvec2())
}

/// Positive if the way from `a` by `b` to `c` turns clockwise on the screen, and 0 if it is straight.
pub(crate) fn bend(a: Vec2, b: Vec2, c: Vec2) -> f64 {
    (b.as_dvec2() - a.as_dvec2()).perp_dot(c.as_dvec2() - b.as_dvec2())
}
