//! What the editor needs of files, beyond what the engine's seam has.

use std::io;
use std::path::{Path, PathBuf};

use tama_engine::system::files;

/// The first of some names that is not taken.
pub(super) fn first_free(mut names: impl Iterator<Item = PathBuf>) -> PathBuf {
    names.find(|path| !files::is_taken(path)).unwrap_or_default()
}

/// Whether two paths lead to one folder, which exists.
pub(super) fn is_same_folder(a: &Path, b: &Path) -> bool {
    files::canonical(a).is_some_and(|a| Some(a) == files::canonical(b))
}

/// The `.toml` files directly in a folder, by name.
pub(super) fn toml_files(folder: &Path) -> Vec<PathBuf> {
    let mut paths = files::list(folder).unwrap_or_default();
    paths.retain(|path| {
        let is_toml = path.extension().is_some_and(|it| it.eq_ignore_ascii_case("toml"));
        is_toml && files::is_file(path)
    });
    paths.sort();
    paths
}

pub(super) fn read_text(path: &Path) -> io::Result<String> {
    String::from_utf8(files::read(path)?)
        .map_err(|error| io::Error::new(io::ErrorKind::InvalidData, error))
}

/// Writes atomically, and first creates the file's folder if need be.
pub(super) fn write(path: &Path, bytes: &[u8]) -> io::Result<()> {
    if let Some(folder) = path.parent() {
        files::create_folder(folder)?;
    }
    files::write_atomically(path, bytes)
}
