//! Checks that points make a simple polygon.

use std::error::Error;
use std::fmt;

use glam::Vec2;

use crate::shape::bend;
use crate::{Shape, overlaps};

/// Why points are no outline for [`Compound::outline`](crate::Compound::outline).
///
/// The fields are indexes into the points. The message counts from 1.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum OutlineError {
    /// There are fewer than three different points.
    TooFewPoints,
    /// A point has a NaN or an infinity in it.
    NotFinite {
        /// Which.
        point: usize,
    },
    /// All the points are in one line.
    NoArea,
    /// Two edges cross or touch.
    Crossing {
        /// The ends of the earlier edge.
        first: [usize; 2],
        /// The ends of the later one.
        second: [usize; 2],
        /// A place where they meet.
        at: Vec2,
    },
}

impl fmt::Display for OutlineError {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::TooFewPoints => {
                write!(formatter, "an outline needs three different points or more")
            }
            Self::NotFinite { point } => {
                write!(formatter, "point {} of the outline is not a finite number", point + 1)
            }
            Self::NoArea => {
                write!(
                    formatter,
                    "the outline's points are all in one line: move one of them aside"
                )
            }
            Self::Crossing { first, second, at } => {
                let [a, b] = first.map(|index| index + 1);
                let [c, d] = second.map(|index| index + 1);
                write!(
                    formatter,
                    "the outline crosses itself at ({}, {}), where the edge from point {a} to point \
                     {b} meets the one from point {c} to point {d}: move or reorder those points",
                    at.x, at.y
                )
            }
        }
    }
}

impl Error for OutlineError {}

struct Edge {
    /// Its place among the edges.
    number: usize,
    ends: [usize; 2],
    segment: Shape,
}

/// The points, without any that the next repeats.
pub(super) fn checked(points: &[Vec2]) -> Result<Vec<Vec2>, OutlineError> {
    if let Some(point) = points.iter().position(|point| !point.is_finite()) {
        return Err(OutlineError::NotFinite { point });
    }
    let mut edges = Vec::new();
    let mut corners = Vec::new();
    for start in 0..points.len() {
        let end = (start + 1) % points.len();
        if points[start] != points[end] {
            let segment = Shape::segment(points[start], points[end]);
            edges.push(Edge { number: edges.len(), ends: [start, end], segment });
            corners.push(points[start]);
        }
    }
    if corners.len() < 3 {
        return Err(OutlineError::TooFewPoints);
    }
    if corners.iter().all(|&corner| bend(corners[0], corners[1], corner) == 0.0) {
        return Err(OutlineError::NoArea);
    }

    // From left to right, each edge is tried against those that start before it ends.
    let left = |edge: &Edge| points[edge.ends[0]].x.min(points[edge.ends[1]].x);
    let right = |edge: &Edge| points[edge.ends[0]].x.max(points[edge.ends[1]].x);
    edges.sort_by(|a, b| left(a).total_cmp(&left(b)));
    for (index, edge) in edges.iter().enumerate() {
        for other in edges[index + 1..].iter().take_while(|other| left(other) <= right(edge)) {
            // Neighbours always touch. One that doubles back also touches the edge after next.
            let apart = edge.number.abs_diff(other.number);
            let are_neighbours = apart == 1 || apart == edges.len() - 1;
            if !are_neighbours && overlaps(&edge.segment, &other.segment) {
                let first = edge.ends.min(other.ends);
                let second = edge.ends.max(other.ends);
                let at = meeting(first.map(|end| points[end]), second.map(|end| points[end]));
                return Err(OutlineError::Crossing { first, second, at });
            }
        }
    }
    Ok(corners)
}

/// A point that two segments share, given that they share one.
fn meeting([a, b]: [Vec2; 2], [c, d]: [Vec2; 2]) -> Vec2 {
    let a_side = bend(c, d, a);
    let b_side = bend(c, d, b);
    if a_side == b_side {
        // They lie along each other.
        let is_on_other = |end: &Vec2| Shape::segment(c, d).contains(*end);
        return [a, b].into_iter().find(is_on_other).unwrap_or(c);
    }
    a.as_dvec2().lerp(b.as_dvec2(), a_side / (a_side - b_side)).as_vec2()
}
