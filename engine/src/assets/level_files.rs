//! Loads the pictures and sounds that levels name, from each level's own folder.

use std::borrow::Cow;
use std::cell::{Cell, RefCell};
use std::ops::RangeInclusive;
use std::time::Duration;

use elsa::FrozenVec;

use super::Files;
use super::file_cache::{FileCache, UseClock};
use crate::audio::{Music, Sound};
use crate::gfx::{Image, Picture};
use crate::language::{tr, tr_args};
use crate::level::{Allowed, Level, LevelFile, PictureFile, SoundFile, Warning};
use crate::names::{nearest, shortened};
use crate::report::{cause_of, printable};
use crate::system::{clock, files};

/// A level may come from anyone, so its files are held to less than a game's own.
const MAX_BYTES: u64 = 64 << 20;

/// A picture with more pixels a side is kept at this many, which is enough to fill a screen.
const MAX_KEPT_SIDE: u32 = 2560;

/// A sound is decoded whole, and so many samples take 384 MB.
const MAX_SAMPLES: usize = 48_000_000;

/// Any other is a damaged header's, and would stall the mixer.
const SAMPLE_RATES: RangeInclusive<u32> = 1_000..=384_000;

/// With so many bytes of pictures in use, or of sounds, no more are loaded.
const MAX_BYTES_IN_USE: usize = 1 << 30;

/// How often the files are checked for changes, while any is asked for.
const WATCH_PERIOD: Duration = Duration::from_millis(500);

/// Why a level's file cannot be used.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", tr_args!("{message}\nhelp: {cure}", message, cure))]
pub struct LevelFileError {
    message: String,
    cure: String,
}

impl LevelFileError {
    fn new(message: String, cure: impl Into<String>) -> Self {
        Self { message, cure: cure.into() }
    }

    fn to_warning(&self) -> Warning {
        Warning::new(&self.message, &self.cure)
    }
}

/// The pictures and sounds that levels name. A [`Look`](crate::game::Look) keeps one.
///
/// Each file is loaded when it is first asked for, and again if it changes. One that is missing or
/// broken is logged and gives `None`, as a property that is not set does. What has not been asked
/// for in a while makes room for the next level's, so ask in each frame.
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
/// fn picture_of(art: &Art, piece: &Piece) -> Picture {
///     art.files.picture(&piece.get(PICTURE)).unwrap_or_else(|| art.brick.clone())
/// }
/// ```
pub struct LevelFiles {
    game_files: Files,
    pictures: Cache<Picture>,
    sounds: Cache<Sound>,
    /// Indices into `all_music`.
    music: Cache<usize>,
    /// It only grows, so that it can be lent out. None of it holds any samples.
    all_music: FrozenVec<Box<Music>>,
    watched_at: Cell<Duration>,
    use_clock: Cell<UseClock>,
}

type Cache<T> = RefCell<FileCache<Result<T, LevelFileError>>>;

/// A value, and the bytes of memory that it takes.
type Loaded<T> = Result<(T, usize), LevelFileError>;

impl LevelFiles {
    /// A loader for the levels of the game that has these files.
    pub fn new(game_files: Files) -> Self {
        Self {
            game_files,
            pictures: RefCell::new(FileCache::new()),
            sounds: RefCell::new(FileCache::new()),
            music: RefCell::new(FileCache::new()),
            all_music: FrozenVec::new(),
            watched_at: Cell::default(),
            use_clock: Cell::default(),
        }
    }

    /// The picture in a PNG or a JPEG file.
    pub fn picture(&self, file: &PictureFile) -> Option<Picture> {
        self.get(&self.pictures, &file.0, Self::load_picture)
    }

    /// The sound in a WAV, OGG Vorbis, MP3 or FLAC file.
    pub fn sound(&self, file: &SoundFile) -> Option<Sound> {
        self.get(&self.sounds, &file.0, Self::load_sound)
    }

    /// Like [`sound`](Self::sound), but decoded only when it is played. So a file that is damaged
    /// gives `None` from a moment after it was to start.
    pub fn music(&self, file: &SoundFile) -> Option<&Music> {
        let music = &self.all_music[self.get(&self.music, &file.0, Self::load_music)?];
        if music.has_failed() { None } else { Some(music) }
    }

    /// A warning for each file that cannot be loaded, at the first piece that names it.
    pub fn warnings(&self, level: &Level) -> Vec<Warning> {
        self.watch();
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
            Allowed::Picture => self.cached(&self.pictures, file, Self::load_picture).err(),
            _ => self.cached(&self.sounds, file, Self::load_sound).err(),
        };
        error.as_ref().map(LevelFileError::to_warning)
    }

    /// Looks for changed files now, and returns whether there were any. Asking for a file does so
    /// twice a second.
    pub fn refresh(&self) -> bool {
        let changes = self.pictures.borrow_mut().forget_changed()
            + self.sounds.borrow_mut().forget_changed()
            + self.music.borrow_mut().forget_changed();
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
            let message = tr!(
                "the file \"{path}\" is a link that leads out of the level's folder",
                path = shown(file)
            );
            return Err(LevelFileError::new(message, tr("put the file itself there")));
        }
        match files::read_start(&path, MAX_BYTES + 1) {
            Ok(bytes) if bytes.len() as u64 <= MAX_BYTES => Ok(Cow::Owned(bytes)),
            Ok(_) => {
                let message = tr!("the file \"{path}\" is larger than 64 MiB", path = shown(file));
                Err(LevelFileError::new(message, tr("make it smaller")))
            }
            Err(error) => {
                let cure = tr("check that it is a file that you may read");
                let message = tr!(
                    "the file \"{path}\" cannot be read: {cause}",
                    path = shown(file),
                    cause = cause_of(&error)
                );
                Err(LevelFileError::new(message, cure))
            }
        }
    }

    /// A failure is logged when it happens, and not each time that it is remembered.
    fn get<T: Clone>(
        &self,
        cache: &Cache<T>,
        file: &LevelFile,
        load: fn(&Self, &LevelFile) -> Loaded<T>,
    ) -> Option<T> {
        self.watch();
        if file.path().is_empty() {
            return None;
        }
        let load_or_log =
            |files: &Self, file: &LevelFile| load(files, file).inspect_err(|it| log::warn!("{it}"));
        self.cached(cache, file, load_or_log).ok()
    }

    /// Now and then, forgets the files that have changed or gone idle. Music takes no memory, and
    /// is kept so that it plays on from level to level.
    fn watch(&self) {
        let now = now();
        let elapsed = now.abs_diff(self.watched_at.get());
        if elapsed < WATCH_PERIOD {
            return;
        }
        self.watched_at.set(now);
        self.refresh();
        let use_clock = self.use_clock.get().advanced(elapsed);
        self.use_clock.set(use_clock);
        self.pictures.borrow_mut().forget_idle(use_clock.now);
        self.sounds.borrow_mut().forget_idle(use_clock.now);
    }

    fn cached<T: Clone>(
        &self,
        cache: &Cache<T>,
        file: &LevelFile,
        load: impl FnOnce(&Self, &LevelFile) -> Loaded<T>,
    ) -> Result<T, LevelFileError> {
        let now = self.use_clock.get().now;
        cache.borrow_mut().get(file, now, |bytes_in_use| {
            self.use_clock.set(UseClock { now, has_loaded: true });
            if bytes_in_use > MAX_BYTES_IN_USE {
                let message = tr!("the file \"{path}\" is left out, since the level's others take 1 GiB of memory", path = shown(file));
                return (Err(LevelFileError::new(message, tr("use fewer or smaller ones"))), 0);
            }
            match load(self, file) {
                Ok((value, bytes)) => (Ok(value), bytes),
                Err(error) => (Err(error), 0),
            }
        })
    }

    fn load_picture(&self, file: &LevelFile) -> Loaded<Picture> {
        let image = Image::from_png_or_jpeg(&self.bytes(file)?).map_err(|error| {
            if error.is_too_large() {
                let message =
                    tr!("the file \"{path}\" is too large: {error}", path = shown(file), error);
                return LevelFileError::new(message, tr("scale it down"));
            }
            let message = tr!(
                "the file \"{path}\" is no picture that can be shown: {error}",
                path = shown(file),
                error
            );
            LevelFileError::new(message, tr("export it again, as a PNG or a JPEG"))
        })?;
        let picture = Picture::new(image).reduced_to(MAX_KEPT_SIDE);
        let bytes = picture.byte_count();
        Ok((picture, bytes))
    }

    fn load_sound(&self, file: &LevelFile) -> Loaded<Sound> {
        let unplayable = |cause: &str| {
            let message = tr!(
                "the file \"{path}\" is no sound that can be played: {cause}",
                path = shown(file),
                cause
            );
            LevelFileError::new(message, tr("export it again, as WAV, OGG Vorbis, MP3 or FLAC"))
        };
        let encoded = self.bytes(file)?;
        if Sound::stated_length(&encoded).is_some_and(|length| length > MAX_SAMPLES) {
            let message = tr!("the file \"{path}\" is too long", path = shown(file));
            return Err(LevelFileError::new(message, tr("cut it to 15 minutes or less")));
        }
        let sound = Sound::decode(&encoded).map_err(|error| unplayable(&error.to_string()))?;
        if sound.samples().len() == 0 {
            return Err(unplayable(tr("it is empty")));
        }
        if !SAMPLE_RATES.contains(&sound.sample_rate()) {
            return Err(unplayable(&tr!(
                "it has {rate} samples a second",
                rate = sound.sample_rate()
            )));
        }
        let bytes = sound.samples().len() * size_of::<[f32; 2]>();
        Ok((sound, bytes))
    }

    fn load_music(&self, file: &LevelFile) -> Loaded<usize> {
        // One that cannot even be read is known at once.
        self.bytes(file)?;
        let game_files = self.game_files;
        let file = SoundFile(file.clone());
        self.all_music.push(Box::new(Music::deferred(move || Self::new(game_files).sound(&file))));
        Ok((self.all_music.len() - 1, 0))
    }
}

#[expect(clippy::disallowed_methods, reason = "files change in real time, and rules see none")]
fn now() -> Duration {
    clock::since_epoch()
}

fn missing(file: &LevelFile) -> LevelFileError {
    let cure = match similar_path(file) {
        Some(path) => tr!("put it in the level's folder, or did you mean \"{path}\"?", path),
        None => tr("put it in the level's folder, or choose another").to_owned(),
    };
    LevelFileError::new(tr!("the file \"{path}\" is missing", path = shown(file)), cure)
}

/// Its path, as a message quotes it.
fn shown(file: &LevelFile) -> String {
    printable(&shortened(file.path()))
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
