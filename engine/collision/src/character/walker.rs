//! A character on its way through one step.

use glam::DVec2;
use smallvec::SmallVec;

use super::floor::{Foothold, SAME_NORMAL, Wedge};
use super::probe::{Face, Leg, Probe};
use super::steering::{self, slowed};
use super::{Character, CharacterMove, Stance};
use crate::{Body, Contact, Layers};

/// After so many legs in one step, it stays where it is for the rest of it.
const MAX_LEGS: u32 = 1024;

/// After so many impacts without getting anywhere, a seam that keeps stopping it is felt.
const MAX_HIDDEN_STALLS: u32 = 6;

/// After so many, it stays where it is.
const MAX_STALLS: u32 = 12;

pub(super) struct Walker<'a> {
    probe: Probe<'a>,
    step_height: f64,
    snap_distance: f64,
    center: DVec2,
    /// Its own, as [`Character`] describes it.
    velocity: DVec2,
    /// The share of its speed that it walks at. A step up or down has taken it ahead by the rest.
    pace: f64,
    /// How much of the step has passed.
    t: f64,
    floor: Option<Face>,
    /// What it has run into and still touches.
    faces: SmallVec<[Face; 4]>,
    /// Impacts since it last got anywhere.
    stalls: u32,
    moved: CharacterMove,
}

impl<'a> Walker<'a> {
    pub(super) fn new(probe: Probe<'a>, character: &Character, body: &Body) -> Self {
        let velocity = body.velocity.as_dvec2();
        let mut walker = Self {
            probe,
            step_height: f64::from(character.step_height),
            snap_distance: f64::from(character.snap_distance),
            center: body.center().as_dvec2(),
            velocity: if velocity.is_finite() { velocity } else { DVec2::ZERO },
            pace: 1.0,
            t: 0.0,
            floor: None,
            faces: SmallVec::new(),
            stalls: 0,
            moved: CharacterMove::default(),
        };
        walker.go_to(walker.center);
        walker
    }

    /// Gets clear of the solids, and then finds its floor again, jumps off it or drops through it.
    pub(super) fn start(&mut self, stance: Option<Stance>, wants_to_drop: bool) {
        let pushed = self.probe.push_out(self.center);
        self.moved.is_crushed = pushed.is_crushed;
        self.go_to(pushed.center);

        let Some(stance) = stance else { return };
        let floor_velocity = self.probe.velocity_of(stance.floor);
        if self.velocity.y < 0.0 {
            // A jump from a floor that sinks is as high as any other.
            self.velocity += floor_velocity.with_y(floor_velocity.y.min(0.0));
            return;
        }
        let lift = self.lift_above(stance);
        let reach = lift + self.snap_distance + self.probe.clearance();
        let from = self.center - DVec2::Y * lift;
        let Some(foothold) = self.probe.floor_below(from, reach, 0.0, self.side()) else { return };
        self.velocity.y = 0.0;
        self.stand_at(foothold);
        if wants_to_drop {
            self.drop_through();
        }
    }

    /// From how far up it looks for its floor. Nothing pushes it out of a one-way platform that
    /// has been turned, or has gone another way than it was going to.
    fn lift_above(&mut self, stance: Stance) -> f64 {
        let space = &self.probe.space;
        let is_one_way = |body: Body| self.probe.one_way.contains(body.layer);
        if !space.get(stance.floor).is_some_and(is_one_way)
            || space.compound(stance.floor).is_some()
        {
            return 0.0;
        }
        let up = Leg::instant(self.center, DVec2::NEG_Y * self.snap_distance, 0.0);
        self.snap_distance * self.probe.free_share(up).unwrap_or(1.0)
    }

    /// Sinks just so far that it is inside the platform, which then no longer holds it.
    fn drop_through(&mut self) {
        let Some(floor) = self.floor else { return };
        let depth = 2.0 * self.probe.clearance() / -floor.normal.y;
        let down = Leg::instant(self.center, DVec2::Y * depth, 0.0);
        let one_way = std::mem::replace(&mut self.probe.one_way, Layers::NONE);
        let is_free = self.probe.free_share(down).is_none();
        self.probe.one_way = one_way;
        if is_free {
            self.go_to(down.at(1.0));
            self.leave_floor();
        }
    }

    pub(super) fn walk(&mut self) {
        for _ in 0..MAX_LEGS {
            if self.t >= 1.0 || self.stalls > MAX_STALLS {
                return;
            }
            let velocity = self.steer();
            let leg = self.next_leg(velocity);
            self.probe.feels_seams = self.stalls > MAX_HIDDEN_STALLS;
            let impact = self.probe.cast(leg);
            self.probe.feels_seams = false;
            self.travel(leg, impact.as_ref().map_or(1.0, |impact| impact.share));
            match impact {
                Some(impact) => self.meet(&impact.faces),
                None => self.follow_floor(),
            }
        }
    }

    pub(super) fn finish(mut self, body: &mut Body) -> CharacterMove {
        self.t = 1.0;
        self.go_to(self.center);
        self.moved.floor = self.floor.map(|floor| self.contact(&floor));
        body.set_center(self.center.as_vec2());
        body.velocity = self.velocity.as_vec2();
        self.moved
    }

    /// The velocity that it really has from here on.
    fn steer(&mut self) -> DVec2 {
        loop {
            let velocity = match self.floor {
                Some(floor) => self.steer_on(&floor),
                None => self.steer_in_air(),
            };
            if let Some(velocity) = velocity {
                return velocity;
            }
            if !self.let_pushers_pass() {
                return DVec2::ZERO;
            }
        }
    }

    fn steer_on(&mut self, floor: &Face) -> Option<DVec2> {
        let wanted = self.velocity.x * self.pace;
        let tangent = floor.tangent();
        let Some(speed) = steering::speed_along(floor.velocity, tangent, wanted, &self.faces)
        else {
            // There is no room along the floor, but there may be some above it.
            let faces = self.faces.iter().chain([floor]);
            return steering::slide(floor.velocity, faces);
        };
        if speed != wanted {
            self.velocity.x = slowed(self.velocity.x, speed);
        }
        Some(floor.velocity + tangent * speed)
    }

    fn steer_in_air(&mut self) -> Option<DVec2> {
        let mut velocity = None;
        let has_ceiling = self.faces.iter().any(|face| self.probe.is_ceiling(face.normal));
        if has_ceiling {
            self.velocity.y = self.velocity.y.max(0.0);
        }
        // Sliding would let it hang in the nook between a ceiling and a steep slope.
        let is_at_still_wall = self.faces.iter().any(|face| self.probe.is_wall(face.normal))
            && self.faces.iter().all(|face| face.speed() <= 0.0);
        if !has_ceiling || is_at_still_wall {
            // A wall only turns it aside. So it neither climbs a steep slope nor clings to one.
            let fall = DVec2::Y * self.velocity.y;
            let speed = steering::speed_along(fall, DVec2::X, self.velocity.x, &self.faces);
            velocity = speed.map(|speed| fall.with_x(speed));
        }
        let velocity = velocity.or_else(|| steering::slide(self.velocity, self.faces.iter()))?;
        self.velocity.x = slowed(self.velocity.x, velocity.x);
        self.velocity.y = slowed(self.velocity.y, velocity.y);
        Some(velocity)
    }

    /// It is squeezed. A one-way platform gives way, and if there is none, it is crushed. Returns
    /// whether anything pushed it.
    fn let_pushers_pass(&mut self) -> bool {
        let touched = self.faces.iter().chain(&self.floor);
        let mut pushers: SmallVec<[&Face; 4]> = touched.filter(|face| face.speed() > 0.0).collect();
        if pushers.is_empty() {
            return false;
        }
        if pushers.iter().any(|face| face.is_one_way) {
            pushers.retain(|face| face.is_one_way);
        } else {
            self.moved.is_crushed = true;
        }
        self.probe.ignored.extend(pushers.into_iter().map(|face| face.body));
        let ignored = &self.probe.ignored;
        self.faces.retain(|face| !ignored.contains(&face.body));
        self.floor = self.floor.filter(|floor| !ignored.contains(&floor.body));
        true
    }

    /// To the end of the step, or to just past the end of the face that it walks on.
    fn next_leg(&self, velocity: DVec2) -> Leg {
        let mut duration = 1.0 - self.t;
        if let Some(floor) = &self.floor {
            let along = (velocity - floor.velocity).dot(floor.tangent()) * self.probe.step();
            duration = duration.min(self.probe.straight_run(floor, along) / along.abs());
        }
        let motion = velocity * self.probe.step() * duration;
        Leg { from: self.center, motion, t: self.t, duration }
    }

    fn travel(&mut self, leg: Leg, share: f64) {
        let seconds = leg.duration * share * self.probe.step();
        let relative_to = |face: &Face| leg.motion * share - face.velocity * seconds;
        if let Some(floor) = &mut self.floor {
            let along = relative_to(floor).dot(floor.tangent());
            floor.room[0] += along;
            floor.room[1] -= along;
        }
        let slop = self.probe.slop;
        self.faces.retain(|face| relative_to(face).length() <= slop);
        self.stalls = if (leg.motion * share).length() > slop { 0 } else { self.stalls + 1 };
        let ends_step = share == 1.0 && leg.duration == 1.0 - leg.t;
        self.t = if ends_step { 1.0 } else { leg.t + leg.duration * share };
        self.go_to(leg.at(share));
    }

    fn meet(&mut self, faces: &[Face]) {
        let blocking = || faces.iter().filter(|face| face.blocks);
        let side = self.side();
        let is_wall_ahead =
            |face: &Face| self.probe.is_wall(face.normal) && face.normal.x * side < 0.0;
        let has_wall_ahead = blocking().any(is_wall_ahead);
        if has_wall_ahead && self.step_up() {
            return;
        }
        for face in blocking() {
            self.report(face);
            self.faces.push(*face);
        }

        if self.floor.is_some() {
            self.floor = self.probe.floor_among(faces, side).or(self.floor);
        } else if self.velocity.y >= 0.0 {
            self.fall_onto(faces);
        } else if !has_wall_ahead {
            self.land(self.probe.floor_among(faces, side));
        }
    }

    /// Whatever stops a fall is a floor, and what is no floor lets it go on.
    fn fall_onto(&mut self, faces: &[Face]) {
        let (floor, holders) = if let Some(floor) = self.probe.floor_among(faces, self.side()) {
            let wall = self.faces.iter().find(|face| self.probe.is_wall(face.normal));
            (floor, wall.map(|&wall| [floor, wall]))
        } else {
            // It may have met the two sides one after the other.
            let wedge = Wedge::among(faces).or_else(|| Wedge::among(&self.faces));
            let Some(wedge) = wedge else { return };
            (self.probe.floor_in(wedge), Some([wedge.left, wedge.right]))
        };
        if holders.is_some_and(|holders| self.probe.fits_past(holders, self.center, self.t)) {
            self.velocity.x = floor.velocity.x;
            self.faces.clear();
        } else {
            self.land(Some(floor));
        }
    }

    fn land(&mut self, floor: Option<Face>) {
        let Some(floor) = floor else { return };
        // It keeps its place on a platform that it has kept pace with, and never skids backwards.
        self.velocity.x = slowed(self.velocity.x, self.velocity.x - floor.velocity.x);
        // What is left of a jump that has only brushed a slope goes on in the next step.
        self.velocity.y = (self.velocity.y - floor.velocity.y.min(0.0)).min(0.0);
        self.floor = Some(floor);
    }

    fn step_up(&mut self) -> bool {
        let Some(floor) = self.floor else { return false };
        if self.step_height == 0.0 || self.pace == 0.0 {
            return false;
        }
        let start = Foothold { center: self.center, floor };
        let Some(top) = self.probe.top_of_step(&start, self.step_height, self.t, self.side())
        else {
            return false;
        };
        self.stand_at(top);
        true
    }

    /// After a leg that met nothing, it goes down to whatever floor comes next, or else falls.
    fn follow_floor(&mut self) {
        let Some(floor) = self.floor else { return };
        let overshoot = -floor.room[0].min(floor.room[1]).min(0.0);
        // Past a crest, its path and the ground can each be as steep as a floor.
        let parting = overshoot * 2.0 * self.probe.max_gradient();
        let reach = self.snap_distance + parting + self.probe.clearance();
        match self.probe.floor_below(self.center, reach, self.t, self.side()) {
            Some(foothold) => self.stand_at(foothold),
            None => self.leave_floor(),
        }
    }

    fn stand_at(&mut self, foothold: Foothold) {
        let ahead = (foothold.center.x - self.center.x) * self.side();
        if ahead > 0.0 {
            let still_to_walk = self.velocity.x.abs() * self.probe.step() * (1.0 - self.t);
            self.pace = (self.pace - ahead / still_to_walk).max(0.0);
        }
        self.go_to(foothold.center);
        self.faces.clear();
        self.floor = Some(foothold.floor);
        self.report(&foothold.floor);
    }

    fn leave_floor(&mut self) {
        if let Some(floor) = self.floor.take() {
            self.velocity += floor.velocity;
        }
    }

    /// The sign of the way that it walks, or 0.
    fn side(&self) -> f64 {
        if self.velocity.x == 0.0 { 0.0 } else { self.velocity.x.signum() }
    }

    fn go_to(&mut self, center: DVec2) {
        self.center = center;
        let corner = (self.t as f32, center.as_vec2());
        if self.moved.path.last() != Some(&corner) {
            self.moved.path.push(corner);
        }
    }

    fn report(&mut self, face: &Face) {
        let contact = self.contact(face);
        if self.probe.is_ceiling(face.normal) {
            self.moved.ceiling = Some(contact);
        } else if self.probe.is_wall(face.normal) {
            self.moved.wall = Some(contact);
        }
        let is_same = |known: &Contact| {
            known.body == contact.body
                && known.normal.abs_diff_eq(contact.normal, SAME_NORMAL as f32)
        };
        if !self.moved.contacts.iter().any(is_same) {
            self.moved.contacts.push(contact);
        }
    }

    fn contact(&self, face: &Face) -> Contact {
        Contact {
            body: face.body,
            t: self.t as f32,
            point: (self.center + face.offset).as_vec2(),
            normal: face.normal.as_vec2(),
        }
    }
}
