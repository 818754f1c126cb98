//! Copying an archive among the player's own levels, where the picker lists it.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use super::roster::LONGEST_NAME;
use crate::Cartridge;
use crate::gfx::one_line;
use crate::language::tr;
use crate::level::Report;
use crate::play::Pack;
use crate::system::files;

/// Added to the name of an archive that another version has replaced.
const OLD_EXTENSION: &str = "old";

/// A pack among the player's own levels.
pub(crate) struct Installed {
    pub path: PathBuf,
    title: String,
    change: Change,
}

enum Change {
    None,
    Added,
    Replaced,
}

impl Installed {
    /// Tells the player how it came there.
    pub(crate) fn sentence(&self) -> String {
        let title = one_line(&self.title, LONGEST_NAME);
        match self.change {
            Change::None => tr!("\"{title}\" is already among your levels.", title),
            Change::Added => tr!("\"{title}\" is now among your levels.", title),
            Change::Replaced => {
                tr!("\"{title}\" has replaced its other version, and keeps your progress.", title)
            }
        }
    }
}

/// Copies an archive into the folder `own_levels`, in place of another version of the same pack.
/// Nothing else there is touched.
pub(crate) fn install(
    game: Cartridge,
    archive: &Path,
    own_levels: &Path,
) -> Result<Installed, Report> {
    let pack = Pack::open(game, archive)?;
    let error = |message: &str, cure| Report::error(&archive.display().to_string(), message, cure);
    if !files::is_archive(archive) {
        return Err(error(
            tr("this is not a .tama or a .zip file"),
            tr("make one with the command `pack`"),
        ));
    }
    let bytes = files::read(archive).map_err(|cause| {
        error(&tr!("cannot read it: {cause}", cause), tr("check its permissions"))
    })?;
    let installed = |path, change| Installed { path, title: pack.title().to_owned(), change };

    let mut others = files::list(own_levels).unwrap_or_default();
    others.retain(|path| files::is_archive(path));
    if let Some(same) = others.iter().find(|path| files::read(path).is_ok_and(|it| it == bytes)) {
        return Ok(installed(same.clone(), Change::None));
    }
    let is_other_version = |path: &PathBuf| {
        Pack::open(game, path).is_ok_and(|other| is_same_pack(&pack, &other, game))
    };
    let (path, change) = match others.into_iter().find(is_other_version) {
        Some(path) => (path, Change::Replaced),
        None => (free_path(archive, own_levels), Change::Added),
    };
    let write = || {
        files::create_folder(own_levels)?;
        if let Change::Replaced = change {
            // Nothing says which of the two is the newer.
            let old = files::read(&path)?;
            files::write_atomically(&path.with_added_extension(OLD_EXTENSION), &old)?;
        }
        files::write_atomically(&path, &bytes)
    };
    write().map_err(|cause| Report::unwritable(&path, &cause))?;
    Ok(installed(path, change))
}

fn is_same_pack(a: &Pack, b: &Pack, game: Cartridge) -> bool {
    let has_same_title = a.title() == b.title();
    let has_same_author = a.author() == b.author();
    if let (Some(a_id), Some(b_id)) = (a.declared_id(), b.declared_id()) {
        // With another title and another author, it is somebody's own pack that began as a copy.
        return a_id == b_id && (has_same_title || has_same_author);
    }
    if !has_same_author {
        return false;
    }
    let a_names = level_names(a, game);
    let b_names = level_names(b, game);
    let shared = a_names.intersection(&b_names).count();
    if has_same_title {
        return shared > 0;
    }
    // A browser saves a second download as `Gardens (1).zip`, and that is then its title.
    let has_similar_title = a.title().starts_with(b.title()) || b.title().starts_with(a.title());
    has_similar_title && 2 * shared > a_names.len().min(b_names.len())
}

fn level_names(pack: &Pack, game: Cartridge) -> BTreeSet<String> {
    let levels = pack.levels().iter().filter_map(|level| level.load(game).ok());
    levels.map(|level| level.name().to_owned()).collect()
}

/// The archive's own name in a folder, or else the first of `NAME 2.tama` and so on that is free.
fn free_path(archive: &Path, folder: &Path) -> PathBuf {
    let stem = archive.file_stem().unwrap_or_default().display();
    let extension = archive.extension().unwrap_or_default().display();
    let mut path = folder.join(archive.file_name().unwrap_or_default());
    let mut number = 1;
    while files::is_taken(&path) {
        number += 1;
        path = folder.join(format!("{stem} {number}.{extension}"));
    }
    path
}
