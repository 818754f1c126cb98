//! Which normals a shape feels when it touches several things at once.
//!
//! At a corner of one thing, any normal between those of the corner's two faces would hold the
//! shape off. Its neighbours tell which is right: the shape is free wherever it is clear of them
//! all, so the true normals are those that leave it the widest angle to move in. That is the
//! narrowest fan of directions in which each thing has a normal. On a floor of tiles, the fan is
//! just "up". At the foot of a ramp, it runs from the floor's normal to the ramp's.

use std::cmp::Ordering;
use std::f64::consts::TAU;

use glam::DVec2;
use smallvec::SmallVec;

use super::convex::Convex;
use super::convex_sum::ConvexSum;

/// In radians. Fans whose widths differ by less are equally good.
const SAME_WIDTH: f64 = 1e-4;

/// In pixels.
const DEPTH_STEP: f64 = 1e-9;

/// Two convex parts that touch, or nearly do.
#[derive(Clone, Copy)]
pub(crate) struct Surface {
    pub(super) a: Convex,
    pub(super) b: Convex,
    pub(super) sum: ConvexSum,
    /// Of the centre of the body of `a` from that of the body of `b`.
    pub(super) offset: DVec2,
    /// Of `a`, as seen from `b`.
    pub motion: DVec2,
    /// From `b` towards `a`.
    pub normal: DVec2,
    /// When `a` runs into `b`, unless it passes by.
    pub impact: Option<f64>,
}

pub(crate) type Surfaces = SmallVec<[Surface; 8]>;

impl Surface {
    /// How far `a` is into `b` along the normal.
    pub(crate) fn depth(&self) -> f64 {
        -self.sum.gap(self.offset, self.normal)
    }

    /// Where they touch, given the centre of the body of `b`.
    pub(crate) fn point(&self, b_center: DVec2) -> DVec2 {
        Convex::contact_point(&self.a, b_center + self.offset, &self.b, b_center, self.normal)
    }

    /// Whether a line with this normal parts the two, to within `slack`.
    fn admits(&self, normal: DVec2, slack: f64) -> bool {
        normal == self.normal || self.sum.gap(self.offset, normal) >= -slack
    }
}

/// A normal that some surface could have.
#[derive(Clone, Copy)]
struct Direction {
    normal: DVec2,
    angle: f64,
    /// It is that of a straight edge, and so does not depend on just where the shape is.
    is_face: bool,
    /// The furthest that the shape is, along it, into any surface that admits it.
    depth: f64,
}

/// Neighbours among the sorted directions. `last` may count on past the end, round to the start.
#[derive(Clone, Copy)]
struct Fan {
    first: usize,
    last: usize,
    width: f64,
    /// Among equally wide fans, the least of these is the best.
    rank: Rank,
}

#[derive(Clone, Copy, Default, PartialEq, PartialOrd)]
struct Rank {
    /// The shape comes from the side where the normals are against its motion.
    ends_not_opposing: u8,
    curved_ends: u8,
    /// Beside a corner both its faces are within the slack, and the nearer is the true one. It is
    /// counted in `DEPTH_STEP`s, so that rounding does not decide.
    depth: i64,
    /// Right on a corner, it keeps to the face that holds it back least.
    resistance: f64,
}

/// Gives the surfaces the normals of the outline that they make together.
pub(crate) fn hide_seams(surfaces: &mut [Surface], slack: f64) {
    if surfaces.iter().all(|surface| surface.normal == surfaces[0].normal) {
        return;
    }
    let directions = directions(surfaces, slack);
    let Some(fan) = narrowest_fan(surfaces, &directions, slack) else { return };
    let normal_at = |index: usize| directions[index % directions.len()].normal;
    for surface in surfaces {
        // The fan's ends hold the shape off in any case, so a surface that admits one adds nothing.
        let ends = [fan.first, fan.last].map(normal_at);
        let all = (fan.first..=fan.last).map(normal_at);
        let chosen = nearest(surface, ends, slack).or_else(|| nearest(surface, all, slack));
        surface.normal = chosen.unwrap_or(surface.normal);
    }
}

/// Of the normals that a surface admits, the nearest to its own.
fn nearest(
    surface: &Surface,
    normals: impl IntoIterator<Item = DVec2>,
    slack: f64,
) -> Option<DVec2> {
    let admitted = normals.into_iter().filter(|&normal| surface.admits(normal, slack));
    admitted.max_by(|a, b| a.dot(surface.normal).total_cmp(&b.dot(surface.normal)))
}

/// The surfaces' own normals and those of their nearby faces, by angle and without repeats.
fn directions(surfaces: &[Surface], slack: f64) -> SmallVec<[Direction; 16]> {
    let mut directions = SmallVec::<[Direction; 16]>::new();
    let mut add = |normal: DVec2, is_face: bool| match directions
        .iter_mut()
        .find(|known| known.normal == normal)
    {
        Some(known) => known.is_face |= is_face,
        None => {
            let angle = libm::atan2(normal.y, normal.x);
            let admitting = surfaces.iter().filter(|surface| surface.admits(normal, slack));
            let depths = admitting.map(|surface| -surface.sum.gap(surface.offset, normal));
            let depth = depths.fold(f64::NEG_INFINITY, f64::max);
            directions.push(Direction { normal, angle, is_face, depth });
        }
    };
    for surface in surfaces {
        add(surface.normal, false);
        for normal in surface.sum.face_normals().filter(|&normal| surface.admits(normal, slack)) {
            add(normal, true);
        }
    }
    let key = |direction: &Direction| [direction.angle, direction.normal.x, direction.normal.y];
    directions.sort_unstable_by(|a, b| key(a).partial_cmp(&key(b)).unwrap_or(Ordering::Equal));
    directions
}

fn narrowest_fan(surfaces: &[Surface], directions: &[Direction], slack: f64) -> Option<Fan> {
    let count = directions.len();
    // A fan that starts at each direction must go at least this far to suit every surface.
    let mut lasts: SmallVec<[usize; 16]> = (0..count).collect();
    for surface in surfaces {
        let admitted: SmallVec<[bool; 16]> =
            directions.iter().map(|direction| surface.admits(direction.normal, slack)).collect();
        for (first, last) in lasts.iter_mut().enumerate() {
            let needed = (first..first + count).find(|index| admitted[index % count])?;
            *last = needed.max(*last);
        }
    }

    let blocker = surfaces.iter().find(|surface| surface.impact.is_some());
    let motion = blocker.map_or(DVec2::ZERO, |surface| surface.motion);
    let mut best: Option<Fan> = None;
    for (first, &last) in lasts.iter().enumerate() {
        let ends = [directions[first], directions[last % count]];
        let wrap = if last < count { 0.0 } else { TAU };
        let width = ends[1].angle + wrap - ends[0].angle;
        let fan = Fan { first, last, width, rank: rank(ends, motion) };
        let is_better = |best: Fan| {
            if (width - best.width).abs() > SAME_WIDTH {
                width < best.width
            } else {
                fan.rank < best.rank
            }
        };
        if best.is_none_or(is_better) {
            best = Some(fan);
        }
    }
    best
}

fn rank(ends: [Direction; 2], motion: DVec2) -> Rank {
    let mut rank = Rank::default();
    for end in ends {
        rank.ends_not_opposing += u8::from(end.normal.dot(motion) >= 0.0);
        rank.curved_ends += u8::from(!end.is_face);
        rank.depth = rank.depth.saturating_add((end.depth / DEPTH_STEP).round() as i64);
        rank.resistance -= end.normal.dot(motion);
    }
    rank
}
