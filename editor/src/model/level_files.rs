//! Bringing the pictures and sounds that a level names into its folder. Nothing is ever overwritten.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use tama_engine::assets::{Files, LevelFiles};
use tama_engine::language::tr;
use tama_engine::level::{Allowed, Level, LevelFile, Report};
use tama_engine::system::files;

use super::media::{media_type, search};

/// The file at a path, if it can be the value of a picture or a sound property. It is where it was
/// found, which is from `level_folder` if it is inside that.
pub(crate) fn usable_file(
    path: &Path,
    allowed: Allowed,
    level_folder: Option<&Path>,
    loader: &LevelFiles,
) -> Result<LevelFile, Report> {
    let error =
        |message: &str, cure: &str| Report::error(&path.display().to_string(), message, cure);
    let missing = || error(tr("there is no such file"), tr("check the spelling and the folder"));
    let path = files::canonical(path).filter(|path| files::is_file(path)).ok_or_else(missing)?;
    let inside = level_folder.and_then(|it| path.strip_prefix(files::canonical(it)?).ok());
    let (relative, folder) = match inside {
        Some(relative) => (relative.to_str(), level_folder),
        None => (path.file_name().and_then(|name| name.to_str()), path.parent()),
    };
    let Some(file) = relative.and_then(|relative| LevelFile::new(relative).ok()) else {
        return Err(error(tr("its name would not work on every system"), tr("rename it")));
    };
    let file = file.in_folder(folder);
    loader.refresh();
    match loader.warning(allowed, &file) {
        Some(warning) => Err(error(&warning.message, &warning.cure)),
        None => Ok(file),
    }
}

/// The same file in a level's folder. One from another folder is copied in, unless a copy is
/// there or in a folder below.
pub(crate) fn import_file(file: LevelFile, folder: &Path) -> Result<LevelFile, Report> {
    let Some(source) = file.folder().filter(|source| *source != folder) else { return Ok(file) };
    let path = source.join(file.path());
    let failed = |cause| Report::unwritable(folder, &cause);
    let bytes = files::read(&path).map_err(failed)?;
    let is_copy = |own: &LevelFile| {
        let own = folder.join(own.path());
        own.file_name() == path.file_name() && files::read(&own).is_ok_and(|there| there == bytes)
    };
    let of_its_type = media_type(&path).map(|allowed| search(folder, allowed)).unwrap_or_default();
    match of_its_type.into_iter().find(is_copy) {
        Some(copy) => Ok(copy),
        None => LevelFiles::copy_into(folder, file.path(), &bytes, &[]).map_err(failed),
    }
}

struct Copied {
    original: LevelFile,
    copy: LevelFile,
}

/// What became of a level's files in another folder.
#[derive(Default)]
pub(super) struct Moved {
    copies: Vec<Copied>,
    left_behind: Vec<String>,
}

impl Moved {
    /// For files that are in these folders already, by their paths.
    pub(super) fn to_folders(level: &Level, folders: &BTreeMap<String, PathBuf>) -> Self {
        let mut moved = Self::default();
        for original in level.files().into_iter().map(|used| used.file) {
            if let Some(folder) = folders.get(original.path()) {
                let copy = original.clone().in_folder(Some(folder));
                moved.copies.push(Copied { original, copy });
            }
        }
        moved
    }

    /// The copies that could not keep their paths.
    fn renamed(&self) -> impl Iterator<Item = &Copied> {
        self.copies.iter().filter(|it| it.copy.path() != it.original.path())
    }

    pub(super) fn has_new_names(&self) -> bool {
        self.renamed().next().is_some()
    }

    /// Points a level at the copies.
    pub(super) fn apply_to(&self, level: &mut Arc<Level>) {
        for Copied { original, copy } in &self.copies {
            Arc::make_mut(level).replace_file(original, copy);
        }
    }

    /// What to tell the designer, unless all have arrived under their own names.
    pub(super) fn notice(&self) -> Option<String> {
        let with_others = |file: &str, count: usize| match count - 1 {
            0 => file.to_owned(),
            more => tr!("{file} (and {more} more)", file, more),
        };
        if let Some(first) = self.left_behind.first() {
            let files = with_others(first, self.left_behind.len());
            return Some(tr!(
                "{files} could not be written in the level's folder. Choose it again.",
                files
            ));
        }
        let Copied { original, copy } = self.renamed().next()?;
        Some(tr!(
            "The folder has another {original}, so this level's is now {copy}.",
            original = original.path(),
            copy = with_others(copy.path(), self.renamed().count())
        ))
    }
}

/// Copies to a folder those of a level's files that are elsewhere.
pub(super) fn copy_along(level: &Level, game_files: Files, folder: &Path) -> Moved {
    let loader = LevelFiles::new(game_files);
    let uses = level.files();
    let paths: Vec<_> = uses.iter().map(|used| used.file.path()).collect();
    let mut moved = Moved::default();
    for original in uses.iter().map(|used| &used.file).filter(|it| it.folder() != Some(folder)) {
        // A file that is missing has its warning already.
        let Ok(bytes) = loader.bytes(original) else { continue };
        match LevelFiles::copy_into(folder, original.path(), &bytes, &paths) {
            Ok(copy) => moved.copies.push(Copied { original: original.clone(), copy }),
            Err(_) => moved.left_behind.push(original.path().to_owned()),
        }
    }
    moved
}
