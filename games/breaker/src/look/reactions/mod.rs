//! The sound and the particles for each event.

mod bosses;
mod swings;

use tama_engine::game::*;
use tama_engine::language::tr;

use super::colors;
use crate::bonuses::Bonus;
use crate::ends::End;
use crate::event::{Event, Surface};

/// A combo climbs this pentatonic scale, in semitones.
const COMBO_SCALE: [f32; 11] = [0.0, 2.0, 4.0, 7.0, 9.0, 12.0, 14.0, 16.0, 19.0, 21.0, 24.0];

/// A crack sounds so much lower for each hit that the block has left, up to so many hits.
const SEMITONES_PER_HIT: f32 = 2.0;
const DEEPEST_CRACK_HITS: u32 = 4;

/// Lightning is a row of so many lights.
const LIGHTNING_STEPS: u32 = 10;

/// A destroyed block leaves a chip for every so many square pixels.
const AREA_PER_CHIP: f32 = 90.0;

tama_engine::sounds! {
    pub(super) struct Sounds in "sounds" {
        block, crack, paddle, wall, steel, bumper, explosion, grow, coin, curse, pickup, life,
        serve, miss, gun, pop, won, lost, swing, smash, whiff, zap, warning, boss_hit, boss_phase,
        boss_shot, scorch, parry, boss_death, upgrade, goal,
    }
}

impl Sounds {
    pub(super) fn react(&self, event: &Event, effects: &mut Effects) {
        match *event {
            Event::Served { x, y } => {
                effects.play_at(&self.serve, vec2(x, y));
                effects.burst(Burst::ring(vec2(x, y), 26.0, palette::CYAN));
            }
            Event::Bounce { x, y, vx, vy, off } => {
                self.bounce(vec2(x, y), vec2(vx, vy), off, effects);
            }
            Event::BlockDamaged { x, y, is_boss: true, .. } => self.boss_hurt(vec2(x, y), effects),
            Event::BlockDamaged { x, y, hits_left, .. } => {
                self.block_damaged(vec2(x, y), hits_left, effects);
            }
            Event::BlockDestroyed { x, y, combo, size, block_type, hue, own_color, .. } => {
                let color = own_color.unwrap_or(colors::of_block(block_type, hue));
                shatter(vec2(x, y), size, color, effects);
                let note = (combo as usize - 1).min(COMBO_SCALE.len() - 1);
                effects.play_at(self.block.cue().pitch(COMBO_SCALE[note]), vec2(x, y));
            }
            Event::BlockCrumbled { x, y } => {
                let area = Rect::centered(vec2(x, y), vec2(40.0, 20.0));
                effects.burst(Burst::chips(area, palette::DIM).count(8));
            }
            Event::BlockGrown { x, y } => {
                effects.play_at(&self.grow, vec2(x, y));
                effects.burst(Burst::light(vec2(x, y), 26.0, palette::MINT));
            }
            Event::Explosion { x, y } => self.explosion(vec2(x, y), effects),
            Event::DrifterDestroyed { x, y, points } => {
                self.drifter_destroyed(vec2(x, y), points, effects);
            }
            Event::BoltFired { x, y } => {
                effects.play_at(&self.gun, vec2(x, y));
                effects.burst(Burst::light(vec2(x, y - 8.0), 12.0, palette::ORANGE).seconds(0.1));
            }
            Event::BoltSpent { x, y } => {
                let sparks = Burst::sparks(vec2(x, y), palette::ORANGE);
                effects.burst(sparks.count(4).toward(Vec2::Y, 2.4));
            }
            Event::BonusCaught { x, y, bonus, end } => {
                self.bonus_caught(vec2(x, y), bonus, end, effects)
            }
            Event::HelpSent { x, y } => self.help_sent(vec2(x, y), effects),
            Event::BallRescued { x, y, to } => self.ball_rescued(vec2(x, y), to, effects),
            Event::BallNetted { x, y } => {
                effects.play_at(&self.pickup, vec2(x, y));
                effects.note(tr("Saved by the net"), vec2(x, y - 30.0), palette::MINT);
            }
            Event::BallLost { x, y, end } => self.ball_lost(vec2(x, y), end, effects),
            Event::Swung { x, y } => effects.play_at(&self.swing, vec2(x, y)),
            Event::Smashed { x, y, streak, end } => self.smashed(vec2(x, y), streak, end, effects),
            Event::SmashMissed { x, y, timing } => self.missed(vec2(x, y), timing, effects),
            Event::UpgradeTaken { x, y, upgrade } => {
                let color = colors::of_upgrade(upgrade);
                effects.play(&self.upgrade);
                effects.burst(Burst::ring(vec2(x, y), 90.0, color).seconds(0.6));
                effects.note(tr(upgrade.info().title), vec2(x, y - 40.0), color);
            }
            Event::Lightning { x, y, from } => self.lightning(from, vec2(x, y), effects),
            Event::BossWarning => effects.play(&self.warning),
            Event::BossArrived { x, y } | Event::BossPhase { x, y, .. } => {
                self.roar(vec2(x, y), effects)
            }
            Event::BossAttacked { x, y } => self.boss_attacked(vec2(x, y), effects),
            Event::BossDefeated { x, y } => self.boss_defeated(vec2(x, y), effects),
            Event::BossBurning { x, y } => self.explosion(vec2(x, y), effects),
            Event::BossExploded { x, y, points, .. } => {
                self.boss_exploded(vec2(x, y), points, effects);
            }
            Event::PaddleScorched { x, y } => self.scorched(vec2(x, y), effects),
            Event::ShotParried { x, y } => self.parried(vec2(x, y), effects),
            Event::PointScored { x, y, player, is_for_blocks } => {
                let color = colors::of_player(player - 1);
                effects.play(&self.goal);
                effects.flash(color.faded(0.2));
                effects.shake(5.0);
                let words = if is_for_blocks { tr("+1 for the most blocks") } else { "+1" };
                effects.note(words, vec2(x, y), color);
            }
            Event::LifeLost { x, y } => {
                effects.play_at(&self.miss, vec2(x, y));
                effects.shake(7.0);
                effects.flash(palette::ROSE.faded(0.25));
            }
            Event::Won => {
                effects.play(&self.won);
                effects.flash(palette::CYAN.faded(0.3));
            }
            Event::Lost => effects.play(&self.lost),
        }
    }

    fn bounce(&self, at: Vec2, velocity: Vec2, off: Surface, effects: &mut Effects) {
        let (sound, color, sparks) = match off {
            // What became of these has its own event.
            Surface::Block | Surface::Drifter => return,
            Surface::Wall => (&self.wall, palette::CYAN, 3),
            Surface::Floor => (&self.wall, palette::MINT, 8),
            Surface::Steel => (&self.steel, palette::GOLD, 5),
            Surface::Bumper => (&self.bumper, palette::VIOLET, 10),
            Surface::Paddle => (&self.paddle, palette::CYAN, 8),
        };
        effects.play_at(sound, at);
        effects.burst(Burst::sparks(at, color).count(sparks).toward(velocity, 2.0));
        effects.burst(Burst::light(at, 22.0, color));
    }

    fn block_damaged(&self, at: Vec2, hits_left: u32, effects: &mut Effects) {
        let semitones = SEMITONES_PER_HIT * (1.0 - hits_left.min(DEEPEST_CRACK_HITS) as f32);
        effects.play_at(self.crack.cue().pitch(semitones), at);
        let chips = Burst::chips(Rect::centered(at, vec2(24.0, 10.0)), palette::DIM);
        effects.burst(chips.count(4).size(3.5));
    }

    fn explosion(&self, at: Vec2, effects: &mut Effects) {
        effects.play_at(&self.explosion, at);
        effects.burst(Burst::light(at, 34.0, palette::ORANGE).count(5).speed(150.0).seconds(0.5));
        effects.burst(Burst::ring(at, 64.0, palette::GOLD));
        effects.burst(Burst::sparks(at, palette::GOLD).count(12).speed(420.0));
        effects.shake(4.0);
    }

    fn drifter_destroyed(&self, at: Vec2, points: u32, effects: &mut Effects) {
        effects.play_at(&self.pop, at);
        effects.burst(Burst::ring(at, 36.0, palette::VIOLET));
        effects.burst(Burst::sparks(at, palette::VIOLET).count(14));
        if points > 0 {
            effects.popup(points, at, palette::GOLD);
        }
    }

    fn bonus_caught(&self, at: Vec2, bonus: Bonus, end: End, effects: &mut Effects) {
        let title = bonus.info().title;
        let color = colors::of_bonus(bonus);
        effects.burst(Burst::ring(at, 40.0, color));
        if bonus.is_gold() {
            effects.play_at(&self.coin, at);
            effects.popup(title, at - vec2(0.0, 12.0), color);
            return;
        }
        let sound = match bonus {
            Bonus::Life => &self.life,
            _ if bonus.is_bad() => &self.curse,
            _ => &self.pickup,
        };
        effects.play_at(sound, at);
        // A note rises, so it starts further from a paddle at the top.
        let offset = if end == End::Top { 64.0 } else { -26.0 };
        effects.note(tr(title), at + Vec2::Y * offset, color);
    }

    fn help_sent(&self, at: Vec2, effects: &mut Effects) {
        effects.play_at(self.coin.cue().pitch(-7.0), at);
        effects.burst(Burst::ring(at, 50.0, palette::MINT).seconds(0.6));
        effects.note(tr("Some help"), at - vec2(0.0, 20.0), palette::MINT);
    }

    fn ball_rescued(&self, from: Vec2, to: Vec2, effects: &mut Effects) {
        effects.play_at(&self.pickup, to);
        effects.burst(Burst::ring(from, 36.0, palette::MINT));
        effects.burst(Burst::ring(to, 50.0, palette::MINT).seconds(0.6));
        effects.note(tr("Ball rescued"), to - vec2(0.0, 40.0), palette::MINT);
    }

    fn lightning(&self, from: Vec2, to: Vec2, effects: &mut Effects) {
        effects.play_at(&self.zap, to);
        let aside = (to - from).normalize_or_zero().perp();
        for step in 0..=LIGHTNING_STEPS {
            let zigzag = if step % 2 == 0 { 3.0 } else { -3.0 };
            let at = from.lerp(to, step as f32 / LIGHTNING_STEPS as f32) + aside * zigzag;
            effects.burst(Burst::light(at, 12.0, palette::CYAN).seconds(0.25));
        }
    }

    fn ball_lost(&self, at: Vec2, end: End, effects: &mut Effects) {
        effects.play_at(self.pop.cue().pitch(-9.0), at);
        let sparks = Burst::sparks(at, palette::ROSE).count(16).speed(380.0);
        effects.burst(sparks.toward(end.orient(Vec2::NEG_Y), 1.6));
        effects.burst(Burst::light(at, 70.0, palette::ROSE).seconds(0.5));
    }
}

/// The particles and the shake of a block that is destroyed.
fn shatter(at: Vec2, size: Vec2, color: Color, effects: &mut Effects) {
    let chips = (size.element_product() / AREA_PER_CHIP).clamp(3.0, 24.0) as u32;
    effects.burst(Burst::chips(Rect::centered(at, size), color).count(chips));
    effects.burst(Burst::light(at, size.max_element().min(60.0), color));
    effects.burst(Burst::sparks(at, color).count(5));
    effects.shake(0.7);
}
