//! Plays a song: eight bars without the melody, then its two parts of eight.

use tama_engine::audio::Wave::{self, Noise, Saw, Sine, Square, Triangle};
use tama_engine::audio::{Sound, Tone};

use super::hertz;

const BARS: usize = 24;

pub struct Song {
    pub path: &'static str,
    pub beats_per_minute: f32,
    /// The MIDI note of the melody's degree 1.
    pub key: i32,
    /// Semitones above the key.
    pub scale: [i32; 7],
    /// The degree of each bar's chord, in each part. The opening has the first part's.
    pub chords: [[i32; 8]; 2],
    /// In eighths: a degree, `-` to hold it, or `.` to rest.
    pub melody: [&'static str; 2],
    pub lead: Wave,
    /// The rest are one bar of sixteenths. A digit is a note of the chord, counted up from its root at 0.
    pub bass: &'static str,
    pub arpeggio: &'static str,
    pub kick: &'static str,
    pub snare: &'static str,
    pub hat: &'static str,
}

impl Song {
    fn note(&self, degree: i32) -> i32 {
        self.key + 12 * (degree - 1).div_euclid(7) + self.scale[(degree - 1).rem_euclid(7) as usize]
    }

    fn chord_note(&self, chord: i32, count: i32) -> i32 {
        // High chords go an octave down, so that the bass stays in one register.
        self.note(chord + count / 3 * 7 + count % 3 * 2) - if chord > 4 { 12 } else { 0 }
    }

    fn sixteenth(&self) -> f32 {
        15.0 / self.beats_per_minute
    }
}

/// The place and the digit of each sixteenth that is not a rest.
fn steps(pattern: &str) -> impl Iterator<Item = (f32, i32)> {
    assert_eq!(pattern.len(), 16, "{pattern} is not one bar");
    pattern
        .chars()
        .enumerate()
        .filter(|(_, step)| *step != '.')
        .map(|(at, step)| (at as f32, step.to_digit(10).unwrap_or(0) as i32))
}

fn rhythm(song: &Song, bar: usize, chord: i32) -> Vec<Tone> {
    let (step, mut tones) = (song.sixteenth(), Vec::new());
    for (at, count) in steps(song.bass) {
        let pitch = hertz(song.chord_note(chord, count) - 24);
        let voices = [
            Tone::new(Saw, pitch, step * 1.9).volume(0.17).low_pass(1300.0, 220.0),
            Tone::new(Sine, pitch, step * 1.9).volume(0.2),
        ];
        tones.extend(voices.map(|voice| voice.sustain(0.45).delay(at * step)));
    }
    tones.extend(steps(song.kick).map(|(at, _)| {
        Tone::new(Sine, 140.0, 0.17).slide_to(38.0).volume(0.46).sustain(0.15).delay(at * step)
    }));
    let snare = if bar % 8 == 7 { "....x...x.x.xxxx" } else { song.snare };
    for (at, _) in steps(snare).filter(|_| bar >= 4) {
        let voices = [
            Tone::new(Noise, 13_000.0, 0.16).volume(0.17).low_pass(8000.0, 3000.0),
            Tone::new(Triangle, 210.0, 0.09).slide_to(140.0).volume(0.17),
        ];
        tones.extend(voices.map(|voice| voice.delay(at * step)));
    }
    let hat = |(at, _): (f32, i32)| {
        Tone::new(Noise, 22_000.0, if at % 4.0 == 2.0 { 0.07 } else { 0.03 })
            .volume(0.055)
            .pan(0.3)
            .delay(at * step)
    };
    tones.extend(steps(song.hat).map(hat));
    tones
}

fn harmony(song: &Song, chord: i32) -> Vec<Tone> {
    let (step, mut tones) = (song.sixteenth(), Vec::new());
    for (count, side) in (0..3).flat_map(|count| [(count, -1.0), (count, 1.0)]) {
        let pad = Tone::new(
            Saw,
            hertz(song.chord_note(chord, count) - 12) * (1.0 + 0.003 * side),
            step * 19.0,
        );
        tones.push(
            pad.volume(0.035)
                .attack(step * 3.0)
                .sustain(0.72)
                .low_pass(700.0, 1500.0)
                .pan(0.8 * side),
        );
    }
    for (at, count) in steps(song.arpeggio) {
        let pluck = Tone::new(Square, hertz(song.chord_note(chord, count)), step * 1.8)
            .volume(0.05)
            .low_pass(4200.0, 600.0);
        tones.push(pluck.pan(if count % 2 == 0 { -0.5 } else { 0.5 }).delay(at * step));
    }
    tones
}

fn melody(song: &Song, part: &str) -> Vec<Tone> {
    let (eighth, marks): (_, Vec<_>) =
        (2.0 * song.sixteenth(), part.split_whitespace().filter(|mark| *mark != "|").collect());
    assert_eq!(marks.len(), 64, "a part of {} is not eight bars", song.path);
    let notes = marks
        .iter()
        .enumerate()
        .filter_map(|(at, mark)| Some((at, hertz(song.note(mark.parse().ok()?)))));
    let voices = |(at, pitch): (usize, f32)| {
        let seconds = eighth
            * (1.15 + marks[at + 1..].iter().take_while(|mark| **mark == "-").count() as f32);
        let volume = if song.lead == Triangle { 0.2 } else { 0.11 };
        let voices = [
            Tone::new(song.lead, pitch, seconds).volume(volume).low_pass(4200.0, 1700.0),
            Tone::new(Sine, pitch * 2.003, seconds).volume(0.04),
        ];
        voices.map(|voice| {
            voice.attack(0.008).sustain(0.55).vibrato(0.12, 5.5).delay(at as f32 * eighth)
        })
    };
    notes.flat_map(voices).collect()
}

/// One loop. What rings on past its end is laid over its start, so that there is no seam.
pub fn play(song: &Song) -> Vec<[f32; 2]> {
    let bar_seconds = 16.0 * song.sixteenth();
    let (mut dry, mut wet) = (Vec::new(), Vec::new());
    for bar in 0..BARS {
        let chord = song.chords[bar / 16][bar % 8];
        let placed = |tone: Tone| tone.delay(bar as f32 * bar_seconds);
        dry.extend(rhythm(song, bar, chord).into_iter().map(placed));
        wet.extend(harmony(song, chord).into_iter().map(placed));
        if bar == 8 || bar == 16 {
            wet.extend(melody(song, song.melody[bar / 16]).into_iter().map(placed));
        }
    }
    let rate = Sound::SYNTH_RATE as f32;
    let mut frames = vec![[0.0; 2]; (BARS as f32 * bar_seconds * rate) as usize];
    let length = frames.len();
    let mut add = |sound: &Sound, delay: f32, gains: [f32; 2]| {
        for (index, frame) in ((delay * rate) as usize..).zip(sound.samples()) {
            (0..2).for_each(|side| frames[index % length][side] += frame[side] * gains[side]);
        }
    };
    add(&Sound::synth(&dry), 0.0, [1.0; 2]);
    // An echo of three sixteenths, from side to side.
    let wet = Sound::synth(&wet);
    for (repeat, gains) in
        [[1.0, 1.0], [0.34, 0.1], [0.05, 0.2], [0.1, 0.03]].into_iter().enumerate()
    {
        add(&wet, 3.0 * repeat as f32 * song.sixteenth(), gains);
    }
    frames
}
