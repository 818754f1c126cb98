//! The questions about two shapes, for compounds as well.

use glam::{DVec2, Vec2};

use crate::geometry::{Area, Convex, Pairing, Start, are_upright, convex_hit, upright_hit};
use crate::shape::Envelope;
use crate::{Compound, Hit, Penetration, Rect, Shape};

/// What a body collides by: its shape, or a [`Compound`] with the centre and the angle of that.
///
/// It comes from [`Compound::placed`], [`Space::collider`](crate::Space::collider) or a [`Shape`].
/// Its methods are the crate's functions on two shapes, with a compound as one solid.
#[derive(Clone, Copy, Debug)]
pub struct Collider<'a> {
    shape: Shape,
    compound: Option<&'a Compound>,
}

impl From<Shape> for Collider<'_> {
    #[inline]
    fn from(shape: Shape) -> Self {
        Self { shape, compound: None }
    }
}

impl<'a> Collider<'a> {
    /// That of a body with this shape, and perhaps a compound.
    #[inline]
    pub fn new(shape: Shape, compound: Option<&'a Compound>) -> Self {
        Self { shape, compound }
    }

    /// The same with another centre.
    #[inline]
    #[must_use]
    pub fn at(self, center: Vec2) -> Self {
        Self { shape: self.shape.at(center), ..self }
    }

    /// Its compound, if it is one.
    #[inline]
    pub fn compound(&self) -> Option<&'a Compound> {
        self.compound
    }

    /// An upright rectangle around it. That of a turned compound is not the smallest.
    pub fn bounds(&self) -> Rect {
        if self.compound.is_some() { self.envelope().bounds() } else { self.shape.bounds() }
    }

    /// Visits its convex parts that touch a region, as they are placed, and perhaps some others. A
    /// shape is its own only part.
    pub fn parts(&self, region: Rect, mut visit: impl FnMut(&Shape)) {
        let Some(compound) = self.compound else {
            if self.shape.bounds().touches(region) {
                visit(&self.shape);
            }
            return;
        };
        let center = self.shape.center().as_dvec2();
        let axis = self.shape.turn().axis();
        let region = Area::of(region).moved(-center);
        compound.near(self.among_parts(compound, region), |part| {
            let place = center + axis.rotate(part.center().as_dvec2() - compound.pivot());
            visit(&part.rotated(self.shape.angle()).at(place.as_vec2()));
        });
    }

    /// Whether the two share a point, as in [`overlaps`](crate::overlaps).
    pub fn overlaps<'b>(&self, other: impl Into<Collider<'b>>) -> bool {
        let other = other.into();
        if self.is_convex() && other.is_convex() {
            return crate::overlaps(&self.shape, &other.shape);
        }
        Pairing::new(self, &other).overlaps()
    }

    /// Moves it by `motion` and finds its first touch with another, as in [`sweep`](crate::sweep).
    ///
    /// What starts in contact with a compound can slide along it, and hit it further on. What starts
    /// inside one is swept as if it had first taken the shortest way out.
    pub fn sweep<'b>(&self, motion: Vec2, other: impl Into<Collider<'b>>) -> Option<Hit> {
        self.hit(motion.as_dvec2(), &other.into(), DVec2::ZERO, Start::HitsIfDeeper)
    }

    /// The shortest move after which it only touches another, as in
    /// [`penetration`](crate::penetration). That leads out of all the parts of a compound.
    ///
    /// For a curve that is wedged between two corners, or for something buried under many parts, a
    /// shorter way than the one that is found may exist.
    pub fn penetration<'b>(&self, other: impl Into<Collider<'b>>) -> Option<Penetration> {
        let other = other.into();
        if self.is_convex() && other.is_convex() {
            return crate::penetration(&self.shape, &other.shape);
        }
        Pairing::new(self, &other).penetration()
    }

    /// The first touch of two that both move.
    #[inline(never)]
    pub(crate) fn hit(
        &self,
        motion: DVec2,
        other: &Collider,
        other_motion: DVec2,
        start: Start,
    ) -> Option<Hit> {
        let a = &self.shape;
        let b = &other.shape;
        if !self.is_convex() || !other.is_convex() {
            Pairing::new(self, other).hit(motion, other_motion, start)
        } else if are_upright(&a.envelope, &b.envelope) {
            upright_hit(&a.envelope, motion, &b.envelope, other_motion, start)
        } else {
            convex_hit(a, motion, b, other_motion, start)
        }
    }

    #[inline]
    pub(crate) fn is_convex(&self) -> bool {
        self.compound.is_none()
    }

    #[inline]
    pub(crate) fn envelope(&self) -> Envelope {
        self.compound.map_or(self.shape.envelope, |compound| compound.envelope(&self.shape))
    }

    /// Visits the parts that may touch a region. Both are measured from its centre.
    pub(crate) fn convex_parts(&self, region: Area, visit: &mut dyn FnMut(&Convex)) {
        let Some(compound) = self.compound else {
            visit(&Convex::of(&self.shape));
            return;
        };
        let axis = self.shape.turn().axis();
        let pivot = compound.pivot();
        compound.near(self.among_parts(compound, region), |part| {
            visit(&Convex::of(part).placed(part.center().as_dvec2() - pivot, axis));
        });
    }

    /// A region that is measured from its centre, as the compound's parts see it.
    fn among_parts(&self, compound: &Compound, region: Area) -> Rect {
        let back = self.shape.turn().axis() * DVec2::new(1.0, -1.0);
        // An endless region has no centre to turn.
        let region = region.limited(f64::from(f32::MAX));
        region.turned(back).moved(compound.pivot()).rounded_out()
    }
}
