//! The sound and the sparks for each event.

use tama_engine::play::Grouped;
use tama_engine::prelude::*;

use super::blocks::color_of;
use super::bonus_color;
use crate::blocks::COMBO_STEP;
use crate::bonuses::{Bonus, Mechanism};
use crate::event::{Event, Surface};

/// A combo climbs this pentatonic scale, in semitones.
const SCALE: [f32; 11] = [0.0, 2.0, 4.0, 7.0, 9.0, 12.0, 14.0, 16.0, 19.0, 21.0, 24.0];

tama_engine::sounds! {
    pub(crate) struct Sounds in "sounds" {
        block, crack, paddle, wall, steel, bumper, explosion, grow, coin, curse, pickup, life, serve, miss, gun, pop, won, lost,
    }
}

impl Sounds {
    pub(crate) fn answer(&self, event: &Event, effects: &mut Effects) {
        match *event {
            Event::Served { x, y } => {
                effects.play_at(&self.serve, vec2(x, y));
                effects.burst(Burst::ring(vec2(x, y), 26.0, palette::CYAN));
            }
            Event::Bounce { x, y, vx, vy, off } => {
                self.bounce(vec2(x, y), vec2(vx, vy), off, effects)
            }
            Event::BlockDamaged { x, y, hits_left } => {
                effects.play_at(
                    self.crack.cue().pitch(-2.0 * hits_left.min(4) as f32 + 2.0),
                    vec2(x, y),
                );
                effects.burst(
                    Burst::chips(Rect::centered(vec2(x, y), vec2(24.0, 10.0)), palette::DIM)
                        .count(4)
                        .size(3.5),
                );
            }
            Event::BlockDestroyed { x, y, points, combo, size, look: (sort, hue), .. } => {
                let (at, color) = (vec2(x, y), color_of(sort, hue));
                effects.play_at(
                    self.block.cue().pitch(SCALE[(combo as usize - 1).min(SCALE.len() - 1)]),
                    at,
                );
                effects.burst(
                    Burst::chips(Rect::centered(at, size), color)
                        .count((size.element_product() / 90.0).clamp(3.0, 24.0) as u32),
                );
                effects.burst(Burst::light(at, size.max_element().min(60.0), color));
                effects.burst(Burst::sparks(at, color).count(5));
                effects.popup(
                    Grouped(points.into()),
                    at,
                    if combo > COMBO_STEP { palette::GOLD } else { palette::TEXT },
                );
                effects.shake(0.7);
            }
            Event::BlockGrown { x, y } => {
                effects.play_at(&self.grow, vec2(x, y));
                effects.burst(Burst::light(vec2(x, y), 26.0, palette::MINT));
            }
            Event::Explosion { x, y } => {
                let at = vec2(x, y);
                effects.play_at(&self.explosion, at);
                effects.burst(
                    Burst::light(at, 34.0, palette::ORANGE).count(5).speed(150.0).seconds(0.5),
                );
                effects.burst(Burst::ring(at, 64.0, palette::GOLD));
                effects.burst(Burst::sparks(at, palette::GOLD).count(12).speed(420.0));
                effects.shake(4.0);
            }
            Event::DrifterDestroyed { x, y, points } => {
                let at = vec2(x, y);
                effects.play_at(&self.pop, at);
                effects.burst(Burst::ring(at, 36.0, palette::VIOLET));
                effects.burst(Burst::sparks(at, palette::VIOLET).count(14));
                effects.popup(points, at, palette::GOLD);
            }
            Event::BoltFired { x, y } => {
                effects.play_at(&self.gun, vec2(x, y));
                effects.burst(Burst::light(vec2(x, y - 8.0), 12.0, palette::ORANGE).seconds(0.1));
            }
            Event::BoltSpent { x, y } => effects
                .burst(Burst::sparks(vec2(x, y), palette::ORANGE).count(4).toward(Vec2::Y, 2.4)),
            Event::BonusCaught { x, y, bonus } => self.catch(vec2(x, y), bonus, effects),
            Event::HelpSent { x, y } => {
                effects.play_at(self.coin.cue().pitch(-7.0), vec2(x, y));
                effects.burst(Burst::ring(vec2(x, y), 50.0, palette::MINT).seconds(0.6));
                effects.note("Some help", vec2(x, y - 20.0), palette::MINT);
            }
            Event::BallRescued { x, y, to } => {
                effects.play_at(&self.pickup, to);
                effects.burst(Burst::ring(vec2(x, y), 36.0, palette::MINT));
                effects.burst(Burst::ring(to, 50.0, palette::MINT).seconds(0.6));
                effects.note("Ball rescued", to - vec2(0.0, 40.0), palette::MINT);
            }
            Event::BallLost { x, y } => {
                effects.play_at(self.pop.cue().pitch(-9.0), vec2(x, y));
                effects.burst(
                    Burst::sparks(vec2(x, y), palette::ROSE)
                        .count(16)
                        .speed(380.0)
                        .toward(Vec2::NEG_Y, 1.6),
                );
                effects.burst(Burst::light(vec2(x, y), 70.0, palette::ROSE).seconds(0.5));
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
            // What became of these has its own sound.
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

    fn catch(&self, at: Vec2, bonus: Bonus, effects: &mut Effects) {
        let (about, color) = (bonus.about(), bonus_color(bonus));
        effects.burst(Burst::ring(at, 40.0, color));
        if let Mechanism::Points(_) = about.mechanism {
            effects.play_at(&self.coin, at);
            return effects.popup(about.title, at - vec2(0.0, 12.0), color);
        }
        let sound = match bonus {
            Bonus::Life => &self.life,
            _ if about.is_bad => &self.curse,
            _ => &self.pickup,
        };
        effects.play_at(sound, at);
        effects.note(about.title, at - vec2(0.0, 26.0), color);
    }
}
