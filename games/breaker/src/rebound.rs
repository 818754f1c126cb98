//! Where a ball goes after a bounce, when a plain reflection will not do.

use std::ops::Range;

use tama_engine::collision::Contact;
use tama_engine::game::*;

/// A ball that leaves a bounce flatter than this, from the horizontal, is turned.
const TOO_FLAT_ANGLE: f32 = 15.01_f32.to_radians();
/// It is turned to this angle. The half degree keeps rounding from going under 15.
pub(crate) const FLATTEST_ANGLE: f32 = 15.5_f32.to_radians();

const NUDGE_DEGREES: Range<f32> = 4.0..14.0;
/// From straight out of the surface.
const SCATTER_DEGREES: Range<f32> = 0.0..72.0;

/// Whether this heading leads away from all the contacts.
pub(crate) fn leads_away(heading: Vec2, contacts: &[Contact]) -> bool {
    contacts.iter().all(|contact| contact.normal.dot(heading) > 0.0)
}

pub(crate) fn is_steep(heading: Vec2) -> bool {
    heading.y.abs() >= libm::sinf(TOO_FLAT_ANGLE) * heading.length()
}

/// The same velocity, or the nearest that is steep enough. A level ball turns down, to the paddle.
pub(crate) fn steepened(velocity: Vec2, contacts: &[Contact]) -> Vec2 {
    if is_steep(velocity) {
        return velocity;
    }
    let signs = vec2(velocity.x.signum(), if velocity.y < 0.0 { -1.0 } else { 1.0 });
    let nearest = Vec2::from_angle(FLATTEST_ANGLE) * signs * velocity.length();
    let mirrored = vec2(nearest.x, -nearest.y);
    first_leading_away([nearest, mirrored], contacts).unwrap_or(velocity)
}

/// The velocity, turned a little to either side.
pub(crate) fn nudged(velocity: Vec2, contacts: &[Contact], rng: &mut Rng) -> Vec2 {
    turned(velocity, NUDGE_DEGREES, contacts, rng)
}

/// The same speed, in any direction that leads away.
pub(crate) fn scattered(velocity: Vec2, contacts: &[Contact], rng: &mut Rng) -> Vec2 {
    let normals: Vec2 = contacts.iter().map(|contact| contact.normal).sum();
    let straight_out = normals.normalize_or(Vec2::Y) * velocity.length();
    turned(straight_out, SCATTER_DEGREES, contacts, rng)
}

/// The velocity, turned by a random angle to a side where the ball can still leave, if there is one.
fn turned(velocity: Vec2, degrees: Range<f32>, contacts: &[Contact], rng: &mut Rng) -> Vec2 {
    let angle = rng.range(degrees).to_radians() * rng.sign();
    let one_way = Vec2::from_angle(angle).rotate(velocity);
    let other_way = Vec2::from_angle(-angle).rotate(velocity);
    first_leading_away([one_way, other_way], contacts).unwrap_or(velocity)
}

fn first_leading_away(velocities: [Vec2; 2], contacts: &[Contact]) -> Option<Vec2> {
    velocities.into_iter().find(|velocity| leads_away(*velocity, contacts))
}
