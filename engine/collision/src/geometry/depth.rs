//! The shortest way out of a sum, for a point inside it.
//!
//! The sum of two upright shapes is symmetric, so there the point has no negative coordinate.

use glam::DVec2;

/// The depth that is found exceeds the least by at most this share of the sum's size.
const TOLERANCE: f64 = 1e-8;

/// A split leaves about a quarter of the uncertainty, so this is far more than the tolerance needs.
const MAX_SPLITS: u32 = 32;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Exit {
    pub depth: f64,
    pub normal: DVec2,
}

/// The way out through the nearer side of the bounding box. `bias` breaks a tie.
pub(super) fn through_faces(half: DVec2, point: DVec2, bias: DVec2) -> Exit {
    let depth = half - point;
    if depth.x < depth.y || (depth.x == depth.y && bias.x > bias.y) {
        Exit { depth: depth.x, normal: DVec2::X }
    } else {
        Exit { depth: depth.y, normal: DVec2::Y }
    }
}

/// `None` if a face is nearer than the corner.
pub(super) fn through_circular_corner(
    core: DVec2,
    radius: f64,
    point: DVec2,
    bias: DVec2,
) -> Option<Exit> {
    let from_core = point - core;
    if radius == 0.0 || from_core.min_element() < 0.0 {
        return None;
    }
    let distance = from_core.length();
    let normal = if distance > 0.0 {
        from_core / distance
    } else {
        bias.max(DVec2::ZERO).try_normalize()?
    };
    Some(Exit { depth: radius - distance, normal })
}

/// Improves on `best` along the convex curve that `support` traces between the two axes.
///
/// Such a curve can have several locally nearest points, so Newton's method may settle on the wrong
/// one. This is branch and bound: every tangent of the curve is a real way out, no stretch of it is
/// nearer than its chord, and a stretch is dropped once its chord cannot beat the best tangent.
pub(super) fn through_curve(support: impl Fn(DVec2) -> DVec2, point: DVec2, best: Exit) -> Exit {
    let size = support(DVec2::X).x.max(support(DVec2::Y).y);
    through_arc(support, [DVec2::X, DVec2::Y], size, point, best)
}

/// The same between any two normals, the second at most half a turn clockwise of the first.
pub(super) fn through_arc(
    support: impl Fn(DVec2) -> DVec2,
    normals: [DVec2; 2],
    size: f64,
    point: DVec2,
    best: Exit,
) -> Exit {
    let [start, end] = normals.map(&support);
    let mut search = Search { support, point, best, tolerance: TOLERANCE * size };
    search.stretch(start - point, end - point, MAX_SPLITS);
    search.best
}

struct Search<F> {
    support: F,
    point: DVec2,
    best: Exit,
    tolerance: f64,
}

impl<F: Fn(DVec2) -> DVec2> Search<F> {
    /// `start` and `end` lie on the curve, measured from the point.
    fn stretch(&mut self, start: DVec2, end: DVec2, splits_left: u32) {
        let Some(normal) = (start - end).perp().try_normalize() else { return };
        let middle = (self.support)(normal) - self.point;
        let depth = middle.dot(normal);
        if depth < self.best.depth {
            self.best = Exit { depth, normal };
        }
        if splits_left == 0 || depth - start.dot(normal) <= self.tolerance {
            return;
        }
        // The more promising half goes first, since what it finds may rule out the other.
        let first = Chord::new(start, middle);
        let second = Chord::new(middle, end);
        let halves =
            if second.least_depth < first.least_depth { [second, first] } else { [first, second] };
        for half in halves {
            if half.least_depth < self.best.depth - self.tolerance {
                self.stretch(half.start, half.end, splits_left - 1);
            }
        }
    }
}

/// The straight line between the ends of a stretch of the curve.
struct Chord {
    start: DVec2,
    end: DVec2,
    /// No way out through the stretch is shorter than this.
    least_depth: f64,
}

impl Chord {
    fn new(start: DVec2, end: DVec2) -> Self {
        Self { start, end, least_depth: least_depth(start, end) }
    }
}

/// The distance to a chord, or less than any depth if the point lies between it and the curve.
fn least_depth(start: DVec2, end: DVec2) -> f64 {
    if start.perp_dot(end) < 0.0 {
        return f64::NEG_INFINITY;
    }
    let chord = end - start;
    let along = (-start.dot(chord) / chord.length_squared()).clamp(0.0, 1.0);
    (start + chord * along).length()
}
