//! Two colliders as the union of the sums of their parts, of which only the near ones are made.

use glam::DVec2;

use super::area::Area;
use super::convex::Convex;
use super::convex_sum::ConvexSum;
use super::seams::{Surface, Surfaces, hide_seams};
use super::{Hit, Penetration, Start, Touch, slack, slop_at};
use crate::Collider;

/// A path is searched in stretches of this many pixels or more, so that it meets few parts at once.
const MIN_STRETCH: f64 = 64.0;

const MAX_STRETCHES: f64 = 4096.0;

/// What counts as running into something.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Rule {
    /// Any touch does.
    Exact,
    /// Only a path that cuts deeper than the slop does, and thin shapes are thickened.
    Sliding,
}

#[derive(Clone, Copy)]
pub(crate) struct Pairing<'a> {
    a: &'a Collider<'a>,
    b: &'a Collider<'a>,
    a_half: DVec2,
    b_half: DVec2,
    b_center: DVec2,
    /// Of the centre of `a` from that of `b`, before they move.
    pub offset: DVec2,
    pub(super) slop: f64,
    rule: Rule,
}

impl<'a> Pairing<'a> {
    pub(crate) fn new(a: &'a Collider<'a>, b: &'a Collider<'a>) -> Self {
        let a_envelope = a.envelope();
        let b_envelope = b.envelope();
        let a_center = a_envelope.center.as_dvec2();
        let b_center = b_envelope.center.as_dvec2();
        Self {
            a,
            b,
            a_half: a_envelope.half.as_dvec2(),
            b_half: b_envelope.half.as_dvec2(),
            b_center,
            offset: a_center - b_center,
            slop: slop_at(a_center).max(slop_at(b_center)),
            rule: Rule::Exact,
        }
    }

    /// The same two as a mover sees them, from another offset.
    pub(crate) fn sliding(self, offset: DVec2, slop: f64) -> Self {
        Self { offset, slop, rule: Rule::Sliding, ..self }
    }

    pub(crate) fn overlaps(&self) -> bool {
        let mut overlaps = false;
        self.near(self.offset, |a, b| {
            overlaps = overlaps || ConvexSum::of(a, b).contains(self.offset)
        });
        overlaps
    }

    pub(crate) fn penetration(&self) -> Option<Penetration> {
        if !self.overlaps() {
            return None;
        }
        let shift = self.sliding(self.offset, self.slop).escape();
        if shift.length() > slack(self.slop) {
            let normal = shift / shift.length() + 0.0;
            return Some(Penetration { depth: shift.length() as f32, normal: normal.as_vec2() });
        }
        let surface = self.deepest_surface()?;
        let depth = surface.depth().max(0.0) + 0.0;
        Some(Penetration { depth: depth as f32, normal: surface.normal.as_vec2() })
    }

    pub(crate) fn hit(&self, a_motion: DVec2, b_motion: DVec2, start: Start) -> Option<Hit> {
        let motion = a_motion - b_motion;
        if !motion.is_finite() {
            return None;
        }
        let mut pairing = *self;
        if self.overlaps() {
            pairing = self.sliding(self.offset, self.slop);
            pairing.offset += pairing.escape();
            if start == Start::Hits {
                let surface = pairing.deepest_surface().or_else(|| self.deepest_surface())?;
                return Some(Hit::new(0.0, surface.point(self.b_center), surface.normal));
            }
        }
        let t = pairing.first_impact(motion, 1.0)?;
        let mut surfaces = Surfaces::new();
        pairing.add_surfaces(motion, t, &mut surfaces);
        hide_seams(&mut surfaces, slack(self.slop));
        // Of those that are hit at once, the one that is hit most squarely.
        let hit = surfaces.iter().filter(|surface| surface.impact == Some(t));
        let surface = hit.min_by(|a, b| a.normal.dot(motion).total_cmp(&b.normal.dot(motion)))?;
        Some(Hit::new(t, surface.point(self.b_center + b_motion * t), surface.normal))
    }

    /// When `a` first runs into `b`, if that is no later than `limit` times its relative `motion`.
    pub(crate) fn first_impact(&self, motion: DVec2, limit: f64) -> Option<f64> {
        let (enters, leaves) = self.time_within_reach(motion, limit)?;
        let mut stretches = 1.0;
        if !self.a.is_convex() || !self.b.is_convex() {
            let length = (motion * (leaves - enters)).abs().max_element();
            let smaller_size = 2.0 * self.a_half.max_element().min(self.b_half.max_element());
            stretches = (length / smaller_size.max(MIN_STRETCH)).ceil().clamp(1.0, MAX_STRETCHES);
        }
        let mut first = f64::INFINITY;
        let mut from = enters;
        for stretch in 1..=stretches as u32 {
            let until = enters + (leaves - enters) * (f64::from(stretch) / stretches);
            let path = Area::around(&[self.offset + motion * from, self.offset + motion * until]);
            self.for_each(path, &mut |a, b| {
                if let Some(touch) = self.impact(&ConvexSum::of(a, b), motion) {
                    first = first.min(touch.t);
                }
            });
            if first <= until {
                break;
            }
            from = until;
        }
        (first <= limit).then_some(first)
    }

    /// Adds the pairs of parts that are within the slop of each other at the time `t`.
    pub(crate) fn add_surfaces(&self, motion: DVec2, t: f64, surfaces: &mut Surfaces) {
        let offset = self.offset + motion * t;
        self.near(offset, |a, b| {
            let sum = ConvexSum::of(a, b);
            let grown = sum.grown(self.slop);
            if !grown.contains(offset) {
                return;
            }
            let touch = self.impact(&sum, motion);
            let normal = match touch {
                Some(touch) => touch.normal,
                None => grown.nearest_exit(offset, motion).normal,
            };
            let impact = touch.map(|touch| touch.t);
            surfaces.push(Surface { a: *a, b: *b, sum, offset, motion, normal, impact });
        });
    }

    /// Visits the pairs of parts that may be within the slop of each other at an offset.
    pub(super) fn near(&self, offset: DVec2, mut visit: impl FnMut(&Convex, &Convex)) {
        if offset.abs().cmple(self.reach()).all() {
            self.for_each(Area::around(&[offset]), &mut visit);
        }
    }

    /// The half size of a box beyond which no offset is near a touch.
    pub(super) fn reach(&self) -> DVec2 {
        self.a_half + self.b_half + self.margin()
    }

    /// It covers the slop, and the thickening of a thin shape.
    fn margin(&self) -> f64 {
        2.0 * slack(self.slop)
    }

    fn impact(&self, sum: &ConvexSum, motion: DVec2) -> Option<Touch> {
        if motion == DVec2::ZERO {
            return None;
        }
        match self.rule {
            Rule::Exact => sum.first_touch(self.offset, motion, f64::MAX),
            Rule::Sliding => sum.block(self.offset, motion, self.slop),
        }
    }

    /// The surface that `a` is furthest into, when it does not move.
    fn deepest_surface(&self) -> Option<Surface> {
        let mut surfaces = Surfaces::new();
        self.add_surfaces(DVec2::ZERO, 0.0, &mut surfaces);
        hide_seams(&mut surfaces, slack(self.slop));
        surfaces.iter().max_by(|a, b| a.depth().total_cmp(&b.depth())).copied()
    }

    /// From when to when the offset is within [`reach`](Self::reach).
    fn time_within_reach(&self, motion: DVec2, limit: f64) -> Option<(f64, f64)> {
        let reach = self.reach();
        if !(reach + self.offset).is_finite() {
            return None;
        }
        let mut enters = 0.0_f64;
        let mut leaves = limit;
        for axis in 0..2 {
            if motion[axis] != 0.0 {
                let side = reach[axis].copysign(motion[axis]);
                enters = enters.max((-side - self.offset[axis]) / motion[axis]);
                leaves = leaves.min((side - self.offset[axis]) / motion[axis]);
            } else if self.offset[axis].abs() > reach[axis] {
                return None;
            }
        }
        (enters <= leaves).then_some((enters, leaves))
    }

    /// Visits the pairs of a part of `a` and a part of `b` that may touch at some of these offsets.
    fn for_each(&self, offsets: Area, visit: &mut dyn FnMut(&Convex, &Convex)) {
        let offsets = offsets.grown(DVec2::splat(self.margin()));
        let b_is_smaller = self.b_half.max_element() < self.a_half.max_element();
        let b_leads = !self.a.is_convex() && (self.b.is_convex() || b_is_smaller);
        if b_leads {
            let mut swapped = |b: &Convex, a: &Convex| visit(a, b);
            self.for_each_led_by(self.b, self.a, self.a_half, offsets.mirrored(), &mut swapped);
        } else {
            self.for_each_led_by(self.a, self.b, self.b_half, offsets, visit);
        }
    }

    /// Each part of `leader` looks for those of `other`. The offsets are of its centre from the other's.
    fn for_each_led_by(
        &self,
        leader: &Collider,
        other: &Collider,
        other_half: DVec2,
        offsets: Area,
        visit: &mut dyn FnMut(&Convex, &Convex),
    ) {
        leader.convex_parts(offsets.mirrored().grown(other_half), &mut |part| {
            let region = part.area().plus(offsets);
            let part = if self.rule == Rule::Sliding { part.thickened(self.slop) } else { *part };
            other.convex_parts(region, &mut |other_part| visit(&part, other_part));
        });
    }
}
