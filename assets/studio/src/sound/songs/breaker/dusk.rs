//! The first chapter: an easy stroll in C major, with a dance at the castle and a quiet nightfall.

use super::{C, QUALITY};
use crate::sound::instruments::*;
use crate::sound::score::*;
use crate::sound::songs::fills;

const VERSE: &str = "
    5 - 8 9 10 - 9 8 | 7 - - 5 7 - . . | 6 - 8 9 10 - 12 10 | 11 - 10 8 6 - . . |
    5 - 8 9 10 - 9 8 | 12 - - 10 7 - . . | 8 - 6 8 11 - 10 8 | 9 - - - - - . .";
const VERSE_ORNAMENTED: &str = "
    5 - - 6 8 - 9 - 10 - 12 10 9 - 8 - | 7 - - 5 7 9 10 7 |
    6 - - 7 8 - 9 - 10 - 13 - 12 - 10 - | 11 - 13 11 8 - 6 . |
    5 - - 6 8 - 9 - 10 - 12 10 9 - 8 - | 12 - 14 12 10 - 7 . |
    8 - 6 - 8 - 11 - 13 - 12 11 10 - 8 - | 9 - - 10 11 - 12 -";
const VERSE_COUNTER: &str = "
    3 - - - 5 - - - | 5 - - - 3 - 2 - | 1 - - - 3 - - - | 4 - - - 1 - 2 - |
    3 - - - 5 - - - | 7 - - - 5 - - - | 6 - - - 4 - - - | 5 - - - 7 - - -";

const CHORUS: &str = "
    13 - - 12 10 - 8 10 | 11 - - 10 8 - . . | 12 - - 10 8 - 10 12 | 9 - - 7 5 - . . |
    13 - - 12 10 - 8 10 | 11 - 13 - 15 - 13 11 | 13 - 11 - 9 - 8 - | 7 - 9 - 12 - . .";
const CHORUS_COUNTER: &str = "
    8 - - - 6 - - - | 6 - - - . 4 6 8 | 10 - - - 5 - - - | 7 - - - . 5 7 9 |
    10 - - - 6 - - - | 8 - - - 11 - - - | 11 - - - 6 - - - | 5 - 7 - 9 - - -";

const DANCE: &str = "
    9 - . 9 11 - 13 - 11 - 9 - 6 - . . | 7 - . 7 9 - 12 - 9 - 7 - 5 - . . |
    8 - . 8 10 - 12 - 15 - 12 - 10 - 12 - | 13 - 10 - . . . . |
    9 - . 9 11 - 13 - 16 - 13 - 11 - . . | 10 - . 10 12 - 14 - 17 - 14 - 12 - . . |
    15 - 13 - 11 - 13 15 13 - 11 - 8 - 11 - | 12 - 9 - . . . .";
const DANCE_ANSWER: &str = "
    . . . . . . . . | . . . . . . . . | . . . . . . . . | . . . 6 8 10 8 6 |
    4 - - - - - - - | 5 - - - - - - - | 6 - - - - - - - | 7 - . 5 7 9 7 5";

const NIGHTFALL: &str = "
    13 - - - 15 - 16 - | 17 - - - 14 - - - | 16 - - 15 13 - - - | 13 - - - - - . . |
    11 - - - 13 - 15 - | 17 - - - 15 - 12 - | 13 - - 11 9 - 11 - | 12 - - - - - . .";

const CLIMB: &str = "2 - 4 - 6 - - - | 3 - 5 - 7 - - - | 4 - 6 - 8 - - - | 9 - - - 7 - 5 -";

const OPENING: &str =
    "8 - 12 - 15 - - - | . . . . 13 - 11 - | 8 - 12 - 17 - - - | 16 - - - . . . .";

pub fn song() -> Song {
    let verse = Section {
        key: C,
        scale: MAJOR,
        chords: &[1, 3, 6, 4, 1, 3, 4, 5],
        lead: part(flute, VERSE),
        counter: REST,
        bass: part(saw_bass, "0..0..0.2..0..2."),
        arpeggio: part(pluck, "0.2.3.2.4.2.3.2."),
        pad: saw_pad,
        beat: Beat {
            kick: "x.....x.x.......",
            snare: "....x.......x...",
            hat: "..x...x...x...xx",
            toms: "",
        },
        fill: Some(fills::SNARE),
        cymbal: Cymbal::Crash,
    };
    let intro = Section {
        chords: &[1, 4, 1, 5],
        lead: part(marimba, OPENING),
        beat: Beat { snare: "", ..verse.beat },
        fill: None,
        cymbal: Cymbal::Swell,
        ..verse
    };
    let chorus = Section {
        chords: &[6, 4, 1, 5, 6, 4, 2, 5],
        lead: part(flute, CHORUS),
        bass: part(saw_bass, "0-.0..3.0-.0..2. 0-.0..3.0-.2.1.."),
        arpeggio: part(harp, "0.234.3.0.234.32"),
        beat: Beat { hat: "x.x.x.xox.x.x.xo", ..verse.beat },
        fill: Some(fills::TOMS),
        ..verse
    };
    let dance = Section {
        chords: &[2, 5, 1, 6, 2, 3, 4, 5],
        lead: part(marimba, DANCE),
        counter: part(strings, DANCE_ANSWER),
        bass: part(slap_bass, "0-..2-..3-..2-.0"),
        arpeggio: part(pluck, "..1...2...1...23"),
        pad: choir_pad,
        beat: Beat {
            kick: "x.......x.......",
            snare: "....x..o....x.o.",
            toms: "...1......2..1..",
            ..verse.beat
        },
        fill: Some(fills::STOP),
        ..verse
    };
    let nightfall = Section {
        chords: &[4, 3, 2, 6, 4, 1, 2, 5],
        lead: part(electric_piano, NIGHTFALL),
        bass: part(soft_bass, "0-------2-----0-"),
        arpeggio: part(harp, "0..2..3..4..3.2."),
        pad: choir_pad,
        beat: Beat { hat: "....o.......o...", ..NO_DRUMS },
        fill: None,
        ..verse
    };
    let climb = Section {
        chords: &[2, 3, 4, 5],
        lead: part(strings, CLIMB),
        bass: part(saw_bass, "0...0...0...0.2."),
        beat: Beat { kick: "x.......x.......", toms: "....0..0....1.1.", snare: "", ..verse.beat },
        fill: Some(fills::ROLL),
        cymbal: Cymbal::Swell,
        ..verse
    };
    let last_verse = Section {
        lead: part(flute, VERSE_ORNAMENTED),
        counter: part(strings, VERSE_COUNTER),
        arpeggio: dance.arpeggio,
        beat: Beat { kick: "x.....x.x.....o.", snare: dance.beat.snare, ..chorus.beat },
        ..verse
    };
    let last_chorus = Section {
        lead: part(brass, CHORUS),
        counter: part(marimba, CHORUS_COUNTER),
        beat: Beat { kick: "x...x...x...x...", hat: "xoxoxoxoxoxoxoxo", ..verse.beat },
        ..chorus
    };
    Song {
        path: "breaker/dusk",
        beats_per_minute: 112.0,
        peak: 0.65,
        quality: QUALITY,
        sections: vec![intro, verse, chorus, dance, nightfall, climb, last_verse, last_chorus],
    }
}
