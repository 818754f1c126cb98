//! Adding, changing and removing the bodies of a space.

use glam::Vec2;

use crate::broad::{Group, Home, Slots};
use crate::pairs::PairSearch;
use crate::scratch::Scratch;
use crate::{Body, BodyId, Collider, Compound, Layer, Layers};

/// The step of [`Space::new`], in seconds.
const DEFAULT_STEP: f32 = 1.0 / 120.0;

/// Many bodies, and quick answers about them.
///
/// The space keeps its own indexes current, which is why questions take `&mut self`. It notices
/// which bodies lie still and stops spending time on them. None of that shows in the answers, whose
/// order is always by time and then by [`BodyId`]. Lists are written to a `Vec` of the caller's,
/// replacing what it held, so a steady game allocates nothing.
///
/// ```
/// use tama_collision::{Body, Layer, Shape, Space, vec2};
///
/// const SHOTS: Layer = Layer::new(0);
/// const ENEMIES: Layer = Layer::new(1);
///
/// let mut space = Space::new();
/// let ufo = Shape::ellipse(vec2(100.0, 40.0), vec2(48.0, 16.0));
/// let ufo = space.insert(Body::new(ufo).on(ENEMIES));
/// let shot = Body::new(Shape::rect(vec2(100.0, 160.0), vec2(4.0, 24.0)));
/// let shot = space.insert(shot.on(SHOTS).hitting(ENEMIES).moving(vec2(0.0, -24_000.0)));
///
/// let mut collisions = Vec::new();
/// space.collisions(&mut collisions);
/// assert_eq!((collisions[0].a, collisions[0].b), (ufo, shot));
/// space.advance();
/// ```
#[derive(Clone, Debug)]
pub struct Space {
    pub(crate) slots: Slots,
    /// One for each layer, up to the highest in use.
    pub(crate) groups: Vec<Group>,
    pub(crate) pair_search: PairSearch,
    /// The slots that the current query may touch.
    pub(crate) nearby: Scratch<Vec<u32>>,
    /// The slots of removed bodies, to be used again.
    vacant: Vec<u32>,
}

impl Default for Space {
    fn default() -> Self {
        Self::new()
    }
}

impl Space {
    /// An empty space whose step is 1/120 s, which is one tick of the Tama engine.
    pub fn new() -> Self {
        Self::with_step(DEFAULT_STEP)
    }

    /// An empty space whose step lasts this long. With 1, a velocity is the motion in a step.
    /// Anything but a positive, finite number counts as 0.
    pub fn with_step(seconds: f32) -> Self {
        let step = if seconds.is_finite() { seconds.max(0.0) } else { 0.0 };
        Self {
            slots: Slots::new(step),
            groups: Vec::new(),
            pair_search: PairSearch::default(),
            nearby: Scratch::default(),
            vacant: Vec::new(),
        }
    }

    /// How many bodies it holds.
    #[inline]
    pub fn len(&self) -> usize {
        self.slots.all.len() - self.vacant.len()
    }

    /// Whether it holds no body.
    #[inline]
    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// Adds a body.
    pub fn insert(&mut self, body: Body) -> BodyId {
        let slot = self.vacant.pop().unwrap_or_else(|| self.slots.push_vacant());
        self.occupy(slot, body);
        self.slots.id(slot)
    }

    /// Takes a body out, at once. `None` if it was already gone.
    pub fn remove(&mut self, id: BodyId) -> Option<Body> {
        let body = self.get(id)?;
        self.vacate(id.slot);
        self.slots.drop_extra(id.slot);
        let generation = &mut self.slots.generations[id.index()];
        *generation = generation.wrapping_add(1);
        self.vacant.push(id.slot);
        Some(body)
    }

    /// The body with this id, unless it was removed.
    #[inline]
    pub fn get(&self, id: BodyId) -> Option<Body> {
        if !self.slots.holds(id) {
            return None;
        }
        let slot = &self.slots.all[id.index()];
        let velocity = self.slots.velocities[id.index()];
        Some(Body {
            shape: self.slots.shape(id.slot),
            velocity,
            layer: slot.layer,
            mask: slot.mask,
        })
    }

    /// Every body, in the order of their ids.
    pub fn iter(&self) -> impl Iterator<Item = (BodyId, Body)> {
        (0..self.slots.all.len() as u32).filter_map(|slot| {
            let id = self.slots.id(slot);
            Some((id, self.get(id)?))
        })
    }

    /// Replaces a body, which keeps its id and its compound. Does nothing if it was removed.
    #[inline]
    pub fn set(&mut self, id: BodyId, body: Body) {
        if !self.slots.holds(id) {
            return;
        }
        let old = &self.slots.all[id.index()];
        if old.layer != body.layer || old.mask != body.mask {
            self.vacate(id.slot);
            self.occupy(id.slot, body);
        } else if self.slots.velocities[id.index()] != body.velocity
            || !self.slots.has_shape(id.slot, &body.shape)
        {
            self.slots.write(id.slot, &body);
            self.mark_changed(id);
        }
    }

    /// Makes a body collide by a compound, or with `None`, by its shape again. Does nothing if it
    /// was removed.
    pub fn set_compound(&mut self, id: BodyId, compound: impl Into<Option<Compound>>) {
        let compound = compound.into();
        if self.slots.holds(id) && self.slots.compound(id.slot) != compound.as_ref() {
            self.slots.write_compound(id.slot, compound);
            self.mark_changed(id);
        }
    }

    /// The compound of a body, if it has one.
    #[inline]
    pub fn compound(&self, id: BodyId) -> Option<&Compound> {
        if self.slots.holds(id) { self.slots.compound(id.slot) } else { None }
    }

    /// What a body collides by, unless it was removed.
    #[inline]
    pub fn collider(&self, id: BodyId) -> Option<Collider<'_>> {
        self.slots.holds(id).then(|| self.slots.collider(id.slot))
    }

    /// Where a body is, unless it was removed. It is quicker than [`get`](Self::get).
    #[inline]
    pub fn center(&self, id: BodyId) -> Option<Vec2> {
        self.slots.holds(id).then(|| self.slots.all[id.index()].envelope.center)
    }

    /// The layer of a body, unless it was removed. It is quicker than [`get`](Self::get).
    #[inline]
    pub fn layer(&self, id: BodyId) -> Option<Layer> {
        self.slots.holds(id).then(|| self.slots.all[id.index()].layer)
    }

    /// Gives a body a velocity. Does nothing if it was removed.
    #[inline]
    pub fn set_velocity(&mut self, id: BodyId, velocity: Vec2) {
        if self.slots.holds(id) && self.slots.velocities[id.index()] != velocity {
            self.slots.write_velocity(id.slot, velocity);
            self.mark_changed(id);
        }
    }

    /// Puts a body somewhere else, touching nothing on the way. Does nothing if it was removed.
    #[inline]
    pub fn set_center(&mut self, id: BodyId, center: Vec2) {
        if self.slots.holds(id) {
            self.slots.all[id.index()].envelope.center = center;
            self.mark_changed(id);
        }
    }

    /// Ends the step: moves every body as far as its velocity takes it, through whatever is there.
    pub fn advance(&mut self) {
        for group in &mut self.groups {
            group.advance(&mut self.slots);
        }
    }

    #[inline]
    fn mark_changed(&mut self, id: BodyId) {
        let slot = &mut self.slots.all[id.index()];
        self.groups[slot.layer.0 as usize].mark_changed(id.slot, slot);
    }

    fn occupy(&mut self, slot: u32, body: Body) {
        let layer = body.layer.0 as usize;
        while self.groups.len() <= layer {
            self.groups.push(Group::new(Layer(self.groups.len() as u8)));
        }
        self.slots.write(slot, &body);
        self.groups[layer].add(slot, &mut self.slots);
    }

    fn vacate(&mut self, slot: u32) {
        let occupant = &mut self.slots.all[slot as usize];
        self.groups[occupant.layer.0 as usize].remove(slot, occupant.home);
        occupant.home = Home::Vacant;
        occupant.mask = Layers::NONE;
    }
}
