//! The sound and the particles of a bet with an abductor.

use tama_engine::game::*;
use tama_engine::language::tr;
use tama_engine::play::Grouped;

use crate::abductor::{Abductor, Phase};
use crate::event::Event;

/// The beam's hum rises by so much as it takes hold of a ship.
const PULL_SEMITONES: f32 = 7.0;

/// The last count before an escape is the highest, and each before it is lower by so much.
const LAST_COUNT_SEMITONES: f32 = 9.0;
const SEMITONES_PER_COUNT: f32 = 3.0;

/// The colours of the fireworks for a win, from the inside out.
const FIREWORKS: [Color; 3] = [palette::GOLD, palette::MINT, palette::CYAN];

tama_engine::sounds! {
    pub(super) struct BetSounds in "sounds" { saucer, tractor, stolen, regained, deflect, dive }
}

impl BetSounds {
    pub(super) fn react(&self, event: &Event, effects: &mut Effects) {
        match *event {
            Event::BetOffered { x, y } => {
                effects.play_at(&self.saucer, vec2(x, y));
                effects.burst(Burst::ring(vec2(x, y), 70.0, palette::MINT).seconds(0.5));
            }
            Event::StakeTaken { x, y, .. } => {
                effects.play_at(&self.stolen, vec2(x, y));
                effects.burst(Burst::ring(vec2(x, y), 50.0, palette::GOLD));
                let sparks = Burst::sparks(vec2(x, y), palette::GOLD).count(18).speed(420.0);
                effects.burst(sparks.toward(Vec2::NEG_Y, 0.5).seconds(0.8));
            }
            Event::EscapeNeared { x, y, seconds_left } => {
                let semitones = LAST_COUNT_SEMITONES - SEMITONES_PER_COUNT * seconds_left as f32;
                effects.play(self.deflect.cue().pitch(semitones).volume(2.0));
                effects.burst(Burst::ring(vec2(x, y), 64.0, palette::ROSE));
            }
            Event::BetLost { x, y } => {
                effects.play_at(self.stolen.cue().pitch(-7.0), vec2(x, y));
                effects.play_at(&self.dive, vec2(x, y));
                effects.note(tr("It got away"), vec2(x, y + 30.0), palette::ROSE);
            }
            Event::BetWon { x, y, points, is_jackpot, .. } => {
                self.celebrate(vec2(x, y), points, is_jackpot, effects);
            }
            _ => {}
        }
    }

    fn celebrate(&self, at: Vec2, points: u32, is_jackpot: bool, effects: &mut Effects) {
        effects.play(&self.regained);
        for (index, color) in FIREWORKS.into_iter().enumerate() {
            let size = (index + 1) as f32;
            effects.burst(Burst::ring(at, 75.0 * size, color).seconds(0.3 + 0.2 * size));
            effects.burst(Burst::sparks(at, color).count(36).speed(260.0 * size).seconds(1.0));
            let confetti = Burst::chips(Rect::centered(at, Vec2::splat(40.0)), color).count(18);
            effects.burst(confetti.size(5.0).speed(520.0).toward(Vec2::NEG_Y, 1.4).seconds(1.5));
        }
        effects.burst(Burst::light(at, 110.0, palette::GOLD).seconds(0.5));
        effects.flash(palette::GOLD.faded(0.3));
        effects.shake(5.0);
        effects.popup(Grouped(points.into()), at - vec2(0.0, 110.0), palette::GOLD);
        let words = if is_jackpot { tr("Jackpot!") } else { tr("Doubled!") };
        effects.note(words, at - vec2(0.0, 145.0), palette::GOLD);
    }

    pub(super) fn hum(&self, frame: &Frame, loops: &mut Loops) {
        for (abductor, shape) in frame.shapes::<&Abductor>() {
            let pull = match abductor.phase {
                Phase::Signalling | Phase::Beaming => abductor.pull().map_or(0.0, |(_, it)| it),
                Phase::Lifting => 1.0,
                _ => continue,
            };
            loops.play_at(Loop::sound(&self.tractor).pitch(PULL_SEMITONES * pull), shape.center());
        }
    }
}
