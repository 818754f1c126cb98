//! Bringing the pictures and sounds that a level names into its folder. Nothing is ever overwritten.

use std::io;
use std::path::Path;

use tama_engine::assets::{Files, LevelFiles};
use tama_engine::level::{Allowed, Level, LevelFile, Report};
use tama_engine::system::files;

use super::disk;

/// The file at a path, as the value of a picture or a sound property of a level in `folder`. One
/// from outside that folder is copied in.
pub(crate) fn import_file(
    path: &Path,
    allowed: Allowed,
    folder: &Path,
) -> Result<LevelFile, Report> {
    let error =
        |message: &str, cure: &str| Report::error(&path.display().to_string(), message, cure);
    let missing = || error("there is no such file", "check the spelling and the folder");
    let path = files::canonical(path).filter(|path| files::is_file(path)).ok_or_else(missing)?;
    let own_folder = files::canonical(folder).filter(|folder| path.starts_with(folder));
    let source_folder = own_folder.as_deref().or(path.parent()).ok_or_else(missing)?;
    let relative = path.strip_prefix(source_folder).ok().and_then(Path::to_str);
    let Some(file) = relative.and_then(|relative| LevelFile::new(relative).ok()) else {
        return Err(error("its name would not work on every system", "rename it"));
    };

    let file = file.in_folder(Some(source_folder));
    if let Some(warning) = LevelFiles::new(Files::NONE).warning(allowed, &file) {
        return Err(error(&warning.message, &warning.cure));
    }
    if own_folder.is_some() {
        return Ok(file.in_folder(Some(folder)));
    }
    let name = copy_into(folder, &path).map_err(|cause| Report::unwritable(folder, &cause))?;
    let copy = LevelFile::new(&name).map_err(|fault| error(&fault.to_string(), "rename it"))?;
    Ok(copy.in_folder(Some(folder)))
}

/// Returns the name of the copy: `sky.png`, or if another file has that, `sky-2.png` and so on. A
/// copy that is there already is used again.
fn copy_into(folder: &Path, original: &Path) -> io::Result<String> {
    let bytes = files::read(original)?;
    let stem = original.file_stem().unwrap_or_default().to_string_lossy();
    let extension = original.extension().map(|it| format!(".{}", it.display())).unwrap_or_default();
    let mut name = format!("{stem}{extension}");
    let loader = LevelFiles::new(Files::NONE);
    for number in 2.. {
        if !files::is_taken(&folder.join(&name)) {
            disk::write(&folder.join(&name), &bytes)?;
            break;
        }
        let there = LevelFile::new(&name).map_err(io::Error::other)?.in_folder(Some(folder));
        if loader.bytes(&there).is_ok_and(|there| *there == *bytes) {
            break;
        }
        name = format!("{stem}-{number}{extension}");
    }
    Ok(name)
}

/// Copies a level's files to the folder that it has been saved in. Returns what to tell the
/// designer, if any could not be.
pub(super) fn copy_along(level: &Level, game_files: Files, folder: &Path) -> Option<String> {
    let loader = LevelFiles::new(game_files);
    let mut left_behind = Vec::new();
    for used in level.files() {
        // A file that is missing has its warning already.
        let Ok(bytes) = loader.bytes(&used.file) else { continue };
        let destination = folder.join(used.file.path());
        let has_arrived = if files::is_taken(&destination) {
            files::read(&destination).is_ok_and(|there| *there == *bytes)
        } else {
            disk::write(&destination, &bytes).is_ok()
        };
        if !has_arrived {
            left_behind.push(used.file.path().to_owned());
        }
    }
    let first = left_behind.first()?;
    let others = match left_behind.len() - 1 {
        0 => String::new(),
        count => format!(" (and {count} more)"),
    };
    Some(format!(
        "{first}{others} was not copied along: the new folder has another file of that name, or \
         cannot be written. Choose it again."
    ))
}
