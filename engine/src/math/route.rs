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
#[derive(Clone, Debug, PartialEq)]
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

/// Without the fields' names, since the state hash reads what this prints for every point.
impl fmt::Debug for Point {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        (self.distance, self.position).fmt(formatter)
    }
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
        let distance = distance.rem_euclid(self.length());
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
