//! Bouncing and sliding through a whole step.

use glam::{DVec2, Vec2};
use smallvec::SmallVec;

use crate::geometry::{Sum, contact_point};
use crate::queries::Stretch;
use crate::response::{self, Plane};
use crate::{BodyId, Layers, Shape, Space};

/// After this many impacts in one step, the mover stays where it is for the rest of it.
const MAX_IMPACTS: u32 = 256;

/// After this many bounces without getting anywhere, the mover is wedged, and slides instead.
const MAX_STALLS: u32 = 4;

/// In pixels. A path that cuts no deeper is a graze, and surfaces within twice this count as level.
const MIN_SLOP: f64 = 1.0 / 1024.0;

/// An obstacle is turned towards a face if the cosine of the angle between their normals is above this.
const MIN_FACING_COSINE: f64 = 0.99;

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

/// A body on the mover's path.
#[derive(Clone, Copy)]
struct Obstacle {
    slot: u32,
    sum: Sum,
    /// Its centre at the start of the step.
    origin: DVec2,
    /// Over the whole step.
    motion: DVec2,
    /// When the mover touches it.
    t: f64,
    normal: DVec2,
    /// The path goes properly into it, and is no mere graze.
    blocks: bool,
}

impl Obstacle {
    fn center(&self, t: f64) -> DVec2 {
        self.origin + self.motion * t
    }

    /// How far a mover with this centre is in front of it along `normal`, at the time `t`.
    fn gap(&self, mover_center: DVec2, t: f64, normal: DVec2) -> f64 {
        self.sum.gap(mover_center - self.center(t), normal)
    }
}

impl Mover {
    /// A shape about to move at `velocity`, in pixels a second, among the bodies on `layers`.
    pub fn new(shape: Shape, velocity: Vec2, layers: impl Into<Layers>) -> Self {
        let mut mover = Self {
            shape,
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

    /// Everything that it ran into at the latest impact, in the order of their ids.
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
        // Far from the origin, an `f32` position is itself coarser than the usual slop.
        let slop = MIN_SLOP.max(self.center.abs().max_element() * 2.0 * f64::from(f32::EPSILON));
        let mut obstacles = SmallVec::<[Obstacle; 8]>::new();
        let impact = self.find_impact(space, motion, slop, &mut obstacles);

        let t = impact.unwrap_or(1.0);
        let travel = motion * (t - self.t);
        self.center += travel;
        self.t = t;
        if impact.is_none() {
            return false;
        }
        self.impacts += 1;
        self.stalls += 1;
        if travel.abs().max_element() > slop {
            self.stalls = 0;
            self.planes.clear();
            self.pushers.clear();
        }
        obstacles.retain(|obstacle| {
            let is_the_impact = obstacle.blocks && obstacle.t == t;
            is_the_impact || obstacle.sum.grown(slop).contains(self.center - obstacle.center(t))
        });
        self.collect_contacts(space, &obstacles, slop);
        true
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

    /// The time of the next impact, if there is one. `obstacles` gets the bodies near the path.
    fn find_impact(
        &self,
        space: &mut Space,
        motion: DVec2,
        slop: f64,
        obstacles: &mut SmallVec<[Obstacle; 8]>,
    ) -> Option<f64> {
        let remaining = 1.0 - self.t;
        let path = motion * remaining;
        let half = self.shape.envelope.half.as_dvec2() + 2.0 * slop;
        for stretch in Stretch::doubling(path) {
            space.find_nearby(stretch.bounds(self.center, path, half), self.layers);
            obstacles.clear();
            for &slot in &space.nearby {
                if let Some(obstacle) = self.obstacle(space, slot, motion, slop) {
                    obstacles.push(obstacle);
                }
            }
            let blocking = obstacles.iter().filter(|obstacle| obstacle.blocks);
            let first = blocking.map(|obstacle| obstacle.t).reduce(f64::min);
            if first.is_some_and(|t| t - self.t <= remaining * stretch.end) {
                return first;
            }
        }
        None
    }

    fn obstacle(&self, space: &Space, slot: u32, own_motion: DVec2, slop: f64) -> Option<Obstacle> {
        if self.ignored.contains(&space.slots.id(slot)) {
            return None;
        }
        let shape = &space.slots.all[slot as usize].envelope;
        let origin = shape.center.as_dvec2();
        let motion = space.slots.motion(slot).as_dvec2();
        let sum = Sum::of(&self.shape.envelope, shape);
        let offset = self.center - (origin + motion * self.t);
        let relative = own_motion - motion;
        // Not limited to the step, so that its end cannot come between two contacts of one instant.
        let Some(touch) = sum.first_touch(offset, relative, f64::MAX) else {
            // A tile that is missed by a hair still hides the corner of the next.
            let near = sum.grown(slop).first_touch(offset, relative, 1.0 - self.t)?;
            return Some(Obstacle {
                slot,
                sum,
                origin,
                motion,
                t: self.t + near.t,
                normal: near.normal,
                blocks: false,
            });
        };

        // Rounding leaves a sliding shape a hair inside its floor, where it would catch on the next
        // tile's side. So only a path that would also reach a slightly smaller body is blocked.
        let inner = sum.grown(-slop);
        let mut normal = touch.normal;
        let blocks = if inner.contains(offset) {
            touch.goes_deeper(relative)
        } else if let Some(entry) = inner.entry(offset, relative, f64::MAX) {
            if sum.has_corners() {
                normal = entry.normal;
            }
            normal.dot(relative) < 0.0
        } else {
            false
        };
        Some(Obstacle { slot, sum, origin, motion, t: self.t + touch.t, normal, blocks })
    }

    /// The normals of the faces that the mover is level with on two or more obstacles, and is turned
    /// towards on at least one of those. Such obstacles form one flat surface.
    fn shared_faces(&self, obstacles: &[Obstacle], slack: f64) -> SmallVec<[DVec2; 4]> {
        let mut faces = SmallVec::new();
        for face in [DVec2::X, DVec2::NEG_X, DVec2::Y, DVec2::NEG_Y] {
            let mut level_obstacles = 0;
            let mut is_facing = false;
            for obstacle in obstacles {
                if obstacle.gap(self.center, self.t, face).abs() <= slack {
                    level_obstacles += 1;
                    is_facing |= obstacle.normal.dot(face) > MIN_FACING_COSINE;
                }
            }
            if level_obstacles >= 2 && is_facing {
                faces.push(face);
            }
        }
        faces
    }

    fn collect_contacts(&mut self, space: &Space, obstacles: &[Obstacle], slop: f64) {
        // The loop below may nudge `self.center`; the contacts are those of where it arrived.
        let center = self.center;
        let t = self.t;
        // The mover may have sunk in by the slop, and rounding comes on top of that.
        let slack = 2.0 * slop;
        let faces = self.shared_faces(obstacles, slack);

        for obstacle in obstacles.iter().filter(|obstacle| obstacle.blocks) {
            // A body that lies wholly behind such a face shows only that face. This is why the
            // corners and sides between adjacent blocks are never felt.
            let hides = |face: &&DVec2| obstacle.gap(center, t, **face) >= -slack;
            let normal = faces.iter().find(hides).copied().unwrap_or(obstacle.normal);

            let body = space.slots.id(obstacle.slot);
            let velocity = obstacle.motion / f64::from(space.slots.step).max(f64::MIN_POSITIVE);
            let plane = Plane { normal, speed: velocity.dot(normal) };
            if plane.speed > 0.0 {
                self.pushers.push(body);
            }
            // Undo the rounding of earlier steps, before it can add up.
            let depth = -obstacle.gap(self.center, t, normal);
            if obstacle.motion == DVec2::ZERO && depth > 0.0 && depth <= slack {
                self.center += normal * depth;
            }
            let other = &space.slots.all[body.index()].envelope;
            let point =
                contact_point(&self.shape.envelope, center, other, obstacle.center(t), normal);
            self.planes.push(plane);
            self.contacts.push(Contact {
                body,
                t: t as f32,
                point: point.as_vec2(),
                normal: normal.as_vec2(),
            });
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
