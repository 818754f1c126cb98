//! One sound for each event.

pub mod breaker;
pub mod ufo;

use tama_engine::audio::Tone;
use tama_engine::audio::Wave::{self, Noise, Saw, Sine, Square, Triangle};

use super::hertz;

/// The name of a file, and what is heard in it.
type Effect = (&'static str, Vec<Tone>);

fn tone(wave: Wave, hertz: f32, seconds: f32, volume: f32) -> Tone {
    Tone::new(wave, hertz, seconds).volume(volume)
}

fn click(volume: f32) -> Tone {
    tone(Noise, 14_000.0, 0.025, volume).low_pass(9000.0, 2000.0)
}

/// Something struck, whose overtones stand in these ratios to it.
fn chime(hertz: f32, seconds: f32, volume: f32, overtones: &[f32]) -> Vec<Tone> {
    let mut tones = vec![tone(Sine, hertz, seconds, volume)];
    for (index, ratio) in overtones.iter().enumerate() {
        // Each is shorter and softer than the one before.
        let order = index as f32 + 2.0;
        tones.push(tone(Sine, hertz * ratio, seconds / order.sqrt(), volume / order));
    }
    tones.push(click(volume * 0.4));
    tones
}

/// MIDI notes, `step` seconds apart, each with a sine an octave below.
fn tune(wave: Wave, notes: &[i32], step: f32, last_seconds: f32, volume: f32) -> Vec<Tone> {
    let mut tones = Vec::new();
    for (index, &note) in notes.iter().enumerate() {
        let start = step * index as f32;
        let seconds = if index + 1 == notes.len() { last_seconds } else { step * 2.2 };
        let lead = tone(wave, hertz(note), seconds, volume).sustain(0.15).low_pass(6000.0, 1400.0);
        let bass = tone(Sine, hertz(note - 12), seconds, volume * 0.6);
        tones.push(lead.delay(start));
        tones.push(bass.delay(start));
    }
    tones
}

fn blast(seconds: f32, volume: f32) -> Vec<Tone> {
    vec![
        tone(Noise, 9000.0, seconds, volume).slide_to(700.0).low_pass(5500.0, 160.0),
        tone(Sine, 150.0, seconds * 0.7, volume).slide_to(34.0),
        click(volume * 0.6),
    ]
}

fn later(tones: Vec<Tone>, seconds: f32) -> Vec<Tone> {
    tones.into_iter().map(|tone| tone.delay(seconds)).collect()
}

pub fn shared() -> Vec<Effect> {
    vec![
        ("won", tune(Square, &[72, 76, 79, 84, 79, 84, 88], 0.09, 0.7, 0.15)),
        ("lost", tune(Saw, &[67, 63, 60, 55], 0.2, 0.9, 0.2)),
        ("life", tune(Triangle, &[79, 84, 88, 91, 96], 0.06, 0.35, 0.24)),
        ("pickup", tune(Square, &[76, 83, 88], 0.05, 0.22, 0.13)),
    ]
}
