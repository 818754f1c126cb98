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
    /// The shortest move of `a` after which it is in no part of `b` by more than the slop.
    pub(crate) fn escape(&self) -> DVec2 {
        let mut candidates: SmallVec<[Candidate; 16]> = smallvec![Candidate::default()];
        for _ in 0..MAX_TRIES {
            let untried = candidates.iter_mut().filter(|candidate| !candidate.is_tried);
            let distance = |candidate: &Candidate| candidate.shift.length_squared();
            let Some(nearest) = untried.min_by(|a, b| distance(a).total_cmp(&distance(b))) else {
                break;
            };
            let point = self.offset + nearest.shift;
            let Some(sum) = self.deepest_sum(point) else { return self.shortened(nearest.shift) };
            nearest.is_tried = true;
            let nearest = nearest.clone();
            for normal in self.ways_out(&sum, point) {
                let face = Plane { normal, speed: -sum.gap(self.offset, normal) };
                if let Some(next) = nearest.beyond(face)
                    && !candidates.iter().any(|known| known.is_same_as(&next))
                {
                    candidates.push(next);
                }
            }
        }
        self.escape_along_an_axis()
    }

    /// The sum that an offset is furthest inside, if that is by more than the slop.
    fn deepest_sum(&self, offset: DVec2) -> Option<ConvexSum> {
        let mut deepest = None;
        let mut greatest_depth = 0.0;
        self.near(offset, |a, b| {
            let sum = ConvexSum::of(a, b);
            if sum.contains_deeply(offset, self.slop) {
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
            let Some(sum) = self.deepest_sum(point) else { return self.shortened(axis * distance) };
            // To leave a sum is to enter it from the far side.
            let beyond = 2.0 * -sum.gap(point, axis);
            let back =
                sum.entry(point + axis * beyond, -axis, f64::MAX).map_or(0.0, |entry| entry.t);
            distances[nearest] += (beyond - back).max(self.slop);
        }
    }
}
