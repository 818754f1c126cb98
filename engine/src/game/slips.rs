//! Mistakes in a game's description that would otherwise pass silently.

use super::cartridge::Contents;

pub(super) const fn find(contents: &Contents) -> Option<Slip> {
    let _ = contents;
    None
}

pub(super) struct Slip;

impl Slip {
    pub(super) const fn as_str(&self) -> &str {
        ""
    }
}
