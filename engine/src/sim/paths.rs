//! The bent paths of bodies that bounced or slid in this tick, and what they meet along them.

use std::ops::Range;

use glam::Vec2;

use super::time::TICK_SECONDS;
use crate::collision::{Body, BodyHit, BodyId, Collider, Hit, Shape, Space};

/// A leg ends just where its body touches what turned it. So that rounding cannot lose that touch,
/// each is searched this many pixels further.
const OVERSHOOT: f32 = 0.01;

/// Two bodies that meet, with `a < b`.
#[derive(Clone, Copy)]
pub(super) struct Meeting {
    pub a: BodyId,
    pub b: BodyId,
    pub hit: Hit,
}

/// Where a body is when a share of the tick has passed.
#[derive(Clone, Copy)]
pub(super) struct Waypoint {
    pub t: f32,
    pub center: Vec2,
}

#[derive(Clone)]
struct Path {
    body: BodyId,
    /// From the start of the tick to its end.
    waypoints: Range<usize>,
}

#[derive(Clone, Default)]
pub(super) struct Paths {
    paths: Vec<Path>,
    waypoints: Vec<Waypoint>,
    nearby: Vec<BodyId>,
    entering: Vec<BodyHit>,
}

impl Paths {
    pub(super) fn clear(&mut self) {
        self.paths.clear();
        self.waypoints.clear();
    }

    /// Notes a body's path, in place of any that it has.
    pub(super) fn add(&mut self, body: BodyId, waypoints: impl Iterator<Item = Waypoint>) {
        let first = self.waypoints.len();
        self.waypoints.extend(waypoints);
        self.paths.push(Path { body, waypoints: first..self.waypoints.len() });
    }

    /// Turns the meetings of straight paths into those of the real ones.
    pub(super) fn correct(&mut self, space: &mut Space, meetings: &mut Vec<Meeting>) {
        self.keep_current(space);
        if self.paths.is_empty() {
            return;
        }
        // Bodies that overlap at the start do so whichever way they go.
        meetings.retain(|meeting| {
            let is_straight = self.path(meeting.a).is_none() && self.path(meeting.b).is_none();
            is_straight || meeting.hit.t == 0.0
        });
        let reach = self.longest_reach();
        for index in 0..self.paths.len() {
            self.find_nearby(index, reach, space);
            let own = self.paths[index].body;
            for &other in self.nearby.iter().filter(|&&other| other != own) {
                if let Some(meeting) = self.meeting(own.min(other), own.max(other), space) {
                    meetings.push(meeting);
                }
            }
        }
        // A pair is listed once, at its first touch.
        meetings.sort_unstable_by_key(|found| (found.a, found.b, found.hit.t.to_bits()));
        meetings.dedup_by_key(|found| (found.a, found.b));
        meetings.sort_unstable_by_key(|found| (found.hit.t.to_bits(), found.a, found.b));
    }

    /// Keeps the latest path of each body that has been neither removed nor put somewhere else.
    fn keep_current(&mut self, space: &Space) {
        let waypoints = &self.waypoints;
        self.paths.retain(|path| {
            let start = waypoints[path.waypoints.start].center;
            space.get(path.body).is_some_and(|body| body.center() == start)
        });
        let latest_first = |path: &Path| (path.body, std::cmp::Reverse(path.waypoints.start));
        self.paths.sort_unstable_by_key(latest_first);
        self.paths.dedup_by_key(|path| path.body);
    }

    fn path(&self, body: BodyId) -> Option<&[Waypoint]> {
        let index = self.paths.binary_search_by_key(&body, |path| path.body).ok()?;
        Some(&self.waypoints[self.paths[index].waypoints.clone()])
    }

    /// The furthest that any path gets from its start, along either axis.
    fn longest_reach(&self) -> f32 {
        let mut reach = 0.0_f32;
        for path in &self.paths {
            let waypoints = &self.waypoints[path.waypoints.clone()];
            for waypoint in waypoints {
                reach = reach.max((waypoint.center - waypoints[0].center).abs().max_element());
            }
        }
        reach
    }

    /// Lists every body that may touch one on its path. The space knows where the others start,
    /// and one with a path of its own can stray from there by `reach`.
    fn find_nearby(&mut self, index: usize, reach: f32, space: &mut Space) {
        self.nearby.clear();
        let path = &self.paths[index];
        let Some(body) = space.get(path.body) else { return };
        let collider = Collider::new(body.shape, space.compound(path.body));
        let mut area = collider.bounds();
        for waypoint in &self.waypoints[path.waypoints.clone()] {
            area = area.union(collider.at(waypoint.center).bounds());
        }
        let region = Shape::rect(area.center(), area.grown(reach + OVERSHOOT).size());
        space.query(&region, body.mask, &mut self.nearby);
        space.sweep_all(&region, Vec2::ZERO, body.mask, &mut self.entering);
        self.nearby.extend(self.entering.iter().map(|found| found.body));
    }

    fn meeting(&self, a: BodyId, b: BodyId, space: &Space) -> Option<Meeting> {
        let first = space.get(a)?;
        let second = space.get(b)?;
        if !first.mask.contains(second.layer) || !second.mask.contains(first.layer) {
            return None;
        }
        let first_straight = straight_path(&first);
        let second_straight = straight_path(&second);
        let first =
            Course { collider: space.collider(a)?, path: self.path(a).unwrap_or(&first_straight) };
        let second =
            Course { collider: space.collider(b)?, path: self.path(b).unwrap_or(&second_straight) };
        Some(Meeting { a, b, hit: first_touch(first, second)? })
    }
}

fn straight_path(body: &Body) -> [Waypoint; 2] {
    let motion = if body.velocity.is_finite() { body.velocity * TICK_SECONDS } else { Vec2::ZERO };
    [
        Waypoint { t: 0.0, center: body.center() },
        Waypoint { t: 1.0, center: body.center() + motion },
    ]
}

/// A shape and its way through the tick.
#[derive(Clone, Copy)]
struct Course<'a> {
    collider: Collider<'a>,
    path: &'a [Waypoint],
}

impl Course<'_> {
    /// When it next turns, or else the end of the tick.
    fn next_turn(&self, after: f32) -> f32 {
        self.path.iter().find(|waypoint| waypoint.t > after).map_or(1.0, |waypoint| waypoint.t)
    }

    fn center(&self, t: f32) -> Vec2 {
        for [from, to] in self.path.array_windows() {
            if t < to.t {
                return from.center.lerp(to.center, (t - from.t) / (to.t - from.t));
            }
        }
        self.path[self.path.len() - 1].center
    }
}

/// Between two turns of either, both go straight, so each such stretch is one sweep.
fn first_touch(a: Course, b: Course) -> Option<Hit> {
    let mut from = 0.0;
    while from < 1.0 {
        let until = a.next_turn(from).min(b.next_turn(from));
        let a_motion = a.center(until) - a.center(from);
        let b_motion = b.center(until) - b.center(from);
        let closing = a_motion - b_motion;
        let searched = closing + closing.normalize_or_zero() * OVERSHOOT;

        let a_collider = a.collider.at(a.center(from));
        let b_collider = b.collider.at(b.center(from));
        if let Some(mut hit) = a_collider.sweep(searched, b_collider) {
            let share = (hit.t * searched.length() / closing.length()).min(1.0);
            hit.point += b_motion * share;
            hit.t = from + (until - from) * share;
            return Some(hit);
        }
        from = until;
    }
    None
}
