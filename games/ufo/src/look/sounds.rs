//! The sound and the particles for each event.

use tama_engine::game::*;
use tama_engine::language::{tr, tr_args};
use tama_engine::play::Grouped;

use super::{bonus_rounds, fences, pickups, wrecks};
use crate::bombs;
use crate::bosses::Rank;
use crate::enemies::EnemyKind;
use crate::event::Event;
use crate::properties::Item;
use crate::weapons::Weapon;

/// The four notes of the march.
const MARCH_SEMITONES: [f32; 4] = [0.0, 0.0, 3.0, -2.0];

/// A kill sounds at this pitch, and higher for each kill of its chain, by up to an octave.
const KILL_SEMITONES: f32 = -3.0;
const SEMITONES_PER_CHAIN_KILL: f32 = 0.5;
const MAX_CHAIN_SEMITONES: f32 = 12.0;

/// An explosion of a larger scale than this has the sound of a blast.
const BLAST_SCALE: f32 = 1.5;

/// So many points or more pop up in gold.
const GOLD_POINTS: u32 = 500;

/// A hit on a weak point sounds so much higher than another.
const WEAK_POINT_SEMITONES: f32 = 7.0;

/// A whole train of wisps sounds so much higher than a pick-up.
const TRAIN_SEMITONES: f32 = 7.0;

/// A boss arrives with a bomb's sound, so much lower. A mid-boss dies so much higher than another.
const ARRIVAL_SEMITONES: f32 = -9.0;
const MID_BOSS_SEMITONES: f32 = 4.0;

tama_engine::sounds! {
    pub(super) struct Sounds in "sounds" {
        shot, laser, missile, enemy_shot, hit, deflect, crumble, kill, blast, ship_lost, bomb,
        march, saucer, dive, graze, shield_lost, charge, beam, wave, alarm, pickup, life, won, lost,
        pod, rescue, bonus_round, perfect, lance, fence_down, siren, boss_death, star,
    }
}

impl Sounds {
    pub(super) fn react(&self, event: &Event, effects: &mut Effects) {
        match *event {
            Event::ShotFired { x, y, weapon } => self.shot_fired(weapon, vec2(x, y), effects),
            Event::EnemyHit { x, y } => spark(&self.hit, vec2(x, y), palette::GOLD, effects),
            Event::ShotDeflected { x, y } => {
                spark(&self.deflect, vec2(x, y), palette::CYAN, effects)
            }
            Event::NearMiss { x, y } => spark(&self.graze, vec2(x, y), palette::TEXT, effects),
            Event::EnemyDestroyed { kind, x, y, points, chain, color, .. } => {
                let at = vec2(x, y);
                self.play_kill(kind, chain, at, effects);
                explode(at, explosion_scale(kind), color, effects);
                let points_color =
                    if points >= GOLD_POINTS { palette::GOLD } else { palette::TEXT };
                effects.popup(Grouped(points.into()), at, points_color);
                if kind.is_boss() {
                    wrecks::fall(at, effects);
                }
            }
            Event::EnemyFired { x, y } => effects.play_at(&self.enemy_shot, vec2(x, y)),
            Event::BunkerHit { x, y } => self.bunker_hit(vec2(x, y), effects),
            Event::PlayerHit { x, y } => self.ship_lost(vec2(x, y), effects),
            Event::Landed { x, y } => {
                self.ship_lost(vec2(x, y), effects);
                effects.note(tr("They have landed"), vec2(x, y - 60.0), palette::ROSE);
            }
            Event::ShieldLost { x, y } => self.shield_lost(vec2(x, y), effects),
            Event::PodBeeped { x, y } => effects.play_at(&self.pod, vec2(x, y)),
            Event::Rescued { x, y } => self.rescued(vec2(x, y), effects),
            Event::PodLost { x, y } => {
                effects.play_at(&self.shield_lost, vec2(x, y));
                effects.note(tr("Life lost"), vec2(x, y - 24.0), palette::ROSE);
            }
            Event::PickupCashed { x, y, points } => {
                effects.popup(Grouped(points.into()), vec2(x, y - 44.0), palette::GOLD);
            }
            Event::BombUsed { x, y } => self.bomb_used(vec2(x, y), effects),
            Event::PickupCaught { x, y, item } => self.pickup_caught(item, vec2(x, y), effects),
            Event::WaveStarted { wave, x, y } => {
                effects.play(&self.wave);
                effects.note(tr_args!("Wave {number}", number = wave), vec2(x, y), palette::CYAN);
            }
            Event::FormationStepped { step } => {
                let semitones = MARCH_SEMITONES[step as usize % MARCH_SEMITONES.len()];
                effects.play(self.march.cue().pitch(semitones));
            }
            Event::FormationTurned { .. } => {}
            Event::DiveStarted { x, y } => effects.play_at(&self.dive, vec2(x, y)),
            Event::UfoHummed { x, y } => effects.play_at(&self.saucer, vec2(x, y)),
            // `bets.rs` answers these.
            Event::BetOffered { .. }
            | Event::StakeTaken { .. }
            | Event::EscapeNeared { .. }
            | Event::BetLost { .. }
            | Event::BetWon { .. } => {}
            Event::BossAnnounced { rank: Rank::Main } => effects.play(&self.siren),
            Event::BossAnnounced { rank: Rank::Mid } => effects.play(&self.alarm),
            Event::BossArrived { .. } => {
                effects.play(self.bomb.cue().pitch(ARRIVAL_SEMITONES).volume(0.7));
                effects.shake(4.0);
            }
            Event::WreckBurst { x, y, progress } => {
                let blast = self.blast.cue().pitch(7.0 * progress - 1.0).volume(0.45);
                effects.play_at(blast, vec2(x, y));
                wrecks::burst(vec2(x, y), progress, effects);
            }
            Event::BossExploded { x, y, rank } => {
                let semitones = if rank == Rank::Mid { MID_BOSS_SEMITONES } else { 0.0 };
                effects.play_at(self.boss_death.cue().pitch(semitones), vec2(x, y));
                wrecks::blow_up(vec2(x, y), rank, effects);
            }
            Event::StarCaught { x, y, left, .. } => self.star_caught(left, vec2(x, y), effects),
            Event::StarsGathered { x, y, points } => {
                let haul = tr_args!("Stars +{points}", points = Grouped(points.into()));
                effects.note(haul, vec2(x, y - 30.0), palette::GOLD);
            }
            Event::BossEnraged { x, y, phase } => {
                effects.play_at(&self.blast, vec2(x, y));
                explode(vec2(x, y), 2.4, palette::ROSE, effects);
                effects.note(
                    tr_args!("Phase {number}", number = phase),
                    vec2(x, y + 70.0),
                    palette::ROSE,
                );
            }
            Event::PartGrown { x, y } => {
                effects.burst(Burst::ring(vec2(x, y), 40.0, palette::GOLD).seconds(0.4));
            }
            Event::PartShed { x, y } => explode(vec2(x, y), 1.0, palette::ORANGE, effects),
            Event::WeakPointHit { x, y } => self.weak_point_hit(vec2(x, y), effects),
            Event::AttackSignalled { x, y } => effects.play_at(&self.charge, vec2(x, y)),
            Event::BeamFired { x, y } => self.beam_fired(vec2(x, y), effects),
            Event::BonusRoundStarted { .. } => effects.play(&self.bonus_round),
            Event::TrainShot { x, y, points } => {
                effects.play_at(self.pickup.cue().pitch(TRAIN_SEMITONES), vec2(x, y));
                bonus_rounds::celebrate_train(vec2(x, y), points, effects);
            }
            Event::BonusRoundEnded { x, y, shot, wisps, .. } if shot == wisps => {
                effects.play(&self.perfect);
                bonus_rounds::celebrate_perfect(vec2(x, y), effects);
            }
            Event::BonusRoundEnded { .. } => effects.play(&self.wave),
            Event::LancerLocked { x, y } => effects.play_at(&self.charge, vec2(x, y)),
            Event::LancerDashed { x, y } => effects.play_at(&self.lance, vec2(x, y)),
            Event::FenceFell { x, y, ends } => {
                effects.play_at(&self.fence_down, vec2(x, y));
                fences::shatter(ends, effects);
            }
            Event::Won => effects.play(&self.won),
            Event::Lost => effects.play(&self.lost),
        }
    }

    fn weak_point_hit(&self, at: Vec2, effects: &mut Effects) {
        effects.play_at(self.hit.cue().pitch(WEAK_POINT_SEMITONES), at);
        effects.burst(Burst::sparks(at, palette::MINT).count(10).seconds(0.35));
        effects.burst(Burst::light(at, 26.0, Color::WHITE).seconds(0.14));
    }

    fn shot_fired(&self, weapon: Weapon, at: Vec2, effects: &mut Effects) {
        let sound = match weapon {
            Weapon::Blaster | Weapon::Spread => &self.shot,
            Weapon::Laser => &self.laser,
            Weapon::Homing => &self.missile,
        };
        let color = match weapon {
            Weapon::Blaster | Weapon::Laser => palette::CYAN,
            Weapon::Spread => palette::GOLD,
            Weapon::Homing => palette::MINT,
        };
        effects.play_at(sound, at);
        effects.burst(Burst::light(at, 13.0, color).seconds(0.08));
    }

    fn play_kill(&self, kind: EnemyKind, chain: u32, at: Vec2, effects: &mut Effects) {
        let scale = explosion_scale(kind);
        if scale > BLAST_SCALE {
            // A larger one is lower and louder.
            effects.play_at(self.blast.cue().pitch(8.0 - 3.0 * scale).volume(scale / 3.0), at);
        } else {
            let rise = (chain as f32 * SEMITONES_PER_CHAIN_KILL).min(MAX_CHAIN_SEMITONES);
            effects.play_at(self.kill.cue().pitch(KILL_SEMITONES + rise), at);
        }
    }

    fn bunker_hit(&self, at: Vec2, effects: &mut Effects) {
        effects.play_at(&self.crumble, at);
        let cell = Rect::centered(at, Vec2::splat(6.0));
        effects.burst(Burst::chips(cell, palette::MINT).count(4).size(3.0).speed(80.0));
    }

    fn ship_lost(&self, at: Vec2, effects: &mut Effects) {
        effects.play_at(&self.ship_lost, at);
        explode(at, 2.6, palette::CYAN, effects);
        effects.shake(9.0);
        effects.flash(palette::ROSE.faded(0.35));
    }

    fn shield_lost(&self, at: Vec2, effects: &mut Effects) {
        effects.play_at(&self.shield_lost, at);
        effects.burst(Burst::ring(at, 60.0, palette::CYAN));
        effects.burst(Burst::sparks(at, palette::CYAN).count(20).speed(340.0));
        effects.shake(4.0);
    }

    fn rescued(&self, at: Vec2, effects: &mut Effects) {
        effects.play_at(&self.rescue, at);
        effects.burst(Burst::ring(at, 70.0, palette::MINT));
        effects.burst(Burst::sparks(at, palette::MINT).count(24).speed(300.0));
        effects.note(tr("Rescued!"), at - vec2(0.0, 28.0), palette::MINT);
    }

    fn bomb_used(&self, at: Vec2, effects: &mut Effects) {
        effects.play(&self.bomb);
        effects.burst(Burst::ring(at, bombs::RADIUS, palette::CYAN).seconds(0.5));
        effects.burst(Burst::sparks(at, palette::CYAN).count(70).speed(1100.0).seconds(0.7));
        effects.shake(7.0);
        effects.flash(palette::TEXT.faded(0.45));
    }

    fn pickup_caught(&self, item: Item, at: Vec2, effects: &mut Effects) {
        let sound = if item == Item::Life { &self.life } else { &self.pickup };
        effects.play_at(sound, at);
        effects.burst(Burst::ring(at, 40.0, palette::MINT));
        effects.note(tr(pickups::title(item)), at - vec2(0.0, 20.0), palette::MINT);
    }

    /// The pitch climbs as the last stars come in.
    fn star_caught(&self, left: usize, at: Vec2, effects: &mut Effects) {
        let semitones = (MAX_CHAIN_SEMITONES - left as f32 * SEMITONES_PER_CHAIN_KILL).max(0.0);
        effects.play_at(self.star.cue().pitch(semitones), at);
        effects.burst(Burst::light(at, 18.0, palette::GOLD).seconds(0.15));
    }

    fn beam_fired(&self, at: Vec2, effects: &mut Effects) {
        effects.play_at(&self.beam, at);
        let sparks = Burst::sparks(at, palette::GOLD).count(14).speed(420.0).seconds(0.7);
        effects.burst(sparks.toward(Vec2::NEG_Y, 2.2));
        effects.shake(3.0);
    }
}

fn spark(sound: &Sound, at: Vec2, color: Color, effects: &mut Effects) {
    effects.play_at(sound, at);
    effects.burst(Burst::sparks(at, color).count(4).seconds(0.25));
    effects.burst(Burst::light(at, 12.0, color).seconds(0.12));
}

/// An invader's explosion has a scale of 1.
fn explosion_scale(kind: EnemyKind) -> f32 {
    match kind {
        EnemyKind::Mote | EnemyKind::Mine => 0.6,
        EnemyKind::Turret | EnemyKind::MineLayer | EnemyKind::Ufo | EnemyKind::BossPart => 1.6,
        EnemyKind::Carrier | EnemyKind::Abductor => 2.2,
        _ if kind.is_boss() => 2.4,
        _ => 1.0,
    }
}

fn explode(at: Vec2, scale: f32, color: Color, effects: &mut Effects) {
    // Most sizes and times grow more slowly than the number of particles.
    let growth = scale.sqrt();
    let scaled_count = |count: f32| (count * scale) as u32;

    let flash = Burst::light(at, 26.0 * growth, Color::WHITE).seconds(0.14);
    let fireballs = Burst::light(at, 20.0 * growth, color.mix(palette::ORANGE, 0.35))
        .count(scaled_count(5.0))
        .speed(110.0 * scale)
        .seconds(0.5 * growth);
    let ring = Burst::ring(at, 30.0 * scale, color).seconds(0.3 * growth);
    let sparks = Burst::sparks(at, color)
        .count(scaled_count(9.0))
        .speed(280.0 * growth)
        .seconds(0.45 * growth);
    let wreck = Rect::centered(at, Vec2::splat(16.0 * scale));
    let debris = Burst::chips(wreck, color).count(scaled_count(5.0)).size(4.0);

    for burst in [flash, fireballs, ring, sparks, debris] {
        effects.burst(burst);
    }
    effects.shake(0.9 * scale * scale);
}
