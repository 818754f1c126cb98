//! The block breaker's effects.

use tama_engine::audio::Tone;
use tama_engine::audio::Wave::{Noise, Saw, Sine, Square, Triangle};

use super::{Effect, blast, chime, click, tone, tune};
use crate::sound::hertz;

pub fn all() -> Vec<Effect> {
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

/// Three bubbles, each higher than the last.
fn bubbles() -> Vec<Tone> {
    let bubble = |count: f32| {
        tone(Sine, 240.0 + 90.0 * count, 0.09, 0.24).slide_to(700.0).delay(0.05 * count)
    };
    vec![bubble(0.0), bubble(1.0), bubble(2.0)]
}
