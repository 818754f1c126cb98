//! Sweeps a character's shape among solids and one-way platforms, at any moment of the step.

use glam::{DVec2, Vec2};
use smallvec::SmallVec;

use super::Character;
use crate::broad::path_bounds;
use crate::geometry::{Pairing, Surfaces, hide_seams, slack, slop_at};
use crate::queries::Stretch;
use crate::{BodyId, Collider, Layers, Shape, Space};

/// So that a slope of just the steepest angle is a floor, whatever rounding has done to it.
const SLOPE_TOLERANCE: f64 = 1e-3;

/// Less motion than this, in pixels or as a share of that along the other axis, is rounding.
const NO_MOTION: f64 = 1e-8;

/// A straight move.
#[derive(Clone, Copy)]
pub(super) struct Leg {
    pub from: DVec2,
    pub motion: DVec2,
    /// How much of the step has passed at its start.
    pub t: f64,
    /// The share of the step that it takes. With 0, all else stands still.
    pub duration: f64,
}

impl Leg {
    pub(super) fn instant(from: DVec2, motion: DVec2, t: f64) -> Self {
        Self { from, motion, t, duration: 0.0 }
    }

    pub(super) fn at(&self, share: f64) -> DVec2 {
        self.from + self.motion * share
    }
}

/// Something that the character touches.
#[derive(Clone, Copy)]
pub(super) struct Face {
    pub body: BodyId,
    pub normal: DVec2,
    /// Where they touch, from the character's centre.
    pub offset: DVec2,
    pub velocity: DVec2,
    /// How far the character has sunk in.
    pub depth: f64,
    /// How far the character can go along it, to the left and to the right, if it is a floor.
    pub room: [f64; 2],
    pub is_curved: bool,
    pub is_one_way: bool,
    /// The leg runs into it, and not along it or away.
    pub blocks: bool,
}

pub(super) struct Impact {
    /// How much of the leg is done.
    pub share: f64,
    pub faces: SmallVec<[Face; 4]>,
}

/// A solid body, or one part of a one-way body, as the character sees it during a leg.
struct Obstacle<'a> {
    pairing: Pairing<'a>,
    /// The character's, relative to it.
    motion: DVec2,
    /// Its centre at the start of the leg.
    center: DVec2,
    one_way: Option<OneWay<'a>>,
}

struct OneWay<'a> {
    part: &'a Shape,
    /// Those of its body that are near the leg.
    parts: &'a [Shape],
    /// Where the leg starts among them.
    from: DVec2,
}

pub(super) struct Probe<'a> {
    pub space: &'a mut Space,
    collider: Collider<'a>,
    pub half: DVec2,
    pub solid: Layers,
    pub one_way: Layers,
    /// The least upward part of a floor's normal.
    min_upness: f64,
    pub slop: f64,
    pub ignored: SmallVec<[BodyId; 4]>,
    pub feels_seams: bool,
}

impl<'a> Probe<'a> {
    pub(super) fn new(
        space: &'a mut Space,
        collider: Collider<'a>,
        character: &Character,
        own: Option<BodyId>,
    ) -> Self {
        let envelope = collider.envelope();
        Self {
            space,
            collider,
            half: envelope.half.as_dvec2(),
            solid: Layers(character.solid.0 & !character.one_way.0),
            one_way: character.one_way,
            min_upness: libm::cos(f64::from(character.max_slope) + SLOPE_TOLERANCE),
            slop: slop_at(envelope.center.as_dvec2()),
            ignored: own.into_iter().collect(),
            feels_seams: false,
        }
    }

    pub(super) fn is_floor(&self, normal: DVec2) -> bool {
        -normal.y >= self.min_upness
    }

    pub(super) fn is_ceiling(&self, normal: DVec2) -> bool {
        self.is_floor(-normal)
    }

    pub(super) fn is_wall(&self, normal: DVec2) -> bool {
        !self.is_floor(normal) && !self.is_ceiling(normal)
    }

    /// How far the steepest floor falls for each pixel across.
    pub(super) fn max_gradient(&self) -> f64 {
        (1.0 - self.min_upness * self.min_upness).sqrt() / self.min_upness
    }

    pub(super) fn slack(&self) -> f64 {
        slack(self.slop)
    }

    /// In seconds.
    pub(super) fn step(&self) -> f64 {
        f64::from(self.space.slots.step)
    }

    /// Zero for a body that has been removed.
    pub(super) fn velocity_of(&self, body: BodyId) -> DVec2 {
        if !self.space.slots.holds(body) {
            return DVec2::ZERO;
        }
        self.space.slots.motion(body.slot).as_dvec2() / self.step().max(f64::MIN_POSITIVE)
    }

    /// The first impact on a leg, with all that the character touches there.
    pub(super) fn cast(&mut self, leg: Leg) -> Option<Impact> {
        let share = self.free_share(leg)?;
        Some(Impact { share, faces: self.faces(leg, share) })
    }

    /// How much of a leg is done at its first impact, if it has one.
    pub(super) fn free_share(&mut self, leg: Leg) -> Option<f64> {
        for stretch in Stretch::doubling(leg.motion) {
            let region = stretch.bounds(leg.from, leg.motion, self.reach());
            self.space.find_nearby(region, self.solid | self.one_way);
            let mut first = None;
            self.for_each_obstacle(leg, stretch.end, |_, obstacle| {
                let limit = first.unwrap_or(stretch.end);
                first = self.impact(obstacle, limit).or(first);
            });
            if first.is_some() {
                return first;
            }
        }
        None
    }

    /// The solid that the character is deepest in at the start of the step, and the way out of it.
    pub(super) fn deepest_overlap(&mut self, center: DVec2) -> Option<(BodyId, DVec2)> {
        self.space.find_nearby(path_bounds(center, center, self.half), self.solid);
        let mut deepest: Option<(BodyId, DVec2)> = None;
        self.for_each_obstacle(Leg::instant(center, DVec2::ZERO, 0.0), 0.0, |body, obstacle| {
            let escape = obstacle.pairing.escape();
            let to_beat = deepest.map_or(0.0, |(_, escape)| escape.length_squared());
            if escape.length_squared() > to_beat {
                deepest = Some((body, escape));
            }
        });
        deepest
    }

    fn faces(&mut self, leg: Leg, share: f64) -> SmallVec<[Face; 4]> {
        let center = leg.at(share);
        let region = path_bounds(center, center, self.reach());
        self.space.find_nearby(region, self.solid | self.one_way);
        let mut surfaces = Surfaces::new();
        let mut owners = SmallVec::<[(BodyId, DVec2, bool); 8]>::new();
        self.for_each_obstacle(leg, share, |body, obstacle| {
            self.add_surfaces(obstacle, share, &mut surfaces);
            let body_center = obstacle.center + (leg.motion - obstacle.motion) * share;
            owners.resize(surfaces.len(), (body, body_center, obstacle.one_way.is_some()));
        });
        if !self.feels_seams {
            hide_seams(&mut surfaces, self.slack());
        }
        let mut faces = SmallVec::new();
        for (surface, (body, body_center, is_one_way)) in surfaces.iter().zip(owners) {
            let right = surface.normal.perp();
            faces.push(Face {
                body,
                normal: surface.normal,
                offset: surface.point(body_center) - center,
                velocity: self.velocity_of(body),
                depth: surface.depth(),
                room: [-right, right].map(|tangent| surface.room(tangent).max(0.0)),
                is_curved: surface.is_curved(),
                is_one_way,
                blocks: surface.impact.is_some(),
            });
        }
        faces
    }

    fn impact(&self, obstacle: &Obstacle, limit: f64) -> Option<f64> {
        let share = obstacle.pairing.first_impact(obstacle.motion, limit)?;
        if obstacle.one_way.is_none() {
            return Some(share);
        }
        let mut surfaces = Surfaces::new();
        self.add_surfaces(obstacle, share, &mut surfaces);
        surfaces.iter().any(|surface| surface.impact.is_some()).then_some(share)
    }

    /// Of a one-way part, only the top is felt.
    fn add_surfaces(&self, obstacle: &Obstacle, share: f64, surfaces: &mut Surfaces) {
        let Some(one_way) = &obstacle.one_way else {
            obstacle.pairing.add_surfaces(obstacle.motion, share, surfaces);
            return;
        };
        let center = one_way.from + obstacle.motion * share;
        let mut all = Surfaces::new();
        obstacle.pairing.add_surfaces(obstacle.motion, share, &mut all);
        surfaces.extend(all.into_iter().filter(|surface| {
            let point = surface.point(one_way.part.center().as_dvec2()).as_vec2();
            self.is_floor(surface.normal)
                && surface.depth() <= self.slack()
                && !self.is_seam(one_way, point, center)
        }));
    }

    /// Whether a point is a corner where the part joins one that the character is passing through.
    fn is_seam(&self, one_way: &OneWay, point: Vec2, center: DVec2) -> bool {
        let around = Shape::circle(point, self.slack() as f32);
        let mut joined = one_way.parts.iter().filter(|other| crate::overlaps(&around, other));
        one_way.part.corners().iter().any(|&corner| around.contains(corner))
            && joined.any(|other| self.is_inside(other, center))
    }

    fn is_inside(&self, part: &Shape, center: DVec2) -> bool {
        let offset = center - part.center().as_dvec2();
        self.pairing(&Collider::from(*part), offset).is_inside_by(self.slack())
    }

    /// Visits what is among the space's nearby bodies, for so much of a leg.
    fn for_each_obstacle(&self, leg: Leg, share: f64, mut visit: impl FnMut(BodyId, &Obstacle)) {
        let slots = &self.space.slots;
        for &slot in self.space.nearby.iter() {
            let body = slots.id(slot);
            if self.ignored.contains(&body) {
                continue;
            }
            let body_motion = slots.motion(slot).as_dvec2();
            let moved = body_motion * leg.t;
            let motion = without_rounding(leg.motion - body_motion * leg.duration);
            let collider = slots.collider(slot);
            if !self.one_way.contains(slots.all[slot as usize].layer) {
                let center = slots.all[slot as usize].envelope.center.as_dvec2() + moved;
                let pairing = self.pairing(&collider, leg.from - center);
                visit(body, &Obstacle { pairing, motion, center, one_way: None });
                continue;
            }

            // Each part is a platform of its own: the head may be in one while the feet land on another.
            let from = leg.from - moved;
            let mut parts = SmallVec::<[Shape; 4]>::new();
            let region = path_bounds(from, from + motion * share, self.reach());
            collider.parts(region, |part| parts.push(*part));
            for part in parts.iter().filter(|part| !self.is_inside(part, from)) {
                let collider = Collider::from(*part);
                let center = part.center().as_dvec2() + moved;
                let pairing = self.pairing(&collider, leg.from - center);
                let one_way = Some(OneWay { part, parts: &parts, from });
                visit(body, &Obstacle { pairing, motion, center, one_way });
            }
        }
    }

    fn pairing<'b>(&'b self, other: &'b Collider<'b>, offset: DVec2) -> Pairing<'b> {
        Pairing::new(&self.collider, other).sliding(offset, self.slop)
    }

    /// The half size of a box beyond which nothing is within the slop, even of a thickened shape.
    fn reach(&self) -> DVec2 {
        self.half + 2.0 * self.slack()
    }
}

/// A character that keeps pace with a body, or slides along it, must not seem to go into it.
fn without_rounding(motion: DVec2) -> DVec2 {
    let largest = motion.abs().max_element();
    if largest < NO_MOTION {
        return DVec2::ZERO;
    }
    DVec2::select(motion.abs().cmplt(DVec2::splat(NO_MOTION * largest)), DVec2::ZERO, motion)
}
