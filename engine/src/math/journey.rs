//! Where something that follows a path is at any time.

use std::ops::Range;
use std::sync::Arc;

use glam::Vec2;

use super::route;
use super::{Course, PathEnd, Rect, Route};

/// A [`Course`] that is followed from a place at a speed. A clone shares its points.
///
/// Its progress is measured as `travelled`: its speed times the seconds since it set out, so pauses
/// count too. [`after`](Self::after) takes the seconds themselves.
///
/// ```
/// use tama_engine::{Course, Journey, PathEnd, Rect, dvec2, vec2};
///
/// let mut course = Course::through([dvec2(0.0, 100.0)]);
/// course.points[0].pause = 2.0;
/// course.end = PathEnd::Leave;
/// let journey = Journey::new(vec2(50.0, 0.0), &course, 100.0);
/// assert_eq!(journey.after(2.5), vec2(50.0, 100.0));
///
/// let field = Rect::new(vec2(0.0, 0.0), vec2(640.0, 480.0));
/// assert!(!journey.has_left(600.0, field));
/// assert!(journey.has_left(700.0, field));
/// ```
#[derive(Clone, Debug)]
pub struct Journey {
    way: Arc<Way>,
    speed: f32,
    /// How much is travelled in one round, or up to the last point and through its pause.
    length: f32,
    /// How many pixels it keeps behind the first member of its train.
    gap: f32,
}

#[derive(Debug)]
struct Way {
    /// With the way back, if it takes that, and with a length for each pause.
    route: Route,
    /// The parts of that which are pauses, in order.
    pauses: Vec<Range<f32>>,
    end: PathEnd,
    /// The direction in which it comes to its last point.
    last_heading: Vec2,
}

impl Way {
    fn pause(&mut self, length: f32) {
        if length > 0.0 {
            let from = self.route.length();
            self.route.stand_for(length);
            self.pauses.push(from..self.route.length());
        }
    }

    /// The length of the route without its pauses.
    fn moving_length(&self) -> f32 {
        self.route.length() - self.pauses.iter().map(|pause| pause.end - pause.start).sum::<f32>()
    }

    /// The whole rounds of this length in some progress, and the rest of it.
    fn rounds_in(&self, progress: f32, round: f32) -> (f32, f32) {
        if self.end.repeats() {
            (progress.div_euclid(round), progress.rem_euclid(round))
        } else {
            (0.0, progress)
        }
    }

    /// How many pixels something has moved when it has travelled so far.
    fn moved_at(&self, mut travelled: f32) -> f32 {
        if self.end == PathEnd::Stay {
            travelled = travelled.min(self.route.length());
        }
        let (rounds, rest) = self.rounds_in(travelled, self.route.length());
        let paused = self.pauses.iter().map(|it| rest.max(it.start).min(it.end) - it.start);
        rounds * self.moving_length() + rest - paused.sum::<f32>()
    }

    /// How far it has travelled when it has moved so many pixels.
    fn travelled_at(&self, moved: f32) -> f32 {
        let (rounds, mut rest) = self.rounds_in(moved, self.moving_length());
        for pause in &self.pauses {
            if rest > pause.start {
                rest += pause.end - pause.start;
            }
        }
        rounds * self.route.length() + rest
    }
}

impl Journey {
    /// For a piece at `start`, at so many pixels a second. With no speed, it stays at its start.
    pub fn new(start: Vec2, course: &Course, speed: f32) -> Self {
        let speed = speed.max(0.0);
        let mut legs = course.legs(start);
        let pause_lengths: Vec<_> = course.waypoints().map(|it| it.pause as f32 * speed).collect();
        let mut steps = legs.iter().flat_map(|leg| leg.windows(2)).rev();
        let last_heading = steps.find_map(|step| (step[1] - step[0]).try_normalize());
        let mut way = Way {
            route: Route::starting_at(start),
            pauses: Vec::new(),
            end: course.end,
            last_heading: last_heading.unwrap_or(Vec2::NEG_Y),
        };
        for (index, leg) in legs.iter().enumerate() {
            way.pause(pause_lengths[index]);
            way.route.go_along(leg);
        }
        match course.end {
            PathEnd::Loop | PathEnd::Stay => {}
            PathEnd::Leave => way.pause(pause_lengths[legs.len()]),
            PathEnd::Back => {
                for (index, leg) in legs.iter_mut().enumerate().rev() {
                    leg.reverse();
                    way.pause(pause_lengths[index + 1]);
                    way.route.go_along(leg);
                }
            }
        }
        Self { length: way.route.length(), way: Arc::new(way), speed, gap: 0.0 }
    }

    /// Round and round a route.
    pub(crate) fn round(route: Route, speed: f32) -> Self {
        let length = route.length();
        let way = Way { route, pauses: Vec::new(), end: PathEnd::Loop, last_heading: Vec2::NEG_Y };
        Self { way: Arc::new(way), speed, length, gap: 0.0 }
    }

    /// That of a member of a train, which sets out so many seconds after the first. It keeps its
    /// distance: when the first pauses or [stays](PathEnd::Stay), they all stand in line.
    #[must_use]
    pub fn behind(&self, seconds: f32) -> Self {
        let ever_stops = self.way.end == PathEnd::Stay || !self.way.pauses.is_empty();
        // Otherwise, setting out later is all that it takes.
        let needs_gap = ever_stops && self.way.moving_length() > 0.0;
        let gap = if needs_gap { self.gap + (seconds * self.speed).max(0.0) } else { 0.0 };
        Self { gap, ..self.clone() }
    }

    /// How far the first member of its train had travelled when it was where this one is.
    fn travelled_by_first(&self, travelled: f32) -> f32 {
        if self.gap == 0.0 {
            return travelled;
        }
        let moved = self.way.moved_at(travelled + self.gap) - self.gap;
        self.way.travelled_at(moved.max(0.0))
    }

    /// In pixels a second.
    pub fn speed(&self) -> f32 {
        self.speed
    }

    /// What it does after its last point.
    pub fn end(&self) -> PathEnd {
        self.way.end
    }

    /// Where it is so many seconds after it set out.
    pub fn after(&self, seconds: f32) -> Vec2 {
        self.at(seconds * self.speed)
    }

    /// Where it is when it has travelled so far.
    pub fn at(&self, travelled: f32) -> Vec2 {
        let travelled = self.travelled_by_first(travelled);
        let Way { route, end, last_heading, .. } = &*self.way;
        if end.repeats() {
            return route.at(travelled);
        }
        let on_route = travelled.clamp(0.0, self.length);
        if on_route < route.length() {
            return route.at(on_route);
        }
        let beyond = if *end == PathEnd::Leave { (travelled - self.length).max(0.0) } else { 0.0 };
        route.last_position() + *last_heading * beyond
    }

    /// Whether it is one that [leaves](PathEnd::Leave), is past its last point, and is outside the
    /// area in which it could be seen.
    pub fn has_left(&self, travelled: f32, area: Rect) -> bool {
        self.way.end == PathEnd::Leave
            && travelled >= self.length
            && !area.contains(self.at(travelled))
    }

    /// The same progress without its whole rounds, which stays precise however long a level lasts.
    pub fn within_round(&self, travelled: f32) -> f32 {
        if !self.way.end.repeats() || self.length <= 0.0 {
            return travelled;
        }
        if self.gap == 0.0 {
            return route::within_round(travelled, self.length);
        }
        // It waits at its start until the first is far enough ahead, and that does not repeat.
        let wait = self.way.travelled_at(self.gap) - self.gap;
        if travelled < wait { travelled } else { wait + (travelled - wait).rem_euclid(self.length) }
    }

    /// How much it travels in one round, or until it stays, or until it has left this area.
    pub fn length(&self, area: Rect) -> f32 {
        if self.way.end == PathEnd::Stay {
            return (self.length - self.gap).max(0.0);
        }
        let last = self.way.route.last_position();
        if self.way.end != PathEnd::Leave || !area.contains(last) {
            return self.length;
        }
        let heading = self.way.last_heading;
        let edge = Vec2::select(heading.cmpgt(Vec2::ZERO), area.max, area.min);
        let to_edge = (edge - last) / heading;
        self.length + Vec2::select(heading.cmpeq(Vec2::ZERO), Vec2::INFINITY, to_edge).min_element()
    }

    /// The corners of the line that its course is followed along.
    pub fn points(&self) -> impl Iterator<Item = Vec2> + Clone {
        self.way.route.points()
    }
}
