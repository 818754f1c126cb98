//! The round part of a shape or of a sum: a circle, a turned ellipse, or the sum of two such.

use glam::DVec2;

use super::ellipses::{self, Sigmoid};

/// An ellipse about the origin.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Oval {
    /// Both positive.
    pub radii: DVec2,
    /// The unit vector along the first of them.
    pub axis: DVec2,
}

impl Oval {
    #[inline]
    fn unturned(&self, vector: DVec2) -> DVec2 {
        DVec2::new(vector.dot(self.axis), self.axis.perp_dot(vector))
    }

    #[inline]
    fn reach(&self, normal: DVec2) -> f64 {
        (self.radii * self.unturned(normal)).length()
    }

    #[inline]
    fn support(&self, normal: DVec2) -> DVec2 {
        self.axis.rotate(ellipses::support(self.radii, self.unturned(normal)))
    }

    fn sigmoid(&self, along: DVec2) -> Sigmoid {
        let along = self.unturned(along);
        Sigmoid::new(self.radii, along, along.perp())
    }
}

/// A convex outline about the origin that is symmetric about it and has no straight part.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Curve {
    /// With this radius, which is 0 for a shape that has sharp corners.
    Circle(f64),
    Oval(Oval),
    Ovals(Oval, Oval),
}

impl Curve {
    pub(crate) const NONE: Self = Self::Circle(0.0);

    /// The sum of the curves of two shapes.
    #[inline]
    pub(super) fn plus(&self, other: &Self) -> Self {
        match (*self, *other) {
            (Self::Circle(a), Self::Circle(b)) => Self::Circle(a + b),
            (Self::Circle(0.0), curve) | (curve, Self::Circle(0.0)) => curve,
            (Self::Circle(radius), Self::Oval(oval)) | (Self::Oval(oval), Self::Circle(radius)) => {
                Self::Ovals(Oval { radii: DVec2::splat(radius), axis: DVec2::X }, oval)
            }
            (Self::Oval(a), Self::Oval(b)) => Self::Ovals(a, b),
            (Self::Ovals(..), _) | (_, Self::Ovals(..)) => unreachable!("only a sum has two ovals"),
        }
    }

    /// Larger all round by `margin`, or smaller if that is negative. An oval shrinks by half at most.
    pub(super) fn grown(&self, margin: f64) -> Self {
        let grow = |oval: Oval| Oval { radii: (oval.radii + margin).max(oval.radii * 0.5), ..oval };
        match *self {
            Self::Circle(radius) => Self::Circle((radius + margin).max(0.0)),
            Self::Oval(oval) => Self::Oval(grow(oval)),
            Self::Ovals(a, b) if a.radii.min_element() >= b.radii.min_element() => {
                Self::Ovals(grow(a), b)
            }
            Self::Ovals(a, b) => Self::Ovals(a, grow(b)),
        }
    }

    /// How far it extends along `normal`, times the length of that.
    #[inline]
    pub(super) fn reach(&self, normal: DVec2) -> f64 {
        match self {
            Self::Circle(0.0) => 0.0,
            Self::Circle(radius) => radius * normal.length(),
            Self::Oval(oval) => oval.reach(normal),
            Self::Ovals(a, b) => a.reach(normal) + b.reach(normal),
        }
    }

    /// Its point at which the outward normal is `normal`, of any length but 0.
    #[inline]
    pub(super) fn support(&self, normal: DVec2) -> DVec2 {
        match self {
            Self::Circle(0.0) => DVec2::ZERO,
            Self::Circle(radius) => normal / normal.length() * radius,
            Self::Oval(oval) => oval.support(normal),
            Self::Ovals(a, b) => a.support(normal) + b.support(normal),
        }
    }

    /// The outward unit normal where a line enters. The line runs along a unit vector and passes
    /// the centre at the signed distance `aside`, which is within the curve's width.
    pub(super) fn entry_normal(&self, along: DVec2, aside: f64) -> DVec2 {
        let tilt = match self {
            Self::Circle(0.0) => return -along,
            Self::Circle(radius) => {
                let sine = (aside / radius).clamp(-1.0, 1.0);
                return along.perp() * sine - along * (1.0 - sine * sine).sqrt();
            }
            Self::Oval(oval) => oval.sigmoid(along).tilt_at(aside),
            Self::Ovals(a, b) => ellipses::shared_tilt(a.sigmoid(along), b.sigmoid(along), aside),
        };
        (along.perp() * tilt - along).normalize()
    }
}
