//! What the ship fires.

use tama_engine::game::*;

use crate::abductor;
use crate::enemies::Enemy;
use crate::event::Event;
use crate::layers::{ASTEROIDS, BLOCKS, BUNKERS, ENEMIES, SHOTS};
use crate::load::Load;
use crate::score::Score;
use crate::ship::{self, Ship};
use crate::spacing::centered_offsets;
use crate::weapons::{MAX_LEVEL, Weapon};
use crate::wingmen;

/// In pixels a second.
pub(crate) const BULLET_SPEED: f32 = 620.0;
const LASER_SPEED: f32 = 1100.0;
const MISSILE_SPEED: f32 = 400.0;

pub(crate) const BULLET_SIZE: Vec2 = vec2(4.0, 16.0);
const MISSILE_SIZE: Vec2 = vec2(8.0, 8.0);
const LASER_LENGTH: f32 = 36.0;
const LASER_BASE_WIDTH: f32 = 2.0;
const LASER_WIDTH_PER_LEVEL: f32 = 2.0;

/// A missile turns at this many radians a second, for so many seconds.
const MISSILE_TURN_RATE: f32 = 5.0;
const MISSILE_HOMING_SECONDS: f32 = 1.6;

/// In radians, between two shots of one volley.
const SPREAD_ANGLE: f32 = 0.15;
const MISSILE_ANGLE: f32 = 0.9;

/// Focus narrows a volley to this share of its angles.
const FOCUSED_FAN_SHARE: f32 = 0.35;

/// A laser is spent when it has hit so many enemies.
const MAX_LASER_HITS: usize = 6;

#[derive(Clone, Copy, Component, Debug)]
pub(crate) struct Shot {
    pub weapon: Weapon,
    pub damage: u32,
    fired_at: u32,
    /// A laser overlaps an enemy for several ticks, and must hit it only once.
    enemies_hit: [Option<Id>; MAX_LASER_HITS],
    hit_count: usize,
}

impl Shot {
    pub(crate) fn pierces(&self) -> bool {
        self.weapon == Weapon::Laser
    }

    pub(crate) fn has_hit(&self, enemy: Id) -> bool {
        self.enemies_hit.contains(&Some(enemy))
    }

    pub(crate) fn has_hit_any(&self) -> bool {
        self.hit_count > 0
    }

    pub(crate) fn record_hit(&mut self, enemy: Id) {
        if let Some(slot) = self.enemies_hit.get_mut(self.hit_count) {
            *slot = Some(enemy);
            self.hit_count += 1;
        }
    }

    pub(crate) fn is_spent(&self) -> bool {
        let max_hits = if self.pierces() { MAX_LASER_HITS } else { 1 };
        self.hit_count >= max_hits
    }
}

pub(crate) fn fire_if_loaded(tick: &mut Tick<Event>, ship: &mut Ship, score: &mut Score) {
    let clock = tick.clock();
    let Load { weapon, level, .. } = ship.load;
    if !ship.trigger.is_ready(clock) || !ship.is_flying(clock) {
        return;
    }
    let nose = ship.center - vec2(0.0, ship::SIZE.y / 2.0);
    fire_volley(tick, ship, Muzzle { place: nose, level }, score);
    for place in wingmen::places(ship.load.wingmen, ship.center, tick.field()) {
        fire_volley(tick, ship, Muzzle { place, level: wingmen::WEAPON_LEVEL }, score);
    }
    ship.trigger.pull(weapon, level, clock);
}

/// Where a ship or a wingman fires from, and at what level of the ship's weapon.
#[derive(Clone, Copy)]
struct Muzzle {
    place: Vec2,
    level: u32,
}

fn fire_volley(tick: &mut Tick<Event>, ship: &Ship, muzzle: Muzzle, score: &mut Score) {
    let weapon = ship.load.weapon;
    let level = muzzle.level;
    let fan = if ship.is_focused { FOCUSED_FAN_SHARE } else { 1.0 };

    let mut fire = |weapon: Weapon, angle: f32| {
        spawn(tick, muzzle, weapon, angle * fan);
        score.shots_fired += 1;
    };
    match weapon {
        Weapon::Blaster | Weapon::Laser => fire(weapon, 0.0),
        Weapon::Spread => {
            for angle in centered_offsets(level + 2, SPREAD_ANGLE) {
                fire(Weapon::Spread, angle);
            }
        }
        Weapon::Homing => {
            fire(Weapon::Blaster, 0.0);
            // Missiles go with every second volley.
            if ship.trigger.volleys_fired % 2 == 1 {
                for angle in centered_offsets(level, MISSILE_ANGLE) {
                    fire(Weapon::Homing, angle);
                }
            }
        }
    }
}

/// The angle is in radians from straight up.
fn spawn(tick: &mut Tick<Event>, muzzle: Muzzle, weapon: Weapon, angle: f32) {
    let Muzzle { place: nose, level } = muzzle;
    let size = match weapon {
        Weapon::Blaster | Weapon::Spread => BULLET_SIZE,
        Weapon::Laser => {
            vec2(LASER_BASE_WIDTH + LASER_WIDTH_PER_LEVEL * level as f32, LASER_LENGTH)
        }
        Weapon::Homing => MISSILE_SIZE,
    };
    let speed = match weapon {
        Weapon::Blaster | Weapon::Spread => BULLET_SPEED,
        Weapon::Laser => LASER_SPEED,
        Weapon::Homing => MISSILE_SPEED,
    };
    let damage = match weapon {
        Weapon::Laser if level == MAX_LEVEL => 3,
        Weapon::Laser => 2,
        _ => 1,
    };

    let heading = Vec2::from_angle(angle).rotate(Vec2::NEG_Y);
    let body = Body::new(Shape::rect(nose, size))
        .on(SHOTS)
        .hitting(ENEMIES | BUNKERS | BLOCKS | ASTEROIDS)
        .moving(heading * speed);
    let fired_at = tick.clock().ticks();
    let shot = Shot { weapon, damage, fired_at, enemies_hit: [None; MAX_LASER_HITS], hit_count: 0 };
    tick.spawn(body).with(shot);
    tick.emit(Event::ShotFired { x: nose.x, y: nose.y, weapon });
}

/// Despawns the shots that have left the field, and turns the missiles.
pub(crate) fn update(tick: &mut Tick<Event>) {
    let field = tick.field();
    for id in tick.ids::<Shot>() {
        let Some(body) = tick.body(id) else { continue };
        if !field.contains(body.center()) {
            tick.despawn(id);
        } else if is_homing(tick, id)
            && let Some(to_enemy) = offset_to_nearest_enemy(tick, body.center())
        {
            tick.steer(
                id,
                body.velocity.rotate_towards(to_enemy, MISSILE_TURN_RATE * TICK_SECONDS),
            );
        }
    }
}

fn is_homing(state: &State, id: Id) -> bool {
    let Some(shot) = state.get::<Shot>(id) else { return false };
    let homing_ends_at = shot.fired_at + ticks(MISSILE_HOMING_SECONDS);
    shot.weapon == Weapon::Homing && state.clock().ticks() < homing_ends_at
}

/// Only enemies that are in the field and can be hurt count. A missile spoils no bet.
fn offset_to_nearest_enemy(state: &State, from: Vec2) -> Option<Vec2> {
    let field = state.field();
    let enemies = state.query::<(Id, &Enemy, &Body)>();
    let targets = enemies
        .filter(|(id, enemy, _)| !enemy.is_immune && !abductor::is_offering(state, *id, enemy));
    let centers = targets.map(|(_, _, body)| body.center());
    let offsets = centers.filter(|center| field.contains(*center)).map(|center| center - from);
    offsets.min_by(|a, b| a.length_squared().total_cmp(&b.length_squared()))
}
