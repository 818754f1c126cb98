//! The shortest way out of all the parts of a compound.
//!
//! To be outside a convex sum is to be beyond one of its faces. So the search keeps candidates, each
//! the nearest point that is beyond some chosen faces. It takes the nearest candidate, and if that
//! is still inside a sum, replaces it with one for each face of that. The first to be free is the
//! answer. A way out through an inner edge only leads into the next part, so it never is.

use glam::{DVec2, DVec4};
use smallvec::{SmallVec, smallvec};

use super::convex_sum::ConvexSum;
use super::pairing::Pairing;
use crate::response::{self, Plane};

/// After so many candidates it is buried under many parts, and leaves along an axis.
const MAX_TRIES: usize = 200;

/// A point this near to a face is on it, in pixels.
const ON_FACE: f64 = 1e-7;

/// In slops: how far it goes to be wholly clear, when it is clear to within the slop.
const SHORT_ESCAPE: f64 = 64.0;

const AXES: [DVec2; 4] = [DVec2::NEG_Y, DVec2::NEG_X, DVec2::X, DVec2::Y];

#[derive(Clone, Default)]
struct Candidate {
    shift: DVec2,
    /// The faces that keep it from being nearer. A plane's speed is the distance to it.
    faces: SmallVec<[Plane; 3]>,
    is_tried: bool,
}

impl Candidate {
    /// The nearest point that is also beyond another face, if there is one.
    fn beyond(&self, face: Plane) -> Option<Self> {
        let mut faces = self.faces.clone();
        faces.push(face);
        let shift = response::slide(DVec2::ZERO, &faces)?;
        faces.retain(|face| shift.dot(face.normal) - face.speed <= ON_FACE);
        Some(Self { shift, faces, is_tried: false })
    }

    fn is_same_as(&self, other: &Self) -> bool {
        let is_shared = |face: &Plane| {
            other.faces.iter().any(|known| known.normal.abs_diff_eq(face.normal, ON_FACE))
        };
        self.shift.abs_diff_eq(other.shift, ON_FACE)
            && self.faces.len() == other.faces.len()
            && self.faces.iter().all(is_shared)
    }
}

impl Pairing<'_> {
    /// The shortest move that takes `a` out of `b`. In a tight fit it may stay in by the slop.
    pub(crate) fn escape(&self) -> DVec2 {
        if let Some(shift) = self.short_escape() {
            return shift;
        }
        let found = self.search(self.slop, f64::INFINITY);
        let shift = self.shortened(found.unwrap_or_else(|| self.escape_along_an_axis()));
        shift + self.sliding(self.offset + shift, self.slop).short_escape().unwrap_or_default()
    }

    /// A way right out, if one is near. A sharp corner that is within the slop of each of two parts
    /// can be well down the seam between them.
    fn short_escape(&self) -> Option<DVec2> {
        self.search(ON_FACE, SHORT_ESCAPE * self.slop)
    }

    /// The shortest move, up to `limit`, that leaves it in no part by more than `tolerance`.
    fn search(&self, tolerance: f64, limit: f64) -> Option<DVec2> {
        let mut candidates: SmallVec<[Candidate; 16]> = smallvec![Candidate::default()];
        for _ in 0..MAX_TRIES {
            let untried = candidates.iter_mut().filter(|candidate| !candidate.is_tried);
            let distance = |candidate: &Candidate| candidate.shift.length_squared();
            let nearest = untried.min_by(|a, b| distance(a).total_cmp(&distance(b)))?;
            let point = self.offset + nearest.shift;
            let Some(sum) = self.deepest_sum(point, tolerance) else { return Some(nearest.shift) };
            nearest.is_tried = true;
            let nearest = nearest.clone();

            let mut add = |from: &Candidate, normal: DVec2| {
                let face = Plane { normal, speed: -sum.gap(self.offset, normal) };
                if face.speed <= limit
                    && let Some(next) = from.beyond(face)
                    && next.shift.length() <= limit
                    && !candidates.iter().any(|known| known.is_same_as(&next))
                {
                    candidates.push(next);
                }
            };
            for normal in self.ways_out(&sum, point) {
                add(&nearest, normal);
            }
            // Some of what is outside a curve is beyond none of its chosen faces, so the faces that
            // led here may be needless.
            if sum.is_curved() && !nearest.faces.is_empty() {
                for normal in sum.face_normals() {
                    add(&Candidate::default(), normal);
                }
            }
        }
        None
    }

    /// The sum that an offset is furthest inside, if that is by more than `tolerance`.
    fn deepest_sum(&self, offset: DVec2, tolerance: f64) -> Option<ConvexSum> {
        let mut deepest = None;
        let mut greatest_depth = tolerance;
        self.near(offset, |a, b| {
            let sum = ConvexSum::of(a, b);
            if sum.contains(offset) {
                let depth = sum.nearest_exit(offset, DVec2::ZERO).depth;
                if depth > greatest_depth {
                    greatest_depth = depth;
                    deepest = Some(sum);
                }
            }
        });
        deepest
    }

    /// The normals of a sum's faces. A curve has no end of them, so the likeliest are taken.
    fn ways_out(&self, sum: &ConvexSum, point: DVec2) -> SmallVec<[DVec2; 24]> {
        let mut normals: SmallVec<_> = sum.face_normals().collect();
        if sum.is_curved() {
            normals.push(sum.nearest_exit(point, DVec2::ZERO).normal);
            if point != self.offset && sum.contains(self.offset) {
                normals.push(sum.nearest_exit(self.offset, DVec2::ZERO).normal);
            }
            normals.extend(AXES);
        }
        normals
    }

    /// Beyond the tangents of two curves there is room to spare, so it comes back until it touches.
    fn shortened(&self, shift: DVec2) -> DVec2 {
        if shift == DVec2::ZERO {
            return shift;
        }
        let outside = self.sliding(self.offset + shift, self.slop);
        shift * (1.0 - outside.first_impact(-shift, 1.0).unwrap_or(0.0))
    }

    fn escape_along_an_axis(&self) -> DVec2 {
        let mut distances = DVec4::ZERO;
        loop {
            let nearest = distances.min_position();
            let axis = AXES[nearest];
            let distance = distances[nearest];
            let point = self.offset + axis * distance;
            let Some(sum) = self.deepest_sum(point, self.slop) else { return axis * distance };
            // To leave a sum is to enter it from the far side.
            let beyond = 2.0 * -sum.gap(point, axis);
            let back =
                sum.entry(point + axis * beyond, -axis, f64::MAX).map_or(0.0, |entry| entry.t);
            distances[nearest] += (beyond - back).max(self.slop);
        }
    }
}
