//! The way that a wisp flies. It always ends by leaving, so a wisp never holds a stage up.

use tama_engine::game::*;
use tama_engine::{DVec2, dvec2};

/// Without a path of its own, it weaves down through these offsets.
const WEAVE: [DVec2; 5] = [
    dvec2(80.0, 90.0),
    dvec2(-80.0, 200.0),
    dvec2(80.0, 310.0),
    dvec2(0.0, 420.0),
    dvec2(0.0, 480.0),
];

/// A wisp's path, flown once: a loop to its start, and a way back to its end.
pub(crate) fn course(mut path: Course) -> Course {
    let start = Course::through([DVec2::ZERO]).points;
    if path.points.is_empty() {
        path = Course::through(WEAVE);
    } else if path.end == PathEnd::Loop {
        path.points.extend(start);
    } else if path.end == PathEnd::Back {
        let way_back: Vec<_> = path.points.iter().rev().skip(1).copied().collect();
        path.points.extend(way_back);
        path.points.extend(start);
    }
    path.end = PathEnd::Leave;
    path
}
