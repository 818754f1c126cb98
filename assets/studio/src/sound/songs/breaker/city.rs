//! The second chapter: funk in D Dorian, which drops to bass and drums and then takes a solo.

use super::{D, QUALITY};
use crate::sound::instruments::*;
use crate::sound::score::*;
use crate::sound::songs::fills;

const VERSE: &str = "
    8 . 8 7 . 5 7 8 | - - . 10 9 8 7 5 | 6 . 6 4 . 6 8 9 | 8 - - - . . . . |
    8 . 8 7 . 5 7 8 | - - . 10 11 12 11 10 | 12 - 10 - 7 - 10 - | 9 - - 7 - - . .";
const VERSE_ANSWER: &str = "
    . . . . . . . . | 12 15 17 . . . . . | . . . . . . . . | . . . . . . 15 . 13 . 11 13 . 15 13 . |
    12 - . . . . . . | 12 15 17 . . . . . | 14 - - - 12 - - - | . . . . . 14 16 14";

const CHORUS: &str = "
    10 - - 12 - - 14 - | 13 - - 11 - - 8 - | 9 - - 12 - - 14 12 | 12 - 10 - 8 - . . |
    10 - - 12 - - 14 - | 15 - - 13 - - 11 13 | 14 - 11 - 9 - 11 - | 12 - - - - - . .";
const CHORUS_COUNTER: &str = "
    7 - - - 5 - - - | 6 - - - 4 - - - | 5 - - - 7 - - - | 8 - - - . 5 3 5 |
    7 - - - 10 - - - | 11 - - - 8 - - - | 9 - - - 7 - - - | 7 - - - 9 - 7 -";

const SIGNS: &str = "
    . . 12 - . 14 - . 16 - 14 - 12 - . . | . . 11 - . 13 - . 15 - - - . . . . |
    . . 10 - . 12 - . 14 - 12 - 10 - . . | . . 11 - . 8 - . 6 - - - . . . . |
    . . 12 - . 14 - . 16 - 14 - 12 - . . | . . 13 - . 15 - . 18 - - - 15 - . . |
    16 - 14 - 11 - 14 - | 12 - - - . . . .";

const RAIN: &str = "14 - - 12 - - 10 - | 13 - - - 11 - . . | 11 - - 9 - - 7 - | 9 - - - 12 - - -";

const SOLO: &str = "
    8 - . 10 11 12 . 14 12 - 11 10 8 - . . | . . 7 8 10 - 8 7 5 - 7 - 8 - . . |
    11 - . 13 15 - 13 11 13 - 11 - 8 - 6 - | 8 9 11 - 13 - - . |
    14 - 12 10 12 - 10 7 10 - 12 - 14 - 17 - | 16 - 14 11 14 - 11 9 11 - 14 - 16 - . . |
    15 14 13 - 11 - 13 - 15 - 13 11 8 - 11 - | 12 - 14 12 9 7 5 7";

pub fn song() -> Song {
    let verse = Section {
        key: D,
        scale: DORIAN,
        chords: &[1, 1, 4, 4, 1, 1, 3, 7],
        lead: part(square_lead, VERSE),
        counter: REST,
        bass: part(saw_bass, "0..3..0...0.3.2."),
        arpeggio: part(pluck, ".2.3..2..4.3..2."),
        pad: saw_pad,
        beat: Beat {
            kick: "x...x...x...x...",
            snare: "....x.......x...",
            hat: "x.x.x.xxx.x.x.xx",
            toms: "",
        },
        fill: Some(fills::SNARE),
        cymbal: Cymbal::Crash,
    };
    let intro = Section {
        chords: &[1, 1, 4, 7],
        lead: REST,
        beat: Beat { snare: "", ..verse.beat },
        cymbal: Cymbal::Swell,
        ..verse
    };
    let chorus = Section {
        chords: &[3, 4, 5, 1, 3, 4, 7, 5],
        lead: part(square_lead, CHORUS),
        bass: part(saw_bass, "0.3.0.33.0.30.3."),
        arpeggio: part(electric_piano, "..1...2..1....2."),
        beat: Beat { hat: "o.x.o.x.o.x.o.xo", ..verse.beat },
        fill: Some(fills::TOMS),
        ..verse
    };
    let signs = Section {
        chords: &[5, 4, 3, 4, 5, 4, 7, 5],
        lead: part(organ, SIGNS),
        bass: part(slap_bass, "0-.0..3..0.23.0. 0-.0..3..0.3210."),
        arpeggio: part(stab, "0..0........0..."),
        pad: silence,
        beat: Beat {
            kick: "x..x......x..o..",
            snare: "....x..o.o..x...",
            hat: "xoxoxoxoxoxoxoxo",
            toms: "",
        },
        fill: Some(fills::STOP),
        ..verse
    };
    let rain = Section {
        chords: &[3, 4, 7, 5],
        lead: part(electric_piano, RAIN),
        bass: part(soft_bass, "0-----0---2-3-2-"),
        arpeggio: part(harp, "..4..3..5..4..3."),
        pad: choir_pad,
        beat: Beat { snare: "........o.......", hat: "..o...o...o...oo", ..NO_DRUMS },
        fill: None,
        ..verse
    };
    let bass_break = Section {
        chords: &[1, 1, 4, 5],
        lead: REST,
        bass: part(growl_bass, "0-.3.0.23.0.43.2 0-.3.0.23.010.2."),
        arpeggio: REST,
        fill: Some(fills::ROLL),
        cymbal: Cymbal::Swell,
        ..signs
    };
    let solo = Section {
        chords: &[1, 1, 4, 4, 3, 7, 4, 5],
        lead: part(saw_lead, SOLO),
        bass: signs.bass,
        arpeggio: chorus.arpeggio,
        beat: Beat { snare: signs.beat.snare, ..verse.beat },
        fill: Some(fills::TOMS),
        ..verse
    };
    let last_verse = Section {
        lead: part(brass, VERSE),
        counter: part(electric_piano, VERSE_ANSWER),
        beat: signs.beat,
        ..verse
    };
    let last_chorus = Section {
        counter: part(strings, CHORUS_COUNTER),
        arpeggio: part(pluck, "0.340.340.340.43"),
        beat: Beat { hat: signs.beat.hat, ..verse.beat },
        fill: Some(fills::STOP),
        ..chorus
    };
    Song {
        path: "breaker/city",
        beats_per_minute: 122.0,
        peak: 0.6,
        quality: QUALITY,
        sections: vec![
            intro,
            verse,
            chorus,
            signs,
            rain,
            bass_break,
            solo,
            last_verse,
            last_chorus,
        ],
    }
}
