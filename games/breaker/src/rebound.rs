//! Where a ball goes after a bounce, when the mirror's answer will not do.

use tama_engine::collision::Contact;
use tama_engine::prelude::*;

/// No ball leaves a bounce flatter than this. The half degree keeps rounding from going under 15.
pub(crate) const FLATTEST: f32 = 15.5_f32.to_radians();

/// Whether a ball could leave all the contacts this way.
pub(crate) fn leaves(heading: Vec2, contacts: &[Contact]) -> bool {
    contacts.iter().all(|contact| contact.normal.dot(heading) > 0.0)
}

pub(crate) fn is_steep(heading: Vec2) -> bool {
    heading.y.abs() >= libm::sinf(15.01_f32.to_radians()) * heading.length()
}

/// The same velocity, or the nearest that is steep enough. A level ball turns down, to the paddle.
pub(crate) fn steepened(velocity: Vec2, contacts: &[Contact]) -> Vec2 {
    if is_steep(velocity) {
        return velocity;
    }
    let nearest = Vec2::from_angle(FLATTEST)
        * vec2(velocity.x.signum(), if velocity.y < 0.0 { -1.0 } else { 1.0 })
        * velocity.length();
    [nearest, nearest * vec2(1.0, -1.0)]
        .into_iter()
        .find(|steep| leaves(*steep, contacts))
        .unwrap_or(velocity)
}

/// Turned by between the two angles, to either side, if it can still leave then.
pub(crate) fn nudged(
    velocity: Vec2,
    degrees: std::ops::Range<f32>,
    contacts: &[Contact],
    rng: &mut Rng,
) -> Vec2 {
    let angle = rng.range(degrees).to_radians() * rng.sign();
    let turned = [angle, -angle].map(|angle| Vec2::from_angle(angle).rotate(velocity));
    turned.into_iter().find(|turned| leaves(*turned, contacts)).unwrap_or(velocity)
}

/// At the same speed, any way out.
pub(crate) fn scattered(velocity: Vec2, contacts: &[Contact], rng: &mut Rng) -> Vec2 {
    let outwards =
        contacts.iter().map(|contact| contact.normal).sum::<Vec2>().normalize_or(Vec2::Y);
    nudged(outwards * velocity.length(), 0.0..72.0, contacts, rng)
}

/// Notices a ball that is getting nowhere.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Orbit {
    /// Where it bounced lately, since it last did any harm.
    places: [Vec2; 8],
    bounces: usize,
    /// When it last did harm or touched the paddle.
    pub useful_at: u32,
}

impl Orbit {
    /// A longer orbit than the places can tell is left after this many seconds.
    const PATIENCE: f32 = 5.0;

    pub(crate) fn restart(&mut self, now: u32) {
        *self = Self { useful_at: now, ..Self::default() };
    }

    /// Notes a bounce that did no harm, and returns whether the ball needs a nudge.
    pub(crate) fn is_stuck(&mut self, at: Vec2, now: u32) -> bool {
        let known = &self.places[..self.bounces.min(self.places.len())];
        let is_repeat = known.iter().filter(|place| place.distance(at) < 0.5).count() >= 2;
        self.places[self.bounces % self.places.len()] = at;
        self.bounces += 1;
        let idle = now - self.useful_at;
        is_repeat || idle > ticks(Self::PATIENCE)
    }
}
