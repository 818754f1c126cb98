//! Files that must never be lost: where they go, and how they are written.

#[cfg(any(test, target_family = "wasm"))]
pub(crate) mod backup;
mod change;
mod file;
mod journal;
mod layout;
mod notice;
mod salvage;
mod stored;
#[cfg(test)]
mod tests;

use std::path::{Path, PathBuf};

pub use self::stored::Stored;
pub use crate::system::files::write_atomically;
use crate::system::{files, page};

/// The folder for settings, scores and the player's own levels: `$TAMA_DATA_DIR`, or else `tama` in
/// the platform's usual place. It may not exist yet.
pub fn data_folder() -> PathBuf {
    if let Some(chosen) = std::env::var_os("TAMA_DATA_DIR")
        && !chosen.is_empty()
    {
        return PathBuf::from(chosen);
    }
    usual_data_folder()
}

fn usual_data_folder() -> PathBuf {
    files::user_data_folder().unwrap_or_else(files::temporary_folder).join("tama")
}

/// The folder for screenshots and clips: `Tama` among the user's pictures. If there is no folder of
/// pictures, or the data folder is not the usual one, it is `captures` in that. It may not exist yet.
/// In a browser they are downloads.
pub fn captures_folder(data_folder: &Path) -> PathBuf {
    if let Some(downloads) = page::downloads_folder() {
        return downloads;
    }
    if data_folder == usual_data_folder()
        && let Some(pictures) = files::user_pictures_folder()
    {
        return pictures.join("Tama");
    }
    data_folder.join("captures")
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
