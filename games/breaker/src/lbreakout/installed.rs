//! Finds the level sets that are installed on this machine.

use std::env;
use std::path::PathBuf;

use tama_engine::system::files;

const HOME_FOLDERS: [&str; 2] = [".lbreakouthd/levels", ".lgames/lbreakout2-levels"];

/// Each of these may be in any of the system's data folders.
const GAME_FOLDERS: [&str; 4] =
    ["games/lbreakouthd", "lbreakouthd", "games/lbreakout2", "lbreakout2"];
const DEFAULT_DATA_FOLDERS: [&str; 3] = ["/usr/local/share", "/usr/share", "/opt/homebrew/share"];

/// Files whose names start like this are arenas for network games.
const ARENA_PREFIX: &[u8] = b"N_";

/// The sets in the usual places. Of several with one name, the first counts.
pub(super) fn sets() -> Vec<PathBuf> {
    let mut sets: Vec<PathBuf> = Vec::new();
    for folder in level_folders() {
        for path in files::list(&folder).unwrap_or_default() {
            let name = path.file_name().unwrap_or_default();
            let is_arena = name.as_encoded_bytes().starts_with(ARENA_PREFIX);
            let is_known = sets.iter().any(|known| known.file_name() == path.file_name());
            if files::is_file(&path) && !is_arena && !is_known {
                sets.push(path);
            }
        }
    }
    sets
}

/// The player's own come first.
fn level_folders() -> Vec<PathBuf> {
    let mut folders = Vec::new();
    if let Some(home) = files::home_folder() {
        for folder in HOME_FOLDERS {
            folders.push(home.join(folder));
        }
    }
    let data_folders = data_folders();
    for game in GAME_FOLDERS {
        for data in &data_folders {
            folders.push(data.join(game).join("levels"));
        }
    }
    folders
}

fn data_folders() -> Vec<PathBuf> {
    match env::var_os("XDG_DATA_DIRS") {
        Some(folders) if !folders.is_empty() => env::split_paths(&folders).collect(),
        _ => DEFAULT_DATA_FOLDERS.iter().map(PathBuf::from).collect(),
    }
}
