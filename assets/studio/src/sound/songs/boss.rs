//! A boss fight: a fast riff on E and the semitone above it, which the title's theme answers.

use super::{SHOOTER_QUALITY, fills, title};
use crate::sound::instruments::*;
use crate::sound::score::*;

const E: i32 = 64;
const G: i32 = 67;

const THREAT: &str = "
    8 - . 8 9 8 . 5 | 8 - . 8 10 9 8 - | 9 - . 9 11 9 . 6 | 8 - - - 5 - . . |
    8 - . 8 9 8 . 5 | 8 - . 10 12 - 10 - | 13 - 11 - 9 - 11 - | 11 - 9 - 7 - 9 -";
const THREAT_COUNTER: &str = "
    5 - - - - - - - | 3 - - - 5 - - - | 6 - - - 4 - - - | 5 - 3 - 1 - 3 - |
    5 - - - - - - - | 3 - - - 5 - - - | 6 - - - 4 - - - | 4 - - - 2 - - -";

const CHASE: &str = "
    11 - - - 8 9 10 - 11 - 13 - 11 - 8 - | 12 - - - 8 9 10 - 12 - 15 - 12 - 10 - |
    13 - - 10 - - 13 15 | 14 - - 12 - - 9 - |
    11 - - - 8 9 10 - 11 - 13 - 15 - 13 - | 15 - - 13 - - 10 13 |
    12 9 7 9 12 9 7 9 14 12 9 12 14 12 9 12 | 16 - 14 - 12 - . .";

const ALARM: &str =
    "12 8 12 8 . . . . | 13 9 13 9 . . . . | 12 8 12 8 12 8 12 8 | 13 9 13 9 13 9 13 9";

pub fn song() -> Song {
    let threat = Section {
        key: E,
        scale: PHRYGIAN,
        chords: &[1, 1, 2, 1, 1, 1, 2, 7],
        lead: part(brass, THREAT),
        counter: REST,
        bass: part(growl_bass, "0.00.00.0.003.00 0.00.00.0.03.32."),
        arpeggio: part(stab, "0-.0-.0-....0.0."),
        pad: silence,
        beat: Beat {
            kick: "x..x..x.x.x...x.",
            snare: "....x.......x... ....x.......x.ox",
            hat: "x.x.x.x.x.x.x.x.",
            toms: "",
        },
        fill: Some(fills::SNARE),
        cymbal: Cymbal::Crash,
    };
    let riff = Section { chords: &[1, 1, 1, 2], lead: REST, fill: Some(fills::TOMS), ..threat };
    let chase = Section {
        scale: HARMONIC_MINOR,
        chords: &[4, 1, 6, 5, 4, 6, 5, 5],
        lead: part(square_lead, CHASE),
        bass: part(saw_bass, "0.3.0.3.0.3.0.3."),
        arpeggio: part(pluck, "0230230230230232"),
        pad: saw_pad,
        beat: Beat { kick: "x...x...x...x...", snare: "..x...x...x...x.", ..threat.beat },
        fill: Some(fills::STOP),
        ..threat
    };
    let drum_break = Section {
        chords: &[1, 2, 1, 2],
        lead: part(organ, ALARM),
        bass: part(growl_bass, "0--.......0-0-.."),
        arpeggio: REST,
        beat: Beat { kick: "x..x..x...x.x...", toms: "..2..2..33.1.100", ..NO_DRUMS },
        fill: Some(fills::ROLL),
        cymbal: Cymbal::Swell,
        ..threat
    };
    let higher_threat = Section {
        key: G,
        lead: part(square_lead, THREAT),
        counter: part(strings, THREAT_COUNTER),
        beat: Beat { hat: "xoxoxoxoxoxoxoxo", ..threat.beat },
        fill: Some(fills::TOMS),
        ..threat
    };
    let theme = Section {
        chords: title::THEME_CHORDS,
        lead: part(brass, title::THEME),
        bass: part(growl_bass, "0.000.000.000.3."),
        beat: Beat { kick: "x.xx..x.x.xx..x.", ..threat.beat },
        fill: Some(fills::SNARE),
        ..chase
    };
    Song {
        path: "ufo/boss",
        beats_per_minute: 164.0,
        peak: 0.54,
        quality: SHOOTER_QUALITY,
        sections: vec![riff, threat, chase, drum_break, higher_threat, theme],
    }
}
