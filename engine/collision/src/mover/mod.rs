//! Bouncing and sliding through a whole step.

mod any;
mod upright;

use glam::{DVec2, Vec2};
use smallvec::SmallVec;

use self::upright::NotUpright;
use crate::geometry::{slack, slop_at};
use crate::response::{self, Plane};
use crate::{BodyId, Compound, Layers, Shape, Space};

/// After this many impacts in one step, the mover stays where it is for the rest of it.
const MAX_IMPACTS: u32 = 256;

/// After this many bounces without getting anywhere, the mover is wedged, and slides instead.
const MAX_STALLS: u32 = 4;

/// A body that a [`Mover`] has run into.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Contact {
    /// The body.
    pub body: BodyId,
    /// How much of the step has passed, from 0 to 1.
    pub t: f32,
    /// Where they touch.
    pub point: Vec2,
    /// A unit vector out of the body. Where it is flush with a neighbour, that of their shared face.
    pub normal: Vec2,
}

/// A shape on its way through one step of a [`Space`], stopping at each impact.
///
/// For a plain bounce or slide there are [`Space::move_and_bounce`] and [`Space::move_and_slide`].
/// Drive a mover yourself to decide at each impact, or to change the space on the way:
///
/// ```
/// use tama_collision::{Body, Layers, Mover, Shape, Space, vec2};
///
/// let mut space = Space::with_step(1.0);
/// for x in [20.0, 60.0] {
///     space.insert(Body::new(Shape::rect(vec2(x, 10.0), vec2(40.0, 20.0))));
/// }
/// // Straight up into the seam: one bounce, and both blocks break.
/// let mut ball = Mover::new(Shape::circle(vec2(40.0, 56.0), 6.0), vec2(0.0, -50.0), Layers::ALL);
/// while ball.advance(&mut space) {
///     ball.bounce();
///     for contact in ball.contacts() {
///         space.remove(contact.body);
///     }
/// }
/// assert_eq!((ball.center(), ball.velocity()), (vec2(40.0, 46.0), vec2(0.0, 50.0)));
/// assert!(space.is_empty());
/// ```
#[derive(Clone, Debug)]
pub struct Mover {
    shape: Shape,
    compound: Option<Compound>,
    center: DVec2,
    velocity: DVec2,
    layers: Layers,
    ignored: SmallVec<[BodyId; 8]>,
    /// How much of the step has passed.
    t: f64,
    impacts: u32,
    /// Impacts since it last got anywhere.
    stalls: u32,
    contacts: SmallVec<[Contact; 8]>,
    /// Those met since it last got anywhere. The last of them belong to `contacts`.
    planes: SmallVec<[Plane; 8]>,
    /// Bodies that are closing on it, and that it passes through if it is squeezed.
    pushers: SmallVec<[BodyId; 4]>,
}

impl Mover {
    /// A shape about to move at `velocity`, in pixels a second, among the bodies on `layers`.
    pub fn new(shape: Shape, velocity: Vec2, layers: impl Into<Layers>) -> Self {
        let mut mover = Self {
            shape,
            compound: None,
            center: shape.center().as_dvec2(),
            velocity: DVec2::ZERO,
            layers: if shape.envelope.is_finite() { layers.into() } else { Layers::NONE },
            ignored: SmallVec::new(),
            t: 0.0,
            impacts: 0,
            stalls: 0,
            contacts: SmallVec::new(),
            planes: SmallVec::new(),
            pushers: SmallVec::new(),
        };
        mover.set_velocity(velocity);
        mover
    }

    /// The same mover, colliding by a compound that has the centre and the angle of its shape.
    #[must_use]
    pub fn with_compound(self, compound: impl Into<Option<Compound>>) -> Self {
        Self { compound: compound.into(), ..self }
    }

    /// Where it is now.
    #[inline]
    pub fn center(&self) -> Vec2 {
        self.center.as_vec2()
    }

    /// In pixels a second.
    #[inline]
    pub fn velocity(&self) -> Vec2 {
        self.velocity.as_vec2()
    }

    /// Sends it another way for the rest of the step.
    #[inline]
    pub fn set_velocity(&mut self, velocity: Vec2) {
        self.velocity = if velocity.is_finite() { velocity.as_dvec2() } else { DVec2::ZERO };
    }

    /// Lets it pass through a body for the rest of the step: its own, for instance.
    #[inline]
    pub fn ignore(&mut self, body: BodyId) {
        self.ignored.push(body);
    }

    /// Everything that it ran into at the latest impact, in the order of their ids. A compound is
    /// listed once for each of its normals, as in a corner between its floor and its wall.
    #[inline]
    pub fn contacts(&self) -> &[Contact] {
        &self.contacts
    }

    /// Moves to the next impact and returns `true`, or to the end of the step and returns `false`.
    ///
    /// After an impact, turn it with [`bounce`](Self::bounce), [`slide`](Self::slide) or
    /// [`set_velocity`](Self::set_velocity), or else [`ignore`](Self::ignore) or remove what it hit.
    /// After 256 impacts in one step it stays where it is.
    pub fn advance(&mut self, space: &mut Space) -> bool {
        self.contacts.clear();
        if self.impacts == MAX_IMPACTS {
            return false;
        }
        let step = f64::from(space.slots.step);
        let motion = self.velocity * step;
        let slop = slop_at(self.center);
        let among_upright = self.advance_among_upright(space, motion, slop);
        among_upright.unwrap_or_else(|NotUpright| self.advance_among_any(space, motion, slop))
    }

    /// Reflects it off all the contacts together. It keeps its speed, unless it is pushed faster.
    pub fn bounce(&mut self) {
        if self.stalls >= MAX_STALLS {
            self.slide();
            return;
        }
        let latest = self.planes.len().saturating_sub(self.contacts.len());
        self.respond(response::bounce(self.velocity, &self.planes[latest..]));
    }

    /// Takes away the part of its velocity that goes into the contacts.
    pub fn slide(&mut self) {
        self.respond(response::slide(self.velocity, &self.planes));
    }

    /// Takes the velocity of a bounce or a slide, which is `None` if no way out is left.
    fn respond(&mut self, velocity: Option<DVec2>) {
        if let Some(velocity) = velocity {
            self.velocity = velocity;
            return;
        }
        // It is squeezed. It passes through the bodies that push it, so that nothing is ever pushed
        // through a wall.
        self.ignored.append(&mut self.pushers);
        self.planes.retain(|plane| plane.speed <= 0.0);
        self.velocity = response::slide(self.velocity, &self.planes).unwrap_or(DVec2::ZERO);
    }

    /// Goes on to the time of an impact, or else to the end of the step.
    #[inline]
    fn travel(&mut self, motion: DVec2, impact: Option<f64>, slop: f64) {
        let t = impact.unwrap_or(1.0);
        let travel = motion * (t - self.t);
        self.center += travel;
        self.t = t;
        if impact.is_none() {
            return;
        }
        self.impacts += 1;
        self.stalls += 1;
        if travel.abs().max_element() > slop {
            self.stalls = 0;
            self.planes.clear();
            self.pushers.clear();
        }
    }

    #[inline]
    fn add_contact(&mut self, space: &Space, slot: u32, point: DVec2, normal: DVec2) {
        let body = space.slots.id(slot);
        let step = f64::from(space.slots.step).max(f64::MIN_POSITIVE);
        let velocity = space.slots.motion(slot).as_dvec2() / step;
        let plane = Plane { normal, speed: velocity.dot(normal) };
        if plane.speed > 0.0 {
            self.pushers.push(body);
        }
        self.planes.push(plane);
        let t = self.t as f32;
        self.contacts.push(Contact { body, t, point: point.as_vec2(), normal: normal.as_vec2() });
    }

    /// Undoes the rounding of earlier steps, before it can add up.
    #[inline]
    fn rise(&mut self, normal: DVec2, depth: f64, slop: f64) {
        if depth > 0.0 && depth <= slack(slop) {
            self.center += normal * depth;
        }
    }
}

impl Space {
    /// Takes a mover through the rest of the step, bouncing off everything, and reports each contact.
    pub fn move_and_bounce(&mut self, mover: &mut Mover, mut on_contact: impl FnMut(&Contact)) {
        while mover.advance(self) {
            for contact in mover.contacts() {
                on_contact(contact);
            }
            mover.bounce();
        }
    }

    /// Takes a mover through the rest of the step, sliding along everything, and reports each contact.
    pub fn move_and_slide(&mut self, mover: &mut Mover, mut on_contact: impl FnMut(&Contact)) {
        while mover.advance(self) {
            for contact in mover.contacts() {
                on_contact(contact);
            }
            mover.slide();
        }
    }
}
