//! Levels that are played in a row: the campaign, a folder, an archive, or another program's set.

mod contents;
mod daily;
mod description;
mod order;
mod writer;

use std::path::{Path, PathBuf};
use std::sync::Arc;

use self::contents::{Contents, Heading, file_name, is_level, no_level};
pub use self::description::PackDescription;
use self::order::natural_order;
pub use self::writer::PackWriter;
use super::cartridge::Cartridge;
use crate::gfx::one_line;
use crate::language::tr_args;
use crate::level::Level;
use crate::names::{same_name, shortened};
use crate::report::{Report, Source, printable};
use crate::storage::fingerprint;
use crate::system::files;

/// How many levels an endless pack has: many hours of play.
pub(crate) const ENDLESS_LEVELS: usize = 999;

/// How many characters of a level's name go into the log.
const MAX_LOGGED_NAME: usize = 200;

#[derive(Clone)]
enum Origin {
    File(PathBuf),
    /// A pipe or a device that was asked for by name, as `/dev/stdin` is.
    Stream(PathBuf),
    /// A path among the game's own files.
    Shipped(String),
    /// A level that code makes: an imported one, or one of an endless pack.
    Made {
        title: String,
        make: Arc<dyn Fn() -> Level + Send + Sync>,
    },
}

/// One level of a [`Pack`]. It is read only when it is needed.
#[derive(Clone)]
pub struct PackLevel {
    /// Tells it from the others of its pack: a file name, or a number.
    key: String,
    label: String,
    origin: Origin,
}

impl PackLevel {
    /// A level that an [`Importer`](crate::Importer) makes when it is asked for.
    pub fn new(title: impl Into<String>, make: impl Fn() -> Level + Send + Sync + 'static) -> Self {
        Self {
            key: String::new(),
            label: String::new(),
            origin: Origin::Made { title: title.into(), make: Arc::new(make) },
        }
    }

    fn file(path: PathBuf) -> Self {
        Self {
            key: file_name(&path),
            label: path.display().to_string(),
            origin: Origin::File(path),
        }
    }

    fn shipped(path: String) -> Self {
        Self {
            key: file_name(Path::new(&path)),
            label: path.clone(),
            origin: Origin::Shipped(path),
        }
    }

    /// Its file's name without the extension.
    fn stem(&self) -> &str {
        self.key.rsplit_once('.').map_or("", |(stem, _)| stem)
    }

    /// Its file's name, or its number in a set.
    pub fn key(&self) -> &str {
        &self.key
    }

    /// What messages call it: its path, or its set's path and its number.
    pub fn label(&self) -> &str {
        &self.label
    }

    /// Its title, if that is known without reading it.
    pub fn title(&self) -> Option<&str> {
        if let Origin::Made { title, .. } = &self.origin { Some(title) } else { None }
    }

    /// Its file, if it has one of its own on disk or in an archive.
    pub fn path(&self) -> Option<&Path> {
        match &self.origin {
            Origin::File(path) | Origin::Stream(path) => Some(path),
            Origin::Shipped(_) | Origin::Made { .. } => None,
        }
    }

    /// Its TOML text.
    ///
    /// # Errors
    /// Those of [`Source::read`].
    pub fn source(&self, game: Cartridge) -> Result<Source, Report> {
        match &self.origin {
            Origin::File(path) => Source::read_file(path),
            Origin::Stream(path) => Source::read(path),
            Origin::Shipped(path) => {
                Source::decode(&self.label, &game.files().get(path).unwrap_or_default())
            }
            Origin::Made { make, .. } => Ok(Source::new(&self.label, make().to_string())),
        }
    }

    /// Reads it.
    ///
    /// # Errors
    /// If its file cannot be read or is not valid.
    pub fn load(&self, game: Cartridge) -> Result<Level, Report> {
        match &self.origin {
            Origin::Made { make, .. } => Ok(make()),
            _ => Ok(self.source(game)?.parse(game.schema())?.into_level()),
        }
    }

    /// [Loads](Self::load) it in order to play it, and logs that, with the reader's warnings.
    ///
    /// # Errors
    /// If its file cannot be read or is not valid.
    pub fn load_to_play(&self, game: Cartridge) -> Result<Level, Report> {
        let level = match &self.origin {
            Origin::Made { make, .. } => make(),
            _ => {
                let parsed = self.source(game)?.parse(game.schema())?;
                if !parsed.warnings().is_empty() {
                    log::warn!("{}", parsed.warnings());
                }
                parsed.into_level()
            }
        };
        log::info!(
            "level: {:?}, {} entities, from {}",
            one_line(level.name(), MAX_LOGGED_NAME).to_string(),
            level.pieces().len(),
            printable(&self.label)
        );
        Ok(level)
    }
}

/// Levels in the order that they are played. It has at least one.
#[derive(Clone)]
pub struct Pack {
    id: String,
    /// Its title is never empty.
    description: PackDescription,
    folder: Option<PathBuf>,
    levels: Vec<PackLevel>,
}

impl Pack {
    /// The game's own `levels/*.toml`, unless it has none.
    pub fn campaign(game: Cartridge) -> Option<Self> {
        Self::built_in(game, "levels", "campaign", "Campaign")
    }

    /// The game's own `versus/*.toml`, which are its arenas for [matches](crate::game::Rules::standings),
    /// unless it has none.
    pub fn versus(game: Cartridge) -> Option<Self> {
        Self::built_in(game, "versus", "versus", "Versus")
    }

    /// The levels in one folder of the game's files.
    fn built_in(game: Cartridge, folder: &str, id: &str, title: &str) -> Option<Self> {
        let live_folder = game.files().live_folder();
        let mut levels = Vec::new();
        for path in game.files().paths() {
            let is_in_folder = Path::new(&path).parent() == Some(Path::new(folder));
            if !is_in_folder || !is_level(Path::new(&path)) {
                continue;
            }
            levels.push(match &live_folder {
                Some(root) => PackLevel::file(root.join(path)),
                None => PackLevel::shipped(path),
            });
        }
        let description = take_description(game, &mut levels).unwrap_or_default();
        Self::of_files(id.to_owned(), title.to_owned(), description, levels)
    }

    /// The game's endless mode for a seed, if it has one.
    pub fn endless(game: Cartridge, seed: u64) -> Option<Self> {
        let generate = game.endless_levels()?;
        let has_levels = game.shell_config().has_levels;
        let count = if has_levels { ENDLESS_LEVELS as u32 } else { 1 };
        let title = if has_levels { "Endless" } else { game.title() };
        let levels = (0..count).map(|stage| PackLevel::new("", move || generate(seed, stage)));
        Self::numbered("endless".to_owned(), title.to_owned(), "endless", levels.collect())
    }

    /// One level that has no file, such as a [link](crate::play::LevelLink)'s. Its
    /// [id](Self::declared_id) is made from its text, so only the same level has the same.
    pub fn of_level(level: Level) -> Self {
        let id = format!("level-{:016x}", fingerprint(level.to_string().as_bytes()));
        let title = if level.name().is_empty() { "Level" } else { level.name() }.to_owned();
        let author = level.author().to_owned();
        let mut only = PackLevel::new(&title, move || level.clone());
        only.key = "001".to_owned();
        only.label.clone_from(&id);
        let description = PackDescription { id: id.clone(), title, author };
        Self { id, description, folder: None, levels: vec![only] }
    }

    /// A level file, a folder or an archive of them, or a set that the game can import. The levels of
    /// a folder or an archive are at its top, or else inside one folder.
    ///
    /// # Errors
    /// If there is nothing at the path, or no level in it; if the set or the archive is damaged; or if
    /// the archive is past its limits or for another game. A bad level does not hide the rest.
    pub fn open(game: Cartridge, path: &Path) -> Result<Self, Report> {
        let name = path.display().to_string();
        let full_path = files::canonical(path).unwrap_or_else(|| path.to_owned());
        let id = full_path.display().to_string();
        let title = file_name(&full_path);
        let pack = if files::is_archive(path) {
            let contents = Contents::find(path)?;
            refuse_if_of_another_game(&contents, game, &name)?;
            let title = path.file_stem().unwrap_or_default().to_string_lossy().into_owned();
            Self::of_contents(id, title, contents)
        } else if files::is_folder(path) {
            Self::of_contents(id, title, Contents::find(path)?)
        } else if let Some(importer) = game.0.importer
            && game.imports(path)
        {
            let bytes = Source::read_bytes(path)?;
            let levels = (importer.read)(&name, &bytes)?;
            Self::numbered(id, title, &name, levels)
        } else if files::exists(path) {
            let mut level = PackLevel::file(path.to_owned());
            if !files::is_file(path) {
                level.origin = Origin::Stream(path.to_owned());
            }
            Self::of_levels(id, title, vec![level])
        } else {
            return Err(Report::unreadable(&name, &std::io::ErrorKind::NotFound.into()));
        };
        pack.ok_or_else(|| no_level(path))
    }

    /// Which of some games a level, a pack or a set is for, if that can be told.
    #[doc(hidden)]
    pub fn game_of(path: &Path, games: &[Cartridge]) -> Option<Cartridge> {
        let named = |name: String| games.iter().copied().find(|game| same_name(game.name(), &name));
        if files::is_archive(path) || files::is_folder(path) {
            return Contents::find(path).ok()?.games().find_map(named);
        }
        let importer = games.iter().copied().find(|game| game.imports(path));
        importer.or_else(|| named(Heading::read(path)?.game))
    }

    /// The sets of other programs on this machine that the game can import. Damaged ones are logged.
    pub fn installed(game: Cartridge) -> Vec<Self> {
        let Some(importer) = game.0.importer else { return Vec::new() };
        let mut packs = Vec::new();
        for path in (importer.installed)() {
            match Self::open(game, &path) {
                Ok(pack) if pack.is_imported() => packs.push(pack),
                Ok(_) => {}
                Err(report) => log::warn!("{report}"),
            }
        }
        packs.sort_by(|a, b| natural_order(a.title(), b.title()));
        packs
    }

    fn of_levels(id: String, title: String, levels: Vec<PackLevel>) -> Option<Self> {
        if levels.is_empty() {
            return None;
        }
        let description = PackDescription { title, ..PackDescription::default() };
        Some(Self { id, description, folder: None, levels })
    }

    /// `title` is for a description that has none.
    fn of_files(
        id: String,
        title: String,
        mut description: PackDescription,
        mut files: Vec<PackLevel>,
    ) -> Option<Self> {
        if description.title.is_empty() {
            description.title = title;
        }
        files.sort_by(|a, b| natural_order(a.stem(), b.stem()));
        Some(Self { description, ..Self::of_levels(id, String::new(), files)? })
    }

    fn of_contents(id: String, title: String, contents: Contents) -> Option<Self> {
        let levels = contents.levels.into_iter().map(PackLevel::file).collect();
        let pack = Self::of_files(id, title, contents.description.unwrap_or_default(), levels)?;
        Some(Self { folder: Some(contents.folder), ..pack })
    }

    /// From levels that have no files. Messages call each by `name` and its number.
    fn numbered(id: String, title: String, name: &str, mut levels: Vec<PackLevel>) -> Option<Self> {
        for (number, level) in (1..).zip(&mut levels) {
            level.key = format!("{number:03}");
            level.label = format!("{name}#{number}");
        }
        Self::of_levels(id, title, levels)
    }

    /// Where it is from: `campaign`, `versus`, `endless`, `daily`, or its full path. That
    /// of a [lone level](Self::of_level) is its declared id.
    pub fn id(&self) -> &str {
        &self.id
    }

    /// The `id` in its `pack.toml`, which stays the same wherever it is and whatever levels it has.
    #[doc(hidden)]
    pub fn declared_id(&self) -> Option<&str> {
        Some(self.description.id.as_str()).filter(|id| !id.is_empty())
    }

    /// Its name for players.
    pub fn title(&self) -> &str {
        &self.description.title
    }

    /// The `author` in its `pack.toml`, or an empty text.
    pub fn author(&self) -> &str {
        &self.description.author
    }

    /// Its id, its title and its author.
    pub fn description(&self) -> &PackDescription {
        &self.description
    }

    /// The folder that has its levels, if it was opened as a folder or an archive.
    pub fn folder(&self) -> Option<&Path> {
        self.folder.as_deref()
    }

    /// The same with another name for players.
    #[must_use]
    pub fn titled(mut self, title: impl Into<String>) -> Self {
        self.description.title = title.into();
        self
    }

    /// Its levels.
    pub fn levels(&self) -> &[PackLevel] {
        &self.levels
    }

    /// Whether its levels are made by the game, rather than read from TOML files.
    pub fn is_imported(&self) -> bool {
        matches!(self.levels[0].origin, Origin::Made { .. })
    }
}

/// Otherwise each of its levels would fail with the same error.
fn refuse_if_of_another_game(
    contents: &Contents,
    game: Cartridge,
    name: &str,
) -> Result<(), Report> {
    let mut other = None;
    for its_game in contents.games() {
        if same_name(game.name(), &its_game) {
            return Ok(());
        }
        other.get_or_insert(shortened(&its_game));
    }
    let Some(other) = other else { return Ok(()) };
    let message = tr_args!(
        "this pack is for the game \"{other}\", not \"{game}\"",
        other,
        game = game.name()
    );
    Err(Report::error(name, message, tr_args!("open it with the game \"{name}\"", name = other)))
}

/// Takes the first file that is a description, and not a level, out of the list.
fn take_description(game: Cartridge, files: &mut Vec<PackLevel>) -> Option<PackDescription> {
    for (index, file) in files.iter().enumerate() {
        if PackDescription::may_be_at(Path::new(&file.key))
            && let Ok(source) = file.source(game)
            && let Some(description) = PackDescription::of(&source)
        {
            files.remove(index);
            return Some(description);
        }
    }
    None
}
