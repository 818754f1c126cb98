//! The first chapter: a bright march in E minor, which rests in G major and ends a tone higher.

use super::{SHOOTER_QUALITY, fills, title};
use crate::sound::instruments::*;
use crate::sound::score::*;

const E: i32 = 64;
const F_SHARP: i32 = 66;
const G: i32 = 67;

const VERSE: &str = "
    1 - 5 - 8 - - 7 | 8 9 10 - 8 - 5 - | 6 - - 8 10 - 8 - | 9 - - 7 4 - . . |
    1 - 5 - 8 - - 7 | 8 9 10 - 12 - 10 - | 11 - - 8 6 - 8 - | 9 - - - 5 - . .";
const VERSE_COUNTER: &str = "
    . . . . 12 - 10 - | 12 - - - . . 15 14 | 13 - - - . . 15 - | 14 - - - . 11 14 16 |
    15 - - - 12 - 10 - | 12 - - - . . 15 14 | 13 - - - 15 - 13 - | 12 - - - . 14 12 9";

const CHORUS: &str = "
    10 - - 9 10 - 12 - | 11 - - 9 7 - - - | 8 - - 7 8 - 10 - | 10 - - 8 6 - - - |
    10 - - 9 10 - 12 - | 14 - - 11 9 - 11 - | 13 - 12 - 10 - 8 - | 9 - - - 7 - . .";
const CHORUS_COUNTER: &str = "
    5 - - - 7 - - - | 7 - - - . 4 2 4 | 3 - - - 5 - - - | 6 - - - . 3 1 3 |
    5 - - - 7 - - - | 9 - - - 7 - - - | 8 - - - 6 - 3 - | 4 - - - 2 - 4 -";

const CALL: &str = "
    4 4 . 6 8 - . . | 5 5 . 7 9 - . . | 8 - 10 - 9 8 7 5 | 8 - - - . . . . |
    4 4 . 6 8 - . . | 5 5 . 7 9 - . . | 10 - 8 - 10 - 13 - | 11 - - - 9 - 7 -";
const ANSWER: &str = "
    . . . . . 15 13 11 | . . . . . 16 14 12 | . . . . . . . . | . . 12 15 17 16 15 12 |
    . . . . . 15 13 11 | . . . . . 16 14 12 | . . . . . . . . | . . 14 - 16 - 18 -";

const CLIMB: &str = "1 - - - 3 - - - | 6 - - - 8 - - - | 4 - - - 7 - - - | 9 - - - 11 - - -";

const SOLO: &str = "
    8 - 5 8 10 - 8 10 12 - - - 10 - 8 - | 9 - 7 9 11 - 9 11 14 - - - 11 - 9 - |
    13 - 12 - 10 - 8 - 10 9 8 - 6 - 8 - | 9 - - 7 5 - 7 9 |
    11 - 8 11 13 - 11 13 15 - - - 13 - 11 - | 12 - 10 12 14 - 12 10 12 - - - 10 - 7 - |
    6 7 8 9 10 - 8 - 10 11 12 - 13 - 10 - | 14 - - - 11 9 7 -";

const FAREWELL: &str =
    "11 - - 10 8 - - - | 12 - - 11 9 - - - | 13 - - 12 10 - 8 - | 9 - - - - - . .";

pub fn song() -> Song {
    let verse = Section {
        key: E,
        scale: MINOR,
        chords: &[1, 1, 6, 7, 1, 1, 4, 5],
        lead: part(square_lead, VERSE),
        counter: REST,
        bass: part(saw_bass, "0.0.3.0.0.0.3.0. 0.0.3.0.0.0.3.2."),
        arpeggio: part(pluck, "0.2.3..2.3.2.1.."),
        pad: saw_pad,
        beat: Beat {
            kick: "x...x...x...x...",
            snare: "....x.......x... ....x.......x..o",
            hat: "x.x.x.x.x.x.x.xx",
            toms: "",
        },
        fill: Some(fills::SNARE),
        cymbal: Cymbal::Crash,
    };
    let intro = Section {
        chords: &[1, 1, 1, 7],
        lead: REST,
        beat: Beat { snare: "", ..verse.beat },
        cymbal: Cymbal::Swell,
        ..verse
    };
    let chorus = Section {
        chords: &[3, 7, 1, 6, 3, 7, 6, 7],
        lead: part(square_lead, CHORUS),
        bass: part(saw_bass, "0..0..3.0..0..2."),
        arpeggio: part(harp, "0234023402340432"),
        fill: Some(fills::TOMS),
        ..verse
    };
    let call_and_answer = Section {
        chords: &[4, 5, 1, 1, 4, 5, 6, 7],
        lead: part(brass, CALL),
        counter: part(bell, ANSWER),
        bass: part(slap_bass, "0-0...0.3-..0.2. 0-0...0.3-.32.0."),
        arpeggio: REST,
        beat: Beat { kick: "x.x...x...x.....", hat: "x.xox.xox.xox.xo", ..verse.beat },
        fill: Some(fills::STOP),
        ..verse
    };
    let bridge = Section {
        key: G,
        scale: MAJOR,
        chords: title::THEME_CHORDS,
        lead: part(flute, title::THEME),
        bass: part(soft_bass, "0---------0-2---"),
        arpeggio: part(harp, "0.1.2.3.2.1.2.1."),
        pad: choir_pad,
        beat: Beat { kick: "o.........o.....", hat: "....o.......o...", ..NO_DRUMS },
        fill: None,
        ..verse
    };
    let climb = Section {
        key: F_SHARP,
        chords: &[6, 6, 7, 7],
        lead: part(strings, CLIMB),
        bass: part(saw_bass, "0.0.0.0.0.0.0.0."),
        arpeggio: part(pluck, "0123123423453456"),
        beat: Beat { snare: "o...o...o...o... o.o.o.o.o.o.o.o.", hat: "", ..verse.beat },
        fill: Some(fills::ROLL),
        cymbal: Cymbal::Swell,
        ..verse
    };
    let solo = Section {
        key: F_SHARP,
        chords: &[1, 7, 6, 5, 4, 3, 6, 7],
        lead: part(square_lead, SOLO),
        bass: part(saw_bass, "0.3.0.3.0.3.0.3."),
        arpeggio: part(stab, "0-....0-....0-.."),
        fill: Some(fills::TOMS),
        ..verse
    };
    let last_verse = Section {
        key: F_SHARP,
        lead: part(organ, VERSE),
        counter: part(bell, VERSE_COUNTER),
        bass: part(slap_bass, "0.03.0.30.03.023"),
        beat: call_and_answer.beat,
        ..verse
    };
    let last_chorus = Section {
        key: F_SHARP,
        lead: part(brass, CHORUS),
        counter: part(strings, CHORUS_COUNTER),
        bass: verse.bass,
        beat: Beat { hat: "xoxoxoxoxoxoxoxo", ..verse.beat },
        ..chorus
    };
    let way_home = Section {
        chords: &[4, 5, 6, 7],
        lead: part(flute, FAREWELL),
        bass: part(saw_bass, "0--...0.0--...2."),
        beat: Beat { kick: "x.....x.x.......", snare: "........x.......", ..verse.beat },
        fill: Some(fills::STOP),
        ..verse
    };
    Song {
        path: "ufo/orbit",
        beats_per_minute: 132.0,
        peak: 0.6,
        quality: SHOOTER_QUALITY,
        sections: vec![
            intro,
            verse,
            chorus,
            call_and_answer,
            bridge,
            climb,
            solo,
            last_verse,
            last_chorus,
            way_home,
        ],
    }
}
