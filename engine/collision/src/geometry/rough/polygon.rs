//! Two polygons are apart only while an edge of one of them parts them.

use glam::{DVec2, Vec2};
use wide::{f32x4, f32x8};

use super::rect::{Axes, TurnedRect};
use super::{Sweep, TINY, answer};
use crate::Shape;
use crate::geometry::Hit;
use crate::geometry::convex::outwards;
use crate::shape::{Detail, Figure, Fill, Turn};

/// A slower rate counts as this, so that no quotient is a NaN.
const MIN_RATE: f32 = 1e-30;

/// A polygon, or a rectangle that has an area.
pub(super) struct Polygon {
    /// Before the turn, clockwise. Those past the count repeat the first.
    corners: [Vec2; Shape::MAX_CORNERS],
    count: usize,
    is_rect: bool,
    pivot: Vec2,
    turn: Turn,
    center: Vec2,
}

impl Polygon {
    #[inline(always)]
    pub(super) fn of(shape: &Shape) -> Option<Self> {
        let turn = shape.turn();
        let center = shape.center();
        let half = match &shape.detail {
            Some(Detail { figure: Figure::Hull(hull), .. }) if hull.corners.count() > 2 => {
                let corners = *hull.corners.padded();
                let count = hull.corners.count();
                return Some(Self {
                    corners,
                    count,
                    is_rect: false,
                    pivot: hull.pivot,
                    turn,
                    center,
                });
            }
            Some(Detail { figure: Figure::Upright { fill: Fill::Rect, half }, .. }) => *half,
            None if shape.envelope.fill == Fill::Rect => shape.envelope.half,
            _ => return None,
        };
        let mut corners = [-half; Shape::MAX_CORNERS];
        corners[1].x = half.x;
        corners[2] = half;
        corners[3].y = half.y;
        let has_area = half.x > 0.0 && half.y > 0.0;
        has_area.then_some(Self {
            corners,
            count: 4,
            is_rect: true,
            pivot: Vec2::ZERO,
            turn,
            center,
        })
    }

    #[inline(always)]
    pub(super) fn overlaps(&self, other: &Self, margin: f32) -> Option<bool> {
        let own = self.edges_against(other, margin);
        let others = other.edges_against(self, margin);
        let overlaps = own.are_all_passed(self.count) & others.are_all_passed(other.count);
        answer(overlaps, own.one_parts() | others.one_parts())
    }

    /// They touch once the last edge has stopped parting them, unless another has begun to.
    #[inline(always)]
    pub(super) fn sweep(
        &self,
        motion: DVec2,
        other: &Self,
        other_motion: DVec2,
        margin: f32,
    ) -> Sweep {
        let closing = (other_motion - motion).as_vec2();
        let last = if self.is_rect && other.is_rect {
            self.last_side_to_part(other, closing, margin)
        } else {
            self.last_edge_to_part(other, closing, margin)
        };
        let Some(LastEdge { owner, edge }) = last else { return Sweep::Misses };
        // By an index, since which of them has the edge cannot be predicted.
        let polygons = [self, other];
        let motions = [motion, other_motion];
        let margin = f64::from(margin);
        match polygons[owner].hit_on(
            edge,
            motions[owner],
            polygons[1 - owner],
            motions[1 - owner],
            margin,
        ) {
            // Adding zero turns -0 into 0.
            Some(hit) => Sweep::Hits(Hit { normal: hit.normal * [-1.0, 1.0][owner] + 0.0, ..hit }),
            None => Sweep::InDoubt,
        }
    }

    /// `None` if they are clearly parted all through the other's motion.
    #[inline(always)]
    fn last_edge_to_part(&self, other: &Self, motion: Vec2, margin: f32) -> Option<LastEdge> {
        let own = self.edges_against(other, margin).times(self.unturned(motion));
        let others = other.edges_against(self, margin).times(other.unturned(-motion));
        let enters = greatest(folded(own.stop_parting.fast_max(others.stop_parting)));
        let leaves = -greatest(folded(-own.start_parting.fast_min(others.start_parting)));
        let is_last = |times: Times| times.stop_parting.simd_eq(f32x8::splat(enters)).to_bitmask();
        let lanes = is_last(own) | (is_last(others) << Shape::MAX_CORNERS);
        let lane = lanes.trailing_zeros() as usize;
        let last =
            LastEdge { owner: lane / Shape::MAX_CORNERS % 2, edge: lane % Shape::MAX_CORNERS };
        may_meet(enters, leaves).then_some(last)
    }

    /// The same for two rectangles.
    #[inline(always)]
    fn last_side_to_part(&self, other: &Self, motion: Vec2, margin: f32) -> Option<LastEdge> {
        let rect = |it: &Self| TurnedRect { half: it.corners[2], axis: it.turn.rough_axis() };
        let axes = Axes::of(&rect(self), &rect(other));
        let reach = axes.reach + margin;
        let rate = axes.along(motion);
        let is_forwards = rate.simd_gt(f32x4::ZERO);
        let offset = axes.along(other.center - self.center);
        let ahead = is_forwards.select(-offset, offset);
        let speed = rate.abs().fast_max(f32x4::splat(MIN_RATE));
        let stop_parting = (ahead - reach) / speed;
        let enters = greatest(stop_parting);
        let leaves = -greatest(-(ahead + reach) / speed);

        /// By the axis, and by whether the other comes from its negative end.
        const EDGES: [[usize; 2]; 2] = [[1, 3], [2, 0]];
        let lane = stop_parting.simd_eq(f32x4::splat(enters)).to_bitmask().trailing_zeros() % 4;
        let from_behind = (is_forwards.to_bitmask() >> lane) & 1;
        let edge = EDGES[lane as usize % 2][from_behind as usize];
        may_meet(enters, leaves).then_some(LastEdge { owner: lane as usize / 2, edge })
    }

    /// In `f64`: where one corner of the other lands on an edge, well within its ends and with no
    /// second corner level with it. The edge parts them until then, so that is their first touch.
    #[inline]
    fn hit_on(
        &self,
        edge: usize,
        motion: DVec2,
        other: &Self,
        other_motion: DVec2,
        margin: f64,
    ) -> Option<Hit> {
        let axis = self.turn.axis();
        let start = axis.rotate(self.corner(edge));
        let end = axis.rotate(self.corner(edge + 1));
        let normal = outwards(start, end);
        let length = normal.length();
        let doubt = margin * length;

        let other_axis = other.turn.axis();
        let direction = DVec2::new(normal.dot(other_axis), other_axis.perp_dot(normal));
        let corner = other_axis.rotate(other.lowest_corner(direction, doubt)?);
        let from_start = other.center.as_dvec2() - self.center.as_dvec2() + corner - start;
        let closing = other_motion - motion;
        let gap = from_start.dot(normal);
        let rate = -closing.dot(normal);
        let t = gap / rate;
        let along = (from_start + closing * t).dot(end - start);
        let is_in_time = (gap > doubt) & (rate - gap > doubt);
        let is_on_edge = (along > doubt) & (along < length * length - doubt);
        let point = other.center.as_dvec2() + other_motion * t + corner;
        (is_in_time & is_on_edge).then(|| Hit::new(t, point, normal / length))
    }

    /// The corner that is least far along a direction, if it is so by more than `doubt`.
    #[inline(always)]
    fn lowest_corner(&self, direction: DVec2, doubt: f64) -> Option<DVec2> {
        let mut heights = [0.0; Shape::MAX_CORNERS];
        let heights = &mut heights[..self.count];
        let mut lowest = f64::INFINITY;
        for (index, height) in heights.iter_mut().enumerate() {
            *height = self.corner(index).dot(direction);
            lowest = if *height < lowest { *height } else { lowest };
        }
        let mut level = 0_u32;
        for (index, &height) in heights.iter().enumerate() {
            level |= u32::from(height <= lowest + doubt) << index;
        }
        level.is_power_of_two().then(|| self.corner(level.trailing_zeros() as usize))
    }

    /// Measured from the centre, before the turn. After the last comes the first.
    #[inline(always)]
    fn corner(&self, index: usize) -> DVec2 {
        self.corners[index % Shape::MAX_CORNERS].as_dvec2() - self.pivot.as_dvec2()
    }

    #[inline(always)]
    fn unturned(&self, vector: Vec2) -> Vec2 {
        let axis = self.turn.rough_axis();
        Vec2::new(axis.dot(vector), axis.perp_dot(vector))
    }

    #[inline(always)]
    fn edges_against(&self, other: &Self, margin: f32) -> Edges {
        let column = |shift: usize, axis: usize| {
            let corner = |index: usize| self.corners[(index + shift) % Shape::MAX_CORNERS];
            f32x8::from(std::array::from_fn::<_, 8, _>(|index| corner(index)[axis]))
        };
        let x = column(0, 0);
        let y = column(0, 1);
        let normal_x = column(1, 1) - y;
        let normal_y = x - column(1, 0);
        let offset = self.unturned(other.center - self.center);
        let height =
            normal_x * (x - self.pivot.x - offset.x) + normal_y * (y - self.pivot.y - offset.y);

        // The normals are turned to the other's frame, which is less work than turning its corners.
        let turn = self.unturned(other.turn.rough_axis());
        let turned_x = normal_x * turn.x + normal_y * turn.y;
        let turned_y = normal_y * turn.x - normal_x * turn.y;
        let mut lowest = f32x8::splat(f32::INFINITY);
        for &corner in &other.corners[..other.count] {
            let corner = corner - other.pivot;
            lowest = lowest.fast_min(turned_x * corner.x + turned_y * corner.y);
        }
        let doubt = (normal_x.abs() + normal_y.abs()) * margin + TINY;
        Edges { normal_x, normal_y, gap: lowest - height, doubt }
    }
}

/// A lane for each edge of a polygon, before its turn. Those to spare have no length.
struct Edges {
    /// Outwards, and as long as the edge.
    normal_x: f32x8,
    normal_y: f32x8,
    /// How far another polygon is in front of the edge, times that length.
    gap: f32x8,
    doubt: f32x8,
}

impl Edges {
    #[inline(always)]
    fn one_parts(&self) -> bool {
        self.gap.simd_gt(self.doubt).any()
    }

    /// Whether the other polygon has a corner behind each of the first so many.
    #[inline(always)]
    fn are_all_passed(&self, count: usize) -> bool {
        self.gap.simd_lt(-self.doubt).to_bitmask() == (1 << count) - 1
    }

    /// As the other polygon makes this motion.
    #[inline(always)]
    fn times(&self, motion: Vec2) -> Times {
        let rate = self.normal_x * motion.x + self.normal_y * motion.y;
        let time = (self.gap - self.doubt) / rate.abs().fast_max(f32x8::splat(MIN_RATE));
        let is_closing = rate.simd_lt(f32x8::ZERO);
        let never = f32x8::splat(f32::INFINITY);
        Times {
            stop_parting: is_closing.select(time, -never),
            start_parting: is_closing.select(never, -time),
        }
    }
}

/// Until when, or from when, each edge parts two polygons beyond doubt.
#[derive(Clone, Copy)]
struct Times {
    stop_parting: f32x8,
    start_parting: f32x8,
}

/// The edge that is the last to stop parting two polygons.
struct LastEdge {
    /// 0 for the first of them, and 1 for the second.
    owner: usize,
    edge: usize,
}

/// Whether a span of time has a part within the motion.
#[inline(always)]
fn may_meet(enters: f32, leaves: f32) -> bool {
    (enters <= leaves) & (enters <= 1.0) & (leaves >= 0.0)
}

/// The greater of each two lanes.
#[inline(always)]
fn folded(lanes: f32x8) -> f32x4 {
    let [a, b, c, d, e, f, g, h] = lanes.to_array();
    f32x4::from([a, b, c, d]).fast_max(f32x4::from([e, f, g, h]))
}

#[inline(always)]
fn greatest(lanes: f32x4) -> f32 {
    // Not `f32::max`, whose care for a NaN takes several instructions.
    let max = |a: f32, b: f32| if a > b { a } else { b };
    let [a, b, c, d] = lanes.to_array();
    max(max(a, c), max(b, d))
}
