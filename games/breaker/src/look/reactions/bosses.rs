//! The sounds and the particles of a boss.

use tama_engine::game::*;
use tama_engine::play::Grouped;

use super::Sounds;

impl Sounds {
    pub(super) fn roar(&self, at: Vec2, effects: &mut Effects) {
        effects.play(&self.boss_phase);
        effects.burst(Burst::ring(at, 180.0, palette::ROSE).seconds(0.7));
        effects.shake(7.0);
    }

    pub(super) fn boss_attacked(&self, at: Vec2, effects: &mut Effects) {
        effects.play_at(&self.boss_shot, at);
        effects.burst(Burst::light(at, 34.0, palette::ROSE));
    }

    pub(super) fn scorched(&self, at: Vec2, effects: &mut Effects) {
        effects.play_at(&self.scorch, at);
        effects.burst(Burst::sparks(at, palette::ROSE).count(18));
        effects.shake(4.0);
    }

    pub(super) fn boss_defeated(&self, at: Vec2, effects: &mut Effects) {
        self.boss_hurt(at, effects);
        effects.play(self.boss_phase.cue().pitch(-5.0));
        effects.flash(Color::WHITE.faded(0.4));
    }

    pub(super) fn boss_hurt(&self, at: Vec2, effects: &mut Effects) {
        effects.play_at(&self.boss_hit, at);
        effects.burst(Burst::sparks(at, palette::GOLD).count(14).speed(340.0));
        effects.shake(3.0);
    }

    pub(super) fn boss_exploded(&self, at: Vec2, points: u32, effects: &mut Effects) {
        effects.play(&self.boss_death);
        effects.flash(Color::WHITE.faded(0.8));
        effects.shake(9.0);
        effects.burst(Burst::light(at, 90.0, palette::ORANGE).count(10).speed(220.0).seconds(1.1));
        effects.burst(Burst::sparks(at, palette::GOLD).count(90).speed(700.0).seconds(1.4));
        let hull = Rect::centered(at, vec2(100.0, 70.0));
        effects.burst(Burst::chips(hull, palette::GOLD).count(60).size(8.0).speed(380.0));
        effects.note(Grouped(points.into()), at, palette::GOLD);
    }
}
