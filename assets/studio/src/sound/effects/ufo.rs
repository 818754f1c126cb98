//! The shooter's effects.

use tama_engine::audio::Tone;
use tama_engine::audio::Wave::{Noise, Saw, Sine, Square, Triangle};

use super::{Effect, blast, chime, click, later, tone, tune};
use crate::sound::hertz;

/// The length of the tractor beam's loop.
pub const TRACTOR_SECONDS: f32 = 1.2;

pub fn all() -> Vec<Effect> {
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
        ("alarm", alarm()),
        ("rescue", rescue()),
        ("pod", pod()),
        ("stolen", stolen()),
        ("regained", regained()),
        ("bonus_round", bonus_round()),
        ("perfect", perfect()),
        ("lance", lance()),
        ("fence_down", fence_down()),
        ("star", vec![tone(Sine, hertz(88), 0.11, 0.11), tone(Triangle, hertz(95), 0.05, 0.04)]),
        ("siren", siren()),
        ("tally", vec![tone(Square, hertz(83), 0.035, 0.09).sustain(0.3).low_pass(5000.0, 2500.0)]),
        ("warp", warp()),
    ]
}

fn alarm() -> Vec<Tone> {
    let wail = tone(Saw, 330.0, 0.36, 0.2).slide_to(520.0).sustain(0.7).low_pass(1500.0, 2600.0);
    vec![wail, wail.delay(0.45), wail.delay(0.9)]
}

/// Rising whistles over a throb. Each starts before the last has ended, so they seem to rise for ever.
pub fn tractor() -> Vec<Tone> {
    const WHISTLES: usize = 4;
    let whistle = tone(Triangle, 290.0, 0.9, 0.1).slide_to(1160.0).vibrato(1.2, 20.0);
    let throb = tone(Saw, 110.0, 0.5, 0.11).low_pass(300.0, 900.0);
    let pair = [whistle.attack(0.4).sustain(0.55), throb.attack(0.2).sustain(0.55)];
    let step = TRACTOR_SECONDS / WHISTLES as f32;
    (0..WHISTLES).flat_map(|count| later(pair.to_vec(), step * count as f32)).collect()
}

/// MIDI notes that brass plays together.
fn brass(notes: &[i32], seconds: f32) -> Vec<Tone> {
    let horn = |&note| tone(Saw, hertz(note), seconds, 0.085).attack(0.015).sustain(0.45);
    notes.iter().map(|note| horn(note).vibrato(0.1, 6.0).low_pass(4500.0, 1400.0)).collect()
}

/// MIDI notes on small bells, `step` seconds apart.
fn sparkle(notes: &[i32], step: f32) -> Vec<Tone> {
    let bell = |(index, &note)| tone(Sine, hertz(note), 0.3, 0.08).delay(step * index as f32);
    notes.iter().enumerate().map(bell).collect()
}

/// A clamp shuts, and two voices slide together into a chord.
fn rescue() -> Vec<Tone> {
    let clamp = vec![tone(Sine, 210.0, 0.1, 0.35).slide_to(90.0), click(0.2)];
    let slide = |from, to| tone(Triangle, hertz(from), 0.2, 0.14).slide_to(hertz(to)).sustain(0.8);
    let chord = [74, 78, 81].map(|note| tone(Triangle, hertz(note), 0.6, 0.13).sustain(0.25));
    [
        clamp,
        later(vec![slide(62, 74), slide(90, 81)], 0.04),
        later(chord.to_vec(), 0.22),
        later(sparkle(&[86, 90, 93], 0.07), 0.3),
    ]
    .concat()
}

/// Three short beeps, as SOS begins.
fn pod() -> Vec<Tone> {
    let beep = tone(Triangle, hertz(86), 0.07, 0.14).sustain(0.7);
    vec![beep, beep.delay(0.11), beep.delay(0.22)]
}

/// Something is sucked upwards, and the ship's power runs down.
fn stolen() -> Vec<Tone> {
    let suck = vec![
        tone(Sine, 250.0, 0.25, 0.22).slide_to(2200.0).attack(0.1).sustain(0.9),
        tone(Noise, 9000.0, 0.25, 0.12).attack(0.2).sustain(0.9).low_pass(500.0, 6000.0),
    ];
    let droop = |note, seconds| {
        let voice = tone(Square, hertz(note), seconds, 0.16).slide_to(hertz(note - 2));
        vec![voice.sustain(0.5).vibrato(0.5, 14.0).low_pass(2600.0, 500.0)]
    };
    [suck, later(droop(70, 0.18), 0.26), later(droop(64, 0.18), 0.42), later(droop(58, 0.5), 0.58)]
        .concat()
}

/// A run, the same run an octave higher, and a chord.
fn regained() -> Vec<Tone> {
    [
        tune(Square, &[62, 66, 69, 74], 0.045, 0.12, 0.13),
        later(tune(Square, &[74, 78, 81, 86], 0.045, 0.12, 0.13), 0.22),
        later(brass(&[62, 74, 78, 81, 86], 0.85), 0.44),
        later(sparkle(&[93, 98, 93, 98, 102], 0.08), 0.5),
    ]
    .concat()
}

/// A skipping tune over an oom-pah bass.
fn bonus_round() -> Vec<Tone> {
    [
        tune(Triangle, &[79, 76, 79, 84, 81, 77, 81, 86, 83, 86, 91], 0.105, 0.5, 0.2),
        tune(Square, &[48, 55, 53, 57, 55, 60], 0.21, 0.45, 0.09),
    ]
    .concat()
}

/// Three short calls, two chords that climb, and the home chord under a cymbal.
fn perfect() -> Vec<Tone> {
    let call = brass(&[67, 72, 76], 0.11);
    let crash = vec![
        tone(Noise, 20_000.0, 1.0, 0.09).low_pass(9000.0, 5000.0),
        tone(Sine, 130.0, 0.4, 0.25).slide_to(60.0),
    ];
    [
        call.clone(),
        later(call.clone(), 0.12),
        later(call, 0.24),
        later(brass(&[56, 68, 72, 75, 80], 0.32), 0.36),
        later(brass(&[58, 70, 74, 77, 82], 0.32), 0.66),
        later([brass(&[48, 67, 76, 79, 84], 1.2), crash].concat(), 0.96),
        later(sparkle(&[91, 96, 100, 103, 100, 103], 0.09), 1.05),
    ]
    .concat()
}

/// Two pips of a sight locking on, and a rush of air.
fn lance() -> Vec<Tone> {
    let pip = |note| tone(Square, hertz(note), 0.05, 0.08).sustain(0.6).low_pass(6000.0, 4000.0);
    let rush = vec![
        tone(Noise, 12_000.0, 0.42, 0.2).attack(0.07).sustain(0.25).low_pass(7000.0, 600.0),
        tone(Saw, 950.0, 0.38, 0.1).slide_to(190.0).attack(0.04).low_pass(4000.0, 900.0),
    ];
    [vec![pip(90), pip(96).delay(0.08)], later(rush, 0.17)].concat()
}

/// A hum runs down, among sparks that come ever more slowly.
fn fence_down() -> Vec<Tone> {
    let hum = |hertz| tone(Saw, hertz, 0.7, 0.15).slide_to(40.0).sustain(0.4).vibrato(3.0, 50.0);
    let mut tones = vec![hum(480.0).low_pass(5000.0, 250.0), hum(725.0).low_pass(5000.0, 250.0)];
    for start in [0.0, 0.05, 0.12, 0.22, 0.35, 0.52] {
        tones.push(tone(Noise, 16_000.0, 0.05, 0.22 * (1.0 - start)).delay(start));
    }
    tones
}

/// Three blasts of a horn tuned to a tritone, each rising and falling over a deep drum.
fn siren() -> Vec<Tone> {
    let mut wail = vec![tone(Sine, 90.0, 0.6, 0.3).slide_to(45.0)];
    for low in [233.0, 330.0] {
        let high = low * 1.5;
        let rise = tone(Saw, low, 0.42, 0.13).slide_to(high).attack(0.04).sustain(0.95);
        let fall = tone(Saw, high, 0.44, 0.13).slide_to(low * 1.1).attack(0.02).sustain(0.5);
        wail.push(rise.low_pass(900.0, 3000.0));
        wail.push(fall.low_pass(3000.0, 800.0).delay(0.39));
    }
    [wail.clone(), later(wail.clone(), 0.84), later(wail, 1.68)].concat()
}

/// One great blast, a dying whine, smaller blasts, and a long rumble.
pub fn boss_death() -> Vec<Tone> {
    let body = vec![
        tone(Sine, 85.0, 3.0, 0.36).slide_to(27.0).sustain(0.3),
        tone(Noise, 2400.0, 4.0, 0.42).slide_to(300.0).sustain(0.3).low_pass(1500.0, 90.0),
        tone(Saw, 1100.0, 2.2, 0.09).slide_to(45.0).vibrato(2.0, 13.0).low_pass(4000.0, 200.0),
    ];
    [
        blast(2.2, 0.45),
        body,
        later(blast(1.0, 0.26), 0.38),
        later(blast(1.2, 0.24), 0.85),
        later(blast(1.5, 0.18), 1.45),
    ]
    .concat()
}

/// Turbines wind up, the engines light, and their roar draws away.
fn warp() -> Vec<Tone> {
    let turbine = |hertz| {
        let voice = tone(Saw, hertz, 0.8, 0.1).slide_to(hertz * 7.0);
        voice.attack(0.45).sustain(0.9).low_pass(400.0, 4500.0)
    };
    let intake = tone(Noise, 10_000.0, 0.8, 0.17).attack(0.7).sustain(0.9).low_pass(300.0, 5000.0);
    let flare = vec![
        tone(Sine, 130.0, 0.6, 0.36).slide_to(42.0),
        tone(Noise, 10_000.0, 1.2, 0.3).sustain(0.15).low_pass(6000.0, 350.0),
        tone(Sine, 700.0, 1.0, 0.09).slide_to(3200.0),
    ];
    [vec![turbine(70.0), turbine(105.5), intake], later(flare, 0.74)].concat()
}
