//! How a song is written down.
//!
//! A *melody* has bars of 8 eighths or 16 sixteenths, parted by `|`. Each mark is a degree of the
//! scale (1 is the key's note, and 8 its octave), `-` to hold the note before, or `.` to rest.
//!
//! A *pattern* has bars of 16 characters, parted by spaces, and repeats to the section's end. A digit
//! is a note of the bar's chord, counted up from its root at 0. `-` holds, and `.` rests. For a drum,
//! `x` is a stroke and `o` a soft one, and a digit is a tom-tom, from the lowest at 0.

use super::instruments::{Instrument, silence};

pub const SIXTEENTHS_PER_BAR: usize = 16;

/// Semitones above the key.
pub type Scale = [i32; 7];

pub const MAJOR: Scale = [0, 2, 4, 5, 7, 9, 11];
pub const LYDIAN: Scale = [0, 2, 4, 6, 7, 9, 11];
pub const MINOR: Scale = [0, 2, 3, 5, 7, 8, 10];
pub const DORIAN: Scale = [0, 2, 3, 5, 7, 9, 10];
pub const PHRYGIAN: Scale = [0, 1, 3, 5, 7, 8, 10];
pub const HARMONIC_MINOR: Scale = [0, 2, 3, 5, 7, 8, 11];

pub struct Song {
    pub path: &'static str,
    pub beats_per_minute: f32,
    /// Its loudest sample. It is set so that all songs seem as loud, and leave the effects room.
    pub peak: f32,
    /// Vorbis's, from -0.2 to 1. A long song has less, to keep its file small.
    pub quality: f32,
    pub sections: Vec<Section>,
}

/// Some bars in one key, played by the same instruments.
#[derive(Clone, Copy)]
pub struct Section {
    /// The MIDI note of degree 1.
    pub key: i32,
    pub scale: Scale,
    /// The degree of each bar's chord.
    pub chords: &'static [i32],
    /// Melodies.
    pub lead: Part,
    pub counter: Part,
    /// Patterns.
    pub bass: Part,
    pub arpeggio: Part,
    /// Holds each bar's chord.
    pub pad: Instrument,
    pub beat: Beat,
    /// Takes the beat's place in the last bar.
    pub fill: Option<Beat>,
    pub cymbal: Cymbal,
}

#[derive(Clone, Copy)]
pub struct Part {
    pub instrument: Instrument,
    pub notes: &'static str,
}

pub const fn part(instrument: Instrument, notes: &'static str) -> Part {
    Part { instrument, notes }
}

pub const REST: Part = part(silence, "");

/// A pattern for each drum.
#[derive(Clone, Copy)]
pub struct Beat {
    pub kick: &'static str,
    pub snare: &'static str,
    pub hat: &'static str,
    pub toms: &'static str,
}

pub const NO_DRUMS: Beat = Beat { kick: "", snare: "", hat: "", toms: "" };

#[derive(Clone, Copy)]
pub enum Cymbal {
    Silent,
    /// On the section's first beat.
    Crash,
    /// Swells through the section's last two bars.
    Swell,
}

impl Section {
    /// The MIDI note of a degree of the scale, counted from 1.
    pub fn note(&self, degree: i32) -> i32 {
        let octave = (degree - 1).div_euclid(7);
        let in_octave = (degree - 1).rem_euclid(7) as usize;
        self.key + 12 * octave + self.scale[in_octave]
    }

    /// The MIDI note that is so many notes of a bar's triad above its root.
    pub fn chord_note(&self, bar: usize, count: i32) -> i32 {
        let chord = self.chords[bar];
        let octaves = count / 3;
        let thirds = count % 3;
        let note = self.note(chord + 7 * octaves + 2 * thirds);
        // High chords go an octave down, so that the bass stays in one register.
        if chord > 4 { note - 12 } else { note }
    }
}

/// A note or a stroke. Times are in sixteenths.
pub struct Step {
    pub at: f32,
    pub length: f32,
    /// Its degree or digit, or 0 if it has none.
    pub number: i32,
    pub is_soft: bool,
}

/// One bar of a pattern, timed from that bar's start.
pub fn pattern_steps(pattern: &str, bar: usize) -> Vec<Step> {
    let mut steps = Vec::new();
    if let Some(marks) = pattern.split_whitespace().cycle().nth(bar) {
        assert_eq!(marks.len(), SIXTEENTHS_PER_BAR, "{marks} is not one bar");
        for at in 0..marks.len() {
            read_mark(&marks[at..=at], at as f32, 1.0, &mut steps);
        }
    }
    steps
}

/// A whole melody, which is empty or has so many bars.
pub fn melody_steps(melody: &str, bars: usize) -> Vec<Step> {
    let mut steps = Vec::new();
    if melody.is_empty() {
        return steps;
    }
    assert_eq!(melody.split('|').count(), bars, "{melody} is not {bars} bars");
    for (bar, text) in melody.split('|').enumerate() {
        let marks: Vec<_> = text.split_whitespace().collect();
        assert!(matches!(marks.len(), 8 | 16), "{text} is not one bar");
        let length = SIXTEENTHS_PER_BAR / marks.len();
        for (index, mark) in marks.into_iter().enumerate() {
            let at = bar * SIXTEENTHS_PER_BAR + index * length;
            read_mark(mark, at as f32, length as f32, &mut steps);
        }
    }
    steps
}

fn read_mark(mark: &str, at: f32, length: f32, steps: &mut Vec<Step>) {
    match mark {
        "." => {}
        "-" => steps.last_mut().expect("a note to hold").length += length,
        "x" | "o" => steps.push(Step { at, length, number: 0, is_soft: mark == "o" }),
        _ => {
            let number = mark.parse().unwrap_or_else(|_| panic!("{mark} is not a note"));
            steps.push(Step { at, length, number, is_soft: false });
        }
    }
}
