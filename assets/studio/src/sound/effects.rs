//! One sound for each event.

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

/// Three bubbles, each higher than the last.
fn bubbles() -> Vec<Tone> {
    let bubble = |count: f32| {
        tone(Sine, 240.0 + 90.0 * count, 0.09, 0.24).slide_to(700.0).delay(0.05 * count)
    };
    vec![bubble(0.0), bubble(1.0), bubble(2.0)]
}

fn siren() -> Vec<Tone> {
    let wail = tone(Saw, 330.0, 0.36, 0.2).slide_to(520.0).sustain(0.7).low_pass(1500.0, 2600.0);
    vec![wail, wail.delay(0.45), wail.delay(0.9)]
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

pub fn breaker() -> Vec<Effect> {
    vec![
        (
            "block",
            [chime(hertz(72), 0.3, 0.3, &[2.0, 4.0]), vec![tone(Noise, 16_000.0, 0.12, 0.07)]]
                .concat(),
        ),
        (
            "crack",
            vec![
                tone(Triangle, 380.0, 0.08, 0.32).slide_to(250.0),
                tone(Noise, 5000.0, 0.07, 0.2).low_pass(5000.0, 900.0),
            ],
        ),
        (
            "paddle",
            vec![
                tone(Sine, 190.0, 0.15, 0.5).slide_to(290.0),
                tone(Square, 190.0, 0.08, 0.1).low_pass(2400.0, 400.0),
                click(0.1),
            ],
        ),
        ("wall", vec![tone(Sine, 300.0, 0.07, 0.28).slide_to(210.0), click(0.07)]),
        ("steel", chime(880.0, 0.2, 0.17, &[1.51, 2.76, 4.07])),
        (
            "bumper",
            vec![tone(Triangle, 260.0, 0.2, 0.36).slide_to(780.0).vibrato(2.0, 34.0), click(0.12)],
        ),
        ("explosion", blast(0.5, 0.42)),
        ("grow", bubbles()),
        ("coin", tune(Triangle, &[88, 93], 0.06, 0.25, 0.2)),
        (
            "curse",
            vec![
                tone(Saw, 233.0, 0.35, 0.2).slide_to(110.0).sustain(0.3).low_pass(2200.0, 500.0),
                tone(Saw, 247.0, 0.35, 0.16).slide_to(117.0).low_pass(2200.0, 500.0),
            ],
        ),
        (
            "serve",
            vec![
                tone(Triangle, 330.0, 0.16, 0.3).slide_to(880.0),
                tone(Noise, 9000.0, 0.14, 0.08).attack(0.04).low_pass(900.0, 6000.0),
            ],
        ),
        (
            "miss",
            vec![
                tone(Square, 440.0, 0.55, 0.15).slide_to(55.0).sustain(0.3).low_pass(3000.0, 300.0),
                tone(Sine, 110.0, 0.5, 0.35).slide_to(40.0),
            ],
        ),
        ("gun", vec![tone(Saw, 1500.0, 0.1, 0.13).slide_to(350.0).low_pass(6000.0, 1200.0)]),
        ("pop", vec![tone(Sine, 900.0, 0.12, 0.34).slide_to(160.0), click(0.16)]),
    ]
}

pub fn ufo() -> Vec<Effect> {
    vec![
        (
            "shot",
            vec![
                tone(Square, 1400.0, 0.09, 0.085).slide_to(380.0).low_pass(6000.0, 1500.0),
                tone(Sine, 700.0, 0.07, 0.1).slide_to(200.0),
            ],
        ),
        (
            "laser",
            vec![
                tone(Saw, 2300.0, 0.15, 0.085)
                    .slide_to(700.0)
                    .vibrato(1.5, 70.0)
                    .low_pass(7000.0, 2000.0),
            ],
        ),
        (
            "missile",
            vec![
                tone(Noise, 7000.0, 0.2, 0.14).attack(0.02).low_pass(700.0, 3500.0),
                tone(Triangle, 300.0, 0.12, 0.1).slide_to(600.0),
            ],
        ),
        ("enemy_shot", vec![tone(Triangle, 520.0, 0.13, 0.15).slide_to(170.0).vibrato(2.0, 45.0)]),
        (
            "hit",
            vec![
                tone(Square, 260.0, 0.05, 0.1).slide_to(170.0).low_pass(3000.0, 900.0),
                click(0.13),
            ],
        ),
        ("deflect", chime(1320.0, 0.13, 0.11, &[1.41, 2.3])),
        ("crumble", vec![tone(Noise, 2200.0, 0.12, 0.17).low_pass(2500.0, 400.0)]),
        ("kill", [blast(0.3, 0.27), vec![tone(Triangle, hertz(72), 0.16, 0.16)]].concat()),
        ("blast", [blast(1.1, 0.5), later(blast(0.7, 0.3), 0.14)].concat()),
        (
            "ship_lost",
            [
                blast(1.0, 0.5),
                vec![
                    tone(Saw, 700.0, 0.8, 0.16)
                        .slide_to(50.0)
                        .vibrato(3.0, 18.0)
                        .low_pass(4000.0, 300.0),
                ],
            ]
            .concat(),
        ),
        (
            "bomb",
            [
                vec![tone(Saw, 80.0, 0.14, 0.2).slide_to(900.0).sustain(0.8)],
                later(blast(1.3, 0.55), 0.08),
            ]
            .concat(),
        ),
        ("march", vec![tone(Square, hertz(40), 0.13, 0.2).low_pass(700.0, 140.0)]),
        ("saucer", vec![tone(Sine, 880.0, 1.0, 0.13).attack(0.15).sustain(0.5).vibrato(3.0, 7.0)]),
        ("dive", vec![tone(Triangle, 1300.0, 0.6, 0.1).slide_to(330.0).attack(0.05).sustain(0.4)]),
        ("graze", vec![tone(Sine, 2400.0, 0.06, 0.1).slide_to(3400.0), click(0.05)]),
        (
            "shield_lost",
            [
                chime(990.0, 0.4, 0.2, &[1.19, 1.78]),
                vec![tone(Noise, 15_000.0, 0.3, 0.14).low_pass(9000.0, 1500.0)],
            ]
            .concat(),
        ),
        (
            "charge",
            vec![
                tone(Saw, 110.0, 0.9, 0.17)
                    .slide_to(880.0)
                    .attack(0.5)
                    .sustain(0.9)
                    .vibrato(0.7, 22.0)
                    .low_pass(600.0, 4000.0),
            ],
        ),
        (
            "beam",
            vec![
                tone(Saw, 82.0, 0.9, 0.26).sustain(0.7).vibrato(1.0, 31.0).low_pass(2600.0, 700.0),
                tone(Noise, 6000.0, 0.9, 0.14).sustain(0.6).low_pass(4000.0, 1200.0),
            ],
        ),
        ("wave", tune(Triangle, &[69, 76], 0.1, 0.3, 0.17)),
        ("alarm", siren()),
    ]
}
