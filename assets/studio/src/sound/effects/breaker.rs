//! The block breaker's effects.

use tama_engine::audio::Tone;
use tama_engine::audio::Wave::{Noise, Saw, Sine, Square, Triangle};

use super::{Effect, blast, chime, click, later, tone, tune};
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
        (
            "swing",
            vec![
                tone(Noise, 11_000.0, 0.13, 0.26).attack(0.04).sustain(0.3).low_pass(600.0, 5500.0),
            ],
        ),
        (
            "whiff",
            vec![
                tone(Noise, 7000.0, 0.2, 0.2).attack(0.02).low_pass(2600.0, 300.0),
                tone(Triangle, 290.0, 0.2, 0.17).slide_to(130.0).attack(0.02),
            ],
        ),
        ("zap", zap()),
        ("warning", warning()),
        (
            "boss_hit",
            [
                chime(hertz(55), 0.24, 0.22, &[2.32, 3.61, 5.4]),
                vec![
                    tone(Sine, 170.0, 0.16, 0.3).slide_to(60.0),
                    tone(Noise, 5000.0, 0.11, 0.2).low_pass(4500.0, 600.0),
                ],
            ]
            .concat(),
        ),
        (
            "boss_shot",
            vec![
                tone(Square, 620.0, 0.17, 0.13)
                    .slide_to(150.0)
                    .vibrato(3.0, 55.0)
                    .low_pass(3600.0, 700.0),
                tone(Sine, 240.0, 0.1, 0.18).slide_to(90.0),
            ],
        ),
        (
            "scorch",
            vec![
                tone(Noise, 17_000.0, 0.45, 0.24).sustain(0.15).low_pass(9000.0, 2200.0),
                tone(Saw, 165.0, 0.32, 0.24)
                    .slide_to(62.0)
                    .vibrato(3.0, 42.0)
                    .low_pass(2400.0, 400.0),
                tone(Sine, 130.0, 0.16, 0.28).slide_to(50.0),
            ],
        ),
        (
            "parry",
            [
                chime(hertz(91), 0.28, 0.2, &[1.5, 2.76]),
                vec![tone(Triangle, 400.0, 0.12, 0.27).slide_to(1600.0), click(0.15)],
            ]
            .concat(),
        ),
        ("upgrade", upgrade()),
        ("goal", goal()),
    ]
}

/// The heavy ones, whose peaks are to be rounded off.
pub fn overdriven() -> Vec<Effect> {
    vec![("smash", smash()), ("boss_phase", roar()), ("boss_death", boss_death())]
}

/// A double crack, a thump, and a ringing fifth by which a rise in pitch is heard.
fn smash() -> Vec<Tone> {
    let crack = tone(Noise, 15_000.0, 0.045, 0.55).low_pass(9000.0, 3500.0);
    vec![
        crack,
        crack.volume(0.35).delay(0.014),
        tone(Triangle, 1100.0, 0.04, 0.4).slide_to(180.0),
        tone(Sine, 190.0, 0.24, 0.62).slide_to(48.0).sustain(0.15),
        tone(Noise, 6000.0, 0.26, 0.2).low_pass(5000.0, 500.0),
        tone(Square, hertz(60), 0.2, 0.13).low_pass(4500.0, 700.0),
        tone(Sine, hertz(79), 0.32, 0.13),
        tone(Sine, hertz(84), 0.28, 0.1),
    ]
}

/// A buzz among sparks.
fn zap() -> Vec<Tone> {
    let mut tones =
        vec![tone(Saw, 1900.0, 0.18, 0.15).slide_to(420.0).vibrato(8.0, 95.0).sustain(0.25)];
    for start in [0.0, 0.03, 0.075, 0.13] {
        tones.push(tone(Noise, 18_000.0, 0.03, 0.24 - start).delay(start));
    }
    tones
}

/// A klaxon that sounds a high note and a low one three times, over a drum.
fn warning() -> Vec<Tone> {
    let horn = |note| {
        let reed = |wave, hertz| {
            tone(wave, hertz, 0.33, 0.12).attack(0.015).sustain(0.75).low_pass(3200.0, 1600.0)
        };
        vec![reed(Square, hertz(note)), reed(Saw, hertz(note) * 1.012), reed(Saw, hertz(note - 12))]
    };
    let drum = vec![tone(Sine, 110.0, 0.45, 0.3).slide_to(42.0)];
    let call = [drum, horn(71), later(horn(65), 0.33)].concat();
    [call.clone(), later(call.clone(), 0.68), later(call, 1.36)].concat()
}

/// Three rough voices that rise briefly and fall slowly, with their breath.
fn roar() -> Vec<Tone> {
    let mut tones = blast(0.5, 0.25);
    for (pitch, flutter) in [(70.0, 27.0), (104.0, 33.0), (147.0, 41.0)] {
        let voice =
            |hertz, seconds| tone(Saw, hertz, seconds, 0.17).vibrato(2.6, flutter).attack(0.06);
        let rise = voice(pitch, 0.34).slide_to(pitch * 1.6).sustain(0.8);
        let fall = voice(pitch * 1.6, 1.1).slide_to(pitch * 0.65).sustain(0.4);
        tones.push(rise.low_pass(500.0, 2600.0));
        tones.push(fall.low_pass(2600.0, 300.0).delay(0.26));
    }
    tones.push(tone(Noise, 3500.0, 1.3, 0.22).attack(0.25).sustain(0.35).low_pass(2600.0, 400.0));
    tones
}

/// One great blast and its rumble, through which the pieces fall, chiming.
fn boss_death() -> Vec<Tone> {
    let mut tones = blast(1.8, 0.5);
    tones.push(tone(Sine, 95.0, 2.4, 0.34).slide_to(28.0).sustain(0.25));
    tones
        .push(tone(Noise, 2000.0, 3.0, 0.36).slide_to(260.0).sustain(0.25).low_pass(1600.0, 100.0));
    tones.extend(later(blast(1.2, 0.28), 0.27));
    for (index, note) in [100, 93, 96, 88, 91, 84, 86, 79, 72].into_iter().enumerate() {
        let count = index as f32;
        let start = 0.35 + 0.09 * count + 0.012 * count * count;
        tones.extend(later(chime(hertz(note), 0.5, 0.08, &[2.76]), start));
    }
    tones
}

/// A card is snapped down, and a run climbs to a shimmering chord.
fn upgrade() -> Vec<Tone> {
    let snap = vec![tone(Sine, 220.0, 0.1, 0.3).slide_to(110.0), click(0.2)];
    let chord = [79, 84, 88, 98].map(|note| tone(Sine, hertz(note), 0.6, 0.08).vibrato(0.15, 9.0));
    [snap, tune(Triangle, &[67, 72, 74, 79], 0.05, 0.4, 0.18), later(chord.to_vec(), 0.2)].concat()
}

/// A thud, two blasts of a horn, and a crowd's cheer.
fn goal() -> Vec<Tone> {
    let horn = |notes: [i32; 3], seconds| {
        notes
            .map(|note| {
                tone(Saw, hertz(note), seconds, 0.11)
                    .attack(0.01)
                    .sustain(0.5)
                    .low_pass(4200.0, 1500.0)
            })
            .to_vec()
    };
    let cheer =
        vec![tone(Noise, 7000.0, 1.0, 0.13).attack(0.25).sustain(0.3).low_pass(3000.0, 1400.0)];
    [blast(0.25, 0.26), horn([55, 62, 71], 0.13), later(horn([60, 67, 76], 0.6), 0.15), cheer]
        .concat()
}

/// Three bubbles, each higher than the last.
fn bubbles() -> Vec<Tone> {
    let bubble = |count: f32| {
        tone(Sine, 240.0 + 90.0 * count, 0.09, 0.24).slide_to(700.0).delay(0.05 * count)
    };
    vec![bubble(0.0), bubble(1.0), bubble(2.0)]
}
