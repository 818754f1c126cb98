//! The music, in the notation of [`score`](super::score).

mod boss;
mod breaker;
mod eclipse;
mod fills;
mod nebula;
mod orbit;
mod title;

use super::score::Song;

/// Keeps two minutes under 1.3 MB.
const SHOOTER_QUALITY: f32 = 0.1;

pub fn all() -> Vec<Song> {
    let mut songs = Vec::from(breaker::songs());
    songs.extend([title::song(), orbit::song(), nebula::song(), eclipse::song(), boss::song()]);
    songs
}
