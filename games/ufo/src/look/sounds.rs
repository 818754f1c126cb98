//! The sound and the sparks for each event.

use tama_engine::play::Grouped;
use tama_engine::prelude::*;

use crate::combat::BOMB_RADIUS;
use crate::enemies::Breed;
use crate::event::Event;
use crate::pickups::Pickup;
use crate::weapons::Weapon;

/// The four notes of the march, in semitones.
const MARCH: [f32; 4] = [0.0, 0.0, 3.0, -2.0];

/// Each kill of a chain sounds this much higher, up to an octave.
const CHAIN_SEMITONES: f32 = 0.5;

tama_engine::sounds! {
    pub(crate) struct Sounds in "sounds" {
        shot, laser, missile, enemy_shot, hit, deflect, crumble, kill, blast, ship_lost, bomb, march, saucer, dive,
        graze, shield_lost, charge, beam, wave, alarm, pickup, life, won, lost,
    }
}

impl Sounds {
    pub(crate) fn answer(&self, event: &Event, effects: &mut Effects) {
        match *event {
            Event::ShotFired { x, y, weapon } => {
                let (sound, color) = match weapon {
                    Weapon::Blaster => (&self.shot, palette::CYAN),
                    Weapon::Spread => (&self.shot, palette::GOLD),
                    Weapon::Laser => (&self.laser, palette::CYAN),
                    Weapon::Homing => (&self.missile, palette::MINT),
                };
                effects.play_at(sound, vec2(x, y));
                effects.burst(Burst::light(vec2(x, y), 13.0, color).seconds(0.08));
            }
            Event::EnemyHit { x, y } => spark(&self.hit, vec2(x, y), palette::GOLD, effects),
            Event::ShotDeflected { x, y } => {
                spark(&self.deflect, vec2(x, y), palette::CYAN, effects)
            }
            Event::NearMiss { x, y } => spark(&self.graze, vec2(x, y), palette::TEXT, effects),
            Event::EnemyDestroyed { kind, x, y, points, chain, color, .. } => {
                self.destroyed(kind, vec2(x, y), points, chain, color, effects)
            }
            Event::EnemyFired { x, y } => effects.play_at(&self.enemy_shot, vec2(x, y)),
            Event::BunkerHit { x, y } => {
                effects.play_at(&self.crumble, vec2(x, y));
                effects.burst(
                    Burst::chips(Rect::centered(vec2(x, y), Vec2::splat(6.0)), palette::MINT)
                        .count(4)
                        .size(3.0)
                        .speed(80.0),
                );
            }
            Event::PlayerHit { x, y } | Event::Landed { x, y } => {
                effects.play_at(&self.ship_lost, vec2(x, y));
                explode(vec2(x, y), 2.6, palette::CYAN, effects);
                effects.shake(9.0);
                effects.flash(palette::ROSE.faded(0.35));
                if matches!(event, Event::Landed { .. }) {
                    effects.note("They have landed", vec2(x, y - 60.0), palette::ROSE);
                }
            }
            Event::ShieldLost { x, y } => {
                effects.play_at(&self.shield_lost, vec2(x, y));
                effects.burst(Burst::ring(vec2(x, y), 60.0, palette::CYAN));
                effects.burst(Burst::sparks(vec2(x, y), palette::CYAN).count(20).speed(340.0));
                effects.shake(4.0);
            }
            Event::BombUsed { x, y } => {
                effects.play(&self.bomb);
                effects.burst(Burst::ring(vec2(x, y), BOMB_RADIUS, palette::CYAN).seconds(0.5));
                effects.burst(
                    Burst::sparks(vec2(x, y), palette::CYAN).count(70).speed(1100.0).seconds(0.7),
                );
                effects.shake(7.0);
                effects.flash(palette::TEXT.faded(0.45));
            }
            Event::PickupCaught { x, y, item } => {
                effects.play_at(
                    if item == Pickup::Life { &self.life } else { &self.pickup },
                    vec2(x, y),
                );
                effects.burst(Burst::ring(vec2(x, y), 40.0, palette::MINT));
                effects.note(item.about().0, vec2(x, y - 20.0), palette::MINT);
            }
            Event::WaveStarted { wave, x, y } => {
                effects.play(&self.wave);
                effects.note(format_args!("Wave {wave}"), vec2(x, y), palette::CYAN);
            }
            Event::FormationStepped { step } => {
                effects.play(self.march.cue().pitch(MARCH[step as usize % MARCH.len()]))
            }
            Event::FormationTurned { .. } => {}
            Event::DiveStarted { x, y } => effects.play_at(&self.dive, vec2(x, y)),
            Event::UfoHummed { x, y } => effects.play_at(&self.saucer, vec2(x, y)),
            Event::BossArrived { x, y } => {
                effects.play(&self.alarm);
                effects.note("Warning!", vec2(x, y), palette::ROSE);
            }
            Event::BossEnraged { x, y, phase } => {
                effects.play_at(&self.blast, vec2(x, y));
                explode(vec2(x, y), 2.4, palette::ROSE, effects);
                effects.note(format_args!("Phase {phase}"), vec2(x, y + 70.0), palette::ROSE);
            }
            Event::AttackSignalled { x, y } => effects.play_at(&self.charge, vec2(x, y)),
            Event::BeamFired { x, y } => {
                effects.play_at(&self.beam, vec2(x, y));
                effects.burst(
                    Burst::sparks(vec2(x, y), palette::GOLD)
                        .count(14)
                        .speed(420.0)
                        .seconds(0.7)
                        .toward(Vec2::NEG_Y, 2.2),
                );
                effects.shake(3.0);
            }
            Event::Won => effects.play(&self.won),
            Event::Lost => effects.play(&self.lost),
        }
    }

    fn destroyed(
        &self,
        breed: Breed,
        at: Vec2,
        points: u32,
        chain: u32,
        color: Color,
        effects: &mut Effects,
    ) {
        let scale = match breed {
            Breed::Mote | Breed::Mine => 0.6,
            Breed::Turret | Breed::Layer | Breed::Ufo | Breed::Part => 1.6,
            Breed::Carrier => 2.2,
            _ if breed.is_boss() => 4.0,
            _ => 1.0,
        };
        let kill = self.kill.cue().pitch((chain as f32 * CHAIN_SEMITONES).min(12.0) - 3.0);
        effects.play_at(
            if scale > 1.5 {
                self.blast.cue().pitch(8.0 - 3.0 * scale).volume(scale / 3.0)
            } else {
                kill
            },
            at,
        );
        explode(at, scale, color, effects);
        effects.popup(
            Grouped(points.into()),
            at,
            if points >= 500 { palette::GOLD } else { palette::TEXT },
        );
        if breed.is_boss() {
            effects.flash(palette::GOLD.faded(0.5));
        }
    }
}

fn spark(sound: &Sound, at: Vec2, color: Color, effects: &mut Effects) {
    effects.play_at(sound, at);
    effects.burst(Burst::sparks(at, color).count(4).seconds(0.25));
    effects.burst(Burst::light(at, 12.0, color).seconds(0.12));
}

/// At a scale of 1, that of an invader.
fn explode(at: Vec2, scale: f32, color: Color, effects: &mut Effects) {
    let (root, many) = (scale.sqrt(), |count: f32| (count * scale) as u32);
    effects.burst(Burst::light(at, 26.0 * root, Color::WHITE).seconds(0.14));
    effects.burst(
        Burst::light(at, 20.0 * root, color.mix(palette::ORANGE, 0.35))
            .count(many(5.0))
            .speed(110.0 * scale)
            .seconds(0.5 * root),
    );
    effects.burst(Burst::ring(at, 30.0 * scale, color).seconds(0.3 * root));
    effects
        .burst(Burst::sparks(at, color).count(many(9.0)).speed(280.0 * root).seconds(0.45 * root));
    effects.burst(
        Burst::chips(Rect::centered(at, Vec2::splat(16.0 * scale)), color)
            .count(many(5.0))
            .size(4.0),
    );
    effects.shake(0.9 * scale * scale);
}
