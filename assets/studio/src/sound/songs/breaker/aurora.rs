//! The last chapter: a glittering trance in A minor, which stops for a snowfall and builds again.

use super::{A, QUALITY};
use crate::sound::instruments::*;
use crate::sound::score::*;
use crate::sound::songs::fills;

const VERSE: &str = "
    12 - - - 10 - 8 - | 13 - - 12 10 - - - | 12 - - - 14 - 12 10 | 11 - - 9 7 - . . |
    12 - - - 10 - 8 - | 13 - - 15 13 - 12 10 | 11 - - - 13 - 11 8 | 9 - - - - - . .";
const VERSE_ANSWER: &str = "
    . . 15 17 19 - . . | . . . . . 15 17 20 | 19 - - - . . . . | . . . . . 18 16 14 |
    15 - . 17 19 - . . | 17 - - - . . . . | . . 15 18 20 - . . | . . 19 - 16 - 14 -";

const CHORUS: &str = "
    15 - 13 - 10 - 13 15 | 16 - 14 - 11 - 14 16 | 17 - - 16 15 - 12 - | 14 - - - 12 - . . |
    15 - 13 - 10 - 13 15 | 16 - 14 - 18 - 17 16 | 15 - - 13 11 - 13 - | 12 - - - - - . .";
const CHORUS_COUNTER: &str = "
    10 - - - 8 - - - | 11 - - - 9 - - - | 12 - - - 10 - - - | 10 - - - . 7 10 12 |
    13 - - - 8 - - - | 11 - - - 14 - - - | 13 - - - 8 - - - | 9 - - - 7 - 9 -";

const CURTAINS: &str = "
    15 - - 11 - - 13 - - 15 - - 18 - 15 - | 17 - - 15 - - 12 - |
    16 - - 11 - - 14 - - 16 - - 18 - 16 - | 17 - - 14 - - 12 - |
    15 - - 11 - - 13 - - 15 - - 18 - 20 - | 19 - - 17 - - 15 - |
    17 - - 15 - - 13 - - 15 - - 17 - 15 - | 16 - - - 14 - . .";

const SNOWFALL: &str = "
    17 - - - 15 - 13 - | 19 - - 17 14 - - - | 18 - - - 15 - 13 - | 15 - - - - - . . |
    17 - - - 15 - 13 - | 19 - - 21 19 - 17 - | 18 - - - 20 - 18 - | 16 - - - - - . .";

const CLIMB: &str = "
    8 - - - - - 6 - | 9 - - - - - 7 - | 10 - - - - - 8 - | 11 - - - - - 9 - |
    11 - - - 13 - - - | 12 - - - 14 - - - | 13 - 15 - 13 - 15 - | 14 - 16 - 18 - - -";

const OPENING: &str = "19 - - - . . . . | 20 - - 19 17 - . . | 18 - - - . . . . | 16 - - - . . . .";

const FAREWELL: &str =
    "15 - 13 - 10 - - - | 16 - 14 - 11 - - - | 12 - - - 10 - 9 - | 8 - - - - - . .";

pub fn song() -> Song {
    let verse = Section {
        key: A,
        scale: MINOR,
        chords: &[1, 6, 3, 7, 1, 6, 4, 5],
        lead: part(flute, VERSE),
        counter: REST,
        bass: part(saw_bass, "..3...3...3..33."),
        arpeggio: part(pluck, "3456345634565432"),
        pad: saw_pad,
        beat: Beat {
            kick: "x...x...x...x...",
            snare: "....x.......x..x",
            hat: "..x...x...x...x.",
            toms: "",
        },
        fill: Some(fills::SNARE),
        cymbal: Cymbal::Crash,
    };
    let intro = Section {
        chords: &[1, 6, 4, 5],
        lead: part(glass, OPENING),
        beat: Beat { snare: "", ..verse.beat },
        cymbal: Cymbal::Swell,
        ..verse
    };
    let chorus = Section {
        chords: &[6, 7, 1, 3, 6, 7, 4, 5],
        lead: part(flute, CHORUS),
        bass: part(saw_bass, "0.33..33..33..32"),
        arpeggio: part(harp, "6543654365434567"),
        beat: Beat { hat: "o.x.o.xoo.x.o.xo", ..verse.beat },
        fill: Some(fills::TOMS),
        ..verse
    };
    let curtains = Section {
        chords: &[4, 1, 7, 3, 4, 1, 6, 7],
        lead: part(glass, CURTAINS),
        bass: part(saw_bass, "3--3--3--3--2-3-"),
        arpeggio: part(pluck, "..3..4..5..4..3."),
        beat: Beat {
            kick: "x.....x...x.....",
            snare: "........x.......",
            hat: "x.oox.oox.oox.oo",
            toms: "................ ............2.1.",
        },
        fill: Some(fills::STOP),
        ..verse
    };
    let snowfall = Section {
        chords: &[6, 3, 4, 1, 6, 3, 4, 7],
        lead: part(glass, SNOWFALL),
        bass: part(soft_bass, "3---------------"),
        arpeggio: part(harp, "3.4.5.6.5.4.5.4."),
        pad: choir_pad,
        beat: NO_DRUMS,
        fill: None,
        ..verse
    };
    let climb = Section {
        chords: &[6, 7, 1, 7, 4, 5, 6, 7],
        lead: part(strings, CLIMB),
        arpeggio: part(pluck, "3453453453453456"),
        beat: Beat {
            kick: "o...o...o...o...",
            snare: "............o... ....o.......o.o.",
            ..verse.beat
        },
        fill: Some(fills::ROLL),
        cymbal: Cymbal::Swell,
        ..verse
    };
    let last_verse = Section {
        lead: part(saw_lead, VERSE),
        counter: part(glass, VERSE_ANSWER),
        bass: part(saw_bass, ".333.333.333.332"),
        beat: chorus.beat,
        ..verse
    };
    let last_chorus = Section {
        lead: part(brass, CHORUS),
        counter: part(strings, CHORUS_COUNTER),
        beat: Beat { hat: "xoxoxoxoxoxoxoxo", ..verse.beat },
        ..chorus
    };
    let way_home = Section {
        chords: &[6, 7, 1, 1],
        lead: part(flute, FAREWELL),
        pad: choir_pad,
        fill: None,
        ..curtains
    };
    Song {
        path: "breaker/aurora",
        beats_per_minute: 128.0,
        peak: 0.62,
        quality: QUALITY,
        sections: vec![
            intro,
            verse,
            chorus,
            curtains,
            snowfall,
            climb,
            last_verse,
            last_chorus,
            way_home,
        ],
    }
}
