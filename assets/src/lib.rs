//! The art, sound and levels of Tama's games, embedded. `studio/` makes the art and the sound.

use include_dir::{Dir, include_dir};

/// The block breaker's files.
pub static BREAKER: Dir = include_dir!("$CARGO_MANIFEST_DIR/breaker");

/// The UFO shooter's files.
pub static UFO: Dir = include_dir!("$CARGO_MANIFEST_DIR/ufo");

/// Tama's own icon, as a PNG.
pub const ICON: &[u8] = include_bytes!("../icon.png");

/// Where this crate's source is, in a debug build. The games then read their files from there, and
/// reload those that change.
pub const LIVE_FOLDER: Option<&str> =
    if cfg!(debug_assertions) { Some(env!("CARGO_MANIFEST_DIR")) } else { None };
