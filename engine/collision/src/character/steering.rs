//! The velocity that a character takes among the faces that it touches.

use glam::DVec2;
use smallvec::SmallVec;

use super::probe::Face;
use crate::response::{self, Plane};

/// Faces that would squirt a character out more than so many times as fast as they close, crush it.
const MAX_LEVERAGE: f64 = 12.0;

/// Rounding leaves this much of a dot product of unit vectors that should be 0.
const ROUNDING: f64 = 1e-9;

impl Face {
    /// How fast it advances along its normal.
    pub(super) fn speed(&self) -> f64 {
        self.velocity.dot(self.normal)
    }

    pub(super) fn plane(&self) -> Plane {
        Plane { normal: self.normal, speed: self.speed() }
    }
}

/// The speed along a unit `axis`, nearest to `wanted`, that can be added to `base` and go into no face.
pub(super) fn speed_along(base: DVec2, axis: DVec2, wanted: f64, faces: &[Face]) -> Option<f64> {
    let mut low = f64::NEG_INFINITY;
    let mut high = f64::INFINITY;
    for face in faces {
        let rate = axis.dot(face.normal);
        let needed = (face.velocity - base).dot(face.normal);
        let rounding = ROUNDING * (1.0 + base.length());
        if needed > rounding && rate.abs() * MAX_LEVERAGE < 1.0 {
            return None;
        }
        if rate > ROUNDING {
            low = low.max(needed / rate);
        } else if rate < -ROUNDING {
            high = high.min(needed / rate);
        }
    }
    (low <= high + ROUNDING).then(|| wanted.max(low).min(high))
}

/// The velocity nearest to `wanted` that goes into no face. `None` if they crush.
pub(super) fn slide<'a>(wanted: DVec2, faces: impl Iterator<Item = &'a Face>) -> Option<DVec2> {
    let planes: SmallVec<[Plane; 8]> = faces.map(Face::plane).collect();
    slide_among(wanted, &planes)
}

pub(super) fn slide_among(wanted: DVec2, planes: &[Plane]) -> Option<DVec2> {
    let fastest = planes.iter().map(|plane| plane.speed).fold(0.0, f64::max);
    let limit = wanted.length() + MAX_LEVERAGE * fastest + ROUNDING;
    response::slide(wanted, planes).filter(|velocity| velocity.length() <= limit)
}

/// What is left of a speed of its own when a character really has another. Being pushed adds none.
pub(super) fn slowed(own: f64, real: f64) -> f64 {
    real.clamp(own.min(0.0), own.max(0.0))
}
