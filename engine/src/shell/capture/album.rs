//! The files of screenshots and clips: their folder, their names, and what the player is told.

use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use crate::language::tr;
use crate::system::{clock, files, page};
use crate::{Cartridge, storage};

/// So many files can have the same second in their names, as they do if the clock stands still.
const MAX_NAMESAKES: u32 = 100_000;

#[derive(Clone, Copy)]
pub(super) enum Medium {
    Screenshot,
    Clip,
}

impl Medium {
    fn extension(self) -> &'static str {
        match self {
            Self::Screenshot => "png",
            Self::Clip => "gif",
        }
    }
}

pub(super) struct Album {
    data_folder: PathBuf,
    game: Cartridge,
}

impl Album {
    pub(super) fn new(data_folder: &Path, game: Cartridge) -> Self {
        Self { data_folder: data_folder.to_owned(), game }
    }

    /// It is named after this moment, however long it takes to make.
    pub(super) fn new_entry(&self, medium: Medium) -> Entry {
        let stem = format!("{}_{}", self.game.name(), clock::now_for_file_name());
        Entry { data_folder: self.data_folder.clone(), stem, medium }
    }
}

/// A file that is yet to be written.
pub(super) struct Entry {
    data_folder: PathBuf,
    stem: String,
    medium: Medium,
}

impl Entry {
    /// Makes the bytes and writes the file. Returns the notice for the player.
    pub(super) async fn save(self, make: impl Future<Output = io::Result<Vec<u8>>>) -> String {
        let folder = files::absolute(&storage::captures_folder(&self.data_folder));
        // A clip takes seconds, so what can be known to fail is tried first.
        if let Err(error) = files::create_folder(&folder) {
            log::warn!("cannot make {}: {error}", folder.display());
            return unsaved(self.medium, &folder, &error);
        }
        let bytes = match make.await {
            Ok(bytes) => bytes,
            Err(error) => {
                log::warn!("cannot draw {}: {error}", self.stem);
                return undrawn(self.medium, &error);
            }
        };
        match self.write(&folder, &bytes) {
            Ok(path) => {
                log::info!("saved {}", path.display());
                saved(self.medium, &path)
            }
            Err(error) => {
                log::warn!("cannot save {} in {}: {error}", self.stem, folder.display());
                unsaved(self.medium, &folder, &error)
            }
        }
    }

    fn write(&self, folder: &Path, bytes: &[u8]) -> io::Result<PathBuf> {
        let extension = self.medium.extension();
        for number in 1..=MAX_NAMESAKES {
            let suffix = if number == 1 { String::new() } else { format!("_{number}") };
            let path = folder.join(format!("{}{suffix}.{extension}", self.stem));
            if files::is_taken(&path) {
                continue;
            }
            match files::write_new(&path, bytes) {
                Err(error) if error.kind() == ErrorKind::AlreadyExists => {}
                result => return result.map(|()| path),
            }
        }
        Err(io::Error::other("every name for this second is taken"))
    }
}

fn saved(medium: Medium, path: &Path) -> String {
    // A browser has a folder of its own for downloads, whose path is not told.
    let name = path.file_name().filter(|_| page::is_present());
    let path = name.map_or(path, Path::new).display();
    match medium {
        Medium::Screenshot => tr!("Screenshot saved: {path}", path = path),
        Medium::Clip => tr!("Clip saved: {path}", path = path),
    }
}

fn undrawn(medium: Medium, error: &io::Error) -> String {
    if error.kind() == ErrorKind::Unsupported {
        return tr("This build of the game cannot save screenshots or clips.").into();
    }
    match medium {
        Medium::Screenshot => {
            tr!("The screenshot could not be taken ({cause}). Try again.", cause = error)
        }
        Medium::Clip => tr!("The clip could not be drawn ({cause}). Try again.", cause = error),
    }
}

fn unsaved(medium: Medium, folder: &Path, error: &io::Error) -> String {
    let folder = folder.display();
    let cure = cure(error);
    match medium {
        Medium::Screenshot => tr!(
            "The screenshot could not be saved in {folder}. {cure}",
            folder = folder,
            cure = cure
        ),
        Medium::Clip => {
            tr!("The clip could not be saved in {folder}. {cure}", folder = folder, cure = cure)
        }
    }
}

fn cure(error: &io::Error) -> String {
    match error.kind() {
        ErrorKind::StorageFull | ErrorKind::QuotaExceeded | ErrorKind::FileTooLarge => {
            tr("The disk is full: free some space, and try again.").into()
        }
        ErrorKind::PermissionDenied | ErrorKind::ReadOnlyFilesystem => {
            tr("Allow writing to that folder, and try again.").into()
        }
        ErrorKind::AlreadyExists | ErrorKind::NotADirectory => {
            tr("A file is in that folder's place: move it, and try again.").into()
        }
        _ => tr!("Check that folder and its disk, and try again ({cause}).", cause = error),
    }
}
