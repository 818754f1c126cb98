//! The second chapter: off-beat and shimmering. It drifts from D minor through B flat to F minor.

use super::{SHOOTER_QUALITY, fills, title};
use crate::sound::instruments::*;
use crate::sound::score::*;

const B_FLAT: i32 = 58;
const D: i32 = 62;
const F: i32 = 65;

const GLIMMER: &str = "
    15 - - 12 - - 16 - | 17 - - - . . . . | 15 - - 13 - - 17 - | 15 - - - . . . . |
    15 - - 12 - - 16 - | 17 - - 19 - - 17 - | 18 - - 15 - - 13 - | 16 - - 14 - - 12 -";

const VERSE: &str = "
    8 - . 5 8 10 9 8 | 7 - . 5 7 - 10 - | 11 - . 8 6 8 11 12 | 13 - 12 - 10 - . . |
    8 - . 5 8 10 9 8 | 7 - . 10 12 - 14 - | 14 - 11 - 9 - 11 - | 12 - - - . . . .";
const VERSE_COUNTER: &str = "
    3 - - - 5 - - - | 5 - - - 3 - - - | 6 - - - 4 - - - | 3 - - - 6 - 5 4 |
    3 - - - 5 - - - | 5 - - - 7 - - - | 9 - - - 7 - - - | 7 - - - 9 7 5 2";

const CHORUS: &str = "
    11 11 . 11 - 10 8 - | 12 12 . 12 - 10 8 - | 13 13 . 13 - 12 10 8 | 10 - - - 7 - . . |
    11 11 . 11 - 10 8 - | 12 12 . 12 - 14 15 - | 16 - 14 - 11 - 9 - | 7 - 9 - 11 - . .";
const CHORUS_COUNTER: &str = "
    6 - - - - - 4 - | 5 - - - - - 3 - | 6 - - - 8 - - - | 7 - 5 3 5 - 7 - |
    8 - - - 6 - - - | 8 - - - 10 - - - | 11 - - - 9 - 7 - | 4 - - - 7 - - -";

const DRIFT: &str = "
    12 - - - - - 10 12 | 13 - - - 11 - - - | 12 - - - 15 - 14 12 | 13 - - - - - . . |
    14 - - - - - 12 10 | 13 - - - 15 - 17 - | 16 - - - 13 - 11 - | 12 - - - - - . .";

const SOLO: &str = "
    8 - . 8 . . 10 - 12 - 11 10 8 - 7 - | 8 - . 6 . . 4 - 6 - 8 - 11 - - - |
    12 - . 12 . . 14 - 15 - 14 12 10 - 12 - | 13 - - 11 - - 8 - |
    10 11 12 - 14 - 12 - 10 11 12 - 14 - 17 - | 16 - - 14 - - 11 - 9 10 11 - 14 - 11 - |
    13 - 11 - 8 - 11 13 15 - 13 - 11 - 13 - | 12 - - - 8 - . .";

const FAREWELL: &str =
    "17 - - 15 - - 13 - | 15 - - 13 - - 11 - | 14 - - 11 - - 9 - | 12 - - - - - . .";

pub fn song() -> Song {
    let verse = Section {
        key: D,
        scale: MINOR,
        chords: &[1, 3, 4, 6, 1, 3, 7, 5],
        lead: part(saw_lead, VERSE),
        counter: REST,
        bass: part(saw_bass, "0..0..3.0..0.23."),
        arpeggio: part(pluck, "0230230230230234"),
        pad: saw_pad,
        beat: Beat {
            kick: "x.....x...x..... x.....x...x..x..",
            snare: "....x.......x... ....x..o....x..o",
            hat: "x.xxx.x.x.xxx.x.",
            toms: "",
        },
        fill: Some(fills::SNARE),
        cymbal: Cymbal::Crash,
    };
    let intro = Section {
        chords: &[1, 1, 6, 6, 1, 1, 4, 5],
        lead: part(bell, GLIMMER),
        bass: part(saw_bass, "0-.0-.....0-...."),
        pad: choir_pad,
        beat: Beat { snare: "", hat: "..x...x...x...xo", ..verse.beat },
        fill: Some(fills::TOMS),
        cymbal: Cymbal::Swell,
        ..verse
    };
    let chorus = Section {
        chords: &[4, 1, 6, 3, 4, 1, 7, 7],
        lead: part(square_lead, CHORUS),
        bass: part(saw_bass, "0.0...0.3.0..02."),
        arpeggio: part(harp, "4324324324324320"),
        fill: Some(fills::STOP),
        ..verse
    };
    let drift = Section {
        key: B_FLAT,
        scale: LYDIAN,
        chords: &[1, 2, 1, 2, 3, 6, 2, 5],
        lead: part(flute, DRIFT),
        bass: part(soft_bass, "3-----------2---"),
        arpeggio: part(harp, "3..5..6..7..6.5."),
        pad: choir_pad,
        beat: Beat { kick: "o..o............", snare: "........o.......", ..NO_DRUMS },
        fill: Some(fills::TOMS),
        ..verse
    };
    let solo = Section {
        scale: DORIAN,
        chords: &[1, 4, 1, 4, 3, 7, 4, 1],
        lead: part(organ, SOLO),
        bass: part(slap_bass, "0-.3..0..0.23.2. 0-.3..0.0..3.230"),
        arpeggio: part(pluck, "..2...3...2..4.."),
        pad: silence,
        beat: Beat { snare: "....x..o.o..x..o", hat: "xoxoxoxoxoxoxoxo", ..verse.beat },
        ..verse
    };
    let climb = Section {
        key: F,
        chords: &[6, 6, 7, 7],
        lead: REST,
        bass: part(growl_bass, "0-.0-.0-.0-.0-3-"),
        arpeggio: part(pluck, "0120123123423453 2342345345645676"),
        beat: Beat { kick: "x..x..x..x..x...", toms: "..1..1..2..2..33", ..NO_DRUMS },
        fill: Some(fills::ROLL),
        cymbal: Cymbal::Swell,
        ..verse
    };
    let theme = Section {
        key: F,
        chords: title::THEME_CHORDS,
        lead: part(brass, title::THEME),
        bass: part(saw_bass, "0.03.03.0.03.03."),
        arpeggio: part(harp, "3453453453453456"),
        beat: Beat { kick: "x...x...x...x...", ..verse.beat },
        fill: Some(fills::TOMS),
        ..verse
    };
    let last_verse = Section {
        key: F,
        lead: part(flute, VERSE),
        counter: part(strings, VERSE_COUNTER),
        bass: solo.bass,
        pad: choir_pad,
        ..verse
    };
    let last_chorus = Section {
        key: F,
        lead: part(brass, CHORUS),
        counter: part(strings, CHORUS_COUNTER),
        beat: Beat { kick: "x...x...x...x...", ..solo.beat },
        fill: Some(fills::TOMS),
        ..chorus
    };
    let way_home = Section {
        chords: &[6, 4, 7, 5],
        lead: part(flute, FAREWELL),
        beat: Beat { snare: "........x.......", ..verse.beat },
        fill: Some(fills::STOP),
        ..verse
    };
    Song {
        path: "ufo/nebula",
        beats_per_minute: 138.0,
        peak: 0.6,
        quality: SHOOTER_QUALITY,
        sections: vec![
            intro,
            verse,
            chorus,
            drift,
            solo,
            climb,
            theme,
            last_verse,
            last_chorus,
            way_home,
        ],
    }
}
