//! The outlines that can collide.

mod envelope;
mod hull;
mod turn;

use std::fmt;

use glam::Vec2;

pub(crate) use envelope::{Envelope, Fill};
pub use hull::Corners;
use hull::Hull;
#[cfg(feature = "outline")]
pub(crate) use hull::bend;
pub(crate) use turn::Turn;

use crate::Rect;
use crate::geometry::{Area, Convex};

/// The outlines that a [`Shape`] can have, at any angle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ShapeKind {
    /// A rectangle. A circle or an ellipse with no width or no height is one: a line or a point.
    Rect,
    /// A circle. An ellipse as wide as it is high is one.
    Circle,
    /// An ellipse.
    Ellipse,
    /// A straight line between two ends. A capsule with no radius is one.
    Segment,
    /// The points within a radius of a segment.
    Capsule,
    /// A convex polygon.
    Polygon,
}

/// A convex outline with its inside: a rectangle, circle, ellipse, segment, capsule or polygon.
///
/// ```
/// use tama_collision::{Shape, overlaps, vec2};
///
/// let ramp = Shape::polygon(&[vec2(0.0, 40.0), vec2(80.0, 40.0), vec2(80.0, 0.0)]).unwrap();
/// let plank = Shape::rect(vec2(20.0, 10.0), vec2(60.0, 4.0));
/// assert!(!overlaps(&plank, &ramp));
/// assert!(overlaps(&plank.rotated(45_f32.to_radians()), &ramp));
/// ```
#[derive(Clone, Copy, PartialEq)]
pub struct Shape {
    pub(crate) envelope: Envelope,
    /// `None` for a rectangle, circle or ellipse that has not been turned.
    pub(crate) detail: Option<Detail>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Detail {
    pub figure: Figure,
    pub turn: Turn,
}

/// A shape before it is turned, wherever it is.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Figure {
    Upright { fill: Fill, half: Vec2 },
    Hull(Hull),
}

impl Shape {
    /// The most corners that a polygon can have.
    pub const MAX_CORNERS: usize = 8;

    /// A rectangle of this full width and height.
    #[inline]
    pub fn rect(center: Vec2, size: Vec2) -> Self {
        Self::upright(Envelope::new(Fill::Rect, center, size * 0.5))
    }

    /// A circle.
    #[inline]
    pub fn circle(center: Vec2, radius: f32) -> Self {
        Self::upright(Envelope::new(Fill::Circle, center, Vec2::splat(radius)))
    }

    /// The ellipse inscribed in a rectangle of this full width and height.
    #[inline]
    pub fn ellipse(center: Vec2, size: Vec2) -> Self {
        let fill = if size.x.abs() == size.y.abs() { Fill::Circle } else { Fill::Ellipse };
        Self::upright(Envelope::new(fill, center, size * 0.5))
    }

    /// The straight line between two points. It has no thickness, and is hit from either side.
    pub fn segment(a: Vec2, b: Vec2) -> Self {
        Self::capsule(a, b, 0.0)
    }

    /// The points within `radius` of the segment from `a` to `b`.
    pub fn capsule(a: Vec2, b: Vec2, radius: f32) -> Self {
        Self::hull(Hull::capsule(a, b, radius))
    }

    /// The convex polygon with these corners, which may go round either way.
    ///
    /// `None` if there are fewer than 3 or more than 8, or if the outline is concave, crosses
    /// itself, has no area or is not finite. A point that repeats the one before it, or lies on a
    /// straight edge, is left out. For any other polygon there is [`Compound`](crate::Compound).
    pub fn polygon(points: &[Vec2]) -> Option<Self> {
        Hull::polygon(points).map(Self::hull)
    }

    /// The same shape, turned further about its centre. (1, 0) turns to (cos, sin), which is
    /// clockwise on the screen. Quarter turns are exact.
    #[must_use]
    pub fn rotated(self, radians: f32) -> Self {
        let turn = Turn::new(f64::from(self.angle()) + f64::from(radians));
        Self::new(self.center(), self.figure(), turn)
    }

    /// The same shape, turned to this [`angle`](Self::angle) from whichever it has.
    #[must_use]
    pub fn with_angle(self, radians: f32) -> Self {
        Self::new(self.center(), self.figure(), Turn::new(f64::from(radians)))
    }

    /// The same shape with another centre.
    #[inline]
    #[must_use]
    pub fn at(mut self, center: Vec2) -> Self {
        self.envelope.center = center;
        self
    }

    /// Which outline it has.
    #[inline]
    pub fn kind(&self) -> ShapeKind {
        let fill = match &self.detail {
            None => self.envelope.fill,
            Some(Detail { figure: Figure::Upright { fill, .. }, .. }) => *fill,
            Some(Detail { figure: Figure::Hull(hull), .. }) => {
                return match hull.corners.len() {
                    2 if hull.radius > 0.0 => ShapeKind::Capsule,
                    2 => ShapeKind::Segment,
                    _ => ShapeKind::Polygon,
                };
            }
        };
        match fill {
            Fill::Rect | Fill::Other => ShapeKind::Rect,
            Fill::Circle => ShapeKind::Circle,
            Fill::Ellipse => ShapeKind::Ellipse,
        }
    }

    /// The point that it turns about: the middle of its [`bounds`](Self::bounds) before any turn.
    #[inline]
    pub fn center(&self) -> Vec2 {
        self.envelope.center
    }

    /// Its full width and height before any turn.
    #[inline]
    pub fn size(&self) -> Vec2 {
        match &self.detail {
            None => self.envelope.half * 2.0,
            Some(Detail { figure: Figure::Upright { half, .. }, .. }) => *half * 2.0,
            Some(Detail { figure: Figure::Hull(hull), .. }) => hull.size(),
        }
    }

    /// How far it has been turned since it was made, in radians from -π to π.
    #[inline]
    pub fn angle(&self) -> f32 {
        self.turn().angle
    }

    /// The unit vector at its [`angle`](Self::angle): what (1, 0) has turned to.
    #[inline]
    pub fn direction(&self) -> Vec2 {
        self.turn().axis().as_vec2()
    }

    /// The radius of a circle or a capsule, and 0 for any other shape.
    pub fn radius(&self) -> f32 {
        match self.figure() {
            Figure::Upright { fill: Fill::Circle, half } => half.x,
            Figure::Upright { .. } => 0.0,
            Figure::Hull(hull) => hull.radius,
        }
    }

    /// Where the corners of a rectangle or a polygon are now, clockwise on the screen, or the two
    /// ends of a segment or a capsule. A circle or an ellipse has none.
    ///
    /// ```
    /// # use tama_collision::{Shape, vec2};
    /// let hand = Shape::segment(vec2(0.0, 0.0), vec2(8.0, 0.0)).rotated(90_f32.to_radians());
    /// assert_eq!(*hand.corners(), [vec2(4.0, -4.0), vec2(4.0, 4.0)]);
    /// ```
    pub fn corners(&self) -> Corners {
        let center = self.center().as_dvec2();
        let axis = self.turn().axis();
        let mut corners = Corners::NONE;
        let mut add = |from_center| corners.push((center + axis.rotate(from_center)).as_vec2());
        match self.figure() {
            Figure::Upright { fill: Fill::Rect, half } => {
                for corner in Convex::rect_corners(half.as_dvec2()) {
                    add(corner);
                }
            }
            Figure::Upright { .. } => {}
            Figure::Hull(hull) => {
                for corner in hull.corners {
                    add(corner.as_dvec2() - hull.pivot.as_dvec2());
                }
            }
        }
        corners
    }

    /// The smallest upright rectangle around it.
    #[inline]
    pub fn bounds(&self) -> Rect {
        if self.envelope.is_upright() { self.envelope.bounds() } else { self.turned_bounds() }
    }

    /// Whether the point is inside it or on its boundary.
    #[inline]
    pub fn contains(&self, point: Vec2) -> bool {
        crate::overlaps(&Self::point(point), self)
    }

    #[inline]
    pub(crate) fn point(center: Vec2) -> Self {
        Self::upright(Envelope::point(center))
    }

    #[inline]
    pub(crate) fn upright(envelope: Envelope) -> Self {
        Self { envelope, detail: None }
    }

    #[inline]
    pub(crate) fn turn(&self) -> Turn {
        self.detail.as_ref().map_or(Turn::NONE, |detail| detail.turn)
    }

    fn hull(hull: Hull) -> Self {
        Self::new(hull.pivot, Figure::Hull(hull), Turn::NONE)
    }

    #[inline]
    fn new(center: Vec2, figure: Figure, turn: Turn) -> Self {
        let detail = Detail { figure, turn };
        let is_finite = match &figure {
            Figure::Upright { half, .. } => half.is_finite(),
            Figure::Hull(hull) => hull.is_finite(),
        };
        if !is_finite || turn.angle.is_nan() {
            let envelope = Envelope::new(Fill::Rect, center, Vec2::NAN);
            return Self { envelope, detail: Some(detail) };
        }
        if let Figure::Upright { fill, half } = figure {
            let turned = if fill == Fill::Circle { Some(half) } else { turn.upright(half) };
            if let Some(half) = turned {
                let detail = (turn != Turn::NONE).then_some(detail);
                return Self { envelope: Envelope { center, half, fill }, detail };
            }
        }
        let half = match figure {
            Figure::Upright { fill: Fill::Rect, half } => Area::of_turned_rect(half, turn).reach(),
            _ => Convex::detailed(&detail).area().reach(),
        };
        Self { envelope: Envelope { center, half, fill: Fill::Other }, detail: Some(detail) }
    }

    fn figure(&self) -> Figure {
        match self.detail {
            Some(detail) => detail.figure,
            None => Figure::Upright { fill: self.envelope.fill, half: self.envelope.half },
        }
    }

    fn turned_bounds(&self) -> Rect {
        let center = self.center().as_dvec2();
        let area = match &self.detail {
            Some(Detail { figure: Figure::Upright { fill: Fill::Rect, half }, turn }) => {
                Area::of_turned_rect(*half, *turn)
            }
            _ => Convex::of(self).area(),
        };
        Rect { min: (center + area.min).as_vec2(), max: (center + area.max).as_vec2() }
    }
}

/// State hashes are made from this text.
impl fmt::Debug for Shape {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut text = formatter.debug_struct("Shape");
        text.field("center", &self.center());
        match self.figure() {
            Figure::Upright { half, .. } => text.field("half", &half),
            Figure::Hull(hull) => {
                text.field("corners", &self.corners()).field("radius", &hull.radius)
            }
        };
        text.field("kind", &self.kind());
        if self.angle() != 0.0 {
            text.field("angle", &self.angle());
        }
        text.finish()
    }
}
