//! A boss's cycle: it rests, signals an attack, and makes it.

use tama_engine::game::*;

use super::designs::{Attack, Design, PHASE_COUNT};
use super::state::{Activity, Boss};
use crate::enemies::{Enemy, EnemyKind};
use crate::event::Event;
use crate::pellets::{EnemyFire, Volley};
use crate::spacing::centered_offsets;
use crate::{beams, kinds, spawn};

pub(crate) const SIGNAL_SECONDS: f32 = 1.0;

/// After an attack, by phase.
const REST_SECONDS: [f32; PHASE_COUNT] = [1.6, 1.2, 0.8];

/// Beams go on burning after they are fired, so the rest after them is longer.
const EXTRA_REST_AFTER_BEAMS_SECONDS: f32 = 0.6;

/// In radians between two motes, and in pixels between two mines.
const MOTE_ANGLE: f32 = 0.55;
const MINE_SPACING: f32 = 90.0;

/// Where the attacks of a boss with this centre and size come from.
pub(crate) fn muzzle(center: Vec2, size: Vec2) -> Vec2 {
    center + vec2(0.0, size.y * 0.25)
}

pub(crate) fn attack(tick: &mut Tick<Event>, enemy_fire: &mut EnemyFire, ship: Vec2) {
    let clock = tick.clock();
    tick.each(|tick, id, boss: &mut Boss| {
        let Some(&enemy) = tick.get::<Enemy>(id) else { return };
        let Some(body) = tick.body(id) else { return };
        let center = body.center();

        let phase = phase_for_health(&enemy);
        if phase > boss.phase {
            boss.enter_phase(phase, clock);
            tick.emit(Event::BossEnraged { x: center.x, y: center.y, phase: phase + 1 });
        }
        if clock.ticks() < boss.acts_at || !tick.field().contains(center) {
            return;
        }

        let aim = Aim { muzzle: muzzle(center, body.shape.size()), ship };
        match boss.activity {
            Activity::Resting => signal(tick, boss, enemy.kind, aim),
            Activity::Signalling(attack) => strike(tick, enemy_fire, boss, attack, aim),
            Activity::Attacking { attack, .. } => strike(tick, enemy_fire, boss, attack, aim),
        }
    });
}

/// Where an attack comes from, and where it goes.
#[derive(Clone, Copy)]
struct Aim {
    muzzle: Vec2,
    ship: Vec2,
}

fn phase_for_health(enemy: &Enemy) -> usize {
    let lost = u64::from(enemy.max_health - enemy.health);
    (PHASE_COUNT as u64 * lost / u64::from(enemy.max_health)) as usize
}

/// Warns of the next attack of the phase.
fn signal(tick: &mut Tick<Event>, boss: &mut Boss, kind: EnemyKind, aim: Aim) {
    let attacks = Design::of(kind).phases[boss.phase];
    let attack = attacks[boss.attacks_begun % attacks.len()];
    boss.attacks_begun += 1;
    boss.activity = Activity::Signalling(attack);
    boss.acts_at = tick.clock().after(SIGNAL_SECONDS);
    tick.emit(Event::AttackSignalled { x: aim.muzzle.x, y: aim.muzzle.y });

    if let Attack::Beams { count, spacing } = attack {
        for offset in centered_offsets(count, spacing) {
            beams::spawn(tick, aim.ship.x + offset, SIGNAL_SECONDS);
        }
    }
}

/// Makes an attack, or fires its next volley.
fn strike(
    tick: &mut Tick<Event>,
    enemy_fire: &mut EnemyFire,
    boss: &mut Boss,
    attack: Attack,
    aim: Aim,
) {
    let mut rest_seconds = REST_SECONDS[boss.phase] / enemy_fire.rate_factor;
    match attack {
        Attack::Volleys { count, pattern, shots, speed, interval } => {
            let fired_before = match boss.activity {
                Activity::Attacking { volleys_fired, .. } => volleys_fired,
                _ => 0,
            };
            let volley = Volley { pattern, shots, speed };
            enemy_fire.fire(tick, volley.aim(aim.muzzle, aim.ship, fired_before));
            let volleys_fired = fired_before + 1;
            if volleys_fired < count {
                boss.activity = Activity::Attacking { attack, volleys_fired };
                boss.acts_at = tick.clock().after(interval);
                return;
            }
        }
        // The beams were spawned with the signal, and fire by themselves.
        Attack::Beams { .. } => rest_seconds += EXTRA_REST_AFTER_BEAMS_SECONDS,
        Attack::Motes { count } => {
            for angle in centered_offsets(count, MOTE_ANGLE) {
                spawn::release(tick, &kinds::MOTE, aim.muzzle, Vec2::from_angle(angle).perp());
            }
        }
        Attack::Mines { count } => {
            for offset in centered_offsets(count, MINE_SPACING) {
                spawn::release(tick, &kinds::MINE, aim.muzzle + Vec2::X * offset, Vec2::Y);
            }
        }
    }
    boss.activity = Activity::Resting;
    boss.acts_at = tick.clock().after(rest_seconds);
}
