//! The collision service as a specs system fetches it.

use glam::Vec2;
use specs::prelude::*;

use super::hits::{EntityHit, Impact};
use super::physics::Physics;
use crate::collision::{Body, BodyId, Contact, Layers, Mover, Shape};

/// The collision service for a specs system: a [`Space`](crate::collision::Space) that always
/// holds the world's [`Body`] components, and answers in entities.
///
/// Throughout a tick, a body's shape is where it starts the tick, and questions look ahead along its
/// velocity. The engine moves it when the tick is over.
#[derive(SystemData)]
pub struct Collisions<'a> {
    /// The components. A system that has `Collisions` uses these, and does not fetch them again.
    pub bodies: WriteStorage<'a, Body>,
    entities: Entities<'a>,
    physics: WriteExpect<'a, Physics>,
}

impl Collisions<'_> {
    /// Deletes an entity. Its body is gone at once, so nothing more hits it in this tick.
    pub fn destroy(&mut self, entity: Entity) {
        self.bodies.remove(entity);
        // The only error is that it was deleted before.
        let _ = self.entities.delete(entity);
    }

    /// Hands out this tick's impacts one by one, earliest first, as they stood at the first call.
    /// It skips those of a body that has gone since: a shot that dies at its first enemy spares the
    /// one behind. A body that has bounced or slid is followed along the path that it took.
    pub fn next_impact(&mut self) -> Option<Impact> {
        self.synced().next_impact()
    }

    /// The entities on these layers that overlap a region at the start of the tick.
    pub fn overlapping(
        &mut self,
        region: &Shape,
        layers: impl Into<Layers>,
    ) -> impl Iterator<Item = Entity> {
        self.synced().overlapping(region, layers.into())
    }

    /// The first entity on these layers that a shape would hit, if it moved by `motion` in this tick.
    /// A shape of no size makes it a ray.
    pub fn sweep(
        &mut self,
        shape: &Shape,
        motion: Vec2,
        layers: impl Into<Layers>,
    ) -> Option<EntityHit> {
        self.synced().sweep(shape, motion, layers.into())
    }

    /// Bounces an entity through this tick off the layers of its mask, and reports each contact.
    pub fn move_and_bounce(&mut self, entity: Entity, on_contact: impl FnMut(Entity, &Contact)) {
        self.drive(entity, Mover::bounce, on_contact);
    }

    /// Slides an entity through this tick along the layers of its mask, and reports each contact.
    pub fn move_and_slide(&mut self, entity: Entity, on_contact: impl FnMut(Entity, &Contact)) {
        self.drive(entity, Mover::slide, on_contact);
    }

    fn drive(
        &mut self,
        entity: Entity,
        respond: fn(&mut Mover),
        mut on_contact: impl FnMut(Entity, &Contact),
    ) {
        let Some(mut mover) = self.mover(entity) else { return };
        while self.advance(&mut mover) {
            for contact in mover.contacts() {
                if let Some(other) = self.entity(contact.body) {
                    on_contact(other, contact);
                }
            }
            respond(&mut mover);
        }
        self.arrive(entity, &mover);
    }

    /// A mover for an entity's body, for rules that decide anew at each impact. Call
    /// [`advance`](Self::advance) until it returns `false`, then [`arrive`](Self::arrive).
    pub fn mover(&mut self, entity: Entity) -> Option<Mover> {
        let body = *self.bodies.get(entity)?;
        self.synced().mover(entity, &body)
    }

    /// [`Mover::advance`] among the world's bodies.
    pub fn advance(&mut self, mover: &mut Mover) -> bool {
        self.synced().advance(mover)
    }

    /// Makes the entity end this tick with the mover's place and velocity, unless the game changes
    /// those later in the tick.
    pub fn arrive(&mut self, entity: Entity, mover: &Mover) {
        if let Some(body) = self.bodies.get(entity) {
            self.physics.arrive(entity, body, mover);
        }
    }

    /// The entity that a [`Contact`]'s body belongs to, unless it has lost that body since.
    pub fn entity(&mut self, body: BodyId) -> Option<Entity> {
        self.synced().owner(body)
    }

    fn synced(&mut self) -> &mut Physics {
        self.physics.sync(&self.bodies);
        &mut self.physics
    }
}
