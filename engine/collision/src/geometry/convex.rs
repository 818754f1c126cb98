//! Any shape in one form: a convex polygon, a segment or a point, with a curve swept around it.

use glam::DVec2;

use super::area::Area;
use super::curve::{Curve, Oval};
use crate::Shape;
use crate::shape::{Detail, Figure, Fill};

/// An edge lies along a tangent if its ends are level to within this share of its length, which
/// covers the rounding of an angle to `f32`.
const FLUSH: f64 = 1e-6;

/// The radius that a thin shape is given, in slops. Less a slop, something of it is left.
const THIN_RADIUS: f64 = 1.5;

/// Up to `N` corners, clockwise on the screen. There is one at least, and none repeats the last.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Ring<const N: usize> {
    points: [DVec2; N],
    count: usize,
}

impl<const N: usize> Ring<N> {
    #[inline]
    pub(super) fn starting_at(first: DVec2) -> Self {
        Self { points: [first; N], count: 1 }
    }

    #[inline]
    pub(super) fn push(&mut self, point: DVec2) {
        if point != self.points[self.count - 1] && point != self.points[0] {
            self.points[self.count] = point;
            self.count += 1;
        }
    }

    #[inline]
    pub(super) fn points(&self) -> &[DVec2] {
        &self.points[..self.count]
    }

    /// The start and the end of each edge. A segment has two edges, and a point has none.
    #[inline]
    pub(super) fn edges(&self) -> impl Iterator<Item = (DVec2, DVec2)> {
        let points = if self.count > 1 { self.points() } else { &[] };
        let mut last = self.points[self.count - 1];
        points.iter().map(move |&end| (std::mem::replace(&mut last, end), end))
    }

    /// The corner that is furthest along a direction.
    #[inline]
    pub(super) fn support(&self, direction: DVec2) -> DVec2 {
        let mut best = self.points[0];
        for &point in &self.points()[1..] {
            if point.dot(direction) > best.dot(direction) {
                best = point;
            }
        }
        best
    }
}

/// The outward normal of an edge of a [`Ring`], as long as the edge.
#[inline]
pub(super) fn outwards(start: DVec2, end: DVec2) -> DVec2 {
    (start - end).perp()
}

/// A shape, measured from the centre of its body.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Convex {
    pub(super) core: Ring<{ Shape::MAX_CORNERS }>,
    pub(super) curve: Curve,
}

impl Convex {
    #[inline]
    pub(crate) fn of(shape: &Shape) -> Self {
        match &shape.detail {
            Some(detail) => Self::detailed(detail),
            None => Self::boxed(shape.envelope.fill, shape.envelope.half.as_dvec2(), DVec2::X),
        }
    }

    #[inline]
    pub(crate) fn detailed(detail: &Detail) -> Self {
        let axis = detail.turn.axis();
        match &detail.figure {
            Figure::Upright { fill, half } => Self::boxed(*fill, half.as_dvec2(), axis),
            Figure::Hull(hull) => {
                let pivot = hull.pivot.as_dvec2();
                let mut core = Ring::starting_at(axis.rotate(hull.corners[0].as_dvec2() - pivot));
                for corner in &hull.corners[1..] {
                    core.push(axis.rotate(corner.as_dvec2() - pivot));
                }
                Self { core, curve: Curve::Circle(f64::from(hull.radius)) }
            }
        }
    }

    #[inline]
    fn boxed(fill: Fill, half: DVec2, axis: DVec2) -> Self {
        let curve = match fill {
            Fill::Circle => Curve::Circle(half.x),
            Fill::Ellipse => Curve::Oval(Oval { radii: half, axis }),
            Fill::Rect | Fill::Other => {
                let [first, others @ ..] = Self::rect_corners(half);
                let mut core = Ring::starting_at(axis.rotate(first));
                for corner in others {
                    core.push(axis.rotate(corner));
                }
                return Self { core, curve: Curve::NONE };
            }
        };
        Self { core: Ring::starting_at(DVec2::ZERO), curve }
    }

    /// Clockwise from the top left.
    #[inline]
    pub(crate) fn rect_corners(half: DVec2) -> [DVec2; 4] {
        [-half, DVec2::new(half.x, -half.y), half, DVec2::new(-half.x, half.y)]
    }

    /// Moved by `shift`, and then turned about the origin so that (1, 0) goes to `axis`.
    pub(crate) fn placed(&self, shift: DVec2, axis: DVec2) -> Self {
        let corners = self.core.points();
        let mut core = Ring::starting_at(axis.rotate(corners[0] + shift));
        for &corner in &corners[1..] {
            core.push(axis.rotate(corner + shift));
        }
        let curve = match self.curve {
            Curve::Oval(oval) => Curve::Oval(Oval { axis: axis.rotate(oval.axis), ..oval }),
            curve => curve,
        };
        Self { core, curve }
    }

    /// Made thicker than `slop` on each side, unless it already is. A thinner shape would pass for a
    /// graze through a segment, or down the seam between two parts.
    pub(super) fn thickened(mut self, slop: f64) -> Self {
        let least = THIN_RADIUS * slop;
        match &mut self.curve {
            Curve::Circle(radius) if *radius < least => {
                let first = self.core.points()[0];
                let mut area = 0.0;
                let mut perimeter = 0.0;
                for (start, end) in self.core.edges() {
                    area += 0.5 * (start - first).perp_dot(end - first);
                    perimeter += (end - start).abs().element_sum();
                }
                // A circle whose radius is the area over the perimeter fits in any convex outline.
                if area <= least * perimeter {
                    *radius = least;
                }
            }
            Curve::Oval(oval) => oval.radii = oval.radii.max(DVec2::splat(least)),
            _ => {}
        }
        self
    }

    /// The smallest upright box around it.
    pub(crate) fn area(&self) -> Area {
        let margin = DVec2::new(self.curve.reach(DVec2::X), self.curve.reach(DVec2::Y));
        Area::around(self.core.points()).grown(margin)
    }

    /// Where two shapes with these centres touch, given the unit normal from `b` towards `a`.
    pub(crate) fn contact_point(
        a: &Self,
        a_center: DVec2,
        b: &Self,
        b_center: DVec2,
        normal: DVec2,
    ) -> DVec2 {
        let tangent = normal.perp();
        let a_face = a.face(a_center, -normal, tangent);
        let b_face = b.face(b_center, normal, tangent);
        let low = a_face.low.max(b_face.low);
        let high = a_face.high.min(b_face.high);
        let height = (a_face.point + b_face.point).dot(normal);
        (normal * height + tangent * (low + high)) * 0.5
    }

    fn face(&self, center: DVec2, normal: DVec2, tangent: DVec2) -> Face {
        let corner = self.core.support(normal);
        let point = center + corner + self.curve.support(normal);
        let middle = point.dot(tangent);
        let mut face = Face { point, low: middle, high: middle };
        for &other in self.core.points() {
            let aside = (other - corner).dot(tangent);
            if (corner - other).dot(normal) <= FLUSH * aside.abs() {
                face.low = face.low.min(middle + aside);
                face.high = face.high.max(middle + aside);
            }
        }
        face
    }
}

/// The part of a shape that is furthest along a normal: one point, or a straight edge.
struct Face {
    point: DVec2,
    /// From where to where it runs along the tangent.
    low: f64,
    high: f64,
}
