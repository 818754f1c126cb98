use glam::Vec2;
use specs::prelude::*;

use super::physics::{Arrival, Physics};
use crate::collision::{Body, BodyId, Contact, Hit, Layer, Layers, Mover, Shape};

/// Two entities whose bodies meet in this tick. `a` is on the lower layer.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Impact {
    /// The one on the lower layer.
    pub a: Entity,
    /// The other.
    pub b: Entity,
    /// The layers of `a` and `b`, to `match` on.
    pub layers: (Layer, Layer),
    /// When and where. The normal points from `b` towards `a`.
    pub hit: Hit,
}

/// An entity that a sweep runs into.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct EntityHit {
    /// The entity.
    pub entity: Entity,
    /// When and where. The normal points out of the entity.
    pub hit: Hit,
}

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
    /// one behind.
    pub fn next_impact(&mut self) -> Option<Impact> {
        let physics = self.synced();
        let taken = physics.impacts_taken.unwrap_or_else(|| {
            physics.space.collisions(&mut physics.impacts);
            0
        });
        let next = physics.impacts.iter().enumerate().skip(taken).find_map(|(index, collision)| {
            let side = |id| Some((physics.owner(id)?, physics.space.get(id)?.layer));
            let (mut a, mut b, mut hit) = (side(collision.a)?, side(collision.b)?, collision.hit);
            if a.1 > b.1 {
                (a, b, hit.normal) = (b, a, -hit.normal);
            }
            Some((index, Impact { a: a.0, b: b.0, layers: (a.1, b.1), hit }))
        });
        physics.impacts_taken = Some(next.map_or(physics.impacts.len(), |(index, _)| index + 1));
        let (_, impact) = next?;
        physics.mark(impact.hit.point, impact.hit.normal);
        Some(impact)
    }

    /// The entities on these layers that overlap a region at the start of the tick.
    pub fn overlapping(
        &mut self,
        region: &Shape,
        layers: impl Into<Layers>,
    ) -> impl Iterator<Item = Entity> {
        let physics = self.synced();
        physics.space.query(region, layers, &mut physics.found);
        physics.found.iter().filter_map(|&id| physics.owner(id))
    }

    /// The first entity on these layers that a shape would hit, if it moved by `motion` in this tick.
    /// A shape of no size makes it a ray.
    pub fn sweep(
        &mut self,
        shape: &Shape,
        motion: Vec2,
        layers: impl Into<Layers>,
    ) -> Option<EntityHit> {
        let physics = self.synced();
        let found = physics.space.sweep(shape, motion, layers)?;
        Some(EntityHit { entity: physics.owner(found.body)?, hit: found.hit })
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
                self.entity(contact.body).into_iter().for_each(|other| on_contact(other, contact));
            }
            respond(&mut mover);
        }
        self.arrive(entity, &mover);
    }

    /// A mover for an entity's body, for rules that decide anew at each impact. Call
    /// [`advance`](Self::advance) until it returns `false`, then [`arrive`](Self::arrive).
    pub fn mover(&mut self, entity: Entity) -> Option<Mover> {
        let body = *self.bodies.get(entity)?;
        let mut mover = Mover::new(body.shape, body.velocity, body.mask);
        mover.ignore(self.synced().id(entity)?);
        Some(mover)
    }

    /// [`Mover::advance`] among the world's bodies.
    pub fn advance(&mut self, mover: &mut Mover) -> bool {
        let physics = self.synced();
        let has_hit = mover.advance(&mut physics.space);
        mover.contacts().iter().for_each(|contact| physics.mark(contact.point, contact.normal));
        has_hit
    }

    /// Makes the entity end this tick with the mover's place and velocity.
    pub fn arrive(&mut self, entity: Entity, mover: &Mover) {
        self.physics.arrivals.push(Arrival {
            entity,
            center: mover.center(),
            velocity: mover.velocity(),
        });
    }

    /// The entity that a [`Contact`]'s body belongs to, unless it has lost that body since.
    pub fn entity(&mut self, body: BodyId) -> Option<Entity> {
        self.synced().owner(body)
    }

    pub(super) fn end_tick(&mut self) {
        self.physics.end_tick(&self.entities, &mut self.bodies);
    }

    pub(super) fn synced(&mut self) -> &mut Physics {
        self.physics.sync(&self.entities, &self.bodies);
        &mut self.physics
    }
}
