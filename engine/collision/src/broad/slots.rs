//! The table of a space's bodies, which a [`BodyId`] indexes.

use glam::{DVec2, Vec2};
use wide::f64x2;

use crate::Rect;
use crate::{Body, BodyId, Layer, Layers, Shape};

/// Where a body is listed. Indexes are never edited: an entry whose body has another home is stale.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Home {
    Vacant,
    /// Changed since its group was last indexed, so in no index.
    Loose,
    /// In the index that is rebuilt at each step.
    Awake,
    /// In the index of bodies that have stayed still, which is kept.
    Resting,
}

/// What the exact tests need of a body, in half a cache line.
#[derive(Clone, Copy, Debug)]
#[repr(align(32))]
pub(crate) struct Slot {
    pub shape: Shape,
    pub mask: Layers,
    pub layer: Layer,
    pub home: Home,
    /// For how many indexings in a row it has not changed.
    pub idle: u8,
    pub has_velocity: bool,
}

impl Slot {
    fn vacant() -> Self {
        Self {
            shape: Shape::point(Vec2::ZERO),
            mask: Layers::NONE,
            layer: Layer::default(),
            home: Home::Vacant,
            idle: 0,
            has_velocity: false,
        }
    }

    /// Whether each one's mask has the other's layer. With `&` there is no branch to mispredict.
    #[inline]
    pub(crate) fn can_pair_with(&self, other: &Self) -> bool {
        self.mask.contains(other.layer) & other.mask.contains(self.layer)
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Slots {
    pub all: Vec<Slot>,
    pub velocities: Vec<Vec2>,
    /// Apart from the rest, so that naming many pairs stays in the cache.
    pub generations: Vec<u32>,
    /// In seconds.
    pub step: f32,
}

impl Slots {
    pub(crate) fn new(step: f32) -> Self {
        Self { all: Vec::new(), velocities: Vec::new(), generations: Vec::new(), step }
    }

    /// Adds an empty slot, and returns its number.
    pub(crate) fn push_vacant(&mut self) -> u32 {
        self.all.push(Slot::vacant());
        self.velocities.push(Vec2::ZERO);
        self.generations.push(0);
        self.all.len() as u32 - 1
    }

    #[inline]
    pub(crate) fn id(&self, slot: u32) -> BodyId {
        BodyId { slot, generation: self.generations[slot as usize] }
    }

    #[inline]
    pub(crate) fn holds(&self, id: BodyId) -> bool {
        self.generations.get(id.index()) == Some(&id.generation)
            && self.all[id.index()].home != Home::Vacant
    }

    #[inline]
    pub(crate) fn write(&mut self, slot: u32, body: &Body) {
        let occupant = &mut self.all[slot as usize];
        occupant.shape = body.shape;
        occupant.layer = body.layer;
        occupant.mask = body.mask;
        occupant.has_velocity =
            body.velocity != Vec2::ZERO && (body.velocity * self.step).is_finite();
        self.velocities[slot as usize] = body.velocity;
    }

    /// How far the body goes in a step.
    #[inline]
    pub(crate) fn motion(&self, slot: u32) -> Vec2 {
        if self.all[slot as usize].has_velocity {
            self.velocities[slot as usize] * self.step
        } else {
            Vec2::ZERO
        }
    }

    /// The box around the body's whole path through the step.
    #[inline]
    pub(crate) fn bounds(&self, slot: u32) -> Rect {
        let Slot { shape, has_velocity, .. } = self.all[slot as usize];
        if !has_velocity {
            return shape.bounds();
        }
        let start = shape.center.as_dvec2();
        path_bounds(start, start + self.motion(slot).as_dvec2(), shape.half.as_dvec2())
    }
}

/// The box around a shape with this half size that goes from `start` to `end`.
///
/// It is rounded to `f32` only once, at the end. Rounding keeps order, so boxes that touch still
/// touch after it.
#[inline]
pub(crate) fn path_bounds(start: DVec2, end: DVec2, half: DVec2) -> Rect {
    let start = f64x2::from(start.to_array());
    let end = f64x2::from(end.to_array());
    let half = f64x2::from(half.to_array());
    let min = start.fast_min(end) - half;
    let max = start.fast_max(end) + half;
    Rect { min: DVec2::from(min.to_array()).as_vec2(), max: DVec2::from(max.to_array()).as_vec2() }
}
