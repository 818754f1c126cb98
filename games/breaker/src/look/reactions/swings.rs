//! The sounds and the particles of a smash, a miss and a parry.

use tama_engine::game::*;
use tama_engine::language::tr;

use super::Sounds;
use crate::ends::End;
use crate::event::Timing;
use crate::look::colors;
use crate::smash::TOP_STREAK;

/// A smash sounds so much higher for each one before it in the streak.
const SEMITONES_PER_SMASH: f32 = 2.0;

/// It sounds together with the paddle, and at full volume the two would reach the limiter.
const SMASH_VOLUME: f32 = 0.65;

impl Sounds {
    pub(super) fn smashed(&self, at: Vec2, streak: u32, end: End, effects: &mut Effects) {
        let heat = streak.min(TOP_STREAK);
        let color = colors::of_streak(streak);
        let semitones = SEMITONES_PER_SMASH * (heat - 1) as f32;
        effects.play_at(self.smash.cue().volume(SMASH_VOLUME).pitch(semitones), at);
        effects.burst(Burst::ring(at, 40.0 + 8.0 * heat as f32, color));
        effects.burst(Burst::light(at, 60.0, color));
        let sparks = Burst::sparks(at, palette::GOLD).count(10 + 3 * heat).speed(460.0);
        effects.burst(sparks.toward(end.orient(Vec2::NEG_Y), 1.5));
        effects.shake(2.0 + 0.5 * heat as f32);
    }

    pub(super) fn missed(&self, at: Vec2, timing: Timing, effects: &mut Effects) {
        match timing {
            Timing::Early => {
                effects.play_at(&self.whiff, at);
                effects.popup(tr("Too early"), at - vec2(0.0, 18.0), palette::ROSE);
            }
            Timing::Late => effects.popup(tr("Too late"), at - vec2(0.0, 18.0), palette::DIM),
        }
    }

    pub(super) fn parried(&self, at: Vec2, effects: &mut Effects) {
        effects.play_at(&self.parry, at);
        effects.burst(Burst::ring(at, 40.0, palette::GOLD));
    }
}
