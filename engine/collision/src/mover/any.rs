//! The way to the next impact, for any shape or compound among any others.

use glam::DVec2;
use smallvec::SmallVec;

use super::Mover;
use crate::broad::path_bounds;
use crate::geometry::{Pairing, Surfaces, hide_seams, slack};
use crate::queries::Stretch;
use crate::{Collider, Space};

/// Two normals of one body are the same if they differ by no more than this along each axis.
const SAME_NORMAL: f64 = 1e-6;

/// After this many impacts without getting anywhere, a seam that keeps stopping it is felt.
const MAX_HIDDEN_STALLS: u32 = 8;

/// A mover on its way from where it is now.
struct Course<'a> {
    mover: &'a Mover,
    collider: Collider<'a>,
    /// Over the whole step.
    motion: DVec2,
    slop: f64,
    /// The compounds that it has come near, each with the move that would take it out of that.
    escapes: SmallVec<[(u32, DVec2); 4]>,
}

impl Mover {
    /// Whether it has come to an impact.
    #[inline(never)]
    pub(super) fn advance_among_any(
        &mut self,
        space: &mut Space,
        motion: DVec2,
        slop: f64,
    ) -> bool {
        let collider = Collider::new(self.shape, self.compound.as_ref());
        let mut course = Course { mover: self, collider, motion, slop, escapes: SmallVec::new() };
        let impact = course.first_impact(space);
        let mut surfaces = Surfaces::new();
        let mut slots = SmallVec::new();
        if let Some(after) = impact {
            slots = course.add_surfaces(space, after, &mut surfaces);
        }
        drop(course);
        self.travel(motion, impact.map(|after| (self.t + after).min(1.0)), slop);
        if self.stalls <= MAX_HIDDEN_STALLS {
            hide_seams(&mut surfaces, slack(slop));
        }

        let arrival = self.center;
        for (surface, &slot) in surfaces.iter().zip(&slots) {
            if surface.impact.is_none() {
                continue;
            }
            let normal = surface.normal;
            let body_motion = space.slots.motion(slot).as_dvec2();
            self.rise(normal, surface.depth() - (self.center - arrival).dot(normal), slop);
            if !self.has_contact(slot, normal) {
                let origin = space.slots.all[slot as usize].envelope.center.as_dvec2();
                self.add_contact(space, slot, surface.point(origin + body_motion * self.t), normal);
            }
        }
        impact.is_some()
    }

    fn has_contact(&self, slot: u32, normal: DVec2) -> bool {
        self.contacts.iter().any(|contact| {
            contact.body.slot == slot && contact.normal.as_dvec2().abs_diff_eq(normal, SAME_NORMAL)
        })
    }
}

impl Course<'_> {
    /// How much of the step passes before the next impact, if there is one.
    fn first_impact(&mut self, space: &mut Space) -> Option<f64> {
        let remaining = 1.0 - self.mover.t;
        let path = self.motion * remaining;
        for stretch in Stretch::doubling(path) {
            space.find_nearby(
                stretch.bounds(self.mover.center, path, self.half()),
                self.mover.layers,
            );
            let mut first = None;
            for &slot in space.nearby.iter() {
                let limit = first.unwrap_or(remaining * stretch.end);
                let impact =
                    self.ask(space, slot, |pairing, motion| pairing.first_impact(motion, limit));
                first = impact.flatten().or(first);
            }
            if first.is_some() {
                return first;
            }
        }
        None
    }

    /// Adds what it touches after so much of the step, and returns the slot of each.
    fn add_surfaces(
        &mut self,
        space: &mut Space,
        after: f64,
        surfaces: &mut Surfaces,
    ) -> SmallVec<[u32; 8]> {
        let center = self.mover.center + self.motion * after;
        space.find_nearby(path_bounds(center, center, self.half()), self.mover.layers);
        let mut slots = SmallVec::new();
        for &slot in space.nearby.iter() {
            self.ask(space, slot, |pairing, motion| pairing.add_surfaces(motion, after, surfaces));
            slots.resize(surfaces.len(), slot);
        }
        slots
    }

    /// The half size of a box beyond which nothing is within the slop, even of a thickened shape.
    fn half(&self) -> DVec2 {
        self.collider.envelope().half.as_dvec2() + 2.0 * slack(self.slop)
    }

    /// Puts a question to the mover and a body, with their relative motion, unless it ignores that.
    fn ask<T>(
        &mut self,
        space: &Space,
        slot: u32,
        question: impl FnOnce(&Pairing, DVec2) -> T,
    ) -> Option<T> {
        if self.mover.ignored.contains(&space.slots.id(slot)) {
            return None;
        }
        let other = space.slots.collider(slot);
        let other_motion = space.slots.motion(slot).as_dvec2();
        let origin = space.slots.all[slot as usize].envelope.center.as_dvec2();
        let offset = self.mover.center - (origin + other_motion * self.mover.t);
        let mut pairing = Pairing::new(&self.collider, &other).sliding(offset, self.slop);

        // Inside a compound it would meet inner edges, so it goes on as if it were just outside.
        if !self.collider.is_convex() || !other.is_convex() {
            let known = self.escapes.iter().find(|(known, _)| *known == slot);
            let escape = known.map_or_else(|| pairing.escape(), |&(_, escape)| escape);
            if known.is_none() {
                self.escapes.push((slot, escape));
            }
            // From less than this, it rises at its next contact.
            if escape.length() > slack(self.slop) {
                pairing.offset += escape;
            }
        }
        Some(question(&pairing, self.motion - other_motion))
    }
}
