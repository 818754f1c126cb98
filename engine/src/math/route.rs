//! Closed curves for pieces to follow.

use std::fmt;

use glam::Vec2;

use super::Course;

/// A smooth, closed curve through points, to be followed at an even speed. It is what the editor
/// shows for a [path](crate::level::Property::path). For corners, pauses and other ways of ending,
/// see [`Journey`](super::Journey).
///
/// ```
/// use tama_engine::{Route, vec2};
///
/// let there_and_back = Route::new(vec2(100.0, 50.0), &[vec2(80.0, 0.0)]);
/// assert!((there_and_back.length() - 160.0).abs() < 0.01);
/// assert!(there_and_back.at(100.0).distance(vec2(160.0, 50.0)) < 0.01);
/// ```
#[derive(Clone, PartialEq)]
pub struct Route {
    /// Never empty. The first is also the last, unless it is a journey's.
    points: Vec<Point>,
}

#[derive(Clone, Copy, PartialEq)]
struct Point {
    /// From the start, along the route.
    distance: f32,
    position: Vec2,
}

/// The state hash reads what this prints, and printing hundreds of points would take long.
impl fmt::Debug for Route {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        // Any large odd number mixes them well enough.
        const MIXER: u64 = 0x9e37_79b9_7f4a_7c15;
        let numbers = self.points.iter().flat_map(|it| [it.distance, it.position.x, it.position.y]);
        let mix = |digest: u64, number: f32| {
            (digest.rotate_left(5) ^ u64::from(number.to_bits())).wrapping_mul(MIXER)
        };
        let mut text = formatter.debug_struct("Route");
        text.field("start", &self.points[0].position).field("length", &self.length());
        text.field("digest", &numbers.fold(0, mix)).finish()
    }
}

/// `distance.rem_euclid(round)`, which is slow, and seldom needed.
#[inline]
pub(super) fn within_round(distance: f32, round: f32) -> f32 {
    if (0.0..round).contains(&distance) { distance } else { distance.rem_euclid(round) }
}

impl Route {
    /// From `start` through each of the offsets from it, and back to `start`.
    pub fn new(start: Vec2, offsets: &[Vec2]) -> Self {
        let mut route = Self::starting_at(start);
        for leg in Course::through(offsets.iter().map(|offset| offset.as_dvec2())).legs(start) {
            route.go_along(&leg);
        }
        route
    }

    pub(super) fn starting_at(position: Vec2) -> Self {
        Self { points: vec![Point { distance: 0.0, position }] }
    }

    /// Adds a line that starts where it has ended so far.
    pub(super) fn go_along(&mut self, line: &[Vec2]) {
        for &position in &line[1..] {
            let distance = self.length() + self.last_position().distance(position);
            self.points.push(Point { distance, position });
        }
    }

    /// Makes it so much longer, without going anywhere.
    pub(super) fn stand_for(&mut self, length: f32) {
        self.points
            .push(Point { distance: self.length() + length, position: self.last_position() });
    }

    pub(super) fn last_position(&self) -> Vec2 {
        self.points[self.points.len() - 1].position
    }

    /// The length of one round.
    pub fn length(&self) -> f32 {
        self.points[self.points.len() - 1].distance
    }

    /// The place so far along it. Beyond one round, it goes round again.
    pub fn at(&self, distance: f32) -> Vec2 {
        let distance = within_round(distance, self.length());
        let next = self.points.partition_point(|point| point.distance <= distance);
        // The route has no length, the distance is not finite, or it has been rounded to the end.
        if next == 0 || next == self.points.len() {
            return self.points[0].position;
        }
        let from = self.points[next - 1];
        let to = self.points[next];
        let share = (distance - from.distance) / (to.distance - from.distance);
        from.position.lerp(to.position, share)
    }

    /// The corners of the line that it is followed along.
    pub fn points(&self) -> impl Iterator<Item = Vec2> + Clone {
        self.points.iter().map(|point| point.position)
    }
}
