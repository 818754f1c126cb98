//! What is at a place in a space, or along a path through it.

use glam::{DVec2, Vec2};
use smallvec::SmallVec;

use crate::Rect;
use crate::broad::path_bounds;
use crate::geometry::{Start, are_upright, envelopes_overlap, upright_hit};
use crate::{BodyId, Collider, Hit, Layers, Shape, Space};

/// A long path is searched in stretches, so that its box does not take in half the world.
/// This is the length of the first, in pixels. It changes the cost of a query, never the answer.
const FIRST_STRETCH: f64 = 96.0;

/// The first stretch is at least this share of its path, which bounds the number of doublings.
const MIN_FIRST_SHARE: f64 = 1e-6;

/// A path is cut into at most this many stretches of one length.
const MAX_EVEN_STRETCHES: u32 = 256;

/// The slots of the compounds that a query has searched. A large one is near every stretch.
type Searched = SmallVec<[u32; 8]>;

/// A body that a ray or a sweep runs into.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct BodyHit {
    /// The body.
    pub body: BodyId,
    /// When and where. The normal points out of the body.
    pub hit: Hit,
}

impl BodyHit {
    /// Sorts by time and then by id. The bits of a time that is not negative sort as the time does.
    fn sort_key(&self) -> (u32, BodyId) {
        (self.hit.t.to_bits(), self.body)
    }
}

impl Space {
    /// Lists the bodies on these layers that overlap a region, in the order of their ids.
    pub fn query(&mut self, region: &Shape, layers: impl Into<Layers>, found: &mut Vec<BodyId>) {
        self.find_nearby(region.bounds(), layers.into());
        found.clear();
        for &slot in self.nearby.iter() {
            let envelope = &self.slots.all[slot as usize].envelope;
            let general = || self.slots.collider(slot).overlaps(*region);
            if envelopes_overlap(&region.envelope, envelope, general) {
                found.push(self.slots.id(slot));
            }
        }
    }

    /// Lists the bodies on these layers that contain a point, in the order of their ids.
    pub fn query_point(&mut self, point: Vec2, layers: impl Into<Layers>, found: &mut Vec<BodyId>) {
        self.query(&Shape::point(point), layers, found);
    }

    /// The first body on these layers that a shape hits, as in [`sweep`](super::sweep), if it moves
    /// by `motion` during the step while the bodies go at their own velocities.
    pub fn sweep(
        &mut self,
        shape: &Shape,
        motion: Vec2,
        layers: impl Into<Layers>,
    ) -> Option<BodyHit> {
        let layers = layers.into();
        let motion = motion.as_dvec2();
        let mut first: Option<BodyHit> = None;
        let mut searched = Searched::new();
        for stretch in Stretch::doubling(motion) {
            let region =
                stretch.bounds(shape.center().as_dvec2(), motion, shape.envelope.half.as_dvec2());
            self.find_nearby(region, layers);
            for found in self.nearby_hits(shape, motion, &mut searched) {
                if first.is_none_or(|first| found.sort_key() < first.sort_key()) {
                    first = Some(found);
                }
            }
            if first.is_some_and(|first| first.hit.t < stretch.end as f32) {
                break;
            }
        }
        first
    }

    /// Like [`sweep`](Self::sweep), but lists every body on the way, by time and then by id.
    pub fn sweep_all(
        &mut self,
        shape: &Shape,
        motion: Vec2,
        layers: impl Into<Layers>,
        found: &mut Vec<BodyHit>,
    ) {
        let layers = layers.into();
        let motion = motion.as_dvec2();
        found.clear();
        let mut searched = Searched::new();
        for stretch in Stretch::even(motion) {
            let region =
                stretch.bounds(shape.center().as_dvec2(), motion, shape.envelope.half.as_dvec2());
            self.find_nearby(region, layers);
            found.extend(self.nearby_hits(shape, motion, &mut searched));
        }
        found.sort_unstable_by_key(BodyHit::sort_key);
        found.dedup_by_key(|found| found.body);
    }

    /// The first body on these layers along a ray: a [`sweep`](Self::sweep) of a point.
    pub fn raycast(
        &mut self,
        origin: Vec2,
        motion: Vec2,
        layers: impl Into<Layers>,
    ) -> Option<BodyHit> {
        self.sweep(&Shape::point(origin), motion, layers)
    }

    /// Fills `nearby` with the slots whose boxes touch `region`, in order.
    pub(crate) fn find_nearby(&mut self, region: Rect, layers: Layers) {
        self.nearby.clear();
        for group in self.groups.iter_mut().filter(|group| layers.contains(group.layer())) {
            group.query(region, &mut self.slots, &mut self.nearby);
        }
        self.nearby.sort_unstable();
        self.nearby.dedup();
    }

    fn nearby_hits(
        &self,
        shape: &Shape,
        motion: DVec2,
        searched: &mut Searched,
    ) -> impl Iterator<Item = BodyHit> {
        self.nearby.iter().filter_map(move |&slot| {
            let other = &self.slots.all[slot as usize].envelope;
            let other_motion = self.slots.motion(slot).as_dvec2();
            let hit = if are_upright(&shape.envelope, other) {
                upright_hit(&shape.envelope, motion, other, other_motion, Start::HitsIfDeeper)?
            } else {
                self.general_hit(shape, motion, slot, searched)?
            };
            Some(BodyHit { body: self.slots.id(slot), hit })
        })
    }

    #[cold]
    #[inline(never)]
    fn general_hit(
        &self,
        shape: &Shape,
        motion: DVec2,
        slot: u32,
        searched: &mut Searched,
    ) -> Option<Hit> {
        let other = self.slots.collider(slot);
        if !other.is_convex() {
            if searched.contains(&slot) {
                return None;
            }
            searched.push(slot);
        }
        let other_motion = self.slots.motion(slot).as_dvec2();
        Collider::from(*shape).hit(motion, &other, other_motion, Start::HitsIfDeeper)
    }
}

/// A part of a path, from 0 to 1.
#[derive(Clone, Copy)]
pub(crate) struct Stretch {
    start: f64,
    pub end: f64,
}

impl Stretch {
    /// For finding the first hit: each ends twice as far along as the last, since a path that has
    /// hit nothing so far is likely to be in an empty part of the space.
    pub(crate) fn doubling(motion: DVec2) -> impl Iterator<Item = Self> {
        let share = FIRST_STRETCH / motion.abs().max_element();
        let end = if share < 1.0 { share.max(MIN_FIRST_SHARE) } else { 1.0 };
        std::iter::successors(Some(Self { start: 0.0, end }), |last| {
            (last.end < 1.0).then(|| Self { start: last.end, end: (last.end * 2.0).min(1.0) })
        })
    }

    /// For finding every hit. Only a slanting path has a box much larger than itself.
    fn even(motion: DVec2) -> impl Iterator<Item = Self> {
        let shorter_side = motion.abs().min_element();
        let count = ((shorter_side / FIRST_STRETCH) as u32).clamp(1, MAX_EVEN_STRETCHES);
        let share = move |part: u32| f64::from(part) / f64::from(count);
        (0..count).map(move |part| Self { start: share(part), end: share(part + 1) })
    }

    /// The box around this part of the path of a shape with this half size.
    pub(crate) fn bounds(self, origin: DVec2, motion: DVec2, half: DVec2) -> Rect {
        path_bounds(origin + motion * self.start, origin + motion * self.end, half)
    }
}
