//! A game's pictures, sounds, fonts and levels: embedded in a release, read from their folder while developing.

mod aseprite;
mod copying;
mod file_cache;
mod files;
mod level_files;
mod skin;

use std::borrow::Cow;
use std::cell::OnceCell;
use std::collections::BTreeMap;

use glam::{UVec2, uvec2};
use serde::Deserialize;

pub use self::files::Files;
pub use self::level_files::{LevelFileError, LevelFiles};
pub use self::skin::Skin;
use crate::audio::{Music, Sound};
use crate::gfx::{Image, Picture, Sheet, Typeface, TypefaceError};
use crate::language::{tr, tr_args};
use crate::names::nearest;
use crate::report::{Report, Source};

const SOUND_TYPES: [&str; 4] = ["wav", "ogg", "mp3", "flac"];
const FONT_TYPES: [&str; 2] = ["ttf", "otf"];

/// Defines a struct of [`Sound`](crate::audio::Sound)s, with `fn new(&Assets)` that loads each field
/// from the file of its name in a folder.
///
/// ```
/// tama_engine::sounds! {
///     struct Sounds in "sounds" { jump, coin }
/// }
/// let missing = Sounds::new(&tama_engine::assets::Assets::new(tama_engine::assets::Files::NONE));
/// assert!(missing.is_err_and(|error| error.to_string().contains("sounds/jump")));
/// ```
#[macro_export]
macro_rules! sounds {
    ($vis:vis struct $type:ident in $folder:literal { $($sound:ident),+ $(,)? }) => {
        $vis struct $type {
            $($sound: $crate::audio::Sound),+
        }

        impl $type {
            $vis fn new(assets: &$crate::assets::Assets) -> Result<Self, $crate::assets::AssetError> {
                Ok(Self { $($sound: assets.sound(concat!($folder, "/", stringify!($sound)))?),+ })
            }
        }
    };
}

/// Why an asset could not be loaded.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
#[expect(missing_docs, reason = "the messages say what the fields are")]
pub enum AssetError {
    /// There is none of that name.
    #[error("{}", tr_args!("the asset `{name}` is missing\nhelp: {cure}", name, cure))]
    #[non_exhaustive]
    Missing { name: String, cure: String },
    /// Its file cannot be decoded.
    #[error("{}", tr_args!("the asset `{file}` is damaged: {cause}\nhelp: export it again", file, cause))]
    #[non_exhaustive]
    Damaged { file: String, cause: String },
    /// Its file says something that cannot be so, or lacks what the game asks of it.
    #[error(transparent)]
    Invalid(#[from] Report),
}

/// For a font that comes from elsewhere than the game's files, such as a crate.
impl From<TypefaceError> for AssetError {
    fn from(error: TypefaceError) -> Self {
        damaged("the bytes given to Typeface::from_bytes")(error)
    }
}

fn damaged<E: ToString>(file: &str) -> impl Fn(E) -> AssetError {
    move |cause| AssetError::Damaged { file: file.to_owned(), cause: cause.to_string() }
}

fn decode_png(file: &str, bytes: &[u8]) -> Result<Image, AssetError> {
    Image::from_png(bytes).map_err(|error| {
        if error.is_too_large() {
            Report::error(file, error, tr("make it smaller, or split it into several pictures"))
                .into()
        } else {
            damaged(file)(error)
        }
    })
}

/// `atlas.toml`, which names the parts of `atlas.png`.
#[derive(Deserialize)]
struct Index {
    density: f32,
    pictures: BTreeMap<String, Part>,
}

#[derive(Deserialize)]
struct Part {
    x: u32,
    y: u32,
    /// Of all its frames together.
    w: u32,
    h: u32,
    frames: Option<u32>,
    border: Option<f32>,
}

impl Part {
    fn cut_from(&self, sheet: &Picture) -> Picture {
        let picture = sheet.part(uvec2(self.x, self.y), uvec2(self.w, self.h));
        picture.with_frames(self.frames.unwrap_or(1)).with_border(self.border.unwrap_or(0.0))
    }
}

/// Loads from a game's [`Files`]. A name is a path without its extension.
pub struct Assets {
    files: Files,
    atlas: OnceCell<BTreeMap<String, Picture>>,
    is_silent: bool,
}

impl Assets {
    /// A loader for these files.
    pub fn new(files: Files) -> Self {
        Self { files, atlas: OnceCell::new(), is_silent: false }
    }

    /// It gives silence for each sound, and decodes none.
    pub(crate) fn silent(files: Files) -> Self {
        Self { is_silent: true, ..Self::new(files) }
    }

    /// The loader for the pictures and sounds that levels name, which a look keeps.
    pub fn level_files(&self) -> LevelFiles {
        LevelFiles::new(self.files)
    }

    /// The file `name.png`, or else the part of `atlas.png` that `atlas.toml` gives this name.
    ///
    /// # Errors
    /// If there is neither, or a file is damaged.
    pub fn picture(&self, name: &str) -> Result<Picture, AssetError> {
        let file = format!("{name}.png");
        match self.files.get(&file) {
            Some(bytes) => decode_png(&file, &bytes).map(Picture::new),
            None => self.atlas()?.get(name).cloned().ok_or_else(|| self.missing(name, &file)),
        }
    }

    /// One [picture](Self::picture) for each name, with a prefix before it.
    ///
    /// # Errors
    /// If one is missing or damaged.
    pub fn pictures(&self, prefix: &str, names: &[&str]) -> Result<Vec<Picture>, AssetError> {
        names.iter().map(|name| self.picture(&format!("{prefix}{name}"))).collect()
    }

    /// A [picture](Self::picture), cut into a [grid](Sheet::grid) of frames of so many pixels.
    ///
    /// # Errors
    /// If it is missing or damaged, or is not a whole number of frames wide and high.
    pub fn sheet(&self, name: &str, frame_size: UVec2) -> Result<Sheet, AssetError> {
        Ok(Sheet::grid(&format!("{name}.png"), &self.picture(name)?, frame_size)?)
    }

    /// The sheet that Aseprite has exported as `name.json` and a PNG, with an animation for each tag.
    /// The animation `all` has every frame, unless a tag has that name.
    ///
    /// The picture is `name.png`, or else the one beside it that the JSON names.
    ///
    /// # Errors
    /// If a file is missing or damaged, or the two do not fit together.
    pub fn aseprite(&self, name: &str) -> Result<Sheet, AssetError> {
        let source = self.source(&format!("{name}.json"))?;
        let export = aseprite::Export::parse(&source)?;
        let mut file = format!("{name}.png");
        if self.files.get(&file).is_none()
            && let Some(named) = export.image_name()
        {
            let folder = name.rfind('/').map_or("", |slash| &name[..=slash]);
            file = format!("{folder}{named}");
        }
        let image = decode_png(&file, &self.bytes(&file)?)?;
        Ok(export.cut(&Picture::new(image), &file)?)
    }

    /// Any file, by its path with the extension.
    ///
    /// # Errors
    /// If there is none.
    pub fn bytes(&self, path: &str) -> Result<Cow<'static, [u8]>, AssetError> {
        self.files.get(path).ok_or_else(|| {
            let paths = self.files.paths();
            missing(path, path, paths.iter().map(String::as_str))
        })
    }

    /// A file in UTF-8 or UTF-16, by its path with the extension. However it was saved, the text has
    /// no byte order mark, and its lines end in `\n`.
    ///
    /// # Errors
    /// If there is none, or it is not such text, or is over 16 MiB.
    pub fn text(&self, path: &str) -> Result<String, AssetError> {
        Ok(self.source(path)?.text().replace("\r\n", "\n"))
    }

    fn source(&self, path: &str) -> Result<Source, AssetError> {
        let source = Source::decode(path, &self.bytes(path)?);
        Ok(source
            .map_err(|report| report.with_cure(tr("save it as UTF-8 text of at most 16 MiB")))?)
    }

    /// The file `name.wav`, `.ogg`, `.mp3` or `.flac`.
    ///
    /// # Errors
    /// If there is none, or it is damaged.
    pub fn sound(&self, name: &str) -> Result<Sound, AssetError> {
        let (file, bytes) = self.find_file(name, &SOUND_TYPES)?;
        if self.is_silent {
            return Ok(Sound::synth(&[]));
        }
        Sound::decode(&bytes).map_err(damaged(&file))
    }

    /// Like [`sound`](Self::sound), but decoded only when it is played.
    ///
    /// # Errors
    /// If there is no such file.
    pub fn music(&self, name: &str) -> Result<Music, AssetError> {
        self.find(name, &SOUND_TYPES, |file| self.files.music(file))
    }

    /// The file `name.ttf` or `.otf`, for a [`Theme`](crate::gfx::Theme).
    ///
    /// # Errors
    /// If there is none, or it is damaged.
    pub fn font(&self, name: &str) -> Result<Typeface, AssetError> {
        let (file, bytes) = self.find_file(name, &FONT_TYPES)?;
        Typeface::from_bytes(&bytes).map_err(damaged(&file))
    }

    /// The path and the bytes of the file with this name and the first extension that there is one for.
    fn find_file(
        &self,
        name: &str,
        extensions: &[&str],
    ) -> Result<(String, Cow<'static, [u8]>), AssetError> {
        self.find(name, extensions, |file| Some((file.to_owned(), self.files.get(file)?)))
    }

    fn find<T>(
        &self,
        name: &str,
        extensions: &[&str],
        open: impl Fn(&str) -> Option<T>,
    ) -> Result<T, AssetError> {
        for extension in extensions {
            if let Some(found) = open(&format!("{name}.{extension}")) {
                return Ok(found);
            }
        }
        let usual = extensions[0];
        let others = extensions[1..].join(", .");
        Err(self.missing(name, &format!("{name}.{usual} (or .{others})")))
    }

    fn atlas(&self) -> Result<&BTreeMap<String, Picture>, AssetError> {
        if let Some(atlas) = self.atlas.get() {
            return Ok(atlas);
        }
        let pictures = self.load_atlas()?;
        Ok(self.atlas.get_or_init(|| pictures))
    }

    /// The atlas's pictures by name. There are none unless the game has both of its files.
    fn load_atlas(&self) -> Result<BTreeMap<String, Picture>, AssetError> {
        let mut pictures = BTreeMap::new();
        let Some(index) = self.files.get("atlas.toml") else { return Ok(pictures) };
        let Some(png) = self.files.get("atlas.png") else { return Ok(pictures) };

        let source = Source::decode("atlas.toml", &index).map_err(damaged("atlas.toml"))?;
        let index: Index = source.deserialize().map_err(damaged("atlas.toml"))?;
        let image = decode_png("atlas.png", &png)?;
        let sheet = Picture::new(image).with_density(index.density);
        for (name, part) in index.pictures {
            pictures.insert(name, part.cut_from(&sheet));
        }
        Ok(pictures)
    }

    fn missing(&self, name: &str, file: &str) -> AssetError {
        let paths = self.files.paths();
        let mut known: Vec<&str> = paths.iter().map(|path| without_extension(path)).collect();
        if let Some(atlas) = self.atlas.get() {
            known.extend(atlas.keys().map(String::as_str));
        }
        // A file of this name but of another type is no use as a suggestion.
        known.retain(|other| *other != name);
        missing(name, file, known.into_iter())
    }
}

fn missing<'a>(name: &str, file: &str, known: impl Iterator<Item = &'a str>) -> AssetError {
    let cure = match nearest(name, known) {
        Some(near) => tr!("add {file} to the game's assets, or did you mean `{near}`?", file, near),
        None => tr!("add {file} to the game's assets", file),
    };
    AssetError::Missing { name: name.to_owned(), cure }
}

fn without_extension(path: &str) -> &str {
    match path.rsplit_once('.') {
        Some((stem, _)) => stem,
        None => path,
    }
}
