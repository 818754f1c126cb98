//! The last chapter: a dark gallop in C minor, with a toccata, a march in F and an end in D.

use super::{SHOOTER_QUALITY, fills, title};
use crate::sound::instruments::*;
use crate::sound::score::*;

const C: i32 = 60;
const D: i32 = 62;
const F: i32 = 65;

const TOLL: &str = "8 - - - - - - - | 8 - - - 5 - - - | 6 - - - - - - - | 5 - - - 7 - - -";

const VERSE: &str = "
    8 . 8 . 10 9 8 7 | 8 - 5 - . . 5 7 | 8 . 8 . 10 - 13 - | 12 - - - 7 - . . |
    8 . 8 . 10 9 8 7 | 8 - 12 - . . 12 10 | 11 - 13 - 11 - 8 - | 9 - 7 - 5 - . .";
const VERSE_COUNTER: &str = "
    15 - - - . . . . | . . . . 17 16 15 12 | 13 - - - 15 - - - | . . 16 14 16 - 19 - |
    17 - - - . . . . | . . . . 17 16 15 12 | 15 - - - 18 - - - | 16 - - - 14 - 12 -";

const CHORUS: &str = "
    13 - - 11 - - 8 11 | 12 - - 10 - - 8 10 | 9 - - 12 - - 14 12 | 15 - - - 12 - . . |
    15 - - 13 - - 10 13 | 15 - - 13 - - 11 13 | 14 - 12 - 14 - 16 - | 14 - - - - - . .";
const CHORUS_COUNTER: &str = "
    4 - 6 - 8 - 6 - | 3 - 5 - 8 - 5 - | 7 - 5 - 7 - 9 - | 10 - 9 8 10 - 8 - |
    6 - 8 - 10 - 8 - | 6 - 8 - 11 - 8 - | 9 - - - 12 - - - | 9 - 10 9 7 - 5 -";

const TOCCATA: &str = "
    15 12 14 12 15 12 10 12 8 12 10 12 15 12 17 12 | 18 13 17 13 15 13 11 13 8 13 11 13 15 13 18 13 |
    16 12 15 12 14 12 9 12 7 12 9 12 14 12 16 12 | 17 - 16 15 12 - 10 - |
    17 13 15 13 17 13 10 13 8 13 10 13 15 13 17 13 | 18 13 15 13 18 13 11 13 8 13 11 13 15 13 18 13 |
    19 18 17 16 14 15 16 14 12 13 14 12 9 10 11 9 | 7 - 9 - 12 - - -";

const MARCH: &str = "
    1 - - 1 3 - 5 - | 6 - - 5 3 - - - | 4 - - 4 6 - 8 - | 7 - - 6 5 - - - |
    8 - - 8 10 - 8 - | 10 - - 8 6 - - - | 11 - 8 - 6 - 8 - | 9 - - - 7 - 5 -";

const CLIMB: &str = "6 - - - 8 - - - | 10 - - - 13 - - - | 12 - - - 9 - 12 - | 14 - - - 16 - - -";

const FAREWELL: &str =
    "16 - - 14 - - 12 - | 15 - - 13 - - 10 - | 13 - - 11 - - 8 - | 9 - 7 - 5 - . .";

pub fn song() -> Song {
    let verse = Section {
        key: C,
        scale: HARMONIC_MINOR,
        chords: &[1, 1, 6, 5, 1, 1, 4, 5],
        lead: part(saw_lead, VERSE),
        counter: REST,
        bass: part(saw_bass, "0.000.000.000.3."),
        arpeggio: part(pluck, "3.2.0.2.3.2.4.2."),
        pad: saw_pad,
        beat: Beat {
            kick: "x...x...x...x.x.",
            snare: "....x.......x...",
            hat: "xxx.xxx.xxx.xxx.",
            toms: "",
        },
        fill: Some(fills::SNARE),
        cymbal: Cymbal::Crash,
    };
    let intro = Section {
        chords: &[1, 1, 6, 5],
        lead: part(bell, TOLL),
        arpeggio: REST,
        beat: Beat { kick: "x.......x.......", toms: "....0.00....0.10", ..NO_DRUMS },
        cymbal: Cymbal::Swell,
        ..verse
    };
    let chorus = Section {
        chords: &[4, 1, 5, 1, 6, 4, 5, 5],
        lead: part(saw_lead, CHORUS),
        bass: part(saw_bass, "0.0.3.0.0.3.0.2."),
        arpeggio: part(pluck, "0232023202320234"),
        beat: Beat { kick: "x.....x.x.....x.", hat: "x.x.x.x.x.x.x.xx", ..verse.beat },
        fill: Some(fills::TOMS),
        ..verse
    };
    let toccata = Section {
        chords: &[1, 4, 5, 1, 6, 4, 5, 5],
        lead: part(organ, TOCCATA),
        bass: part(growl_bass, "0--.0--.0--.0-2-"),
        arpeggio: REST,
        beat: Beat { kick: "x...x...x...x...", hat: "..x...x...x...x.", ..verse.beat },
        fill: Some(fills::STOP),
        ..verse
    };
    let dirge = Section {
        chords: title::THEME_CHORDS,
        lead: part(bell, title::THEME),
        counter: part(strings, title::THEME_COUNTER),
        bass: part(soft_bass, "3-----------2---"),
        arpeggio: REST,
        pad: choir_pad,
        beat: Beat { kick: "x..o............", ..NO_DRUMS },
        fill: Some(fills::TOMS),
        ..verse
    };
    let march = Section {
        key: F,
        chords: &[1, 6, 4, 5, 1, 6, 4, 5],
        lead: part(brass, MARCH),
        bass: part(growl_bass, "0-..0.0.0-..2-.."),
        arpeggio: part(harp, "....3.4.....5.4."),
        beat: Beat {
            kick: "x.......x.......",
            snare: "x..ox.o.x.oox.o. x..ox.o.xoooxoxo",
            hat: "",
            toms: "....0.......0...",
        },
        fill: Some(fills::TOMS),
        ..verse
    };
    let climb = Section {
        key: D,
        chords: &[6, 6, 5, 5],
        lead: part(strings, CLIMB),
        arpeggio: part(stab, "0-.0-.0-.0-.0-0-"),
        beat: Beat { snare: "o.o.o.o.o.o.o.o.", ..toccata.beat },
        fill: Some(fills::ROLL),
        cymbal: Cymbal::Swell,
        ..verse
    };
    let last_verse = Section {
        key: D,
        lead: part(organ, VERSE),
        counter: part(bell, VERSE_COUNTER),
        bass: part(growl_bass, "0.000.000.003.2."),
        arpeggio: part(stab, "0-....0-....0-.."),
        ..verse
    };
    let last_chorus = Section {
        key: D,
        lead: part(square_lead, CHORUS),
        counter: part(strings, CHORUS_COUNTER),
        bass: verse.bass,
        beat: Beat { snare: "....x..o....x.o.", ..verse.beat },
        fill: Some(fills::ROLL),
        ..chorus
    };
    let theme = Section {
        key: D,
        chords: title::THEME_CHORDS,
        lead: part(brass, title::THEME),
        arpeggio: part(harp, "3456543234565432"),
        beat: Beat { kick: "x.x...x.x.x...x.", ..verse.beat },
        fill: Some(fills::TOMS),
        ..verse
    };
    let way_home = Section {
        chords: &[5, 6, 4, 5],
        lead: part(organ, FAREWELL),
        bass: part(growl_bass, "0-----0-----0---"),
        beat: Beat { kick: "x.....x.....x...", snare: "......x.....x...", ..chorus.beat },
        fill: Some(fills::STOP),
        ..verse
    };
    Song {
        path: "ufo/eclipse",
        beats_per_minute: 148.0,
        peak: 0.6,
        quality: SHOOTER_QUALITY,
        sections: vec![
            intro,
            verse,
            chorus,
            toccata,
            dirge,
            march,
            climb,
            last_verse,
            last_chorus,
            theme,
            way_home,
        ],
    }
}
