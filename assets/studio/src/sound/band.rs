//! Plays a song: eight bars without the melody, then its two parts of eight.

use tama_engine::audio::Wave::{self, Noise, Saw, Sine, Square, Triangle};
use tama_engine::audio::{Sound, Tone};

use super::{add_to_loop, hertz, to_frames};

const BARS: usize = 24;
const BARS_PER_PART: usize = 8;

/// The bars at which the melody's parts start.
const FIRST_PART: usize = 8;
const SECOND_PART: usize = 16;

/// The snare drum rests until this bar.
const FIRST_SNARE_BAR: usize = 4;

/// What the snare drum plays in the last bar of each part.
const SNARE_FILL: &str = "....x...x.x.xxxx";

/// The left and right volume of a sound and of each of its echoes, which go from side to side.
const ECHO_GAINS: [[f32; 2]; 4] = [[1.0, 1.0], [0.34, 0.1], [0.05, 0.2], [0.1, 0.03]];
const ECHO_SIXTEENTHS: f32 = 3.0;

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
    /// The MIDI note of a degree of the scale, counted from 1.
    fn note(&self, degree: i32) -> i32 {
        let octave = (degree - 1).div_euclid(7);
        let in_octave = (degree - 1).rem_euclid(7) as usize;
        self.key + 12 * octave + self.scale[in_octave]
    }

    /// The MIDI note that is so many notes of a triad above its root.
    fn chord_note(&self, chord: i32, count: i32) -> i32 {
        let octaves = count / 3;
        let thirds = count % 3;
        let note = self.note(chord + 7 * octaves + 2 * thirds);
        // High chords go an octave down, so that the bass stays in one register.
        if chord > 4 { note - 12 } else { note }
    }

    /// In seconds.
    fn sixteenth(&self) -> f32 {
        15.0 / self.beats_per_minute
    }
}

/// A sixteenth of a pattern that is not a rest.
struct Step {
    /// In sixteenths from the start of the bar.
    at: f32,
    /// Its digit, or 0 for a drum.
    count: i32,
}

fn steps(pattern: &str) -> Vec<Step> {
    assert_eq!(pattern.len(), 16, "{pattern} is not one bar");
    let mut steps = Vec::new();
    for (at, mark) in pattern.chars().enumerate() {
        if mark != '.' {
            steps.push(Step { at: at as f32, count: mark.to_digit(10).unwrap_or(0) as i32 });
        }
    }
    steps
}

fn bass(song: &Song, chord: i32) -> Vec<Tone> {
    let sixteenth = song.sixteenth();
    let mut tones = Vec::new();
    for Step { at, count } in steps(song.bass) {
        let pitch = hertz(song.chord_note(chord, count) - 24);
        let note =
            |wave| Tone::new(wave, pitch, sixteenth * 1.9).sustain(0.45).delay(at * sixteenth);
        tones.push(note(Saw).volume(0.17).low_pass(1300.0, 220.0));
        tones.push(note(Sine).volume(0.2));
    }
    tones
}

fn drums(song: &Song, bar: usize) -> Vec<Tone> {
    let sixteenth = song.sixteenth();
    let mut tones = Vec::new();
    let kick = Tone::new(Sine, 140.0, 0.17).slide_to(38.0).volume(0.46).sustain(0.15);
    for step in steps(song.kick) {
        tones.push(kick.delay(step.at * sixteenth));
    }
    if bar >= FIRST_SNARE_BAR {
        let rattle = Tone::new(Noise, 13_000.0, 0.16).volume(0.17).low_pass(8000.0, 3000.0);
        let skin = Tone::new(Triangle, 210.0, 0.09).slide_to(140.0).volume(0.17);
        let ends_a_part = bar % BARS_PER_PART == BARS_PER_PART - 1;
        for step in steps(if ends_a_part { SNARE_FILL } else { song.snare }) {
            tones.push(rattle.delay(step.at * sixteenth));
            tones.push(skin.delay(step.at * sixteenth));
        }
    }
    for step in steps(song.hat) {
        let is_offbeat = step.at % 4.0 == 2.0;
        let seconds = if is_offbeat { 0.07 } else { 0.03 };
        let hat = Tone::new(Noise, 22_000.0, seconds).volume(0.055).pan(0.3);
        tones.push(hat.delay(step.at * sixteenth));
    }
    tones
}

fn harmony(song: &Song, chord: i32) -> Vec<Tone> {
    let sixteenth = song.sixteenth();
    let mut tones = Vec::new();
    for count in 0..3 {
        // Each note of the pad is a little flat on the left, and a little sharp on the right.
        for side in [-1.0, 1.0] {
            let pitch = hertz(song.chord_note(chord, count) - 12) * (1.0 + 0.003 * side);
            let pad = Tone::new(Saw, pitch, sixteenth * 19.0).attack(sixteenth * 3.0).sustain(0.72);
            tones.push(pad.volume(0.035).low_pass(700.0, 1500.0).pan(0.8 * side));
        }
    }
    for Step { at, count } in steps(song.arpeggio) {
        let pitch = hertz(song.chord_note(chord, count));
        let pan = if count % 2 == 0 { -0.5 } else { 0.5 };
        let pluck = Tone::new(Square, pitch, sixteenth * 1.8).volume(0.05).low_pass(4200.0, 600.0);
        tones.push(pluck.pan(pan).delay(at * sixteenth));
    }
    tones
}

fn melody(song: &Song, part: &str) -> Vec<Tone> {
    let eighth = 2.0 * song.sixteenth();
    let volume = if song.lead == Triangle { 0.2 } else { 0.11 };
    let marks: Vec<_> = part.split_whitespace().filter(|mark| *mark != "|").collect();
    assert_eq!(marks.len(), 8 * BARS_PER_PART, "a part of {} is not eight bars", song.path);
    let mut tones = Vec::new();
    for (at, mark) in marks.iter().enumerate() {
        let Ok(degree) = mark.parse() else { continue };
        let pitch = hertz(song.note(degree));
        let eighths_held = marks[at + 1..].iter().take_while(|mark| **mark == "-").count();
        let seconds = eighth * (1.15 + eighths_held as f32);
        let lead = Tone::new(song.lead, pitch, seconds).volume(volume).low_pass(4200.0, 1700.0);
        let overtone = Tone::new(Sine, pitch * 2.003, seconds).volume(0.04);
        for voice in [lead, overtone] {
            tones.push(
                voice.attack(0.008).sustain(0.55).vibrato(0.12, 5.5).delay(at as f32 * eighth),
            );
        }
    }
    tones
}

/// One loop.
pub fn play(song: &Song) -> Vec<[f32; 2]> {
    let bar_seconds = 16.0 * song.sixteenth();
    let mut dry = Vec::new();
    let mut echoed = Vec::new();
    for bar in 0..BARS {
        let part = if bar < SECOND_PART { 0 } else { 1 };
        let chord = song.chords[part][bar % BARS_PER_PART];
        let placed = |tone: Tone| tone.delay(bar as f32 * bar_seconds);
        dry.extend(bass(song, chord).into_iter().map(placed));
        dry.extend(drums(song, bar).into_iter().map(placed));
        echoed.extend(harmony(song, chord).into_iter().map(placed));
        if bar == FIRST_PART || bar == SECOND_PART {
            echoed.extend(melody(song, song.melody[part]).into_iter().map(placed));
        }
    }
    let mut frames = vec![[0.0; 2]; to_frames(BARS as f32 * bar_seconds)];
    add_to_loop(&mut frames, &Sound::synth(&dry), 0.0, [1.0, 1.0]);
    let echoed = Sound::synth(&echoed);
    for (echo, gains) in ECHO_GAINS.into_iter().enumerate() {
        let delay = ECHO_SIXTEENTHS * echo as f32 * song.sixteenth();
        add_to_loop(&mut frames, &echoed, delay, gains);
    }
    frames
}
