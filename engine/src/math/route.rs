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
    /// Each with its distance along the route. The first is also the last.
    points: Vec<(f32, Vec2)>,
}

impl Route {
    /// From `start` through each of the offsets from it, and back to `start`.
    pub fn new(start: Vec2, offsets: &[Vec2]) -> Self {
        let corner = |index: usize| {
            start
                + (index % (offsets.len() + 1))
                    .checked_sub(1)
                    .map_or(Vec2::ZERO, |index| offsets[index])
        };
        let mut points = vec![(0.0, start)];
        for leg in (0..=offsets.len()).filter(|_| !offsets.is_empty()) {
            // Catmull-Rom: at each point, the curve runs parallel to the line between its neighbours.
            let [before, from, to, after] =
                [leg + offsets.len(), leg, leg + 1, leg + 2].map(corner);
            let (leaving, arriving) = ((to - before) / 2.0, (after - from) / 2.0);
            for step in 1..=STEPS {
                let t = step as f32 / STEPS as f32;
                let point = from.lerp(to, t * t * (3.0 - 2.0 * t))
                    + (leaving * (1.0 - t) - arriving * t) * t * (1.0 - t);
                let (distance, last) = points[points.len() - 1];
                points.push((distance + last.distance(point), point));
            }
        }
        Self { points }
    }

    /// The length of one round.
    pub fn length(&self) -> f32 {
        self.points[self.points.len() - 1].0
    }

    /// The place so far along it. Beyond one round, it goes round again.
    pub fn at(&self, distance: f32) -> Vec2 {
        let distance = distance.rem_euclid(self.length());
        let next = self.points.partition_point(|(along, _)| *along <= distance);
        match (self.points.get(next.wrapping_sub(1)), self.points.get(next)) {
            (Some(&(start, from)), Some(&(end, to))) => {
                from.lerp(to, (distance - start) / (end - start))
            }
            _ => self.points[0].1,
        }
    }

    /// The corners of the line that it is followed along.
    pub fn points(&self) -> impl Iterator<Item = Vec2> + Clone {
        self.points.iter().map(|(_, point)| *point)
    }
}
