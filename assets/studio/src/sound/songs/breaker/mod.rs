//! The block breaker's songs. All are on the white keys, so that the blocks chime in tune with them.

mod aurora;
mod boss;
mod city;
mod dusk;
mod title;

use crate::sound::score::Song;

const A: i32 = 57;
const C: i32 = 60;
const D: i32 = 62;

/// Keeps the five together under 4.2 MB.
const QUALITY: f32 = 0.03;

pub fn songs() -> [Song; 5] {
    [title::song(), dusk::song(), city::song(), aurora::song(), boss::song()]
}
