//! What enemies fire: the patterns of volleys, and the pellets that fly.

use std::f32::consts::TAU;

use tama_engine::game::*;

use crate::event::Event;
use crate::fleet::Fleet;
use crate::layers::{ASTEROIDS, AURA, BLOCKS, BUNKERS, PELLETS, SHIP};
use crate::properties::{FEROCITY, LOOP_FEROCITY, Pattern};
use crate::score::Score;

/// With this many in the air, no more are fired.
const MAX_PELLETS: u32 = 12_000;

const SIZE: Vec2 = Vec2::splat(6.0);

/// A pellet is despawned so many pixels outside the field.
const DESPAWN_MARGIN: f32 = 12.0;

/// In radians: between the pellets of a spread, and between two volleys of a spiral.
const SPREAD_ANGLE: f32 = 0.26;
const SPIRAL_STEP: f32 = 0.31;

#[derive(Clone, Copy, Component, Debug)]
pub(crate) struct Pellet {
    pub is_aimed: bool,
    pub fired_at: u32,
}

/// On a pellet that is in a ship's aura.
#[derive(Clone, Copy, Component, Debug)]
pub(crate) struct Grazing {
    pub player: usize,
    /// The latest tick in which it was there.
    pub last_tick: u32,
}

/// Pellets that are fired together.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Volley {
    pub pattern: Pattern,
    /// How many make a spread, a ring or a spiral.
    pub shots: u32,
    /// In pixels a second.
    pub speed: f32,
}

/// A volley with its origin and its directions worked out.
pub(crate) struct AimedVolley {
    origin: Vec2,
    count: u32,
    first_heading: Vec2,
    /// In radians, from each pellet to the next.
    angle_between: f32,
    speed: f32,
    is_at_ship: bool,
}

impl Volley {
    /// A ring or a spiral turns with the number of volleys that came before.
    pub(crate) fn aim(self, origin: Vec2, ship: Vec2, volleys_before: u32) -> AimedVolley {
        let to_ship = (ship - origin).normalize_or(Vec2::Y);
        let shots = self.shots as f32;
        let count = match self.pattern {
            Pattern::None => 0,
            Pattern::Straight | Pattern::Aimed => 1,
            Pattern::Spread | Pattern::Ring | Pattern::Spiral => self.shots,
        };
        let angle_between = match self.pattern {
            Pattern::None | Pattern::Straight | Pattern::Aimed => 0.0,
            Pattern::Spread => SPREAD_ANGLE.min(TAU / shots),
            Pattern::Ring | Pattern::Spiral => TAU / shots,
        };
        let turned_from_down = |angle: f32| Vec2::from_angle(angle).perp();
        let first_heading = match self.pattern {
            Pattern::None | Pattern::Straight => Vec2::Y,
            Pattern::Aimed => to_ship,
            Pattern::Spread => {
                Vec2::from_angle(-angle_between * (shots - 1.0) / 2.0).rotate(to_ship)
            }
            // Every second ring fills the gaps of the one before.
            Pattern::Ring if volleys_before % 2 == 1 => turned_from_down(angle_between / 2.0),
            Pattern::Ring => turned_from_down(0.0),
            Pattern::Spiral => turned_from_down(volleys_before as f32 * SPIRAL_STEP),
        };
        let is_at_ship = matches!(self.pattern, Pattern::Aimed | Pattern::Spread);
        AimedVolley { origin, count, first_heading, angle_between, speed: self.speed, is_at_ship }
    }
}

/// How hard the enemies shoot in this stage, and how much they have in the air.
#[derive(Clone, Debug)]
pub(crate) struct EnemyFire {
    /// Multiplies every rate of fire.
    pub rate_factor: f32,
    /// Multiplies every pellet's speed.
    speed_factor: f32,
    /// A pellet that leaves the field counts until the end of the next tick.
    pub pellet_count: u32,
}

impl EnemyFire {
    pub(crate) fn new(state: &State) -> Self {
        let mut rate_factor = state.level().get(FEROCITY) * state.difficulty().pick(0.6, 1.0, 1.45);
        if state.loop_number() > 1 {
            rate_factor *= state.level().get(LOOP_FEROCITY);
        }
        Self { rate_factor, speed_factor: rate_factor.sqrt().sqrt(), pellet_count: 0 }
    }

    pub(crate) fn fire(&mut self, tick: &mut Tick<Event>, volley: AimedVolley) {
        let count = volley.count.min(MAX_PELLETS.saturating_sub(self.pellet_count));
        if count == 0 {
            return;
        }
        let pellet = Pellet { is_aimed: volley.is_at_ship, fired_at: tick.clock().ticks() };
        let body = Body::new(Shape::rect(volley.origin, SIZE))
            .on(PELLETS)
            .hitting(SHIP | AURA | BUNKERS | BLOCKS | ASTEROIDS);
        for index in 0..count {
            let rotation = Vec2::from_angle(index as f32 * volley.angle_between);
            let velocity = rotation.rotate(volley.first_heading) * volley.speed * self.speed_factor;
            tick.spawn(body.moving(velocity)).with(pellet);
        }
        self.pellet_count += count;
        tick.emit(Event::EnemyFired { x: volley.origin.x, y: volley.origin.y });
    }

    pub(crate) fn despawn_outside_field(&mut self, tick: &mut Tick<Event>) {
        let area = tick.field().grown(DESPAWN_MARGIN);
        let pellets = tick.ids::<Pellet>();
        self.pellet_count = pellets.len() as u32;
        for id in pellets {
            if tick.center(id).is_some_and(|center| !area.contains(center)) {
                tick.despawn(id);
            }
        }
    }
}

pub(crate) fn despawn_all(tick: &mut Tick<Event>) {
    for id in tick.ids::<Pellet>() {
        tick.despawn(id);
    }
}

/// Pays for each pellet that has been through the ship's aura and has come out again.
pub(crate) fn reward_near_misses(tick: &mut Tick<Event>, fleet: &Fleet, score: &mut Score) {
    let clock = tick.clock();
    tick.each(|tick, id, grazing: &mut Grazing| {
        if grazing.last_tick == clock.ticks() {
            return;
        }
        tick.remove::<Grazing>(id);
        if fleet.ship(grazing.player).is_some_and(|ship| ship.is_vulnerable(clock))
            && let Some(Vec2 { x, y }) = tick.center(id)
        {
            score.count_near_miss(tick);
            tick.emit(Event::NearMiss { x, y });
        }
    });
}
