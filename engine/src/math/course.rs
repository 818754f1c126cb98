//! A path as a level has it: points with corners and pauses, and what happens after the last.

use std::iter;

use glam::{DVec2, Vec2};

/// The curve between two points is followed in this many straight steps.
const STEPS: usize = 16;

/// What a piece does when it comes to the last point of its path.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum PathEnd {
    /// It goes on to its own place, and round again.
    #[default]
    Loop,
    /// It goes back the way it came, and sets out again.
    Back,
    /// It stays there.
    Stay,
    /// It goes straight on until it is out of sight, and is gone.
    Leave,
}

impl PathEnd {
    /// Every one that there is.
    pub const ALL: &[Self] = &[Self::Loop, Self::Back, Self::Stay, Self::Leave];

    /// Those with which a piece is never gone.
    pub const LASTING: &[Self] = &[Self::Loop, Self::Back, Self::Stay];

    /// Its word in level files.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Loop => "loop",
            Self::Back => "back",
            Self::Stay => "stay",
            Self::Leave => "leave",
        }
    }

    /// Whether the path is followed again and again.
    pub const fn repeats(self) -> bool {
        matches!(self, Self::Loop | Self::Back)
    }
}

/// A point of a [`Course`].
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Waypoint {
    /// From the piece.
    pub offset: DVec2,
    /// Whether the path turns sharply here. Between two corners it is straight.
    pub is_corner: bool,
    /// For how many seconds the piece waits each time that it comes here.
    pub pause: f64,
}

impl Waypoint {
    /// The longest pause that a level can have, in seconds.
    pub(crate) const MAX_PAUSE: f64 = 600.0;

    /// One that is passed smoothly, without a pause.
    pub const fn at(offset: DVec2) -> Self {
        Self { offset, is_corner: false, pause: 0.0 }
    }

    /// Whether it is neither a corner nor has a pause.
    pub(crate) fn is_plain(&self) -> bool {
        !self.is_corner && self.pause == 0.0
    }
}

/// The value of a [course property](crate::level::Property::course). A [`Journey`](super::Journey)
/// follows it.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Course {
    /// The piece's own place. Its offset is zero.
    pub start: Waypoint,
    /// Where it goes from there.
    pub points: Vec<Waypoint>,
    /// What it does after the last of those.
    pub end: PathEnd,
}

impl Course {
    /// A smooth loop through these offsets.
    pub fn through(offsets: impl IntoIterator<Item = DVec2>) -> Self {
        Self { points: offsets.into_iter().map(Waypoint::at).collect(), ..Self::default() }
    }

    /// Whether it leads nowhere, so that the piece has no path.
    pub fn is_empty(&self) -> bool {
        self.points.is_empty()
    }

    /// Its start, and then its points.
    pub fn waypoints(&self) -> impl Iterator<Item = &Waypoint> + Clone {
        iter::once(&self.start).chain(&self.points)
    }

    /// Whether it is a smooth loop with no pause, which is all that format 1 has.
    pub(crate) fn is_plain(&self) -> bool {
        self.end == PathEnd::Loop && self.waypoints().all(Waypoint::is_plain)
    }

    /// For each of its [waypoints](Self::waypoints) that has a next one, the curve to that as short
    /// straight steps, both ends included. The piece is at `start`.
    pub fn legs(&self, start: Vec2) -> Vec<Vec<Vec2>> {
        if self.is_empty() {
            return Vec::new();
        }
        let mut places = vec![start];
        places.extend(self.points.iter().map(|point| start + point.offset.as_vec2()));
        let mut is_sharp: Vec<_> = self.waypoints().map(|point| point.is_corner).collect();
        let count = places.len();
        let mut leg_count = count;
        if self.end != PathEnd::Loop {
            leg_count -= 1;
            is_sharp[0] = true;
            is_sharp[count - 1] = true;
        }
        // At a smooth point, the curve runs parallel to the line between that point's neighbours.
        let tangent = |index: usize| {
            let across = places[(index + 1) % count] - places[(index + count - 1) % count];
            (!is_sharp[index]).then_some(across / 2.0)
        };
        let leg = |index: usize| {
            let next = (index + 1) % count;
            curve(places[index], tangent(index), places[next], tangent(next))
        };
        (0..leg_count).map(leg).collect()
    }
}

/// A Hermite curve. An end without a tangent is a corner, where the curve bends as little as it can.
fn curve(from: Vec2, leaving: Option<Vec2>, to: Vec2, arriving: Option<Vec2>) -> Vec<Vec2> {
    let relaxed = |other_tangent: Vec2| 1.5 * (to - from) - 0.5 * other_tangent;
    let (leaving, arriving) = match (leaving, arriving) {
        (None, None) => return vec![from, to],
        (Some(leaving), None) => (leaving, relaxed(leaving)),
        (None, Some(arriving)) => (relaxed(arriving), arriving),
        (Some(leaving), Some(arriving)) => (leaving, arriving),
    };
    let point = |step: usize| {
        let t = step as f32 / STEPS as f32;
        let straight = from.lerp(to, t * t * (3.0 - 2.0 * t));
        let bend = (leaving * (1.0 - t) - arriving * t) * t * (1.0 - t);
        straight + bend
    };
    (0..=STEPS).map(point).collect()
}
