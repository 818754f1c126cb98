//! Files that must never be lost: where they go, and how they are written.

mod change;
mod file;
mod journal;
mod layout;
mod notice;
mod salvage;
mod stored;
#[cfg(test)]
mod tests;

use std::path::PathBuf;

pub use self::stored::Stored;
use crate::system::files;
pub use crate::system::files::write_atomically;

/// The folder for settings, scores and the player's own levels: `$TAMA_DATA_DIR`, or else `tama` in
/// the platform's usual place. It may not exist yet.
pub fn data_folder() -> PathBuf {
    if let Some(chosen) = std::env::var_os("TAMA_DATA_DIR")
        && !chosen.is_empty()
    {
        return PathBuf::from(chosen);
    }
    files::user_data_folder().unwrap_or_else(files::temporary_folder).join("tama")
}

/// FNV-1a, cut to what a TOML integer holds. It is the same in every release, so files can keep it.
pub fn fingerprint(bytes: &[u8]) -> u64 {
    const OFFSET_BASIS: u64 = 0xcbf2_9ce4_8422_2325;
    const PRIME: u64 = 0x0100_0000_01b3;
    let mut hash = OFFSET_BASIS;
    for &byte in bytes {
        hash = (hash ^ u64::from(byte)).wrapping_mul(PRIME);
    }
    hash >> 1
}
