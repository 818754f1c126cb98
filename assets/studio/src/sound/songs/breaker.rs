//! The block breaker's songs: eight bars without the melody, then its two parts of eight.

use crate::sound::instruments::*;
use crate::sound::score::*;

/// The snare drum rests until this bar.
const FIRST_SNARE_BAR: usize = 4;

/// What the snare drum plays in the last bar of each part.
const SNARE_FILL: &str = "....x...x.x.xxxx";

struct Tune {
    path: &'static str,
    beats_per_minute: f32,
    key: i32,
    scale: Scale,
    /// For each part. The opening has the first part's.
    chords: [[i32; 8]; 2],
    melody: [&'static str; 2],
    lead: Instrument,
    bass: &'static str,
    arpeggio: &'static str,
    kick: &'static str,
    snare: &'static str,
    hat: &'static str,
}

/// All are on the white keys, so that the blocks chime in tune with them.
static TUNES: [Tune; 3] = [
    Tune {
        path: "breaker/dusk",
        beats_per_minute: 112.0,
        key: 60,
        scale: MAJOR,
        chords: [[1, 3, 6, 4, 1, 3, 4, 5], [6, 4, 1, 5, 6, 4, 2, 5]],
        melody: [
            "5 - 8 9 10 - 9 8 | 7 - - 5 7 - . . | 6 - 8 9 10 - 12 10 | 11 - 10 8 6 - . . |
             5 - 8 9 10 - 9 8 | 12 - - 10 7 - . . | 8 - 6 8 11 - 10 8 | 9 - - - - - . .",
            "13 - - 12 10 - 8 10 | 11 - - 10 8 - . . | 12 - - 10 8 - 10 12 | 9 - - 7 5 - . . |
             13 - - 12 10 - 8 10 | 11 - 13 - 15 - 13 11 | 13 - 11 - 9 - 8 - | 7 - 9 - 12 - . .",
        ],
        lead: flute,
        bass: "0..0..0.2..0..2.",
        arpeggio: "0.2.3.2.4.2.3.2.",
        kick: "x.....x.x.......",
        snare: "....x.......x...",
        hat: "..x...x...x...xx",
    },
    Tune {
        path: "breaker/city",
        beats_per_minute: 122.0,
        key: 62,
        scale: DORIAN,
        chords: [[1, 1, 4, 4, 1, 1, 3, 7], [3, 4, 5, 1, 3, 4, 7, 5]],
        melody: [
            "8 . 8 7 . 5 7 8 | - - . 10 9 8 7 5 | 6 . 6 4 . 6 8 9 | 8 - - - . . . . |
             8 . 8 7 . 5 7 8 | - - . 10 11 12 11 10 | 12 - 10 - 7 - 10 - | 9 - - 7 - - . .",
            "10 - - 12 - - 14 - | 13 - - 11 - - 8 - | 9 - - 12 - - 14 12 | 12 - 10 - 8 - . . |
             10 - - 12 - - 14 - | 15 - - 13 - - 11 13 | 14 - 11 - 9 - 11 - | 12 - - - - - . .",
        ],
        lead: square_lead,
        bass: "0..3..0...0.3.2.",
        arpeggio: ".2.3..2..4.3..2.",
        kick: "x...x...x...x...",
        snare: "....x.......x...",
        hat: "x.x.x.xxx.x.x.xx",
    },
    Tune {
        path: "breaker/aurora",
        beats_per_minute: 128.0,
        key: 57,
        scale: MINOR,
        chords: [[1, 6, 3, 7, 1, 6, 4, 5], [6, 7, 1, 3, 6, 7, 4, 5]],
        melody: [
            "12 - - - 10 - 8 - | 13 - - 12 10 - - - | 12 - - - 14 - 12 10 | 11 - - 9 7 - . . |
             12 - - - 10 - 8 - | 13 - - 15 13 - 12 10 | 11 - - - 13 - 11 8 | 9 - - - - - . .",
            "15 - 13 - 10 - 13 15 | 16 - 14 - 11 - 14 16 | 17 - - 16 15 - 12 - | 14 - - - 12 - . . |
             15 - 13 - 10 - 13 15 | 16 - 14 - 18 - 17 16 | 15 - - 13 11 - 13 - | 12 - - - - - . .",
        ],
        lead: flute,
        bass: "..3...3...3..33.",
        arpeggio: "3456345634565432",
        kick: "x...x...x...x...",
        snare: "....x.......x..x",
        hat: "..x...x...x...x.",
    },
];

pub fn songs() -> Vec<Song> {
    TUNES.iter().map(arrange).collect()
}

fn arrange(tune: &'static Tune) -> Song {
    let beat = Beat { kick: tune.kick, snare: tune.snare, hat: tune.hat, toms: "" };
    let first = Section {
        key: tune.key,
        scale: tune.scale,
        chords: &tune.chords[0],
        lead: part(tune.lead, tune.melody[0]),
        counter: REST,
        bass: part(saw_bass, tune.bass),
        arpeggio: part(pluck, tune.arpeggio),
        pad: saw_pad,
        beat,
        fill: Some(Beat { snare: SNARE_FILL, ..beat }),
        cymbal: Cymbal::Silent,
    };
    let second =
        Section { chords: &tune.chords[1], lead: part(tune.lead, tune.melody[1]), ..first };
    let (early_chords, late_chords) = first.chords.split_at(FIRST_SNARE_BAR);
    let with_snare = Section { chords: late_chords, lead: REST, ..first };
    let opening = Section {
        chords: early_chords,
        beat: Beat { snare: "", ..beat },
        fill: None,
        ..with_snare
    };
    Song {
        path: tune.path,
        beats_per_minute: tune.beats_per_minute,
        peak: 0.6,
        quality: 0.2,
        sections: vec![opening, with_snare, first, second],
    }
}
