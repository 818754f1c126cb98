//! Telling pictures and sounds by their names, and finding those that a level can choose from.

use std::collections::VecDeque;
use std::path::{Path, PathBuf};

use tama_engine::level::{Allowed, Level, LevelFile};
use tama_engine::system::files;

const PICTURE_EXTENSIONS: &[&str] = &["png", "jpg", "jpeg"];
const SOUND_EXTENSIONS: &[&str] = &["ogg", "mp3", "flac", "wav"];

/// A level may lie in a home folder, so the search for its files ends after so many entries.
const MAX_SEARCHED: usize = 5000;
const MAX_FOUND: usize = 200;

/// Those of the files that a picture or a sound property takes, in lower case.
pub(crate) fn extensions_for(allowed: Allowed) -> &'static [&'static str] {
    if allowed == Allowed::Picture { PICTURE_EXTENSIONS } else { SOUND_EXTENSIONS }
}

/// The type of property that a file is for, going by its name.
pub(crate) fn media_type(path: &Path) -> Option<Allowed> {
    let extension = path.extension()?.to_str()?.to_lowercase();
    let is_its_type = |allowed: &Allowed| extensions_for(*allowed).contains(&extension.as_str());
    [Allowed::Picture, Allowed::Sound].into_iter().find(is_its_type)
}

/// The files of a type in a level's folder, by path. With no folder, they are those that it uses.
pub(crate) fn files_to_choose_from(
    allowed: Allowed,
    level: &Level,
    folder: Option<&Path>,
) -> Vec<LevelFile> {
    let mut found = match folder {
        Some(folder) => search(folder, allowed),
        None => {
            let uses = level.files().into_iter().filter(|used| used.property.allowed == allowed);
            uses.map(|used| used.file).collect()
        }
    };
    found.sort_by_key(|file| file.path().to_lowercase());
    found
}

/// Folder by folder, the nearest first. What is hidden, or is reached by a link, is left out.
pub(super) fn search(folder: &Path, allowed: Allowed) -> Vec<LevelFile> {
    let Some(root) = files::canonical(folder) else { return Vec::new() };
    let mut found = Vec::new();
    let mut waiting: VecDeque<PathBuf> = files::list(&root).unwrap_or_default().into();
    for _ in 0..MAX_SEARCHED {
        let Some(path) = waiting.pop_front() else { break };
        let is_hidden = path.file_name().is_some_and(|it| it.as_encoded_bytes().starts_with(b"."));
        if is_hidden || files::canonical(&path).as_ref() != Some(&path) {
            continue;
        }
        if files::is_folder(&path) {
            waiting.extend(files::list(&path).unwrap_or_default());
        } else if media_type(&path) == Some(allowed)
            && let Some(relative) = path.strip_prefix(&root).ok().and_then(Path::to_str)
            && let Ok(file) = LevelFile::new(relative)
        {
            found.push(file.in_folder(Some(folder)));
        }
    }
    found.truncate(MAX_FOUND);
    found
}
