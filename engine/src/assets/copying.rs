//! Bringing a picture or a sound into a level's folder.

use std::io;
use std::path::Path;

use super::{Files, LevelFiles};
use crate::level::LevelFile;
use crate::system::files;

impl LevelFiles {
    /// Writes a file in a level's folder, and overwrites nothing. It gets the path that is `wanted`,
    /// as `sky.png`, or if another file has that, `sky-2.png` and so on, but for those that are
    /// `reserved`. A copy that is there already is used again.
    ///
    /// # Errors
    /// If the path is not one for a level's file, or it cannot be written.
    #[doc(hidden)]
    pub fn copy_into(
        folder: &Path,
        wanted: &str,
        bytes: &[u8],
        reserved: &[&str],
    ) -> io::Result<LevelFile> {
        let extension = Path::new(wanted).extension().map(|it| format!(".{}", it.display()));
        let extension = extension.unwrap_or_default();
        let stem = wanted.strip_suffix(&extension).unwrap_or(wanted);
        let loader = Self::new(Files::NONE);
        let mut name = wanted.to_owned();
        let mut number = 1;
        loop {
            let copy = LevelFile::new(&name).map_err(io::Error::other)?.in_folder(Some(folder));
            let path = folder.join(&name);
            if name == wanted || !reserved.contains(&name.as_str()) {
                if !files::is_taken(&path) {
                    files::create_folder(path.parent().unwrap_or(folder))?;
                    files::write_atomically(&path, bytes)?;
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
}
