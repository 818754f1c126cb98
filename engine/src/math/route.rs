//! Closed curves for pieces to follow.

use std::fmt;

use glam::Vec2;

/// The curve between two points is followed in this many straight steps.
const STEPS: usize = 16;

/// A smooth, closed curve through points, to be followed at an even speed. It is what the editor
/// shows for a [path](crate::level::Property::path).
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
    /// The first is also the last.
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
        let mut last = Point { distance: 0.0, position: start };
        let mut points = vec![last];
        if offsets.is_empty() {
            return Self { points };
        }
        let corners = offsets.len() + 1;
        let corner = |index: usize| match index % corners {
            0 => start,
            index => start + offsets[index - 1],
        };
        for leg in 0..corners {
            let before = corner(leg + corners - 1);
            let from = corner(leg);
            let to = corner(leg + 1);
            let after = corner(leg + 2);
            for step in 1..=STEPS {
                let position = catmull_rom(before, from, to, after, step as f32 / STEPS as f32);
                let distance = last.distance + last.position.distance(position);
                last = Point { distance, position };
                points.push(last);
            }
        }
        Self { points }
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

/// The point at `t`, from 0 to 1, of the curve between `from` and `to`. At each of the two, the
/// curve runs parallel to the line between that point's neighbours.
fn catmull_rom(before: Vec2, from: Vec2, to: Vec2, after: Vec2, t: f32) -> Vec2 {
    let leaving = (to - before) / 2.0;
    let arriving = (after - from) / 2.0;
    let straight = from.lerp(to, t * t * (3.0 - 2.0 * t));
    let bend = (leaving * (1.0 - t) - arriving * t) * t * (1.0 - t);
    straight + bend
}
