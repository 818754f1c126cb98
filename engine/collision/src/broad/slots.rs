//! The table of a space's bodies, which a [`BodyId`] indexes.

use std::num::NonZeroU32;

use glam::{DVec2, Vec2};
use wide::f64x2;

use crate::Rect;
use crate::shape::Envelope;
use crate::{Body, BodyId, Collider, Compound, Layer, Layers, Shape};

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
    pub envelope: Envelope,
    /// Where the rest is in [`Slots::extras`], for a body that its envelope does not describe.
    extra: Option<NonZeroU32>,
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
            envelope: Envelope::point(Vec2::ZERO),
            extra: None,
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

const _: () = assert!(size_of::<Slot>() == 32);

/// What a slot has no room for. Most bodies need none.
#[derive(Clone, Debug)]
struct Extra {
    /// Its centre is not kept up to date.
    shape: Shape,
    compound: Option<Compound>,
}

impl Extra {
    /// Whether the shapes are the same, wherever they are.
    #[inline(never)]
    fn has_form_of(&self, shape: &Shape) -> bool {
        let envelope = Envelope { center: shape.center(), ..self.shape.envelope };
        envelope == shape.envelope && self.shape.detail == shape.detail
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
    /// Numbered from 1.
    extras: Vec<Extra>,
    vacant_extras: Vec<NonZeroU32>,
}

impl Slots {
    pub(crate) fn new(step: f32) -> Self {
        Self {
            all: Vec::new(),
            velocities: Vec::new(),
            generations: Vec::new(),
            step,
            extras: Vec::new(),
            vacant_extras: Vec::new(),
        }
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
    pub(crate) fn shape(&self, slot: u32) -> Shape {
        let occupant = &self.all[slot as usize];
        match self.extra(occupant) {
            None => Shape::upright(occupant.envelope),
            Some(extra) => extra.shape.at(occupant.envelope.center),
        }
    }

    #[inline]
    pub(crate) fn compound(&self, slot: u32) -> Option<&Compound> {
        self.extra(&self.all[slot as usize])?.compound.as_ref()
    }

    #[inline]
    pub(crate) fn collider(&self, slot: u32) -> Collider<'_> {
        Collider::new(self.shape(slot), self.compound(slot))
    }

    #[inline]
    pub(crate) fn has_shape(&self, slot: u32, shape: &Shape) -> bool {
        let occupant = &self.all[slot as usize];
        match self.extra(occupant) {
            None => occupant.envelope == shape.envelope && shape.detail.is_none(),
            Some(extra) => occupant.envelope.center == shape.center() && extra.has_form_of(shape),
        }
    }

    #[inline]
    pub(crate) fn write(&mut self, slot: u32, body: &Body) {
        let occupant = &mut self.all[slot as usize];
        occupant.envelope = body.shape.envelope;
        occupant.layer = body.layer;
        occupant.mask = body.mask;
        if occupant.extra.is_some() || body.shape.detail.is_some() {
            self.write_shape(slot, &body.shape);
        }
        self.write_velocity(slot, body.velocity);
    }

    #[inline]
    pub(crate) fn write_velocity(&mut self, slot: u32, velocity: Vec2) {
        self.all[slot as usize].has_velocity =
            velocity != Vec2::ZERO && (velocity * self.step).is_finite();
        self.velocities[slot as usize] = velocity;
    }

    #[inline]
    fn extra(&self, occupant: &Slot) -> Option<&Extra> {
        Some(&self.extras[occupant.extra?.get() as usize - 1])
    }

    #[inline(never)]
    fn write_shape(&mut self, slot: u32, shape: &Shape) {
        let occupant = &mut self.all[slot as usize];
        // A body that turns comes here in every step.
        match occupant.extra.map(|number| &mut self.extras[number.get() as usize - 1]) {
            Some(Extra { shape: own, compound: Some(compound) }) => {
                *own = *shape;
                occupant.envelope = compound.envelope(shape);
            }
            Some(extra) if shape.detail.is_some() => extra.shape = *shape,
            _ => self.write_extra(slot, Extra { shape: *shape, compound: None }),
        }
    }

    pub(crate) fn write_compound(&mut self, slot: u32, compound: Option<Compound>) {
        self.write_extra(slot, Extra { shape: self.shape(slot), compound });
    }

    fn write_extra(&mut self, slot: u32, extra: Extra) {
        let collider = Collider::new(extra.shape, extra.compound.as_ref());
        self.all[slot as usize].envelope = collider.envelope();
        if extra.shape.detail.is_none() && extra.compound.is_none() {
            self.drop_extra(slot);
            return;
        }
        let occupant = &mut self.all[slot as usize];
        occupant.extra = occupant.extra.or_else(|| self.vacant_extras.pop());
        match occupant.extra {
            Some(number) => self.extras[number.get() as usize - 1] = extra,
            None => {
                self.extras.push(extra);
                occupant.extra = NonZeroU32::new(self.extras.len() as u32);
            }
        }
    }

    pub(crate) fn drop_extra(&mut self, slot: u32) {
        if let Some(number) = self.all[slot as usize].extra.take() {
            self.extras[number.get() as usize - 1].compound = None;
            self.vacant_extras.push(number);
        }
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
        let Slot { envelope, has_velocity, .. } = self.all[slot as usize];
        if !has_velocity {
            return envelope.bounds();
        }
        let start = envelope.center.as_dvec2();
        path_bounds(start, start + self.motion(slot).as_dvec2(), envelope.half.as_dvec2())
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
