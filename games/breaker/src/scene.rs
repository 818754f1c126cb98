//! Which of its chapter's scenes a level is played in front of.

use tama_engine::game::*;
use tama_engine::storage::fingerprint;

pub(crate) const SCENES_PER_CHAPTER: usize = 10;

pub(crate) const SCENE: Property<u32> = Property::count(
    "scene",
    0,
    0..=SCENES_PER_CHAPTER as u32,
    "Which of the backdrop's ten scenes it has. With 0, the level's name picks one.",
)
.labelled("Scene number")
.new_in_format_2();

/// The place of a level's scene among those of its chapter, from 0.
pub(crate) fn index_of(level: &Level) -> usize {
    match level.get(SCENE).checked_sub(1) {
        Some(chosen) => chosen as usize,
        // The last is for a boss.
        None => (fingerprint(level.name().as_bytes()) % (SCENES_PER_CHAPTER as u64 - 1)) as usize,
    }
}
