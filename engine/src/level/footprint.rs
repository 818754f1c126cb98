//! The area that a piece covers: its rectangle or its outline, turned by its angle.

use glam::{DVec2, Vec2, vec2};

use super::kind::ANGLE;
use super::outline::to_compound;
use super::{Piece, Property, PropertyType, Value};
use crate::collision::{Compound, Shape};
use crate::math::Rect;

impl Piece {
    /// The key that [`Kind::turnable`](super::Kind::turnable) adds, in degrees: for
    /// [`put`](Self::put) and [`get`](Self::get).
    pub const ANGLE: Property<f32> = ANGLE;

    /// How far it is turned clockwise, in radians. It is 0 unless its kind is
    /// [turnable](super::Kind::turnable).
    pub fn angle(&self) -> f32 {
        if !self.kind().is_turnable() {
            return 0.0;
        }
        self.values.find(ANGLE.name()).map_or(0.0, f32::from_value).to_radians()
    }

    /// Its rectangle, or the one around its outline, turned by its angle.
    pub fn shape(&self) -> Shape {
        let Some(offsets) = self.own_outline() else {
            let upright = Shape::rect(self.center(), self.size());
            return if self.angle() == 0.0 { upright } else { upright.rotated(self.angle()) };
        };
        let around = rect_around(offsets.iter().map(|offset| offset.as_vec2()));
        let center = self.center() + Vec2::from_angle(self.angle()).rotate(around.center());
        Shape::rect(center, around.size()).rotated(self.angle())
    }

    /// Its [outline](super::Property::outline) cut into convex parts, if it has one. It is in place
    /// on a body that has the piece's [`shape`](Self::shape).
    pub fn compound(&self) -> Option<Compound> {
        to_compound(self.own_outline()?).ok()
    }

    /// The corners of its [outline](super::Property::outline), or else of its rectangle, where they
    /// are in the level.
    pub fn corners(&self) -> Vec<Vec2> {
        let half = self.size() / 2.0;
        let mut corners = match self.own_outline() {
            Some(offsets) => offsets.iter().map(|offset| offset.as_vec2()).collect(),
            None => vec![-half, vec2(half.x, -half.y), half, vec2(-half.x, half.y)],
        };
        let turn = Vec2::from_angle(self.angle());
        for corner in &mut corners {
            *corner = self.center() + turn.rotate(*corner);
        }
        corners
    }

    /// Whether it has an outline in place of its rectangle.
    pub fn has_outline(&self) -> bool {
        self.own_outline().is_some()
    }

    /// The smallest upright rectangle around it.
    #[inline]
    pub fn bounds(&self) -> Rect {
        if self.values.is_empty() {
            return Rect::centered(self.center(), self.kind().size());
        }
        self.bounds_by_its_values()
    }

    fn bounds_by_its_values(&self) -> Rect {
        if !self.has_outline() && self.angle() == 0.0 {
            return Rect::centered(self.center(), self.size());
        }
        if self.has_outline() {
            rect_around(self.corners().into_iter())
        } else {
            self.shape().bounds()
        }
    }

    fn own_outline(&self) -> Option<&[DVec2]> {
        match self.values.find(self.kind().outline_key()?)? {
            Value::Path(offsets) => Some(offsets),
            _ => None,
        }
    }
}

fn rect_around(points: impl Iterator<Item = Vec2>) -> Rect {
    points.map(|point| Rect { min: point, max: point }).reduce(Rect::union).unwrap_or_default()
}
