//! The Minkowski sum of any two shapes: a convex polygon with a curve swept around it.
//!
//! Its outline is the polygon's edges, each moved out to where the curve has the same normal, and
//! between them arcs of the curve about the polygon's corners. So a line meets it on one straight
//! edge or on one curve, and which it is takes one walk along the edges.

use glam::DVec2;

use super::Touch;
use super::area::Area;
use super::convex::{Convex, Ring, outwards};
use super::curve::Curve;
use super::depth::{self, Exit};
use super::sum::Entry;
use crate::Shape;

/// Edges are parallel if the sine of their angle is within this, which covers rounding.
const PARALLEL: f64 = 1e-12;

/// A point is outside an ellipse's sum only if it is so by more than this share of the sum's size.
const SEPARATION_MARGIN: f64 = 1e-14;

/// An entry that is behind the ray's start by up to this share of the sum's size is at its start.
const BEHIND_TOLERANCE: f64 = 1e-12;

/// A ray grazes an arc if the cosine between it and the inward normal is no more than this.
const GRAZE_COSINE: f64 = 1e-4;

/// Within this share of the sum's size, the direction from its core to a point is only rounding.
const ON_CORE: f64 = 1e-10;

/// In the search for a way out, an arc counts as at least this share of its sum.
const MIN_ARC_SHARE: f64 = 1e-6;

/// The offsets of one shape's centre from another's at which they touch.
#[derive(Clone, Copy, Debug)]
pub(crate) struct ConvexSum {
    core: Ring<{ 2 * Shape::MAX_CORNERS }>,
    curve: Curve,
}

impl ConvexSum {
    pub(crate) fn of(a: &Convex, b: &Convex) -> Self {
        let mut a_walk = Walk::new(a.core.points(), -1.0);
        let mut b_walk = Walk::new(b.core.points(), 1.0);
        let mut core = Ring::starting_at(a_walk.corner + b_walk.corner);
        // The sum's edges are those of both, in the order of their directions.
        while !(a_walk.is_done() && b_walk.is_done()) {
            let (a_goes, b_goes) = if a_walk.is_done() || b_walk.is_done() {
                (!a_walk.is_done(), !b_walk.is_done())
            } else {
                which_first(a_walk.edge(), b_walk.edge())
            };
            if a_goes {
                a_walk.step();
            }
            if b_goes {
                b_walk.step();
            }
            core.push(a_walk.corner + b_walk.corner);
        }
        Self { core, curve: a.curve.plus(&b.curve) }
    }

    pub(crate) fn contains(&self, point: DVec2) -> bool {
        if self.core_contains(point) {
            return true;
        }
        match self.curve {
            Curve::Circle(0.0) => false,
            Curve::Circle(radius) => self.away_from_core(point).length_squared() <= radius * radius,
            _ => {
                // A line towards the core enters the sum before the point, or after it.
                let Some(crossing) = self.crossing(point, -self.away_from_core(point)) else {
                    return true;
                };
                self.gap(point, crossing.normal) <= SEPARATION_MARGIN * self.size()
            }
        }
    }

    /// Where a ray that starts outside enters, no later than `limit` times its `motion`.
    pub(crate) fn entry(&self, origin: DVec2, motion: DVec2, limit: f64) -> Option<Entry> {
        let Entry { t, normal } = self.crossing(origin, motion)?;
        if t < 0.0 && t * motion.length() < -BEHIND_TOLERANCE * self.size() {
            return None;
        }
        // Adding zero turns -0 into 0.
        (t <= limit).then(|| Entry { t: t.max(0.0) + 0.0, normal: normal + 0.0 })
    }

    /// The first moment of contact, which is 0 for a ray that starts inside, whichever way it goes.
    pub(crate) fn first_touch(&self, origin: DVec2, motion: DVec2, limit: f64) -> Option<Touch> {
        if self.contains(origin) {
            let normal = self.nearest_exit(origin, motion).normal;
            return Some(Touch { t: 0.0, normal, from_start: true });
        }
        let Entry { t, normal } = self.entry(origin, motion, limit)?;
        Some(Touch { t, normal, from_start: false })
    }

    /// The shortest way out for a point inside. Of equally short ways, the one most along `bias`.
    pub(crate) fn nearest_exit(&self, point: DVec2, bias: DVec2) -> Exit {
        let exit = match self.curve {
            Curve::Circle(radius) if radius > 0.0 && !self.core_contains(point) => {
                let away = self.away_from_core(point);
                let distance = away.length();
                if distance > ON_CORE * self.size() {
                    Exit { depth: radius - distance, normal: away / distance }
                } else {
                    self.through_edges(point, bias)
                }
            }
            Curve::Circle(_) => self.through_edges(point, bias),
            _ => self.through_arcs(point, self.through_edges(point, bias)),
        };
        // Adding zero turns -0 into 0.
        Exit { depth: exit.depth.max(0.0), normal: exit.normal + 0.0 }
    }

    /// How far `point` is in front of the tangent line that faces along the unit vector `normal`.
    pub(crate) fn gap(&self, point: DVec2, normal: DVec2) -> f64 {
        (point - self.core.support(normal)).dot(normal) - self.curve.reach(normal)
    }

    /// Larger all round by `margin`.
    pub(super) fn grown(&self, margin: f64) -> Self {
        Self { core: self.core, curve: self.curve.grown(margin) }
    }

    /// The outward unit normals of its straight edges.
    pub(super) fn face_normals(&self) -> impl Iterator<Item = DVec2> {
        // Adding zero turns -0 into 0.
        let unit = |normal: DVec2| normal / normal.length() + 0.0;
        self.core.edges().map(move |(start, end)| unit(outwards(start, end)))
    }

    pub(super) fn is_curved(&self) -> bool {
        !matches!(self.curve, Curve::Circle(0.0))
    }

    /// The first touch of an endless ray, if that goes on to cut more than `slop` deep.
    ///
    /// Rounding leaves a sliding shape a hair inside its floor, where it would catch on the side of
    /// the next part. So only a path that would also reach a slightly smaller sum is blocked.
    pub(super) fn block(&self, origin: DVec2, motion: DVec2, slop: f64) -> Option<Touch> {
        if self.contains_deeply(origin, slop) {
            let touch = self.first_touch(origin, motion, f64::MAX)?;
            return touch.goes_deeper(motion).then_some(touch);
        }
        let cuts = match self.inset(slop) {
            Some(inset) => self.meets_inset(origin, motion, inset),
            None => self.grown(-slop).entry(origin, motion, f64::MAX).is_some(),
        };
        if !cuts {
            return None;
        }
        self.first_touch(origin, motion, f64::MAX).filter(|touch| touch.normal.dot(motion) < 0.0)
    }

    /// Whether a point is inside by `slop` or more.
    pub(super) fn contains_deeply(&self, point: DVec2, slop: f64) -> bool {
        let Some(inset) = self.inset(slop) else { return self.grown(-slop).contains(point) };
        let is_behind = |(start, end)| {
            let normal = outwards(start, end);
            (start - point).dot(normal) >= inset * normal.length()
        };
        self.core.points().len() > 2 && self.core.edges().all(is_behind)
    }

    /// How far the core's edges move in when the sum shrinks by `slop`, if that uses its curve up.
    fn inset(&self, slop: f64) -> Option<f64> {
        match self.curve {
            Curve::Circle(radius) if radius <= slop => Some(slop - radius),
            _ => None,
        }
    }

    /// Whether a ray meets the core, when that has its edges moved in by `inset`.
    fn meets_inset(&self, origin: DVec2, motion: DVec2, inset: f64) -> bool {
        let mut enters = 0.0_f64;
        let mut leaves = f64::INFINITY;
        for (start, end) in self.core.edges() {
            let normal = outwards(start, end);
            let gap = (origin - start).dot(normal) + inset * normal.length();
            let closing = -motion.dot(normal);
            if closing > 0.0 {
                enters = enters.max(gap / closing);
            } else if gap > 0.0 {
                return false;
            } else if closing < 0.0 {
                leaves = leaves.min(gap / closing);
            }
        }
        enters <= leaves
    }

    /// How far from the origin it reaches, which is what its rounding errors grow with.
    fn size(&self) -> f64 {
        let area = Area::around(self.core.points());
        let curve = self.curve.reach(DVec2::X) + self.curve.reach(DVec2::Y);
        area.min.abs().max(area.max.abs()).max_element() + curve
    }

    fn core_contains(&self, point: DVec2) -> bool {
        // The edges alone would take in the whole line of a core that is a segment.
        self.core.edges().all(|(start, end)| (point - start).dot(outwards(start, end)) <= 0.0)
            && Area::around(self.core.points()).contains(point)
    }

    /// The shortest vector from the core's outline to a point.
    fn away_from_core(&self, point: DVec2) -> DVec2 {
        let mut shortest = point - self.core.points()[0];
        for (start, end) in self.core.edges() {
            let edge = end - start;
            let along = (point - start).dot(edge);
            let away = if along <= 0.0 {
                point - start
            } else if along >= edge.length_squared() {
                continue;
            } else {
                // Not by way of the nearest point, whose rounding would tilt a very short vector.
                edge.perp() * (edge.perp_dot(point - start) / edge.length_squared())
            };
            if away.length_squared() < shortest.length_squared() {
                shortest = away;
            }
        }
        shortest
    }

    /// Where a whole line enters, ahead of `origin` or behind it.
    fn crossing(&self, origin: DVec2, motion: DVec2) -> Option<Entry> {
        let speed_squared = motion.length_squared();
        if !speed_squared.is_normal() {
            return None;
        }
        // Distances across the line are scaled by its speed, which keeps those of round numbers exact.
        let across = motion.perp();
        let aside = |point: DVec2| (point - origin).dot(across);
        let corners = self.core.points();
        let mut first = 0;
        let mut highest = aside(corners[0]);
        let mut lowest = highest;
        for (index, &corner) in corners.iter().enumerate().skip(1) {
            let distance = aside(corner);
            let is_nearer = || (corner - corners[first]).dot(motion) < 0.0;
            if distance > highest || (distance == highest && is_nearer()) {
                first = index;
                highest = distance;
            }
            lowest = lowest.min(distance);
        }
        let width = self.curve.reach(across);
        if highest + width < 0.0 || lowest - width > 0.0 {
            return None;
        }
        let graze = match (highest + width == 0.0, lowest - width == 0.0) {
            (true, false) => Some(across.normalize()),
            (false, true) => Some(-across.normalize()),
            _ => None,
        };

        // The edges that face the line's start lead from its one side to its other.
        let mut corner = corners[first];
        for &next in corners[first + 1..].iter().chain(&corners[..first]) {
            let normal = outwards(corner, next);
            if aside(next) >= aside(corner) {
                // Rounding can make a step of an edge that runs along the line.
                if aside(corner) == lowest {
                    break;
                }
                corner = next;
                continue;
            }
            let shift = self.curve.support(normal);
            if aside(corner + shift) < 0.0 {
                break;
            }
            if aside(next + shift) <= 0.0 {
                let t = (corner + shift - origin).dot(normal) / motion.dot(normal);
                // Nearly along the edge, that divides by almost nothing.
                let ends =
                    [corner, next].map(|end| (end + shift - origin).dot(motion) / speed_squared);
                let t = t.max(ends[0].min(ends[1])).min(ends[0].max(ends[1]));
                return Some(Entry { t, normal: graze.unwrap_or(normal / normal.length()) });
            }
            corner = next;
        }
        Some(self.arc_crossing(origin - corner, motion, graze))
    }

    /// Where a line that is known to meet the curve enters it. `origin` is measured from its centre.
    fn arc_crossing(&self, origin: DVec2, motion: DVec2, graze: Option<DVec2>) -> Entry {
        let speed = motion.length();
        let along = motion / speed;
        let normal =
            graze.unwrap_or_else(|| self.curve.entry_normal(along, along.perp_dot(origin)));
        let ahead = self.curve.support(normal) - origin;
        // The tangent line gives a distance whose error is second order in the normal's, except
        // near a graze, where it divides by almost nothing.
        let closing = -normal.dot(along);
        let distance =
            if closing > GRAZE_COSINE { -ahead.dot(normal) / closing } else { ahead.dot(along) };
        Entry { t: distance / speed, normal }
    }

    /// The shortest way out through a straight edge, or along `bias` if there is no edge.
    fn through_edges(&self, point: DVec2, bias: DVec2) -> Exit {
        let mut best: Option<Exit> = None;
        for (start, end) in self.core.edges() {
            let outwards = outwards(start, end);
            let length = outwards.length();
            let depth = ((start - point).dot(outwards) + self.curve.reach(outwards)) / length;
            let normal = outwards / length;
            let rounding = SEPARATION_MARGIN * (start - point).abs().max_element();
            let is_better = |best: Exit| {
                if (depth - best.depth).abs() > rounding {
                    depth < best.depth
                } else {
                    normal.dot(bias) > best.normal.dot(bias)
                }
            };
            if best.is_none_or(is_better) {
                best = Some(Exit { depth, normal });
            }
        }
        best.unwrap_or_else(|| {
            let normal = bias.normalize_or(DVec2::Y);
            Exit { depth: -self.gap(point, normal), normal }
        })
    }

    /// Improves on `best` along the arc at each corner.
    fn through_arcs(&self, point: DVec2, mut best: Exit) -> Exit {
        // An arc cannot be searched more finely than the rounding of the whole sum.
        let size = self.curve.reach(DVec2::X).max(self.curve.reach(DVec2::Y));
        let size = size.max(MIN_ARC_SHARE * self.size());
        let mut search = |corner: DVec2, from: DVec2, to: DVec2| {
            let support = |normal| corner + self.curve.support(normal);
            let normal = depth::through_arc(support, [from, to], size, point, best).normal;
            // The chord of a very short arc can face past its ends, so the whole sum is measured.
            let depth = -self.gap(point, normal);
            if depth < best.depth && normal != best.normal {
                best = Exit { depth, normal };
            }
        };
        let Some((start, end)) = self.core.edges().last() else {
            let center = self.core.points()[0];
            search(center, DVec2::X, DVec2::NEG_X);
            search(center, DVec2::NEG_X, DVec2::X);
            return best;
        };
        let mut before = outwards(start, end);
        for (start, end) in self.core.edges() {
            let after = outwards(start, end);
            // Between edges that are all but parallel, rounding could turn the arc inside out.
            if before.perp_dot(after) > PARALLEL * before.dot(after) {
                search(start, before, after);
            }
            before = after;
        }
        best
    }
}

/// Goes once round a ring, or its mirror image in the origin, from its top corner.
struct Walk<'a> {
    points: &'a [DVec2],
    sign: f64,
    corner: DVec2,
    next: usize,
    edges_left: usize,
}

impl<'a> Walk<'a> {
    #[inline]
    fn new(points: &'a [DVec2], sign: f64) -> Self {
        let mut top = 0;
        for (index, &point) in points.iter().enumerate().skip(1) {
            if points_up((point - points[top]) * sign) {
                top = index;
            }
        }
        let edges_left = if points.len() > 1 { points.len() } else { 0 };
        let next = if top + 1 == points.len() { 0 } else { top + 1 };
        Self { points, sign, corner: points[top] * sign, next, edges_left }
    }

    #[inline]
    fn is_done(&self) -> bool {
        self.edges_left == 0
    }

    #[inline]
    fn edge(&self) -> DVec2 {
        self.points[self.next] * self.sign - self.corner
    }

    #[inline]
    fn step(&mut self) {
        self.corner = self.points[self.next] * self.sign;
        self.next = if self.next + 1 == self.points.len() { 0 } else { self.next + 1 };
        self.edges_left -= 1;
    }
}

/// Whether a direction is in the second half of the turn that starts from (1, 0).
#[inline]
fn points_up(direction: DVec2) -> bool {
    direction.y < 0.0 || (direction.y == 0.0 && direction.x < 0.0)
}

/// Whether each of two edges is the next in a turn that starts from (1, 0). Parallel ones both are.
#[inline]
fn which_first(a: DVec2, b: DVec2) -> (bool, bool) {
    if points_up(a) != points_up(b) {
        return (points_up(b), points_up(a));
    }
    let bend = a.perp_dot(b);
    let along = a.dot(b);
    if bend.abs() <= PARALLEL * along {
        return (true, true);
    }
    (bend >= 0.0, bend < 0.0)
}
