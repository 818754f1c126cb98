//! The shooter's title music, in D major. Its theme returns in every other song of the shooter.

use super::{SHOOTER_QUALITY, fills};
use crate::sound::instruments::*;
use crate::sound::score::*;

/// The theme fits both major and minor keys.
pub const THEME_CHORDS: &[i32] = &[1, 6, 4, 5, 1, 6, 4, 1];
pub const THEME: &str = "
    5 - - 8 9 - 12 - | 10 - - - - - 9 10 | 11 - - 10 8 - 6 - | 9 - - - - - . . |
    5 - - 8 9 - 12 - | 13 - - - - - 12 10 | 11 - - 10 8 - 9 - | 8 - - - - - . .";

/// Moves while the theme holds.
pub const THEME_COUNTER: &str = "
    3 - - - 5 - - - | 6 - 5 3 1 - - - | 4 - - - 6 - 4 - | 5 - 4 5 7 - 5 - |
    3 - - - 5 - - - | 8 - 6 5 3 - - - | 6 - - - 4 - - - | 3 - 4 5 3 - 1 -";

const CALL: &str =
    "12 - - 15 16 - 19 - | 15 - - - . . . . | 12 - - 15 16 - 19 - | 18 - 15 - 13 - . .";

const MIDDLE: &str = "
    . 6 8 11 13 - 11 - | 12 - - 9 7 - 9 - | . 5 7 10 12 - 10 - | 10 - - 8 6 - 8 - |
    . 4 6 9 11 - 13 - | 12 - - 10 14 - 12 - | 13 - 11 - 13 - 15 - | 14 - - - 12 - . .";

pub fn song() -> Song {
    let theme = Section {
        key: 62,
        scale: MAJOR,
        chords: THEME_CHORDS,
        lead: part(flute, THEME),
        counter: REST,
        bass: part(saw_bass, "0-....0.0-....2. 0-....0.0-..3.2."),
        arpeggio: part(harp, "0.2.3.4.3.2.3.2."),
        pad: choir_pad,
        beat: Beat {
            kick: "x.....x.x.......",
            snare: "....o.......x...",
            hat: "..x...x...x...xo",
            toms: "",
        },
        fill: Some(fills::TOMS),
        cymbal: Cymbal::Silent,
    };
    let intro = Section {
        chords: &[1, 4, 1, 4],
        lead: part(bell, CALL),
        bass: part(soft_bass, "0-----0-0-----2-"),
        beat: Beat { kick: "o.......o.......", hat: "..o...o...o...o.", ..NO_DRUMS },
        fill: None,
        cymbal: Cymbal::Swell,
        ..theme
    };
    let middle = Section {
        chords: &[4, 5, 3, 6, 2, 3, 4, 5],
        lead: part(square_lead, MIDDLE),
        bass: part(slap_bass, "0-.0..3.0-.0..2."),
        arpeggio: part(pluck, "..23..23..23.432"),
        pad: saw_pad,
        beat: Beat { snare: "....x.......x..o", hat: "x.xox.x.x.xox.x.", ..theme.beat },
        fill: Some(fills::SNARE),
        cymbal: Cymbal::Swell,
        ..theme
    };
    let finale = Section {
        lead: part(brass, THEME),
        counter: part(strings, THEME_COUNTER),
        bass: part(saw_bass, "0.0.3.0.0.0.3.2."),
        arpeggio: part(harp, "3454345434543456"),
        pad: saw_pad,
        beat: Beat { kick: "x...x...x...x...", ..middle.beat },
        fill: Some(fills::STOP),
        cymbal: Cymbal::Crash,
        ..theme
    };
    Song {
        path: "ufo/title",
        beats_per_minute: 112.0,
        peak: 0.6,
        quality: SHOOTER_QUALITY,
        sections: vec![intro, theme, middle, finale],
    }
}
