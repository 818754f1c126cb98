//! The pictures and sounds that a level names, by their paths in its folder.

use std::collections::BTreeSet;
use std::fmt;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::{Allowed, Declaration, Level, Value};
use crate::language::tr;

/// Why some text cannot be the path of a level's file.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum PathError {
    /// It starts at a root or a drive, or has a `..`.
    #[error("leads out of the level's folder")]
    Outside,
    /// It has a `:` or a control character.
    #[error("has a character that some systems do not allow in a name")]
    Unportable,
}

impl PathError {
    /// A sentence in the player's language, about a path by this name.
    pub(crate) fn said_of(self, path: &str) -> String {
        match self {
            Self::Outside => tr!("{path} leads out of the level's folder", path),
            Self::Unportable => {
                tr!("{path} has a character that some systems do not allow in a name", path)
            }
        }
    }
}

/// A file in a level's folder, or no file. Two are equal if their paths are, whatever their folders.
#[derive(Clone, Default)]
pub struct LevelFile {
    path: Arc<str>,
    /// `None` stands for `levels` among the game's own files.
    folder: Option<Arc<PathBuf>>,
}

impl LevelFile {
    /// From a path with `/` or `\` between folders. An empty one is no file.
    ///
    /// # Errors
    /// If it leads out of the folder, or would not work on every system.
    pub fn new(path: &str) -> Result<Self, PathError> {
        const SEPARATORS: [char; 2] = ['/', '\\'];
        let has_drive = matches!(path.as_bytes(), [_, b':', b'/' | b'\\', ..]);
        if has_drive || path.starts_with(SEPARATORS) {
            return Err(PathError::Outside);
        }
        if path.contains(|character: char| character == ':' || character.is_control()) {
            return Err(PathError::Unportable);
        }
        let names: Vec<_> =
            path.split(SEPARATORS).filter(|name| !matches!(*name, "" | ".")).collect();
        // Windows ignores dots and spaces at the end of a name, so there `.. ` goes up too.
        if names.iter().any(|name| name.trim_end_matches(['.', ' ']).is_empty()) {
            return Err(PathError::Outside);
        }
        Ok(Self { path: names.join("/").into(), folder: None })
    }

    /// Its path from the level's folder, with `/` between folders. It is empty for no file.
    pub fn path(&self) -> &str {
        &self.path
    }

    /// The level's folder, unless that is `levels` among the game's own files.
    pub fn folder(&self) -> Option<&Path> {
        self.folder.as_deref().map(PathBuf::as_path)
    }

    /// The same path in another [folder](Self::folder).
    #[must_use]
    #[doc(hidden)]
    pub fn in_folder(self, folder: Option<&Path>) -> Self {
        Self { folder: folder.map(|folder| Arc::new(folder.to_owned())), ..self }
    }

    /// Tells files apart as equality does not: by their folders too.
    pub(crate) fn location(&self) -> Location {
        Location { path: Arc::clone(&self.path), folder: self.folder.clone() }
    }
}

#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Location {
    path: Arc<str>,
    folder: Option<Arc<PathBuf>>,
}

impl PartialEq for LevelFile {
    fn eq(&self, other: &Self) -> bool {
        self.path == other.path
    }
}

impl Eq for LevelFile {}

/// Without the folder, so that a state hash is the same wherever a level is.
impl fmt::Debug for LevelFile {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.path.fmt(out)
    }
}

impl serde::Serialize for LevelFile {
    fn serialize<S: serde::Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        out.serialize_str(&self.path)
    }
}

/// The value of a [picture property](super::Property::picture), which
/// [`LevelFiles`](crate::assets::LevelFiles) loads.
#[derive(Clone, Debug, Default, PartialEq, Eq, serde::Serialize)]
pub struct PictureFile(pub LevelFile);

/// The value of a [sound property](super::Property::sound), which
/// [`LevelFiles`](crate::assets::LevelFiles) loads as a sound or as music.
#[derive(Clone, Debug, Default, PartialEq, Eq, serde::Serialize)]
pub struct SoundFile(pub LevelFile);

/// One place where a level names a file.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct FileUse {
    /// The index of the piece, unless it is a setting.
    pub piece: Option<usize>,
    /// The property.
    pub property: Declaration,
    /// Its value.
    pub file: LevelFile,
}

impl Level {
    /// The files that its settings and its pieces name, each with its first use.
    pub fn files(&self) -> Vec<FileUse> {
        let mut uses = Vec::new();
        for (name, value) in self.settings.iter() {
            if let Value::File(file) = value
                && let Some(property) = self.schema.setting(name)
            {
                uses.push(FileUse { piece: None, property, file: file.clone() });
            }
        }
        for (index, piece) in self.pieces.iter().enumerate() {
            for (name, value) in piece.values.iter() {
                if let Value::File(file) = value
                    && let Some(property) = piece.kind().property(name)
                {
                    uses.push(FileUse { piece: Some(index), property, file: file.clone() });
                }
            }
        }
        let mut seen = BTreeSet::new();
        uses.retain(|used| {
            let is_picture = used.property.allowed == Allowed::Picture;
            seen.insert((used.file.location(), is_picture))
        });
        uses
    }

    /// Says where the files that it names now are. `None` is `levels` among the game's own files,
    /// as for a level that code makes. A level that is read from a file has that file's folder.
    #[doc(hidden)]
    pub fn set_folder(&mut self, folder: Option<&Path>) {
        let is_file = |it: Declaration| matches!(it.allowed, Allowed::Picture | Allowed::Sound);
        if !self.schema.declarations().any(is_file) {
            return;
        }
        let folder = folder.map(|folder| Arc::new(folder.to_owned()));
        for file in self.files_mut() {
            file.folder.clone_from(&folder);
        }
    }

    /// Has all that names one file, in its own folder, name another, which must have a path.
    #[doc(hidden)]
    pub fn replace_file(&mut self, old: &LevelFile, new: &LevelFile) {
        if new.path.is_empty() {
            return;
        }
        for file in self.files_mut().filter(|file| **file == *old && file.folder == old.folder) {
            file.clone_from(new);
        }
    }

    /// The same level with the game's own pictures and sounds, in place of any from a folder.
    pub(crate) fn without_own_files(&self) -> Self {
        let mut level = self.clone();
        level.settings.remove_own_files();
        level.pieces.iter_mut().for_each(|piece| piece.values.remove_own_files());
        level
    }

    fn files_mut(&mut self) -> impl Iterator<Item = &mut LevelFile> {
        let of_pieces = self.pieces.iter_mut().flat_map(|piece| piece.values.files_mut());
        self.settings.files_mut().chain(of_pieces)
    }
}
