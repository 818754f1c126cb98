//! A game's folder of files: embedded in a release, and read from the disk while developing.

use std::borrow::Cow;
use std::path::{Component, Path, PathBuf};

use include_dir::{Dir, DirEntry};

use crate::audio::Music;
use crate::language;
#[cfg(target_family = "wasm")]
use crate::system::browser::folders;
use crate::system::clock::Timestamp;
use crate::system::files;

/// Embeds a folder of the crate as [`Files`](crate::assets::Files): `files!("$CARGO_MANIFEST_DIR/assets")`.
///
/// A debug build reads that folder instead, and reloads what changes there. The crate's version is
/// noted too, for `--version`. For a browser, `tama-dist` puts the folder beside the program.
#[macro_export]
macro_rules! files {
    // In a `const` block, since an `if` in a game's description would stop the references after it,
    // such as `.options(&[..])`, from becoming `'static`.
    ($folder:tt) => {
        const {
            use $crate::macro_support::include_dir;
            static EMBEDDED: include_dir::Dir = include_dir::include_dir!($folder);
            let live = if cfg!(debug_assertions) { Some(env!("CARGO_MANIFEST_DIR")) } else { None };
            let files = $crate::assets::Files::new(&EMBEDDED).live_from(live, $folder);
            #[cfg(target_family = "wasm")]
            let files =
                files.labelled(concat!("tama-files:", env!("CARGO_PKG_NAME"), ":", $folder, ";"));
            files.of_version(option_env!("CARGO_PKG_VERSION"))
        }
    };
}

/// The files that a game comes with, by their paths in one folder.
#[derive(Clone, Copy, Debug)]
pub struct Files {
    embedded: Option<&'static Dir<'static>>,
    live: Option<(&'static str, &'static str)>,
    /// In a browser, what the site knows them by, unless they are embedded.
    #[cfg(target_family = "wasm")]
    label: Option<&'static str>,
    /// That of the crate that they are in.
    pub(crate) version: Option<&'static str>,
}

impl Files {
    /// No files.
    pub const NONE: Self = Self {
        embedded: None,
        live: None,
        #[cfg(target_family = "wasm")]
        label: None,
        version: None,
    };

    /// A folder that `include_dir` has embedded. [`files!`](crate::files) calls this.
    pub const fn new(embedded: &'static Dir<'static>) -> Self {
        Self { embedded: Some(embedded), ..Self::NONE }
    }

    /// The same files, but read from a folder of a crate, if that is given and for as long as it exists.
    #[must_use]
    pub const fn live_from(self, crate_folder: Option<&'static str>, folder: &'static str) -> Self {
        match crate_folder {
            Some(root) => Self { live: Some((root, folder)), ..self },
            None => self,
        }
    }

    /// In a browser, the same files fetched from the site and no longer embedded. `tama-dist` finds the
    /// label in the program, so it must be `tama-files:PACKAGE:$CARGO_MANIFEST_DIR/FOLDER;`.
    /// With any other they stay embedded. [`files!`](crate::files) calls this.
    #[must_use]
    pub const fn labelled(self, label: &'static str) -> Self {
        if !is_in_its_crate(label) {
            return self;
        }
        #[cfg(target_family = "wasm")]
        return Self { embedded: None, label: Some(label), ..self };
        #[cfg(not(target_family = "wasm"))]
        self
    }

    /// How much of them a browser has fetched, from 0 to 1. A page waits for that before it calls
    /// `main`, unless its program has `waits-for-files = false`: then asking starts the download,
    /// and the files are missing until this is 1.
    #[doc(hidden)]
    pub fn share_arrived(&self) -> f32 {
        #[cfg(target_family = "wasm")]
        if let Some(label) = self.label {
            return folders::share_arrived(label);
        }
        1.0
    }

    /// A piece of music, which a browser may fetch only when it is played.
    pub(super) fn music(&self, path: &str) -> Option<Music> {
        #[cfg(target_family = "wasm")]
        if let Some(label) = self.label.filter(|label| folders::is_late(label, path)) {
            return Some(Music::fetched(label, path));
        }
        Some(Music::new(path, self.get(path)?))
    }

    /// For [`files!`](crate::files) only.
    #[doc(hidden)]
    #[must_use]
    pub const fn of_version(self, version: Option<&'static str>) -> Self {
        Self { version, ..self }
    }

    /// The folder that they are read from, unless they are the embedded ones.
    pub(crate) fn live_folder(&self) -> Option<PathBuf> {
        let (root, folder) = self.live?;
        let folder = Path::new(root).join(folder.trim_start_matches("$CARGO_MANIFEST_DIR/"));
        if files::is_folder(&folder) { Some(folder) } else { None }
    }

    /// A file's bytes.
    pub fn get(&self, path: &str) -> Option<Cow<'static, [u8]>> {
        #[cfg(target_family = "wasm")]
        if let Some(label) = self.label {
            return folders::read(label, path).map(Cow::Owned);
        }
        let Some(folder) = self.live_folder() else {
            let file = self.embedded?.get_file(path)?;
            return Some(Cow::Borrowed(file.contents()));
        };
        // What is outside the folder would be missing from a release.
        if !Path::new(path).components().all(|part| matches!(part, Component::Normal(_))) {
            return None;
        }
        files::read(&folder.join(path)).ok().map(Cow::Owned)
    }

    /// The path of every file, with `/` between folders.
    pub fn paths(&self) -> Vec<String> {
        #[cfg(target_family = "wasm")]
        if let Some(label) = self.label {
            return folders::paths(label);
        }
        let mut found = Vec::new();
        if let Some(folder) = self.live_folder() {
            for path in files::list_recursively(&folder) {
                found.push(path.strip_prefix(&folder).unwrap_or(&path).to_owned());
            }
        } else if let Some(embedded) = self.embedded {
            list_embedded(embedded, &mut found);
        }
        let mut paths: Vec<_> =
            found.iter().map(|path| path.to_string_lossy().replace('\\', "/")).collect();
        paths.sort();
        paths
    }

    /// [Adds](crate::language::add) the translations in its folder `languages`, and logs their
    /// errors. [`Cartridge::load`](crate::Cartridge::load) does that for a game.
    #[doc(hidden)]
    pub fn add_languages(&self, owner: &str) {
        for path in self.paths() {
            if let Some(tag) = path.strip_prefix("languages/").and_then(language::tag_of_file)
                && let Some(bytes) = self.get(&path)
            {
                let text = String::from_utf8_lossy(&bytes);
                for error in language::add(&format!("{owner}/{path}"), tag, &text) {
                    log::warn!("{path}, {error}; see projectfluent.org for the syntax");
                }
            }
        }
    }

    /// When a live file last changed. `None` for the embedded ones, which never do.
    pub fn changed_at(&self) -> Option<Timestamp> {
        let folder = self.live_folder()?;
        self.paths().iter().filter_map(|path| files::modified(&folder.join(path))).max()
    }
}

/// Whether a label's folder is one that the packaging can find, as one in `$OUT_DIR` is not.
const fn is_in_its_crate(label: &str) -> bool {
    const WANTED: &[u8] = b":$CARGO_MANIFEST_DIR/";
    let mut rest = label.as_bytes();
    while let Some((start, _)) = rest.split_at_checked(WANTED.len()) {
        if start.eq_ignore_ascii_case(WANTED) {
            return true;
        }
        (_, rest) = rest.split_at(1);
    }
    false
}

fn list_embedded(folder: &Dir, found: &mut Vec<PathBuf>) {
    for entry in folder.entries() {
        match entry {
            DirEntry::Dir(inner) => list_embedded(inner, found),
            DirEntry::File(file) => found.push(file.path().to_owned()),
        }
    }
}
