//! The title: a tune in C major that bounces like a dropped ball, ever faster, and then leaps.

use super::{C, QUALITY};
use crate::sound::instruments::*;
use crate::sound::score::*;
use crate::sound::songs::fills;

pub const THEME: &str = "
    12 - - - 8 - . . 12 - - 8 - . 12 8 | 13 - 12 10 - 8 - . |
    11 - - - 8 - . . 11 - - 8 - . 11 8 | 12 - 11 9 - 5 - . |
    12 - - - 8 - . . 12 - - 8 - . 12 8 | 13 - 15 17 - 15 - 13 |
    16 - 14 12 14 - 12 9 | 8 - - - . . . .";
const THEME_COUNTER: &str = "
    3 - - - 5 - - - | 6 - - - 1 - - - | 4 - - - 6 - - - | 7 - - - 2 - - - |
    3 - - - 5 - - - | 8 - - - 10 - - - | 9 - - - 7 - 4 - | 3 - - - . 3 5 6";

const BRIDGE: &str = "
    . 6 8 11 - 10 11 - | 12 - - 9 - - 7 - | . 7 10 12 - 10 12 - | 13 - - 10 - - 8 - |
    . 9 11 13 - 11 13 - | 14 - - 12 - - 10 - | 15 - 13 - 11 - 13 15 | 16 - - - . 12 13 14";

const BOUNCES: &str = "
    15 - - - - - 15 - - - 15 - - 15 - 15 | 13 - - - . . . . |
    15 - - - - - 15 - - - 15 - - 15 - 15 | 16 - 14 - 12 - . .";

pub fn song() -> Song {
    let theme = Section {
        key: C,
        scale: MAJOR,
        chords: &[1, 4, 2, 5, 1, 6, 5, 1],
        lead: part(square_lead, THEME),
        counter: REST,
        bass: part(saw_bass, "0-..3..0..0.3.2."),
        arpeggio: part(marimba, "..1...2...1..2.."),
        pad: saw_pad,
        beat: Beat {
            kick: "x......xx.x.....",
            snare: "....x.......x...",
            hat: "x.xox.x.x.xox.x.",
            toms: "",
        },
        fill: Some(fills::TOMS),
        cymbal: Cymbal::Crash,
    };
    let intro = Section {
        chords: &[1, 4, 2, 5],
        lead: part(marimba, BOUNCES),
        arpeggio: REST,
        beat: Beat { kick: "x.......x.......", snare: "", ..theme.beat },
        fill: Some(fills::SNARE),
        cymbal: Cymbal::Swell,
        ..theme
    };
    let bridge = Section {
        chords: &[4, 5, 3, 6, 2, 3, 4, 5],
        lead: part(electric_piano, BRIDGE),
        bass: part(slap_bass, "0--...0.2--...3."),
        arpeggio: part(harp, "0.2.3.4.3.2.3.2."),
        pad: choir_pad,
        beat: Beat { kick: "x.....x.........", snare: "........x.......", ..theme.beat },
        fill: Some(fills::ROLL),
        cymbal: Cymbal::Swell,
        ..theme
    };
    let last_theme = Section {
        lead: part(brass, THEME),
        counter: part(strings, THEME_COUNTER),
        arpeggio: part(pluck, "3.43.54.3.43.543"),
        beat: Beat { kick: "x...x...x...x...", hat: "xoxoxoxoxoxoxoxo", ..theme.beat },
        fill: Some(fills::STOP),
        ..theme
    };
    Song {
        path: "breaker/title",
        beats_per_minute: 126.0,
        peak: 0.6,
        quality: QUALITY,
        sections: vec![intro, theme, bridge, last_theme],
    }
}
