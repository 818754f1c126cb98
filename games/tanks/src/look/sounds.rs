//! The sounds, and the particles that go with them.

use tama_engine::game::*;

use super::colors::{FLAME, INK, PAPER};
use crate::event::Event;
use crate::kinds::CRATE;

/// From the middle of a tank, in pixels.
const MUZZLE: f32 = 21.0;

pub(super) struct Sounds {
    shot: Sound,
    ricochet: Sound,
    thud: Sound,
    splinters: Sound,
    clang: Sound,
    blast: Sound,
    fanfare: Sound,
}

/// A tank's engine at this speed, in pixels a second.
pub(super) fn engine(speed: f32) -> Loop {
    let effort = (speed / 125.0).min(1.5);
    let hum = Loop::tone(Wave::Saw, 42.0).pitch(7.0 * effort).low_pass(200.0 + 220.0 * effort);
    hum.volume(0.12 + 0.16 * effort)
}

impl Sounds {
    pub(super) fn new() -> Self {
        let noise = |from, to, seconds| Tone::new(Wave::Noise, 4000.0, seconds).low_pass(from, to);
        let drop = |from, to, seconds| Tone::new(Wave::Sine, from, seconds).slide_to(to);
        let chime = |hertz, delay| Tone::new(Wave::Triangle, hertz, 0.3).delay(delay);
        Self {
            shot: Sound::synth(&[noise(3000.0, 300.0, 0.18), drop(170.0, 50.0, 0.16)]),
            ricochet: Sound::synth(&[drop(2300.0, 1100.0, 0.16).volume(0.25)]),
            thud: Sound::synth(&[noise(900.0, 200.0, 0.08).volume(0.3)]),
            splinters: Sound::synth(&[noise(5000.0, 900.0, 0.2), drop(320.0, 160.0, 0.07)]),
            clang: Sound::synth(&[
                chime(410.0, 0.0),
                chime(1130.0, 0.0),
                noise(6000.0, 800.0, 0.1),
            ]),
            blast: Sound::synth(&[noise(2500.0, 70.0, 0.9), drop(110.0, 30.0, 0.6)]),
            fanfare: Sound::synth(&[chime(523.0, 0.0), chime(659.0, 0.09), chime(784.0, 0.18)]),
        }
    }

    pub(super) fn react(&self, event: &Event, effects: &mut Effects) {
        let debris = |at, size, color| Burst::chips(Rect::centered(at, Vec2::splat(size)), color);
        match *event {
            Event::Fired { at, direction } => {
                effects.play_at(&self.shot, at);
                let flame = debris(at + direction * MUZZLE, 3.0, FLAME).toward(direction, 0.5);
                effects.burst(flame.count(6).seconds(0.18));
            }
            Event::Ricocheted { at, normal } => {
                effects.play_at(&self.ricochet, at);
                effects.burst(debris(at, 2.0, PAPER).toward(normal, 1.0).count(5).seconds(0.25));
            }
            Event::ShellSpent { at } => {
                effects.play_at(&self.thud, at);
                effects.burst(debris(at, 3.0, PAPER).count(5).seconds(0.25));
            }
            Event::CrateBroken { area } => {
                effects.play_at(&self.splinters, area.center());
                effects.burst(Burst::chips(area, CRATE.tint()).count(16).seconds(0.4));
            }
            Event::Hit { at, is_player } => {
                effects.play_at(&self.clang, at);
                effects.burst(debris(at, 6.0, FLAME).seconds(0.3));
                if is_player {
                    effects.shake(5.0);
                }
            }
            Event::Destroyed { at } => {
                effects.play_at(&self.blast, at);
                effects.burst(Burst::ring(at, 60.0, FLAME));
                effects.burst(debris(at, 24.0, FLAME).count(24).size(7.0).seconds(0.45));
                effects.burst(debris(at, 24.0, INK).count(14).seconds(0.5));
                effects.shake(7.0);
            }
            Event::DoorOpened { key, door } => {
                effects.play(&self.fanfare);
                effects.note("A door opens", key, INK);
                effects.burst(Burst::chips(door, PAPER).count(24));
            }
            Event::Upgraded { at, improves } => {
                effects.play(self.fanfare.cue().pitch(5.0));
                effects.note(format_args!("Better {improves}"), at, INK);
            }
        }
    }
}
