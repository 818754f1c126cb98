//! The quick way to the next impact, for an upright shape among others that are.

use glam::DVec2;
use smallvec::SmallVec;

use super::Mover;
use crate::Space;
use crate::geometry::{Sum, contact_point, slack};
use crate::queries::Stretch;

/// An obstacle is turned towards a face if the cosine of the angle between their normals is above this.
const MIN_FACING_COSINE: f64 = 0.99;

/// The mover, or a body near its path, is turned or is no rectangle, circle or ellipse.
pub(super) struct NotUpright;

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
    /// Whether it has come to an impact. With an error, it has not moved.
    #[inline]
    pub(super) fn advance_among_upright(
        &mut self,
        space: &mut Space,
        motion: DVec2,
        slop: f64,
    ) -> Result<bool, NotUpright> {
        if !self.shape.envelope.is_upright() || self.compound.is_some() {
            return Err(NotUpright);
        }
        let mut obstacles = SmallVec::<[Obstacle; 8]>::new();
        let impact = self.find_impact(space, motion, slop, &mut obstacles)?;
        self.travel(motion, impact, slop);
        let Some(t) = impact else { return Ok(false) };
        obstacles.retain(|obstacle| {
            let is_the_impact = obstacle.blocks && obstacle.t == t;
            is_the_impact || obstacle.sum.grown(slop).contains(self.center - obstacle.center(t))
        });
        self.collect_contacts(space, &obstacles, slop);
        Ok(true)
    }

    /// The time of the next impact, if there is one. `obstacles` gets the bodies near the path.
    fn find_impact(
        &self,
        space: &mut Space,
        motion: DVec2,
        slop: f64,
        obstacles: &mut SmallVec<[Obstacle; 8]>,
    ) -> Result<Option<f64>, NotUpright> {
        let remaining = 1.0 - self.t;
        let path = motion * remaining;
        let half = self.shape.envelope.half.as_dvec2() + 2.0 * slop;
        for stretch in Stretch::doubling(path) {
            space.find_nearby(stretch.bounds(self.center, path, half), self.layers);
            obstacles.clear();
            for &slot in space.nearby.iter() {
                if self.ignored.contains(&space.slots.id(slot)) {
                    continue;
                }
                if !space.slots.all[slot as usize].envelope.is_upright() {
                    return Err(NotUpright);
                }
                if let Some(obstacle) = self.obstacle(space, slot, motion, slop) {
                    obstacles.push(obstacle);
                }
            }
            let blocking = obstacles.iter().filter(|obstacle| obstacle.blocks);
            let first = blocking.map(|obstacle| obstacle.t).reduce(f64::min);
            if first.is_some_and(|t| t - self.t <= remaining * stretch.end) {
                return Ok(first);
            }
        }
        Ok(None)
    }

    fn obstacle(&self, space: &Space, slot: u32, own_motion: DVec2, slop: f64) -> Option<Obstacle> {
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
        let slack = slack(slop);
        let faces = self.shared_faces(obstacles, slack);

        for obstacle in obstacles.iter().filter(|obstacle| obstacle.blocks) {
            // A body that lies wholly behind such a face shows only that face. This is why the
            // corners and sides between adjacent blocks are never felt.
            let hides = |face: &&DVec2| obstacle.gap(center, t, **face) >= -slack;
            let normal = faces.iter().find(hides).copied().unwrap_or(obstacle.normal);

            if obstacle.motion == DVec2::ZERO {
                self.rise(normal, -obstacle.gap(self.center, t, normal), slop);
            }
            let other = &space.slots.all[obstacle.slot as usize].envelope;
            let point =
                contact_point(&self.shape.envelope, center, other, obstacle.center(t), normal);
            self.add_contact(space, obstacle.slot, point, normal);
        }
    }
}
