//! The drum kit.

use tama_engine::audio::Tone;
use tama_engine::audio::Wave::{Noise, Sine, Triangle};

use super::score::{Beat, Step, pattern_steps};

/// The volume of a soft stroke, as a share of another's.
const SOFT: f32 = 0.45;

const LOWEST_TOM_HERTZ: f32 = 105.0;
const HERTZ_PER_TOM: f32 = 38.0;

type Drum = fn(&Step) -> Vec<Tone>;

/// One bar of a beat. `sixteenth` is in seconds.
pub fn play(beat: Beat, bar: usize, sixteenth: f32) -> Vec<Tone> {
    let kit: [(Drum, &str); 4] =
        [(kick, beat.kick), (snare, beat.snare), (hat, beat.hat), (tom, beat.toms)];
    let mut tones = Vec::new();
    for (drum, pattern) in kit {
        for step in pattern_steps(pattern, bar) {
            tones.extend(drum(&step).into_iter().map(|tone| tone.delay(step.at * sixteenth)));
        }
    }
    tones
}

pub fn crash() -> Tone {
    Tone::new(Noise, 22_000.0, 1.5).volume(0.09).attack(0.006).low_pass(9000.0, 5000.0)
}

pub fn swell(seconds: f32) -> Tone {
    let hiss = Tone::new(Noise, 22_000.0, seconds).volume(0.1).low_pass(400.0, 8000.0);
    hiss.attack(seconds).sustain(0.97)
}

fn force(step: &Step) -> f32 {
    if step.is_soft { SOFT } else { 1.0 }
}

fn kick(step: &Step) -> Vec<Tone> {
    vec![Tone::new(Sine, 140.0, 0.17).slide_to(38.0).volume(0.46 * force(step)).sustain(0.15)]
}

fn snare(step: &Step) -> Vec<Tone> {
    let rattle = Tone::new(Noise, 13_000.0, 0.16).low_pass(8000.0, 3000.0);
    let skin = Tone::new(Triangle, 210.0, 0.09).slide_to(140.0);
    [rattle, skin].map(|tone| tone.volume(0.17 * force(step))).into()
}

fn hat(step: &Step) -> Vec<Tone> {
    let is_offbeat = step.at % 4.0 == 2.0;
    let seconds = if is_offbeat { 0.07 } else { 0.03 };
    vec![Tone::new(Noise, 22_000.0, seconds).volume(0.055 * force(step)).pan(0.3)]
}

fn tom(step: &Step) -> Vec<Tone> {
    let number = step.number as f32;
    let hertz = LOWEST_TOM_HERTZ + HERTZ_PER_TOM * number;
    let skin = Tone::new(Sine, hertz, 0.22).slide_to(hertz * 0.6).volume(0.3);
    let stick = Tone::new(Noise, 6000.0, 0.04).volume(0.08).low_pass(3500.0, 900.0);
    [skin, stick].map(|tone| tone.pan(0.45 - 0.3 * number)).into()
}
