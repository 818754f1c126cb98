//! Making a pack's folder: a new one, or a copy of an archive or of another program's set.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use tama_engine::Cartridge;
use tama_engine::import::Conversion;
use tama_engine::language::tr;
use tama_engine::level::Report;
use tama_engine::play::{Pack, PackDescription};
use tama_engine::storage::fingerprint;
use tama_engine::system::{clock, files};

use super::disk;
use super::file::write_level_file;
use super::naming::{folders_for, name_at, slug};

/// A file of an archive is unpacked under no more names than this, so that its limits hold on disk.
const MAX_SPELLINGS: usize = 2;

/// A folder that does not exist yet, for a pack with this title.
pub(crate) fn free_folder(title: &str, parent: &Path) -> PathBuf {
    disk::first_free(folders_for(title, parent))
}

/// The file of a new pack's first level.
pub(crate) fn first_file(folder: &Path, level_name: &str) -> PathBuf {
    folder.join(name_at(0, 1, level_name))
}

/// Writes a folder's `pack.toml`. A pack that has no id gets one that no other will have.
pub(crate) fn describe(folder: &Path, title: &str, author: &str) -> Result<(), Report> {
    let mut description = PackDescription::read(folder).unwrap_or_default();
    title.clone_into(&mut description.title);
    author.clone_into(&mut description.author);
    if description.id.is_empty() {
        #[expect(clippy::disallowed_methods, reason = "the time tells packs of one title apart")]
        let origin = format!("{:?} {}", clock::since_epoch(), folder.display());
        description.id = format!("{}-{:016x}", slug(title), fingerprint(origin.as_bytes()));
    }
    description.write(folder)
}

/// Converts another program's set into a new folder inside `parent`, and returns that.
pub(crate) fn convert_set(game: Cartridge, set: &Pack, parent: &Path) -> Result<PathBuf, Report> {
    let folder = free_folder(set.title(), parent);
    for level in set.levels() {
        let file = folder.join(format!("{}.toml", level.key()));
        write_level_file(&file, &level.source(game)?.to_bytes())?;
    }
    Ok(folder)
}

/// Writes imported levels, with their pictures and sounds, in a folder that has none.
pub(crate) fn write_levels(conversion: &Conversion, folder: &Path) -> Result<(), Report> {
    let levels = conversion.levels();
    for (index, source) in conversion.sources_in(folder)?.iter().enumerate() {
        let name = name_at(index, levels.len(), levels[index].name());
        write_level_file(&folder.join(name), &source.to_bytes())?;
    }
    Ok(())
}

/// Copies an archive's files into a folder inside `parent`, and returns that. A copy that is there
/// already is used again, unless it has been changed.
pub(crate) fn unpack(game: Cartridge, archive: &Pack, parent: &Path) -> Result<PathBuf, Report> {
    let contents = read_archive(game, archive)?;
    let is_copy = |folder: &Path| {
        let is_same = |(name, bytes): (&PathBuf, &Vec<u8>)| {
            files::read(&folder.join(name)).is_ok_and(|there| there == *bytes)
        };
        let count = || Pack::open(game, folder).map_or(0, |copy| copy.levels().len());
        contents.iter().all(is_same) && count() == archive.levels().len()
    };
    let mut folders = folders_for(archive.title(), parent);
    let folder = folders.find(|it| !files::is_taken(it) || is_copy(it)).unwrap_or_default();
    if files::is_taken(&folder) {
        return Ok(folder);
    }
    for (name, bytes) in &contents {
        write_level_file(&folder.join(name), bytes)?;
    }
    // The description may have been in the folder above the levels.
    let has_description = archive.declared_id().is_some() || !archive.author().is_empty();
    if has_description && PackDescription::read(&folder).is_none() {
        archive.description().write(&folder)?;
    }
    Ok(folder)
}

/// The bytes of each file, by its path from the levels' folder.
fn read_archive(game: Cartridge, archive: &Pack) -> Result<BTreeMap<PathBuf, Vec<u8>>, Report> {
    let mut contents = BTreeMap::new();
    let Some(folder) = archive.folder().and_then(files::canonical) else { return Ok(contents) };

    // In an archive `Sky.PNG` is found as `sky.png`, but not on every disk. So a file gets the names
    // that the levels have for it.
    let mut spellings: BTreeMap<PathBuf, Vec<PathBuf>> = BTreeMap::new();
    for level in archive.levels().iter().filter_map(|level| level.load(game).ok()) {
        for used in level.files() {
            let spelling = PathBuf::from(used.file.path());
            if let Some(path) = files::canonical(&folder.join(&spelling)) {
                let known = spellings.entry(path).or_default();
                if !known.contains(&spelling) {
                    known.push(spelling);
                }
            }
        }
    }

    for path in files::list_recursively(&folder) {
        let bytes = files::read(&path).map_err(|cause| {
            let message = tr!("cannot read it: {cause}", cause);
            Report::error(
                &path.display().to_string(),
                message,
                tr("download or copy the pack again"),
            )
        })?;
        let Ok(own_name) = path.strip_prefix(&folder) else { continue };
        let names = spellings.remove(&path).unwrap_or_else(|| vec![own_name.to_owned()]);
        for name in names.into_iter().take(MAX_SPELLINGS) {
            contents.insert(name, bytes.clone());
        }
    }
    Ok(contents)
}
