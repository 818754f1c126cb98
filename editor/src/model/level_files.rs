//! Bringing the pictures and sounds that a level names into its folder. Nothing is ever overwritten.

use std::collections::BTreeMap;
use std::io;
use std::path::Path;

use tama_engine::assets::{Files, LevelFiles};
use tama_engine::level::{Allowed, Level, LevelFile, Report, Value};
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
    files::read(&path)
        .and_then(|bytes| copy_into(folder, file.path(), &bytes, &[]))
        .map_err(|cause| Report::unwritable(folder, &cause))
}

/// Returns the path of the copy in the folder: `sky.png`, or if another file has that, `sky-2.png`
/// and so on, but for those that are `reserved`. A copy that is there already is used again.
fn copy_into(
    folder: &Path,
    wanted: &str,
    bytes: &[u8],
    reserved: &[&str],
) -> io::Result<LevelFile> {
    let extension = Path::new(wanted).extension().map(|it| format!(".{}", it.display()));
    let extension = extension.unwrap_or_default();
    let stem = wanted.strip_suffix(&extension).unwrap_or(wanted);
    let loader = LevelFiles::new(Files::NONE);
    let mut name = wanted.to_owned();
    let mut number = 1;
    loop {
        let copy = LevelFile::new(&name).map_err(io::Error::other)?.in_folder(Some(folder));
        if name == wanted || !reserved.contains(&name.as_str()) {
            if !files::is_taken(&folder.join(&name)) {
                disk::write(&folder.join(&name), bytes)?;
                return Ok(copy);
            }
            if loader.bytes(&copy).is_ok_and(|there| *there == *bytes) {
                return Ok(copy);
            }
        }
        number += 1;
        name = format!("{stem}-{number}{extension}");
    }
}

/// What became of a level's files in another folder.
#[derive(Default)]
pub(super) struct Moved {
    /// The copies that could not keep their paths, by those paths.
    pub new_names: BTreeMap<String, LevelFile>,
    left_behind: Vec<String>,
}

impl Moved {
    /// What to tell the designer, unless all have arrived under their own names.
    pub(super) fn notice(&self) -> Option<String> {
        let others = |count: usize| match count - 1 {
            0 => String::new(),
            more => format!(" (and {more} more)"),
        };
        if let Some(first) = self.left_behind.first() {
            let others = others(self.left_behind.len());
            return Some(format!(
                "{first}{others} could not be written in the new folder. Choose it again."
            ));
        }
        let (old, new) = self.new_names.first_key_value()?;
        let others = others(self.new_names.len());
        Some(format!(
            "The new folder has another {old}, so this level's is now {}{others}.",
            new.path()
        ))
    }
}

/// Copies a level's files to the folder that it is being saved in.
pub(super) fn copy_along(level: &Level, game_files: Files, folder: &Path) -> Moved {
    let loader = LevelFiles::new(game_files);
    let uses = level.files();
    let paths: Vec<_> = uses.iter().map(|used| used.file.path()).collect();
    let mut moved = Moved::default();
    for used in &uses {
        // A file that is missing has its warning already.
        let Ok(bytes) = loader.bytes(&used.file) else { continue };
        let path = used.file.path();
        match copy_into(folder, path, &bytes, &paths) {
            Ok(copy) if copy.path() == path => {}
            Ok(copy) => _ = moved.new_names.insert(path.to_owned(), copy),
            Err(_) => moved.left_behind.push(path.to_owned()),
        }
    }
    moved
}

/// Points the settings and the pieces that name these paths at other files.
pub(super) fn rename_files(level: &mut Level, new_names: &BTreeMap<String, LevelFile>) {
    let renamed = |value: Option<Value>| match value? {
        Value::File(file) => new_names.get(file.path()).cloned().map(Value::File),
        _ => None,
    };
    for setting in level.schema().settings() {
        if let Some(file) = renamed(level.value(setting.name)) {
            level.set(setting.name, file);
        }
    }
    for piece in level.pieces_mut() {
        for property in piece.kind().properties() {
            if let Some(file) = renamed(piece.value(property.name)) {
                piece.set(property.name, file);
            }
        }
    }
}
