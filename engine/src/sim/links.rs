//! Keeps a [`Space`] equal to the world's [`Body`] components, and knows which body is whose.

use std::f32::consts::TAU;
use std::ops::Deref;

use glam::Vec2;
use specs::prelude::*;
use specs::storage::MaskedStorage;
use specs::world::{EntitiesRes, Index};

use super::masks::Indexes;
use crate::collision::{Body, BodyId, Compound, Space};

/// The bodies' storage, fetched in any way.
pub(super) trait BodyStorage: Deref<Target = MaskedStorage<Body>> {}

impl<D: Deref<Target = MaskedStorage<Body>>> BodyStorage for D {}

#[derive(Clone, Copy)]
struct Link {
    entity: Entity,
    body: BodyId,
    /// The latest tick in which the body changed, and where it is drawn at the start of that tick.
    changed_in: u32,
    center_before: Vec2,
    /// The latest tick in which it turned, and the angle at which it is drawn at the start of that.
    turned_in: u32,
    angle_before: f32,
    /// That of its shape now.
    angle: f32,
    departure: Option<Departure>,
}

/// When and from where a mover last took a body.
#[derive(Clone, Copy, PartialEq)]
struct Departure {
    tick: u32,
    center: Vec2,
}

impl Link {
    fn note_change(&mut self, tick: u32, center_before: Vec2) {
        if self.changed_in != tick {
            self.changed_in = tick;
            self.center_before = center_before;
        }
    }
}

#[derive(Clone, Default)]
pub(super) struct LinkedSpace {
    pub space: Space,
    pub tick: u32,
    /// By the entity's index.
    links: Vec<Option<Link>>,
    /// By [`BodyId::index`].
    owners: Vec<Option<Entity>>,
    /// The indexes of the entities that have a velocity.
    moving: BitSet,
    /// `Storage::clear` sends no events, so it is noticed by this one entity losing its body.
    witness: Option<Index>,
}

impl LinkedSpace {
    /// Applies what has happened to the components since the last call.
    pub(super) fn sync(
        &mut self,
        bodies: &Storage<Body, impl BodyStorage>,
        changes: &mut ReaderId<ComponentEvent>,
    ) {
        let witness = self.witness;
        let mut may_be_cleared = witness.is_some_and(|index| !bodies.mask().contains(index));
        for change in bodies.channel().read(changes) {
            let index = match *change {
                ComponentEvent::Modified(index) | ComponentEvent::Removed(index) => index,
                ComponentEvent::Inserted(index) => {
                    may_be_cleared |= witness == Some(index);
                    index
                }
            };
            let entity = bodies.fetched_entities().entity(index);
            self.update(entity, bodies.get(entity));
        }
        if may_be_cleared {
            self.drop_orphans(bodies.mask());
        }
    }

    #[inline]
    fn update(&mut self, entity: Entity, body: Option<&Body>) {
        let index = entity.id();
        if self.links.len() <= index as usize {
            self.links.resize(index as usize + 1, None);
        }
        let Some(body) = body else { return self.unlink(index) };
        match &mut self.links[index as usize] {
            Some(link) if link.entity == entity => {
                let old_center = self.space.center(link.body).unwrap_or(body.center());
                link.note_change(self.tick, old_center);
                if old_center != body.center() && is_jump(&self.space, link.body, body) {
                    link.center_before = body.center();
                }
                let old_angle = std::mem::replace(&mut link.angle, body.shape.angle());
                if old_angle != link.angle && link.turned_in != self.tick {
                    link.turned_in = self.tick;
                    link.angle_before = old_angle;
                }
                self.space.set(link.body, *body);
            }
            _ => {
                self.unlink(index);
                self.link(entity, body);
            }
        }
        self.note_velocity(index, body.velocity);
    }

    fn link(&mut self, entity: Entity, body: &Body) {
        let id = self.space.insert(*body);
        let link = Link {
            entity,
            body: id,
            changed_in: self.tick,
            center_before: body.center(),
            turned_in: self.tick,
            angle_before: body.shape.angle(),
            angle: body.shape.angle(),
            departure: None,
        };
        self.links[entity.id() as usize] = Some(link);
        if self.owners.len() <= id.index() {
            self.owners.resize(id.index() + 1, None);
        }
        self.owners[id.index()] = Some(entity);
        self.witness.get_or_insert(entity.id());
    }

    fn unlink(&mut self, index: Index) {
        if let Some(link) = self.links[index as usize].take() {
            self.space.remove(link.body);
            self.moving.remove(index);
        }
    }

    fn drop_orphans(&mut self, has_body: &BitSet) {
        for index in 0..self.links.len() as Index {
            if !has_body.contains(index) {
                self.unlink(index);
            }
        }
        self.witness = has_body.join().next();
    }

    /// A body that is not linked yet gets its velocity with the rest of it, at the next sync.
    pub(super) fn set_velocity(&mut self, entity: Entity, velocity: Vec2) {
        if let Some(id) = self.body_id(entity) {
            self.space.set_velocity(id, velocity);
            self.note_velocity(entity.id(), velocity);
        }
    }

    pub(super) fn set_compound(&mut self, entity: Entity, compound: Option<&Compound>) {
        if let Some(id) = self.body_id(entity) {
            self.space.set_compound(id, compound.cloned());
        }
    }

    #[inline]
    fn note_velocity(&mut self, index: Index, velocity: Vec2) {
        if velocity == Vec2::ZERO {
            self.moving.remove(index);
        } else {
            self.moving.add(index);
        }
    }

    /// Moves every body by its velocity, in the space and in the components, which must send no
    /// events meanwhile.
    pub(super) fn advance(&mut self, bodies: &mut WriteStorage<Body>) {
        self.space.advance();
        let mut bodies = bodies.lend_join();
        for index in Indexes::of(&self.moving) {
            if let Some(link) = &mut self.links[index as usize]
                && let Some(center) = self.space.center(link.body)
                && let Some(body) = bodies.get_unchecked(index)
            {
                link.note_change(self.tick, body.center());
                body.set_center(center);
            }
        }
    }

    /// Gives the space a body that has come by a path of its own, and so has not jumped.
    pub(super) fn finish_path(&mut self, entity: Entity, from: Vec2, body: &Body) {
        if let Some(link) = &mut self.links[entity.id() as usize] {
            link.note_change(self.tick, from);
            link.angle = body.shape.angle();
            self.space.set(link.body, *body);
            self.note_velocity(entity.id(), body.velocity);
        }
    }

    pub(super) fn note_departure(&mut self, entity: Entity, center: Vec2) {
        if let Some(Some(link)) = self.links.get_mut(entity.id() as usize) {
            link.departure = Some(Departure { tick: self.tick, center });
        }
    }

    pub(super) fn has_departed(&self, entity: Entity, center: Vec2) -> bool {
        let now = Departure { tick: self.tick, center };
        self.link_of(entity).is_some_and(|link| link.departure == Some(now))
    }

    /// After a restore, the same indexes belong to entities of other generations.
    pub(super) fn rename_entities(&mut self, entities: &EntitiesRes) {
        for link in self.links.iter_mut().flatten() {
            link.entity = entities.entity(link.entity.id());
            self.owners[link.body.index()] = Some(link.entity);
        }
    }

    pub(super) fn body_id(&self, entity: Entity) -> Option<BodyId> {
        Some(self.link_of(entity)?.body)
    }

    /// For a body that is known to be in the space.
    #[inline]
    pub(super) fn owner_of_present(&self, body: BodyId) -> Option<Entity> {
        *self.owners.get(body.index())?
    }

    pub(super) fn owner(&self, body: BodyId) -> Option<Entity> {
        let entity = (*self.owners.get(body.index())?)?;
        (self.body_id(entity) == Some(body)).then_some(entity)
    }

    /// Where the entity was at the start of the latest tick, if that tick moved it.
    pub(super) fn center_before(&self, entity: Entity) -> Option<Vec2> {
        let link = self.link_of(entity)?;
        (link.changed_in + 1 == self.tick).then_some(link.center_before)
    }

    /// How far the latest tick turned an entity that now has this angle, the shorter way round.
    pub(super) fn latest_turn(&self, entity: Entity, angle: f32) -> f32 {
        match self.link_of(entity) {
            Some(link) if link.turned_in + 1 == self.tick && link.angle_before != angle => {
                libm::remainderf(angle - link.angle_before, TAU)
            }
            _ => 0.0,
        }
    }

    fn link_of(&self, entity: Entity) -> Option<&Link> {
        let link = self.links.get(entity.id() as usize)?.as_ref()?;
        (link.entity == entity).then_some(link)
    }
}

/// Whether a body was put clear of where it was. A smaller move is drawn smoothly, for the games
/// that walk their bodies along by `set_center`.
fn is_jump(space: &Space, id: BodyId, new: &Body) -> bool {
    space.get(id).is_some_and(|old| !old.shape.bounds().touches(new.shape.bounds()))
}
