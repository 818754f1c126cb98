//! Plays a song, section by section, into one loop.

use tama_engine::audio::{Sound, Tone};

use super::instruments::{Instrument, Note};
use super::score::{Cymbal, Part, SIXTEENTHS_PER_BAR, Section, Song, melody_steps, pattern_steps};
use super::{add_to_loop, drums, hertz, to_frames};

/// The left and right volume of a sound and of each of its echoes, which go from side to side.
const ECHO_GAINS: [[f32; 2]; 4] = [[1.0, 1.0], [0.34, 0.1], [0.05, 0.2], [0.1, 0.03]];
const ECHO_SIXTEENTHS: f32 = 3.0;

/// So many semitones below the key.
const BASS_DEPTH: i32 = 24;
const PAD_DEPTH: i32 = 12;

const SWELL_BARS: usize = 2;

/// Makes the tones of a section's bars, each timed from its bar's start.
struct Band<'a> {
    section: &'a Section,
    /// In seconds.
    sixteenth: f32,
}

impl Band<'_> {
    /// A MIDI note. `at` and `length` are in sixteenths.
    fn sound(&self, instrument: Instrument, note: i32, at: f32, length: f32) -> Vec<Tone> {
        let note = Note { hertz: hertz(note), length, sixteenth: self.sixteenth };
        instrument(note).into_iter().map(|tone| tone.delay(at * self.sixteenth)).collect()
    }

    fn bass(&self, bar: usize) -> Vec<Tone> {
        let Part { instrument, notes } = self.section.bass;
        let mut tones = Vec::new();
        for step in pattern_steps(notes, bar) {
            let note = self.section.chord_note(bar, step.number) - BASS_DEPTH;
            tones.extend(self.sound(instrument, note, step.at, step.length));
        }
        tones
    }

    fn drums(&self, bar: usize) -> Vec<Tone> {
        let bars_left = self.section.chords.len() - bar;
        let beat = match self.section.fill {
            Some(fill) if bars_left == 1 => fill,
            _ => self.section.beat,
        };
        let mut tones = drums::play(beat, bar, self.sixteenth);
        match self.section.cymbal {
            Cymbal::Crash if bar == 0 => tones.push(drums::crash()),
            Cymbal::Swell if bars_left == SWELL_BARS => {
                tones.push(drums::swell((SWELL_BARS * SIXTEENTHS_PER_BAR) as f32 * self.sixteenth));
            }
            _ => {}
        }
        tones
    }

    fn harmony(&self, bar: usize) -> Vec<Tone> {
        let mut tones = Vec::new();
        for count in 0..3 {
            let note = self.section.chord_note(bar, count) - PAD_DEPTH;
            tones.extend(self.sound(self.section.pad, note, 0.0, SIXTEENTHS_PER_BAR as f32));
        }
        let Part { instrument, notes } = self.section.arpeggio;
        for step in pattern_steps(notes, bar) {
            let note = self.section.chord_note(bar, step.number);
            let pan = if step.number % 2 == 0 { -0.5 } else { 0.5 };
            let sound = self.sound(instrument, note, step.at, step.length);
            tones.extend(sound.into_iter().map(|tone| tone.pan(pan)));
        }
        tones
    }

    /// The whole of both, timed from the section's start.
    fn melodies(&self) -> Vec<Tone> {
        let mut tones = Vec::new();
        for Part { instrument, notes } in [self.section.lead, self.section.counter] {
            for step in melody_steps(notes, self.section.chords.len()) {
                let note = self.section.note(step.number);
                tones.extend(self.sound(instrument, note, step.at, step.length));
            }
        }
        tones
    }
}

pub fn play(song: &Song) -> Vec<[f32; 2]> {
    let sixteenth = 15.0 / song.beats_per_minute;
    let bar_seconds = SIXTEENTHS_PER_BAR as f32 * sixteenth;
    let mut dry = Vec::new();
    let mut echoed = Vec::new();
    let mut bars_played = 0;
    for section in &song.sections {
        let band = Band { section, sixteenth };
        for bar in 0..section.chords.len() {
            let placed = |tone: Tone| tone.delay(bars_played as f32 * bar_seconds);
            dry.extend(band.bass(bar).into_iter().map(placed));
            dry.extend(band.drums(bar).into_iter().map(placed));
            echoed.extend(band.harmony(bar).into_iter().map(placed));
            if bar == 0 {
                echoed.extend(band.melodies().into_iter().map(placed));
            }
            bars_played += 1;
        }
    }
    let mut frames = vec![[0.0; 2]; to_frames(bars_played as f32 * bar_seconds)];
    add_to_loop(&mut frames, &Sound::synth(&dry), 0.0, [1.0, 1.0]);
    let echoed = Sound::synth(&echoed);
    for (echo, gains) in ECHO_GAINS.into_iter().enumerate() {
        let delay = ECHO_SIXTEENTHS * echo as f32 * sixteenth;
        add_to_loop(&mut frames, &echoed, delay, gains);
    }
    frames
}
