//! What the bot sees coming, and how dangerous a move is.

use tama_engine::game::*;

use super::abilities::Abilities;
use crate::beams::{self, Beam};
use crate::bonus_rounds::Wisp;
use crate::layers::{BEAMS, ENEMIES, PELLETS};
use crate::pellets::Pellet;
use crate::ship::{self, Ship};

/// It looks this many seconds ahead, at what is within so many pixels, and minds so many threats.
const HORIZON_SECONDS: f32 = 0.7;
const SIGHT_DISTANCE: f32 = 190.0;
const MAX_THREATS: usize = 48;

/// The longest that it thinks of holding a direction.
pub(super) const LONGEST_MOVE_SECONDS: f32 = 0.42;

/// It takes everything to be this many times its size. An enemy may turn or shoot, so it keeps so
/// many more pixels from that.
const SIZE_FACTOR: f32 = 1.2;
const ENEMY_CLEARANCE: f32 = 7.0;

/// A beam is taken to reach so many pixels each way, so that only a move across it escapes it.
const BEAM_REACH: f32 = 1e5;

/// It takes a beam to fire, and the ship to become vulnerable, so many seconds early.
const BEAM_CAUTION_SECONDS: f32 = 0.35;
const VULNERABLE_CAUTION_SECONDS: f32 = 0.1;

/// It overlooks no pellet within so many pixels.
const ALWAYS_SEEN_DISTANCE: f32 = 42.0;

/// A hit has this much harm if it is dead centre, and 1 less at the edge of the threat's reach.
const DIRECT_HIT_HARM: f32 = 2.0;

/// A narrow miss has this much harm, which falls to 0 as the squared distance grows by so much.
const NARROW_MISS_HARM: f32 = 0.12;
const NARROW_MISS_RANGE: f32 = 1.2;

/// No miss is narrow beyond this many times a threat's reach.
const NARROW_MISS_REACH: f32 = 1.5;

/// Harm counts this many times more for each second that it comes before the horizon.
const URGENCY_PER_SECOND: f32 = 4.0;

#[derive(Clone, Copy)]
struct Threat {
    /// From the ship.
    offset: Vec2,
    velocity: Vec2,
    /// The radii of the ellipse around it that the ship's centre must stay out of.
    reach: Vec2,
    /// The direction of the first of those radii.
    axis: Vec2,
    /// The seconds from now in which it can do harm.
    from: f32,
    until: f32,
}

/// The moment at which a threat is nearest to the ship.
struct Approach {
    /// In units of the threat's reach, so under 1 is a hit.
    distance_squared: f32,
    seconds: f32,
}

pub(super) struct Threats(Vec<Threat>);

impl Threats {
    pub(super) fn new() -> Self {
        // With room enough that it seldom grows in play.
        Self(Vec::with_capacity(256))
    }

    pub(super) fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Replaces the list with what the bot sees now.
    pub(super) fn look_around(
        &mut self,
        state: &State,
        ship: &Ship,
        abilities: &Abilities,
        rng: &mut Rng,
    ) {
        self.0.clear();
        let Some(center) = state.center(ship.id) else { return };
        let clock = state.clock();
        let vulnerable_in = seconds_until(ship.safe_until, clock) - VULNERABLE_CAUTION_SECONDS;
        // It does not trust a core that is smaller than its own errors.
        let own_size = (ship.size + 2.0 * abilities.position_error).min(ship::SIZE);
        let sight = Shape::rect(center, Vec2::splat(2.0 * SIGHT_DISTANCE));
        for id in state.overlapping(&sight, PELLETS | ENEMIES | BEAMS) {
            let Some(body) = state.body(id) else { continue };
            if state.has::<Wisp>(id) {
                continue;
            }
            let mut threat = Threat {
                offset: body.center() - center,
                velocity: body.velocity - state.field_velocity(),
                reach: (body.shape.size() * SIZE_FACTOR + own_size) / 2.0,
                axis: Vec2::X,
                from: vulnerable_in.max(0.0),
                until: HORIZON_SECONDS,
            };
            if body.layer == ENEMIES {
                threat.reach += ENEMY_CLEARANCE;
            } else if let Some(pellet) = state.get::<Pellet>(id) {
                let reacts_at = pellet.fired_at + ticks(abilities.reaction_seconds);
                if clock.ticks() < reacts_at || is_overlooked(id, pellet, threat.offset, abilities)
                {
                    continue;
                }
            } else if let Some(beam) = state.get::<Beam>(id) {
                let Some(shaped) = threat.of_beam(beam, center, own_size, state) else { continue };
                threat = shaped;
            }
            if abilities.position_error > 0.0 {
                threat.offset.x += rng.scatter(abilities.position_error);
                threat.offset.y += rng.scatter(abilities.position_error);
            }
            if threat.can_come_near() {
                self.0.push(threat);
            }
        }
        self.keep_nearest();
    }

    fn keep_nearest(&mut self) {
        if self.0.len() > MAX_THREATS {
            self.0.select_nth_unstable_by(MAX_THREATS, |a, b| {
                a.offset.length_squared().total_cmp(&b.offset.length_squared())
            });
            self.0.truncate(MAX_THREATS);
        }
    }

    /// The danger of flying at a velocity for so many seconds, and then stopping. A sure hit is 1
    /// or more.
    pub(super) fn danger(&self, velocity: Vec2, seconds: f32) -> f32 {
        self.0.iter().map(|threat| threat.danger(velocity, seconds)).sum()
    }
}

impl Threat {
    /// The stretch of a beam that is beside the ship. `None` if the beam leads away from it.
    fn of_beam(self, beam: &Beam, ship: Vec2, ship_size: Vec2, state: &State) -> Option<Self> {
        let ray = beam.ray(beam.mount.muzzle(state)?, state.field());
        let along = (ship - ray.muzzle).dot(ray.heading);
        if along < -ship_size.max_element() {
            return None;
        }
        // It turns about its mark, so it moves with its gun at one end and stands still there.
        let gun_velocity = state.body(beam.mount.base)?.velocity - state.field_velocity();
        let axis = ray.heading.perp();
        let clock = state.clock();
        Some(Self {
            offset: ray.muzzle + ray.heading * along - ship,
            velocity: gun_velocity * (1.0 - along / ray.range.max(1.0)),
            reach: vec2(
                (beams::WIDTH * SIZE_FACTOR + (ship_size * axis).length()) / 2.0,
                BEAM_REACH,
            ),
            axis,
            from: self.from.max(seconds_until(beam.fires_at, clock) - BEAM_CAUTION_SECONDS),
            until: self.until.min(seconds_until(beam.ends_at(), clock)),
        })
    }

    /// Whether it matters to any move that the ship can make.
    fn can_come_near(&self) -> bool {
        let reach = self.reach * NARROW_MISS_REACH + ship::SPEED * LONGEST_MOVE_SECONDS;
        let widened = Self { reach, ..*self };
        widened.approach(self.offset, self.velocity, 0.0, HORIZON_SECONDS).distance_squared < 1.0
    }

    fn danger(&self, ship_velocity: Vec2, seconds: f32) -> f32 {
        let moving = self.approach(self.offset, self.velocity - ship_velocity, 0.0, seconds);
        let offset_from_stop = self.offset - ship_velocity * seconds;
        let stopped = self.approach(offset_from_stop, self.velocity, seconds, HORIZON_SECONDS);
        let nearest =
            if moving.distance_squared < stopped.distance_squared { moving } else { stopped };

        let harm = if nearest.distance_squared < 1.0 {
            DIRECT_HIT_HARM - nearest.distance_squared
        } else {
            let narrowness = 1.0 - (nearest.distance_squared - 1.0) / NARROW_MISS_RANGE;
            narrowness.max(0.0) * NARROW_MISS_HARM
        };
        harm * (1.0 + URGENCY_PER_SECOND * (HORIZON_SECONDS - nearest.seconds))
    }

    /// Its nearest approach between two times, given its offset and velocity relative to the ship.
    fn approach(&self, offset: Vec2, velocity: Vec2, start: f32, end: f32) -> Approach {
        let start = start.max(self.from);
        let end = end.min(self.until);
        if start > end {
            return Approach { distance_squared: f32::MAX, seconds: HORIZON_SECONDS };
        }
        let in_reaches = |way: Vec2| vec2(self.axis.dot(way), self.axis.perp_dot(way)) / self.reach;
        let offset = in_reaches(offset);
        let velocity = in_reaches(velocity);
        // The lower limit avoids a division by zero for a threat that keeps its distance.
        let speed_squared = velocity.length_squared().max(1e-9);
        let seconds = (-offset.dot(velocity) / speed_squared).max(start).min(end);
        Approach { distance_squared: (offset + velocity * seconds).length_squared(), seconds }
    }
}

/// The pellet itself seeds the choice, so that the same ones are overlooked at every decision.
fn is_overlooked(id: Id, pellet: &Pellet, offset: Vec2, abilities: &Abilities) -> bool {
    if abilities.overlooked_share == 0.0 || offset.length() <= ALWAYS_SEEN_DISTANCE {
        return false;
    }
    let seed = u64::from(pellet.fired_at) << 20 | u64::from(id.index());
    Rng::new(seed).chance(abilities.overlooked_share)
}

/// It is 0 for a tick that has passed.
fn seconds_until(tick: u32, clock: Clock) -> f32 {
    tick.saturating_sub(clock.ticks()) as f32 * TICK_SECONDS
}
