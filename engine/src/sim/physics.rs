//! The bodies' part of a tick: questions about them, their impacts, and moving them at its end.

use std::collections::VecDeque;

use glam::{Vec2, vec2};
use smallvec::SmallVec;
use specs::prelude::*;

use super::hits::{EntityHit, Impact};
use super::links::{BodyStorage, LinkedSpace};
use super::paths::{Meeting, Paths, Waypoint};
use super::time::TICK_SECONDS;
use crate::collision::{
    Body, BodyHit, BodyId, Character, CharacterMove, Collision, Compound, Layers, Mover, Shape,
};

/// How many contacts the F3 overlay can show.
const MAX_MARKS: usize = 64;

/// Each list starts with room for so many, so that it seldom grows in the course of play.
const USUAL_LENGTH: usize = 16;

/// A body is pushed out of so many others at most, one after another.
const MAX_PUSHES: usize = 16;

/// In pixels. An overlap no deeper than this is left alone, since rounding leaves as much.
const MIN_PUSH: f32 = 1.0 / 256.0;

/// In pixels. From so far off, a body is surely clear of one that it has been pushed out of.
const RUN_UP: f32 = 1.0 / 8.0;

/// A body that another has been pushed out of.
pub(super) struct Push {
    pub body: BodyId,
    pub point: Vec2,
    pub normal: Vec2,
}

/// A recent contact, for the F3 overlay.
#[derive(Clone, Copy)]
pub(crate) struct Mark {
    tick: u32,
    pub point: Vec2,
    pub normal: Vec2,
}

/// A mover's way to an impact.
#[derive(Clone, Copy)]
struct Leg {
    from: Vec2,
    to: Waypoint,
}

/// Where a mover ends the tick.
struct Arrival {
    entity: Entity,
    /// Those of the component when the mover arrived, to tell whether the game changes them later.
    seen_center: Vec2,
    seen_velocity: Vec2,
    center: Vec2,
    velocity: Vec2,
}

impl Arrival {
    /// Lets whatever the game has changed since stand.
    fn yield_to(&mut self, body: &Body) {
        let has_jumped = body.center() != self.seen_center;
        if has_jumped {
            self.center = body.center();
        }
        let has_changed = body.velocity.cmpne(self.seen_velocity);
        if has_jumped && has_changed.any() {
            self.velocity = body.velocity;
        } else {
            // A jump after a slide sets y alone, and must leave x as the wall made it.
            let x = if has_changed.x { body.velocity.x } else { self.velocity.x };
            let y = if has_changed.y { body.velocity.y } else { self.velocity.y };
            self.velocity = vec2(x, y);
        }
    }
}

/// What lasts from one tick to the next.
#[derive(Clone, Default)]
pub(super) struct SavedPhysics {
    linked: LinkedSpace,
    marks: VecDeque<Mark>,
}

pub(crate) struct Physics {
    linked: LinkedSpace,
    marks: VecDeque<Mark>,
    changes: ReaderId<ComponentEvent>,
    /// Those of the movers that have advanced since the latest was made.
    legs: Vec<Leg>,
    paths: Paths,
    arrivals: Vec<Arrival>,
    meetings: Vec<Meeting>,
    /// How many of `meetings` have been handed out, or `None` before the tick's first question.
    meetings_taken: Option<usize>,
    collisions: Vec<Collision>,
    found: Vec<BodyId>,
    hits: Vec<BodyHit>,
    /// The entities whose compounds the space may not have yet.
    stale_compounds: Vec<Entity>,
}

impl Physics {
    /// For a world whose bodies are those that were saved.
    pub(super) fn new(saved: SavedPhysics, bodies: &mut WriteStorage<Body>) -> Self {
        let SavedPhysics { mut linked, mut marks } = saved;
        linked.rename_entities(bodies.fetched_entities());
        marks.reserve(MAX_MARKS - marks.len());
        Self {
            linked,
            marks,
            changes: bodies.register_reader(),
            legs: Vec::with_capacity(USUAL_LENGTH),
            paths: Paths::default(),
            arrivals: Vec::with_capacity(USUAL_LENGTH),
            meetings: Vec::with_capacity(USUAL_LENGTH),
            meetings_taken: None,
            collisions: Vec::with_capacity(USUAL_LENGTH),
            found: Vec::with_capacity(USUAL_LENGTH),
            hits: Vec::new(),
            stale_compounds: Vec::new(),
        }
    }

    pub(super) fn save(&self) -> SavedPhysics {
        SavedPhysics { linked: self.linked.clone(), marks: self.marks.clone() }
    }

    /// Applies what has happened to the components since the last call.
    pub(super) fn sync(&mut self, bodies: &Storage<Body, impl BodyStorage>) {
        self.linked.sync(bodies, &mut self.changes);
    }

    /// Notes that an entity's compound may change, or that it gets a body to go with that.
    pub(super) fn note_stale_compound(&mut self, entity: Entity) {
        self.stale_compounds.push(entity);
    }

    #[inline]
    pub(super) fn has_stale_compounds(&self) -> bool {
        !self.stale_compounds.is_empty()
    }

    /// Gives the space the compounds that were noted. The bodies must be in [`sync`](Self::sync).
    pub(super) fn sync_compounds<'c>(
        &mut self,
        compound_of: impl Fn(Entity) -> Option<&'c Compound>,
    ) {
        for entity in self.stale_compounds.drain(..) {
            self.linked.set_compound(entity, compound_of(entity));
        }
    }

    /// Gives the space every compound, after a system that could change any.
    pub(super) fn sync_all_compounds(world: &World) {
        let bodies = world.read_storage::<Body>();
        let compounds = world.read_storage::<Compound>();
        let mut physics = world.fetch_mut::<Self>();
        physics.sync(&bodies);
        for (entity, _, compound) in (&world.entities(), bodies.mask(), compounds.maybe()).join() {
            physics.linked.set_compound(entity, compound);
        }
    }

    /// Follows a change of the component that sent no event.
    #[inline]
    pub(super) fn set_velocity(&mut self, entity: Entity, velocity: Vec2) {
        self.linked.set_velocity(entity, velocity);
    }

    pub(super) fn owner(&self, body: BodyId) -> Option<Entity> {
        self.linked.owner(body)
    }

    pub(super) fn overlapping(
        &mut self,
        region: &Shape,
        layers: Layers,
    ) -> impl Iterator<Item = Entity> + use<'_> {
        self.linked.space.query(region, layers, &mut self.found);
        self.found.iter().filter_map(|&body| self.linked.owner_of_present(body))
    }

    pub(super) fn sweep(
        &mut self,
        shape: &Shape,
        motion: Vec2,
        layers: Layers,
    ) -> Option<EntityHit> {
        let found = self.linked.space.sweep(shape, motion, layers)?;
        Some(EntityHit { entity: self.owner(found.body)?, hit: found.hit })
    }

    /// Whether no other body on these layers is on the line between the centres of two.
    pub(super) fn can_see(
        &mut self,
        viewer: Entity,
        target: Entity,
        layers: Layers,
    ) -> Option<bool> {
        let viewer = self.linked.body_id(viewer)?;
        let target = self.linked.body_id(target)?;
        let space = &mut self.linked.space;
        let from = space.center(viewer)?;
        let line = space.center(target)? - from;
        space.sweep_all(&Shape::circle(from, 0.0), line, layers, &mut self.hits);
        Some(self.hits.iter().all(|hit| hit.body == viewer || hit.body == target))
    }

    /// Where an entity's body is clear of those on the layers of its mask. Each that it has to
    /// leave is added to `pushes`, once.
    pub(super) fn pushed_out(
        &mut self,
        entity: Entity,
        pushes: &mut SmallVec<[Push; 4]>,
    ) -> Option<Vec2> {
        let id = self.linked.body_id(entity)?;
        let space = &mut self.linked.space;
        let body = space.get(id)?;
        let mut center = body.center();
        for _ in 0..MAX_PUSHES {
            let bounds = space.collider(id)?.at(center).bounds();
            space.query(&Shape::rect(bounds.center(), bounds.size()), body.mask, &mut self.found);
            let own = space.collider(id)?.at(center);
            let others = self.found.iter().filter(|&&other| other != id);
            let overlaps =
                others.filter_map(|&other| Some((other, own.penetration(space.collider(other)?)?)));
            let deepest = overlaps.max_by(|(_, a), (_, b)| a.depth.total_cmp(&b.depth));
            let Some((other, overlap)) = deepest.filter(|(_, overlap)| overlap.depth > MIN_PUSH)
            else {
                break;
            };
            let normal = overlap.normal;
            center += normal * overlap.depth;
            if pushes.iter().all(|push| push.body != other) {
                // An overlap has no one point, so this is where it would touch on its way back.
                let outside = own.at(center + normal * RUN_UP);
                let hit = outside.sweep(normal * -2.0 * RUN_UP, space.collider(other)?);
                let point = hit.map_or(center, |hit| hit.point);
                pushes.push(Push { body: other, point, normal });
            }
        }
        Some(center)
    }

    pub(super) fn next_impact(&mut self) -> Option<Impact> {
        let mut taken = match self.meetings_taken {
            Some(taken) => taken,
            None => {
                self.find_meetings();
                0
            }
        };
        let mut next = None;
        while next.is_none() && taken < self.meetings.len() {
            next = self.impact(self.meetings[taken]);
            taken += 1;
        }
        self.meetings_taken = Some(taken);

        let impact = next?;
        self.mark(impact.hit.point, impact.hit.normal);
        Some(impact)
    }

    fn find_meetings(&mut self) {
        self.linked.space.collisions(&mut self.collisions);
        self.meetings.clear();
        for &Collision { a, b, hit, .. } in &self.collisions {
            self.meetings.push(Meeting { a, b, hit });
        }
        self.paths.correct(&mut self.linked.space, &mut self.meetings);
    }

    /// `None` if either body has gone.
    fn impact(&self, meeting: Meeting) -> Option<Impact> {
        let Meeting { mut a, mut b, mut hit } = meeting;
        let mut layers = (self.linked.space.layer(a)?, self.linked.space.layer(b)?);
        if layers.0 > layers.1 {
            std::mem::swap(&mut a, &mut b);
            layers = (layers.1, layers.0);
            hit.normal = -hit.normal;
        }
        let owner = |body| self.linked.owner_of_present(body);
        Some(Impact { a: owner(a)?, b: owner(b)?, layers, hit })
    }

    pub(super) fn mover(&mut self, entity: Entity, body: &Body) -> Option<Mover> {
        self.legs.clear();
        let id = self.linked.body_id(entity)?;
        let compound = self.linked.space.compound(id).cloned();
        let mut mover = Mover::new(body.shape, body.velocity, body.mask).with_compound(compound);
        mover.ignore(id);
        Some(mover)
    }

    pub(super) fn advance(&mut self, mover: &mut Mover) -> bool {
        let from = mover.center();
        let has_hit = mover.advance(&mut self.linked.space);
        if let Some(contact) = mover.contacts().first() {
            self.legs.push(Leg { from, to: Waypoint { t: contact.t, center: mover.center() } });
        }
        for contact in mover.contacts() {
            self.mark(contact.point, contact.normal);
        }
        has_hit
    }

    pub(super) fn arrive(&mut self, entity: Entity, body: &Body, mover: &Mover) {
        let center = mover.center();
        self.arrivals.push(Arrival {
            entity,
            seen_center: body.center(),
            seen_velocity: body.velocity,
            center,
            velocity: mover.velocity(),
        });

        self.linked.note_departure(entity, body.center());
        let Some(id) = self.linked.body_id(entity) else { return };
        // Several movers may have advanced by turns. This one's legs each start where the last ended.
        let mut reached = body.center();
        let turns = self.legs.iter().filter_map(|leg| {
            if leg.from != reached {
                return None;
            }
            reached = leg.to.center;
            Some(leg.to)
        });
        let start = Waypoint { t: 0.0, center: body.center() };
        let end = Waypoint { t: 1.0, center };
        self.paths.add(id, [start].into_iter().chain(turns).chain([end]));
    }

    /// Takes a character through this tick, and returns its new velocity too.
    pub(super) fn walk(
        &mut self,
        entity: Entity,
        body: &Body,
        character: &mut Character,
    ) -> (Vec2, CharacterMove) {
        let id = self.linked.body_id(entity);
        let mut end = *body;
        let moved = self.linked.space.walk(character, &mut end, id);
        self.arrivals.push(Arrival {
            entity,
            seen_center: body.center(),
            seen_velocity: end.velocity,
            center: end.center(),
            velocity: end.velocity,
        });
        self.linked.note_departure(entity, body.center());
        // Whoever stands on it or is pushed by it must see where it really goes.
        self.linked.set_velocity(entity, (end.center() - body.center()) / TICK_SECONDS);
        if let Some(id) = id
            && moved.path().next().is_some()
        {
            self.paths.add(id, moved.path().map(|(t, center)| Waypoint { t, center }));
        }
        for contact in moved.contacts() {
            self.mark(contact.point, contact.normal);
        }
        (end.velocity, moved)
    }

    /// Whether a mover has already taken the body from this place through this tick.
    pub(super) fn has_arrived_from(&self, entity: Entity, center: Vec2) -> bool {
        self.linked.has_departed(entity, center)
    }

    /// Moves every body to where it ends the tick.
    pub(super) fn end_tick(&mut self, bodies: &mut WriteStorage<Body>) {
        self.sync(bodies);
        for arrival in &mut self.arrivals {
            if let Some(body) = bodies.get(arrival.entity) {
                arrival.yield_to(body);
            }
        }

        // The space is given these moves directly.
        bodies.set_event_emission(false);
        self.linked.advance(bodies);
        for arrival in self.arrivals.drain(..) {
            if let Some(body) = bodies.get_mut(arrival.entity) {
                body.set_center(arrival.center);
                body.velocity = arrival.velocity;
                self.linked.finish_path(arrival.entity, arrival.seen_center, body);
            }
        }
        bodies.set_event_emission(true);

        self.legs.clear();
        self.paths.clear();
        self.meetings_taken = None;
        self.linked.tick += 1;
    }

    fn mark(&mut self, point: Vec2, normal: Vec2) {
        if self.marks.len() == MAX_MARKS {
            self.marks.pop_front();
        }
        self.marks.push_back(Mark { tick: self.linked.tick, point, normal });
    }

    /// The contacts of the last so many seconds.
    pub(crate) fn recent_marks(&self, seconds: f32) -> impl Iterator<Item = &Mark> {
        let age = |mark: &Mark| (self.linked.tick - mark.tick) as f32 * TICK_SECONDS;
        self.marks.iter().filter(move |mark| age(mark) <= seconds)
    }

    /// Where to draw a body, a share of the way through the latest tick.
    pub(crate) fn drawn_center(&self, entity: Entity, body: &Body, share: f32) -> Vec2 {
        match self.linked.center_before(entity) {
            Some(before) => before.lerp(body.center(), share),
            None => body.center(),
        }
    }

    /// The body's shape at that place, and as far through its turn.
    pub(crate) fn drawn_shape(&self, entity: Entity, body: &Body, share: f32) -> Shape {
        let shape = body.shape.at(self.drawn_center(entity, body, share));
        let still_to_turn = self.linked.latest_turn(entity, shape.angle()) * (1.0 - share);
        if still_to_turn == 0.0 { shape } else { shape.rotated(-still_to_turn) }
    }
}
