//! Loads the pictures and sounds that levels name, from each level's own folder.

use std::borrow::Cow;
use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::time::Duration;

use elsa::FrozenVec;

use super::Files;
use crate::audio::{Music, Sound};
use crate::gfx::{Image, Picture};
use crate::level::{Allowed, Level, LevelFile, Location, PictureFile, SoundFile, Warning};
use crate::names::{nearest, shortened};
use crate::report::printable;
use crate::system::{clock, files};

/// A level may come from anyone, so its files are held to less than a game's own.
const MAX_BYTES: u64 = 64 << 20;

/// How often the files are checked for changes, while any is asked for.
const WATCH_PERIOD: Duration = Duration::from_millis(500);

/// Why a level's file cannot be used.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{message}\nhelp: {cure}")]
pub struct LevelFileError {
    message: String,
    cure: String,
}

impl LevelFileError {
    fn new(file: &LevelFile, fault: &str, cure: impl Into<String>) -> Self {
        let path = printable(&shortened(file.path()));
        Self { message: format!("the file \"{path}\" {fault}"), cure: cure.into() }
    }

    fn to_warning(&self) -> Warning {
        Warning::new(&self.message, &self.cure)
    }
}

/// The pictures and sounds that levels name. A [`Look`](crate::game::Look) keeps one.
///
/// Each file is loaded when it is first asked for, and again if it changes. One that is missing or
/// broken is logged and gives `None`, as a property that is not set does.
///
/// ```
/// # use tama_engine::game::*;
/// const PICTURE: Property<PictureFile> = Property::picture("picture", "What it looks like.");
///
/// struct Art {
///     files: LevelFiles, // assets.level_files()
///     brick: Picture,
/// }
///
/// fn picture_of<'a>(art: &'a Art, piece: &Piece) -> &'a Picture {
///     art.files.picture(&piece.get(PICTURE)).unwrap_or(&art.brick)
/// }
/// ```
pub struct LevelFiles {
    game_files: Files,
    pictures: Cache<Picture>,
    sounds: Cache<Sound>,
    music: Cache<Music>,
    watched_at: Cell<Duration>,
}

impl LevelFiles {
    /// A loader for the levels of the game that has these files.
    pub fn new(game_files: Files) -> Self {
        Self {
            game_files,
            pictures: Cache::new(decode_picture),
            sounds: Cache::new(decode_sound),
            music: Cache::new(|file, bytes| Ok(Music::new(file.path(), bytes))),
            watched_at: Cell::default(),
        }
    }

    /// The picture in a PNG file.
    pub fn picture(&self, file: &PictureFile) -> Option<&Picture> {
        self.get(&self.pictures, &file.0)
    }

    /// The sound in a WAV, OGG Vorbis, MP3 or FLAC file.
    pub fn sound(&self, file: &SoundFile) -> Option<&Sound> {
        self.get(&self.sounds, &file.0)
    }

    /// Like [`sound`](Self::sound), but decoded only when it is played.
    pub fn music(&self, file: &SoundFile) -> Option<&Music> {
        self.get(&self.music, &file.0)
    }

    /// A warning for each file that cannot be loaded, at the first piece that names it.
    pub fn warnings(&self, level: &Level) -> Vec<Warning> {
        let mut warnings = Vec::new();
        for used in level.files() {
            if let Some(mut warning) = self.warning(used.property.allowed, &used.file) {
                warning.piece = used.piece;
                warnings.push(warning);
            }
        }
        warnings
    }

    /// What keeps a file from being loaded as the value of a picture or a sound property.
    pub fn warning(&self, allowed: Allowed, file: &LevelFile) -> Option<Warning> {
        let error = match allowed {
            Allowed::Picture => self.pictures.get(file, self).err(),
            _ => self.sounds.get(file, self).err(),
        };
        error.map(LevelFileError::to_warning)
    }

    /// Looks for changed files now, and returns whether there were any. Asking for a file does so
    /// twice a second.
    pub fn refresh(&self) -> bool {
        let changes = self.pictures.forget_changed()
            + self.sounds.forget_changed()
            + self.music.forget_changed();
        changes > 0
    }

    /// The bytes of a file.
    ///
    /// # Errors
    /// If it is missing, is over 64 MiB, or is a link to something outside the level's folder.
    pub fn bytes(&self, file: &LevelFile) -> Result<Cow<'static, [u8]>, LevelFileError> {
        let Some(folder) = file.folder() else {
            let bytes = self.game_files.get(&format!("levels/{}", file.path()));
            return bytes.ok_or_else(|| missing(file));
        };
        let path = files::canonical(&folder.join(file.path())).ok_or_else(|| missing(file))?;
        if !files::canonical(folder).is_some_and(|folder| path.starts_with(folder)) {
            let fault = "is a link that leads out of the level's folder";
            return Err(LevelFileError::new(file, fault, "put the file itself there"));
        }
        match files::read_start(&path, MAX_BYTES + 1) {
            Ok(bytes) if bytes.len() as u64 <= MAX_BYTES => Ok(Cow::Owned(bytes)),
            Ok(_) => Err(LevelFileError::new(file, "is larger than 64 MiB", "make it smaller")),
            Err(error) => {
                let cure = "check that it is a file that you may read";
                Err(LevelFileError::new(file, &format!("cannot be read: {error}"), cure))
            }
        }
    }

    fn get<'a, T>(&self, cache: &'a Cache<T>, file: &LevelFile) -> Option<&'a T> {
        if file.path().is_empty() {
            return None;
        }
        self.refresh_if_due();
        cache.get_or_log(file, self)
    }

    #[expect(clippy::disallowed_methods, reason = "files change in real time, and rules see none")]
    fn refresh_if_due(&self) {
        let now = clock::since_epoch();
        if now.abs_diff(self.watched_at.get()) >= WATCH_PERIOD {
            self.watched_at.set(now);
            self.refresh();
        }
    }
}

type Decode<T> = fn(&LevelFile, Cow<'static, [u8]>) -> Result<T, LevelFileError>;

/// The files of one type.
struct Cache<T> {
    decode: Decode<T>,
    /// It only grows, so that it can lend out what it has while it loads more.
    loaded: FrozenVec<Box<Result<T, LevelFileError>>>,
    current: RefCell<BTreeMap<Location, Entry>>,
}

struct Entry {
    file: LevelFile,
    stamp: Option<files::Stamp>,
    /// Its place in `loaded`.
    index: usize,
}

impl<T> Cache<T> {
    fn new(decode: Decode<T>) -> Self {
        Self { decode, loaded: FrozenVec::new(), current: RefCell::default() }
    }

    fn get(&self, file: &LevelFile, source: &LevelFiles) -> Result<&T, &LevelFileError> {
        let mut current = self.current.borrow_mut();
        let entry = current.entry(file.location()).or_insert_with(|| {
            // Stamped before it is read, so that a change in between is noticed.
            let entry = Entry { file: file.clone(), stamp: stamp(file), index: self.loaded.len() };
            let result = source.bytes(file).and_then(|bytes| (self.decode)(file, bytes));
            self.loaded.push(Box::new(result));
            entry
        });
        self.loaded[entry.index].as_ref()
    }

    /// A failure is logged when it happens, and not each time that it is remembered.
    fn get_or_log(&self, file: &LevelFile, source: &LevelFiles) -> Option<&T> {
        let count_before = self.loaded.len();
        let result = self.get(file, source);
        if let Err(error) = result
            && self.loaded.len() > count_before
        {
            log::warn!("{error}");
        }
        result.ok()
    }

    /// Returns how many had changed.
    fn forget_changed(&self) -> usize {
        let mut current = self.current.borrow_mut();
        let count_before = current.len();
        current.retain(|_, entry| stamp(&entry.file) == entry.stamp);
        count_before - current.len()
    }
}

fn stamp(file: &LevelFile) -> Option<files::Stamp> {
    files::stamp(&file.folder()?.join(file.path()))
}

fn missing(file: &LevelFile) -> LevelFileError {
    let cure = match similar_path(file) {
        Some(path) => format!("put it in the level's folder, or did you mean \"{path}\"?"),
        None => "put it in the level's folder, or choose another".to_owned(),
    };
    LevelFileError::new(file, "is missing", cure)
}

/// The path, as a level would write it, of a file beside where this one should be.
fn similar_path(file: &LevelFile) -> Option<String> {
    let path = file.folder()?.join(file.path());
    let others = files::list(path.parent()?).ok()?;
    // A shared extension would make any two short names look alike.
    let stems = others.iter().filter_map(|other| other.file_stem()?.to_str());
    let stem = nearest(path.file_stem()?.to_str()?, stems)?;
    let similar = others.iter().find(|other| other.file_stem().is_some_and(|own| own == stem))?;
    let name = similar.file_name()?.to_str()?;
    let folders = file.path().rfind('/').map_or("", |slash| &file.path()[..=slash]);
    Some(printable(&format!("{folders}{name}")))
}

fn decode_picture(file: &LevelFile, bytes: Cow<[u8]>) -> Result<Picture, LevelFileError> {
    match Image::from_png(&bytes) {
        Ok(image) => Ok(Picture::new(image)),
        Err(error) if error.is_too_large() => {
            Err(LevelFileError::new(file, &format!("is too large: {error}"), "scale it down"))
        }
        Err(error) => {
            let fault = format!("is no picture that can be shown: {error}");
            Err(LevelFileError::new(file, &fault, "export it again, as a PNG"))
        }
    }
}

fn decode_sound(file: &LevelFile, bytes: Cow<[u8]>) -> Result<Sound, LevelFileError> {
    Sound::decode(&bytes).map_err(|error| {
        let fault = format!("is no sound that can be played: {error}");
        LevelFileError::new(file, &fault, "export it again, as WAV, OGG Vorbis, MP3 or FLAC")
    })
}
