//! Keeps a [`Space`] equal to the world's [`Body`] components.

use std::collections::VecDeque;

use glam::Vec2;
use specs::prelude::*;

use super::TICK_SECONDS;
use crate::collision::{Body, BodyId, Collision, Space};

/// How many contacts the F3 overlay can show.
const MAX_MARKS: usize = 64;

#[derive(Clone, Copy)]
struct Link {
    entity: Entity,
    body: BodyId,
    /// The latest tick in which the game changed the body, and where that tick found it.
    changed_in: u32,
    center_before: Vec2,
}

/// Where a mover ends the tick.
pub(super) struct Arrival {
    pub entity: Entity,
    pub center: Vec2,
    pub velocity: Vec2,
}

/// A recent contact, for the F3 overlay.
#[derive(Clone, Copy)]
pub(crate) struct Mark {
    pub tick: u32,
    pub point: Vec2,
    pub normal: Vec2,
}

pub(crate) struct Physics {
    pub(super) space: Space,
    changes: ReaderId<ComponentEvent>,
    /// By entity id.
    links: Vec<Option<Link>>,
    /// By [`BodyId::index`].
    owners: Vec<Option<Entity>>,
    /// The ids of the entities that have a velocity.
    moving: BitSet,
    pub(super) arrivals: Vec<Arrival>,
    pub(super) impacts: Vec<Collision>,
    /// How many of `impacts` have been handed out, or `None` before the tick's first question.
    pub(super) impacts_taken: Option<usize>,
    pub(super) found: Vec<BodyId>,
    marks: VecDeque<Mark>,
    tick: u32,
}

impl Physics {
    pub(super) fn new(bodies: &mut WriteStorage<Body>) -> Self {
        Self {
            space: Space::new(),
            changes: bodies.register_reader(),
            links: Vec::new(),
            owners: Vec::new(),
            moving: BitSet::new(),
            arrivals: Vec::with_capacity(16),
            impacts: Vec::with_capacity(16),
            impacts_taken: None,
            found: Vec::with_capacity(16),
            marks: VecDeque::with_capacity(MAX_MARKS),
            tick: 0,
        }
    }

    /// Applies what has happened to the components since the last call.
    pub(super) fn sync(&mut self, entities: &Entities, bodies: &WriteStorage<Body>) {
        for change in bodies.channel().read(&mut self.changes) {
            let (ComponentEvent::Inserted(index)
            | ComponentEvent::Modified(index)
            | ComponentEvent::Removed(index)) = *change;
            let entity = entities.entity(index);
            let body = bodies.get(entity);
            if self.links.len() <= index as usize {
                self.links.resize(index as usize + 1, None);
            }
            let link = &mut self.links[index as usize];
            if let Some(old) = link.take_if(|link| body.is_none() || link.entity != entity) {
                self.space.remove(old.body);
            }
            match (body, link) {
                (None, _) => {}
                (Some(body), Some(link)) => {
                    if let Some(old) =
                        self.space.get(link.body).filter(|_| link.changed_in != self.tick)
                    {
                        (link.changed_in, link.center_before) = (self.tick, old.center());
                    }
                    self.space.set(link.body, *body);
                }
                (Some(body), link) => {
                    let id = self.space.insert(*body);
                    *link = Some(Link {
                        entity,
                        body: id,
                        changed_in: self.tick,
                        center_before: body.center(),
                    });
                    self.owners.resize(self.owners.len().max(id.index() + 1), None);
                    self.owners[id.index()] = Some(entity);
                }
            }
            if body.is_some_and(|body| body.velocity != Vec2::ZERO) {
                self.moving.add(index);
            } else {
                self.moving.remove(index);
            }
        }
    }

    /// Moves every body to where it ends the tick.
    pub(super) fn end_tick(&mut self, entities: &Entities, bodies: &mut WriteStorage<Body>) {
        self.sync(entities, bodies);
        self.space.advance();
        // The space has these moves already.
        bodies.set_event_emission(false);
        for (index, mut body) in (&self.moving, &mut bodies.restrict_mut()).join() {
            let link = self.links[index as usize].as_mut();
            if let Some((moved, link)) =
                link.and_then(|link| Some((self.space.get(link.body)?, link)))
            {
                let body = body.get_mut();
                if link.changed_in != self.tick {
                    (link.changed_in, link.center_before) = (self.tick, body.center());
                }
                body.set_center(moved.center());
            }
        }
        bodies.set_event_emission(true);

        for arrival in self.arrivals.drain(..) {
            if let Some(body) = bodies.get_mut(arrival.entity) {
                body.set_center(arrival.center);
                body.velocity = arrival.velocity;
            }
        }
        self.sync(entities, bodies);
        self.impacts_taken = None;
        self.tick += 1;
    }

    pub(super) fn id(&self, entity: Entity) -> Option<BodyId> {
        self.link(entity).map(|link| link.body)
    }

    pub(super) fn owner(&self, body: BodyId) -> Option<Entity> {
        let entity = (*self.owners.get(body.index())?)?;
        (self.id(entity) == Some(body)).then_some(entity)
    }

    pub(super) fn mark(&mut self, point: Vec2, normal: Vec2) {
        if self.marks.len() == MAX_MARKS {
            self.marks.pop_front();
        }
        self.marks.push_back(Mark { tick: self.tick, point, normal });
    }

    /// The contacts of the last so many seconds.
    pub(crate) fn recent_marks(&self, seconds: f32) -> impl Iterator<Item = &Mark> {
        self.marks
            .iter()
            .filter(move |mark| (self.tick - mark.tick) as f32 * TICK_SECONDS <= seconds)
    }

    /// Where the entity was at the start of the latest tick, if that tick moved it.
    pub(crate) fn center_before(&self, entity: Entity) -> Option<Vec2> {
        self.link(entity)
            .filter(|link| link.changed_in + 1 == self.tick)
            .map(|link| link.center_before)
    }

    fn link(&self, entity: Entity) -> Option<&Link> {
        self.links.get(entity.id() as usize)?.as_ref().filter(|link| link.entity == entity)
    }
}
