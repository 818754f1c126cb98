//! How the rules move bodies in a tick, and learn what they hit.

use glam::Vec2;
use smallvec::SmallVec;
use specs::{Component, DenseVecStorage, Entity};

use super::hits::Impact;
use super::id::Id;
use super::physics::{Physics, Push};
use super::tick::Tick;
use super::time::TICK_SECONDS;
use crate::collision::{Body, Contact, Layer, Mover};
use crate::report::log_once;

/// Something that a body ran into while it [bounced](Tick::bounce) or [slid](Tick::slide), or was
/// [pushed out](Tick::push_out) of.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Touch {
    /// What it ran into.
    pub other: Id,
    /// The layer of that.
    pub layer: Layer,
    /// Where they touched.
    pub point: Vec2,
    /// A unit vector out of the other.
    pub normal: Vec2,
    /// How much of the tick had passed, from 0 to 1.
    pub t: f32,
}

/// What a body touched in one tick, in order. It borrows nothing, and can be ignored.
#[derive(Clone, Debug)]
pub struct Touches(pub(super) smallvec::IntoIter<[Touch; 8]>);

impl Iterator for Touches {
    type Item = Touch;

    fn next(&mut self) -> Option<Touch> {
        self.0.next()
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        self.0.size_hint()
    }
}

impl ExactSizeIterator for Touches {}

/// A component that [turns](Tick::turn) its entity's body after each tick, by so many radians a
/// second. Clockwise is positive.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Spin(pub f32);

impl Component for Spin {
    type Storage = DenseVecStorage<Self>;
}

/// A body moves by its velocity when the tick is over, through whatever is in its way, unless it is
/// told to [bounce](Self::bounce) or [slide](Self::slide). Until then its shape stays where it
/// started the tick, and questions look ahead along its path.
impl<E: Send + Sync> Tick<'_, E> {
    /// Gives a body a velocity, in pixels a second. It keeps that until it is given another.
    pub fn steer(&mut self, id: Id, velocity: Vec2) {
        self.steer_by(id, |_| velocity);
    }

    /// The same, but with less of it if that would take the body out of the field in this tick.
    pub fn steer_in_field(&mut self, id: Id, velocity: Vec2) {
        let field = self.field();
        self.steer_by(id, |body| {
            let bounds = body.shape.bounds();
            let least = (field.min - bounds.min) / TICK_SECONDS;
            let most = (field.max - bounds.max) / TICK_SECONDS;
            // One that is already outside is not thrown back, but can only go inwards.
            velocity.max(least.min(Vec2::ZERO)).min(most.max(Vec2::ZERO))
        });
    }

    /// Gives a body the velocity that takes it to a place in this tick. Unlike a
    /// [`teleport`](Self::teleport), it meets whatever lies between.
    pub fn steer_to(&mut self, id: Id, place: Vec2) {
        self.steer_by(id, |body| (place - body.center()) / TICK_SECONDS);
    }

    fn steer_by(&mut self, id: Id, velocity_for: impl FnOnce(&Body) -> Vec2) {
        if self.refuses::<Body>(id) {
            return;
        }
        let Some(body) = self.body_ref(id) else { return };
        let velocity = velocity_for(body);
        // A body that is left alone costs the collision space nothing.
        if body.velocity != velocity
            && let Some(entity) = self.entity(id)
        {
            // Most bodies are steered in every tick, and this is quicker than an event.
            self.set_velocity_unannounced(entity, velocity);
            if let Some(physics) = &mut self.state.physics {
                physics.get_mut().set_velocity(entity, velocity);
            }
        }
    }

    #[inline]
    pub(super) fn set_velocity_unannounced(&mut self, entity: Entity, velocity: Vec2) {
        self.state.bodies.set_event_emission(false);
        if let Some(body) = self.state.bodies.get_mut(entity) {
            body.velocity = velocity;
        }
        self.state.bodies.set_event_emission(true);
    }

    /// Puts a body somewhere else at once, touching nothing on the way.
    pub fn teleport(&mut self, id: Id, place: Vec2) {
        if let Some(body) = self.get_mut::<Body>(id) {
            body.set_center(place);
        }
    }

    /// Brings a body that has left the field at one side back in at the other.
    pub fn wrap_around(&mut self, id: Id) {
        let Some(body) = self.body(id) else { return };
        let room = self.field().grown(body.shape.size().max_element() / 2.0);
        if !room.contains(body.center()) {
            self.teleport(id, room.min + (body.center() - room.min).rem_euclid(room.size()));
        }
    }

    /// Turns a body about its centre, clockwise by so many radians. It is drawn turning smoothly.
    ///
    /// The turn is made at once and touches nothing, so it can leave a corner in a wall:
    ///
    /// ```
    /// # use tama_engine::game::*;
    /// fn drive(tank: Id, steering: f32, speed: f32, tick: &mut Tick) {
    ///     tick.turn(tank, steering * TICK_SECONDS);
    ///     tick.push_out(tank);
    ///     let Some(body) = tick.body(tank) else { return };
    ///     tick.steer(tank, body.shape.direction() * speed);
    ///     tick.slide(tank);
    /// }
    /// ```
    pub fn turn(&mut self, id: Id, radians: f32) {
        if radians != 0.0
            && radians.is_finite()
            && let Some(body) = self.get_mut::<Body>(id)
        {
            body.shape = body.shape.rotated(radians);
        }
    }

    /// [Turns](Self::turn) a body to an angle, from whichever it has.
    pub fn turn_to(&mut self, id: Id, radians: f32) {
        if radians.is_finite()
            && let Some(body) = self.get_mut::<Body>(id)
        {
            body.shape = body.shape.with_angle(radians);
        }
    }

    pub(super) fn apply_spins(&mut self) {
        for id in self.ids::<Spin>() {
            if let Some(&Spin(rate)) = self.get(id) {
                self.turn(id, rate * TICK_SECONDS);
            }
        }
    }

    /// Moves a body out of those that it overlaps on the layers of its mask, each by the shortest
    /// way and the deepest first. Where it has no room, it may still overlap some.
    ///
    /// It lists each of those once, and leaves the velocity as it is. A turn hits nothing, so this
    /// is how a flipper or a windmill kicks a ball:
    ///
    /// ```
    /// # use tama_engine::game::*;
    /// fn roll(ball: Id, tick: &mut Tick) {
    ///     for touch in tick.push_out(ball) {
    ///         let Some(&Spin(rate)) = tick.get(touch.other) else { continue };
    ///         let Some(pivot) = tick.center(touch.other) else { continue };
    ///         let Some(body) = tick.body(ball) else { return };
    ///         let surface_velocity = (touch.point - pivot).perp() * rate;
    ///         let closing = (surface_velocity - body.velocity).dot(touch.normal).max(0.0);
    ///         tick.steer(ball, body.velocity + touch.normal * 2.0 * closing);
    ///     }
    ///     tick.bounce(ball);
    /// }
    /// ```
    ///
    /// In one tick the flipper must move by less than the ball's radius, or it may get behind it.
    pub fn push_out(&mut self, id: Id) -> Touches {
        let mut pushes = SmallVec::new();
        if let Some(entity) = self.entity(id)
            && let Some(place) =
                self.with_physics(|physics| physics.pushed_out(entity, &mut pushes))
            && self.center(id) != Some(place)
        {
            self.teleport(id, place);
        }
        let touch = |Push { body, point, normal }| {
            let other = self.owner(body)?;
            Some(Touch { other, layer: self.body_ref(other)?.layer, point, normal, t: 0.0 })
        };
        let touches: SmallVec<_> = pushes.into_iter().filter_map(touch).collect();
        Touches(touches.into_iter())
    }

    /// Takes a body through this tick, bouncing off the layers of its mask, and lists what it
    /// touched. Its velocity is then that after the last bounce. The others' masks play no part.
    ///
    /// A body has one bounce or slide in a tick. Another is refused, with a warning in the log,
    /// unless it has been teleported since.
    pub fn bounce(&mut self, id: Id) -> Touches {
        Touches(self.drive(id, Mover::bounce).into_iter())
    }

    /// Takes a body through this tick, sliding along the layers of its mask, and lists what it
    /// touched. Its velocity is then without the part that went into those.
    pub fn slide(&mut self, id: Id) -> Touches {
        Touches(self.drive(id, Mover::slide).into_iter())
    }

    fn drive(&mut self, id: Id, respond: fn(&mut Mover)) -> SmallVec<[Touch; 8]> {
        let mut touches = SmallVec::new();
        let Some(mut mover) = self.mover(id) else { return touches };
        if self.refuses_second_move(id, mover.center()) {
            return touches;
        }
        while self.advance(&mut mover) {
            touches.extend(mover.contacts().iter().filter_map(|contact| self.touch(contact)));
            respond(&mut mover);
        }
        self.arrive(id, &mover);
        touches
    }

    pub(super) fn touch(&self, contact: &Contact) -> Option<Touch> {
        let other = self.owner(contact.body)?;
        let layer = self.body_ref(other)?.layer;
        Some(Touch { other, layer, point: contact.point, normal: contact.normal, t: contact.t })
    }

    /// Whether the body has already been taken through this tick from that place.
    pub(super) fn refuses_second_move(&self, id: Id, center: Vec2) -> bool {
        let Some(entity) = self.entity(id) else { return false };
        let has_arrived = self.with_physics(|physics| physics.has_arrived_from(entity, center));
        if has_arrived {
            log_once(
                "a body is bounced or slid twice in one tick, and the second is ignored: set its \
                 velocity first, and then move it once (a walk counts as a slide)",
            );
        }
        has_arrived
    }

    /// Hands out the meetings of bodies in this tick, one by one and earliest first, as their paths
    /// stood at the first call. So steer and bounce first.
    ///
    /// It skips those of a body that has gone since: a shot that is despawned at its first enemy
    /// spares the one behind.
    pub fn next_impact(&mut self) -> Option<Impact<Id>> {
        let Impact { a, b, layers, hit } = self.with_physics(Physics::next_impact)?;
        Some(Impact { a: self.state.ids.id(a), b: self.state.ids.id(b), layers, hit })
    }

    /// A mover for a body, for rules that decide anew at each impact. Call
    /// [`advance`](Self::advance) until it returns `false`, then [`arrive`](Self::arrive).
    pub fn mover(&mut self, id: Id) -> Option<Mover> {
        if self.refuses::<Body>(id) {
            return None;
        }
        let body = self.body(id)?;
        let entity = self.entity(id)?;
        self.with_physics(|physics| physics.mover(entity, &body))
    }

    /// [`Mover::advance`] among the level's bodies.
    pub fn advance(&mut self, mover: &mut Mover) -> bool {
        self.with_physics(|physics| physics.advance(mover))
    }

    /// Makes a body end this tick where the mover is, and gives it the mover's velocity.
    pub fn arrive(&mut self, id: Id, mover: &Mover) {
        let Some(entity) = self.entity(id) else { return };
        let Some(body) = self.body(id) else { return };
        let body = body.moving(mover.velocity());
        self.with_physics(|physics| physics.arrive(entity, &body, mover));
        // For other movers in this tick, it keeps the velocity that it set out with.
        self.set_velocity_unannounced(entity, body.velocity);
    }
}
