//! A boss's cycle: it rests, the guns whose turn it is signal their attacks, and they make them.

use std::sync::Arc;

use tama_engine::game::*;

use super::design::Gun;
use super::properties::Attack;
use super::state::{Boss, Firing};
use crate::beams::{Fan, Mount};
use crate::event::Event;
use crate::pellets::{EnemyFire, Volley};
use crate::properties::Pattern;
use crate::spacing::centered_offsets;
use crate::{kinds, spawn};

pub(crate) const SIGNAL_SECONDS: f32 = 1.0;

/// Beams go on burning after they are fired, so the rest after them is longer.
const EXTRA_REST_AFTER_BEAMS_SECONDS: f32 = 0.6;

/// In radians between two motes, and in pixels between two mines.
const MOTE_ANGLE: f32 = 0.55;
const MINE_SPACING: f32 = 90.0;

/// Where an attack comes from, and where it goes.
#[derive(Clone, Copy)]
struct Aim {
    mount: Mount,
    muzzle: Vec2,
    ship: Vec2,
}

pub(super) fn attack(
    tick: &mut Tick<Event>,
    id: Id,
    boss: &mut Boss,
    enemy_fire: &mut EnemyFire,
    ship: Vec2,
) {
    let clock = tick.clock();
    if boss.firing.is_empty() {
        if clock.ticks() >= boss.rests_until {
            signal(tick, id, boss, enemy_fire, ship);
        }
        return;
    }
    for mut firing in std::mem::take(&mut boss.firing) {
        let Some(mount) = boss.mount(id, firing.gun) else { continue };
        let Some(muzzle) = mount.muzzle(tick) else { continue };
        let gun = &boss.design.guns[firing.gun];
        if clock.ticks() >= firing.due_at {
            strike(tick, enemy_fire, gun, &mut firing, Aim { mount, muzzle, ship });
        }
        if firing.volleys_fired < gun.volleys {
            boss.firing.push(firing);
        }
    }
    if boss.firing.is_empty() {
        boss.rests_until = clock.after(boss.rest_seconds);
    }
}

/// Gives the turn to the next gun that can fire, and to those that fire with it.
fn signal(tick: &mut Tick<Event>, id: Id, boss: &mut Boss, enemy_fire: &EnemyFire, ship: Vec2) {
    let design = Arc::clone(&boss.design);
    let mut extra_rest = 0.0;
    for index in (boss.next_gun..design.guns.len()).chain(0..boss.next_gun) {
        let gun = &design.guns[index];
        if !gun.is_in(boss.phase) {
            continue;
        }
        if let Some(previous) = boss.firing.last()
            && (!gun.joins_previous || index < previous.gun)
        {
            break;
        }
        let Some(mount) = boss.mount(id, index) else { continue };
        let Some(muzzle) = mount.muzzle(tick) else { continue };
        let due_at = tick.clock().after(SIGNAL_SECONDS);
        boss.firing.push(Firing { gun: index, volleys_fired: 0, due_at });
        tick.emit(Event::AttackSignalled { x: muzzle.x, y: muzzle.y });
        if gun.attack == Attack::Beams {
            fan_of(gun, mount).mark(tick, ship, SIGNAL_SECONDS);
            extra_rest = EXTRA_REST_AFTER_BEAMS_SECONDS;
        }
    }
    boss.next_gun = boss.firing.last().map_or(0, |last| last.gun + 1);
    let usual_rest = design.phases[boss.phase].rest_seconds / enemy_fire.rate_factor;
    boss.rest_seconds = usual_rest + extra_rest;
}

fn fan_of(gun: &Gun, mount: Mount) -> Fan {
    Fan { mount, count: gun.shots, spacing: gun.spacing }
}

/// Fires a gun's next volley.
fn strike(
    tick: &mut Tick<Event>,
    enemy_fire: &mut EnemyFire,
    gun: &Gun,
    firing: &mut Firing,
    Aim { mount, muzzle, ship }: Aim,
) {
    let fired_before = firing.volleys_fired;
    let mut fire = |pattern: Pattern| {
        let volley = Volley { pattern, shots: gun.shots, speed: gun.shot_speed };
        enemy_fire.fire(tick, volley.aim(muzzle, ship, fired_before));
    };
    let mut interval = gun.interval;
    match gun.attack {
        Attack::Straight => fire(Pattern::Straight),
        Attack::Aimed => fire(Pattern::Aimed),
        Attack::Spread => fire(Pattern::Spread),
        Attack::Ring => fire(Pattern::Ring),
        Attack::Spiral => fire(Pattern::Spiral),
        Attack::Beams => {
            // Each volley of beams has its full warning, and is marked out as the last one fires.
            interval = interval.max(SIGNAL_SECONDS);
            if fired_before + 1 < gun.volleys {
                fan_of(gun, mount).mark(tick, ship, interval);
            }
        }
        Attack::Motes => {
            for angle in centered_offsets(gun.shots, MOTE_ANGLE) {
                spawn::release(tick, &kinds::MOTE, muzzle, Vec2::from_angle(angle).perp());
            }
        }
        Attack::Mines => {
            for offset in centered_offsets(gun.shots, MINE_SPACING) {
                spawn::release(tick, &kinds::MINE, muzzle + Vec2::X * offset, Vec2::Y);
            }
        }
    }
    firing.volleys_fired += 1;
    firing.due_at = tick.clock().after(interval);
}
