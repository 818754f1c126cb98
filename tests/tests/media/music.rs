//! The games' music and the shooter's looped effect, as the engine decodes them.

use std::ops::RangeInclusive;

use tama_engine::Cartridge;
use tama_engine::assets::Assets;
use tama_engine::audio::Sound;
use tama_tests::{BREAKER, UFO};

const RATE: usize = Sound::SYNTH_RATE as usize;
const CHAPTER_SECONDS: RangeInclusive<usize> = 115..=135;
const SHORT_SECONDS: RangeInclusive<usize> = 55..=70;
const MAX_FILE_BYTES: usize = 1_300_000;

/// The root mean square of a track's samples. Within this, no track needs the volume changed.
const LEVEL: RangeInclusive<f32> = 0.07..=0.11;

/// How many samples at each end of a loop are looked at: 5 ms.
const EDGE: usize = RATE / 200;

fn left_channel(game: Cartridge, name: &str) -> Vec<f32> {
    Assets::new(game.files()).sound(name).unwrap().samples().map(|[left, _]| left).collect()
}

fn level(samples: &[f32]) -> f32 {
    let energy: f64 = samples.iter().map(|sample| f64::from(sample * sample)).sum();
    (energy / samples.len() as f64).sqrt() as f32
}

fn largest_step(samples: &[f32]) -> f32 {
    samples.windows(2).map(|pair| (pair[1] - pair[0]).abs()).fold(0.0, f32::max)
}

fn assert_seamless(name: &str, samples: &[f32]) {
    let start = &samples[..EDGE];
    let end = &samples[samples.len() - EDGE..];
    // An encoder's padding, if the decoder kept it, would be heard as a gap.
    assert!(level(start).min(level(end)) > 0.005, "{name} is silent at its seam");
    let step = (start[0] - end[EDGE - 1]).abs();
    assert!(step <= largest_step(start).max(largest_step(end)), "{name} clicks by {step}");
}

fn check_track(game: Cartridge, name: &str, seconds: RangeInclusive<usize>) {
    let samples = left_channel(game, name);
    let length = samples.len() / RATE;
    assert!(seconds.contains(&length), "{name} lasts {length} s");
    assert_seamless(name, &samples);
    assert!(LEVEL.contains(&level(&samples)), "{name} has a level of {}", level(&samples));

    // A half that repeated the other would cancel it.
    let (first, second) = samples.split_at(samples.len() / 2);
    let difference: Vec<_> = first.iter().zip(second).map(|(a, b)| a - b).collect();
    assert!(level(&difference) > level(&samples), "{name} plays the same twice");

    let bytes = Assets::new(game.files()).bytes(&format!("{name}.ogg")).unwrap().len();
    assert!(bytes <= MAX_FILE_BYTES, "{name} has {bytes} bytes");
}

#[test]
fn each_chapter_plays_two_minutes_and_loops_without_a_seam() {
    for name in ["orbit", "nebula", "eclipse"] {
        check_track(UFO, name, CHAPTER_SECONDS);
    }
    for name in ["dusk", "city", "aurora"] {
        check_track(BREAKER, name, CHAPTER_SECONDS);
    }
}

#[test]
fn the_title_and_a_boss_play_a_minute_and_loop_without_a_seam() {
    for name in ["title", "boss"] {
        check_track(UFO, name, SHORT_SECONDS);
    }
    check_track(BREAKER, "boss", SHORT_SECONDS);
    check_track(BREAKER, "title", 50..=70);
}

#[test]
fn the_tractor_beam_loops_without_a_seam() {
    assert_seamless("tractor", &left_channel(UFO, "sounds/tractor"));
}
