//! A game's pictures, sounds, fonts and levels: embedded in a release, read from their folder while developing.

use std::borrow::Cow;
use std::cell::OnceCell;
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use glam::uvec2;
use include_dir::{Dir, DirEntry};
use serde::Deserialize;

use crate::audio::{Music, Sound};
use crate::gfx::{Image, Picture, Typeface};
use crate::names::nearest;
use crate::report::Source;
use crate::system::clock::Timestamp;
use crate::system::files;

const SOUND_TYPES: [&str; 4] = ["wav", "ogg", "mp3", "flac"];
const FONT_TYPES: [&str; 2] = ["ttf", "otf"];

/// Embeds a folder of the crate as [`Files`](crate::assets::Files): `files!("$CARGO_MANIFEST_DIR/assets")`.
///
/// A debug build reads that folder instead, and reloads what changes there. The crate's version is
/// noted too, for `--version`.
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
            files.of_version(option_env!("CARGO_PKG_VERSION"))
        }
    };
}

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

/// The files that a game comes with, by their paths in one folder.
#[derive(Clone, Copy, Debug)]
pub struct Files {
    embedded: Option<&'static Dir<'static>>,
    live: Option<(&'static str, &'static str)>,
    /// That of the crate that they are in.
    pub(crate) version: Option<&'static str>,
}

impl Files {
    /// No files.
    pub const NONE: Self = Self { embedded: None, live: None, version: None };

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
        let Some(folder) = self.live_folder() else {
            let file = self.embedded?.get_file(path)?;
            return Some(Cow::Borrowed(file.contents()));
        };
        files::read(&folder.join(path)).ok().map(Cow::Owned)
    }

    /// The path of every file, with `/` between folders.
    pub fn paths(&self) -> Vec<String> {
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

    /// When a live file last changed. `None` for the embedded ones, which never do.
    pub fn changed_at(&self) -> Option<Timestamp> {
        let folder = self.live_folder()?;
        self.paths().iter().filter_map(|path| files::modified(&folder.join(path))).max()
    }
}

fn list_embedded(folder: &Dir, found: &mut Vec<PathBuf>) {
    for entry in folder.entries() {
        match entry {
            DirEntry::Dir(inner) => list_embedded(inner, found),
            DirEntry::File(file) => found.push(file.path().to_owned()),
        }
    }
}

/// Why an asset could not be loaded.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
#[expect(missing_docs, reason = "the messages say what the fields are")]
pub enum AssetError {
    /// There is none of that name.
    #[error("the asset `{name}` is missing\nhelp: {cure}")]
    #[non_exhaustive]
    Missing { name: String, cure: String },
    /// Its file cannot be decoded.
    #[error("the asset `{file}` is damaged: {cause}\nhelp: export it again")]
    #[non_exhaustive]
    Damaged { file: String, cause: String },
}

fn damaged<E: ToString>(file: &str) -> impl Fn(E) -> AssetError {
    move |cause| AssetError::Damaged { file: file.to_owned(), cause: cause.to_string() }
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
}

impl Assets {
    /// A loader for these files.
    pub fn new(files: Files) -> Self {
        Self { files, atlas: OnceCell::new() }
    }

    /// The file `name.png`, or else the part of `atlas.png` that `atlas.toml` gives this name.
    ///
    /// # Errors
    /// If there is neither, or a file is damaged.
    pub fn picture(&self, name: &str) -> Result<Picture, AssetError> {
        let file = format!("{name}.png");
        match self.files.get(&file) {
            Some(bytes) => Image::from_png(&bytes).map(Picture::new).map_err(damaged(&file)),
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

    /// The file `name.wav`, `.ogg`, `.mp3` or `.flac`.
    ///
    /// # Errors
    /// If there is none, or it is damaged.
    pub fn sound(&self, name: &str) -> Result<Sound, AssetError> {
        let (file, bytes) = self.find_file(name, &SOUND_TYPES)?;
        Sound::decode(&bytes).map_err(damaged(&file))
    }

    /// Like [`sound`](Self::sound), but decoded only when it is played.
    ///
    /// # Errors
    /// If there is no such file.
    pub fn music(&self, name: &str) -> Result<Music, AssetError> {
        let (file, bytes) = self.find_file(name, &SOUND_TYPES)?;
        Ok(Music::new(file, bytes))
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
        for extension in extensions {
            let file = format!("{name}.{extension}");
            if let Some(bytes) = self.files.get(&file) {
                return Ok((file, bytes));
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
        let image = Image::from_png(&png).map_err(damaged("atlas.png"))?;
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

        let cure = match nearest(name, known.into_iter()) {
            Some(near) => format!("add {file} to the game's assets, or did you mean `{near}`?"),
            None => format!("add {file} to the game's assets"),
        };
        AssetError::Missing { name: name.to_owned(), cure }
    }
}

fn without_extension(path: &str) -> &str {
    match path.rsplit_once('.') {
        Some((stem, _)) => stem,
        None => path,
    }
}
