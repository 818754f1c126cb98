//! What a velocity becomes when it meets several surfaces at once.

use glam::DVec2;

/// Planes are parallel if the sine of their angle is within this. It also covers rounding in speeds.
const PARALLEL: f64 = 1e-9;

/// A surface that the velocity must not go into.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Plane {
    pub normal: DVec2,
    /// How fast the surface itself advances along its normal.
    pub speed: f64,
}

/// The velocity nearest to `wanted` that goes into none of the planes, which does not depend on
/// their order. `None` if they close in from opposite sides.
pub(crate) fn slide(wanted: DVec2, planes: &[Plane]) -> Option<DVec2> {
    let mut velocity = wanted;
    for (count, plane) in planes.iter().enumerate() {
        if velocity.dot(plane.normal) >= plane.speed {
            continue;
        }
        // The answer now runs along this plane, within the limits that the earlier ones set.
        let base = plane.normal * plane.speed;
        let tangent = plane.normal.perp();
        let mut low = f64::NEG_INFINITY;
        let mut high = f64::INFINITY;
        for earlier in &planes[..count] {
            let rate = tangent.dot(earlier.normal);
            let needed = earlier.speed - base.dot(earlier.normal);
            if rate > PARALLEL {
                low = low.max(needed / rate);
            } else if rate < -PARALLEL {
                high = high.min(needed / rate);
            } else if needed > PARALLEL {
                return None;
            }
        }
        if low > high + PARALLEL {
            return None;
        }
        velocity = base + tangent * wanted.dot(tangent).max(low).min(high);
    }
    Some(velocity)
}

/// `incoming` mirrored in its slide. That is the usual reflection for one plane or many in line,
/// and straight back for a corner. Its speed is kept, unless a moving plane pushes it faster.
pub(crate) fn bounce(incoming: DVec2, planes: &[Plane]) -> Option<DVec2> {
    let mirrored = slide(incoming, planes)? * 2.0 - incoming;
    if planes.iter().all(|plane| plane.speed == 0.0) {
        return Some(mirrored);
    }
    slide(mirrored.normalize_or_zero() * incoming.length(), planes)
}
