//! A boss fight: an organ's toccata in A minor, and at last the title's tune in that key.

use super::{A, QUALITY, title};
use crate::sound::instruments::*;
use crate::sound::score::*;
use crate::sound::songs::fills;

const TOCCATA: &str = "
    15 12 14 12 15 12 17 12 15 12 14 12 15 - 12 - | 15 - - 12 - - 10 12 |
    15 13 14 13 15 13 17 13 15 13 14 13 15 - 13 - | 16 - - 14 - - 12 - |
    15 12 14 12 15 12 17 12 19 12 17 12 15 - 12 - | 18 - - 15 - - 13 15 |
    17 13 15 13 17 13 20 13 17 13 15 13 17 - 15 - | 16 - 14 - 12 - 9 -";

const MARCH: &str = "
    11 - - - - - 8 11 | 13 - - - 11 - 13 - | 12 - - - - - 8 10 | 12 - - - 15 - 14 - |
    13 - - - - - 10 13 | 14 - - - 11 - 14 - | 16 - - 14 - - 12 - | 16 - - - - - . .";

const STALKING: &str = "
    8 - . 8 . . 9 10 | 8 - . 8 . . 6 5 | 8 - . 8 . . 10 11 | 12 - - - 9 - - - |
    15 - . 15 . . 16 17 | 15 - . 15 . . 13 12 | 13 - 15 - 18 - 15 - | 16 - 16 - 19 - 19 -";

pub fn song() -> Song {
    let toccata = Section {
        key: A,
        scale: MINOR,
        chords: &[1, 1, 6, 5, 1, 4, 6, 5],
        lead: part(organ, TOCCATA),
        counter: REST,
        bass: part(growl_bass, "0.330.330.330.32"),
        arpeggio: part(stab, "3-....3-....3-.."),
        pad: saw_pad,
        beat: Beat {
            kick: "x...x...x...x...",
            snare: "....x.......x...",
            hat: "o.xoo.xoo.xoo.xo",
            toms: "................ ..........1..0..",
        },
        fill: Some(fills::SNARE),
        cymbal: Cymbal::Crash,
    };
    let intro = Section {
        chords: &[1, 1, 6, 5],
        lead: REST,
        beat: Beat { snare: "", toms: "..0..0.1..0..2.1", ..toccata.beat },
        fill: Some(fills::ROLL),
        ..toccata
    };
    let march = Section {
        chords: &[4, 4, 1, 1, 6, 7, 5, 5],
        lead: part(brass, MARCH),
        bass: part(saw_bass, "0303030303030323"),
        arpeggio: part(pluck, "6345634563456543"),
        beat: Beat { kick: "x.x...x.x.x...x.", hat: "x.x.x.x.x.x.x.x.", toms: "", ..toccata.beat },
        fill: Some(fills::STOP),
        ..toccata
    };
    let stalking = Section {
        chords: &[1, 6, 1, 5, 1, 6, 4, 5],
        lead: part(saw_lead, STALKING),
        bass: part(growl_bass, "3--...3-..0.0.2."),
        arpeggio: part(marimba, "..3...3.3..4..3."),
        pad: choir_pad,
        beat: Beat {
            kick: "x.....x...o.x...",
            snare: "........x.......",
            hat: "",
            toms: "..00.1....2..110",
        },
        fill: Some(fills::ROLL),
        cymbal: Cymbal::Swell,
        ..toccata
    };
    let theme = Section {
        chords: &[1, 6, 4, 5, 1, 6, 5, 1],
        lead: part(brass, title::THEME),
        counter: part(glass, title::THEME),
        arpeggio: part(pluck, "6564656465646543"),
        beat: Beat { kick: "x..xx...x..xx...", hat: "xoxoxoxoxoxoxoxo", ..toccata.beat },
        fill: Some(fills::TOMS),
        ..toccata
    };
    Song {
        path: "breaker/boss",
        beats_per_minute: 152.0,
        peak: 0.57,
        quality: QUALITY,
        sections: vec![intro, toccata, march, stalking, theme],
    }
}
