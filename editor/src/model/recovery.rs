//! Copies of unsaved work, to be offered after a crash. Each unsaved level has a file of its own.

use std::collections::BTreeMap;
use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};
use tama_engine::Cartridge;
use tama_engine::background::Job;
use tama_engine::level::{Encoding, Source};
use tama_engine::storage::write_atomically;

use super::Document;
use super::document::{DocumentId, Version};
use super::file::{OnDisk, fingerprint};

/// Format 1 is the same without `pack`, `encoding` and `lost_layout`.
const FORMAT: u32 = 2;

/// In seconds: how often a level that is being edited is copied, and a copy that failed is tried.
const PERIOD: f64 = 2.0;

#[derive(Serialize, Deserialize)]
struct Copy {
    format: u32,
    /// The folder that was open.
    pack: Option<PathBuf>,
    /// The level's own file, and the fingerprint of what that held.
    path: Option<PathBuf>,
    fingerprint: Option<u64>,
    encoding: Option<Encoding>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    lost_layout: bool,
    level: String,
}

/// One running editor's copies.
pub(crate) struct Recovery {
    folder: PathBuf,
    slots: BTreeMap<DocumentId, Slot>,
}

#[derive(Default)]
struct Slot {
    /// The copy, and a lock by which other editors know that this one has not crashed.
    claim: Option<(PathBuf, File)>,
    /// What it holds or is being given, unless that failed.
    version: Option<Version>,
    /// When it may be written again.
    due_at: f64,
    writing: Option<Job<io::Result<()>>>,
}

impl Slot {
    fn finish_writing(&mut self) -> io::Result<()> {
        let result = self.writing.take().map_or(Ok(()), Job::finish);
        result.inspect_err(|_| self.version = None)
    }

    fn start_writing(
        &mut self,
        folder: &Path,
        document: &Document,
        pack: Option<&Path>,
    ) -> io::Result<()> {
        let (file, _) = match &mut self.claim {
            Some(claim) => claim,
            None => self.claim.insert(claim(folder)?),
        };
        let file = file.clone();
        let storable = |path: &Path| path.to_str().map(PathBuf::from);
        let pack = pack.and_then(storable);
        let path = document.path().and_then(storable);
        let fingerprint = document.fingerprint();
        let step = document.step().clone();
        self.version = Some(document.version());
        self.writing = Some(Job::start(move || {
            let text = step.text();
            let copy = Copy {
                format: FORMAT,
                pack,
                path,
                fingerprint,
                encoding: Some(text.source.encoding()),
                lost_layout: text.has_lost_layout,
                level: text.source.text().to_owned(),
            };
            fs::create_dir_all(file.parent().unwrap_or(&file))?;
            write_atomically(&file, toml::to_string(&copy).map_err(io::Error::other)?.as_bytes())
        }));
        Ok(())
    }

    fn release(mut self) {
        // Whether that was written no longer matters, only that it is not written after this.
        let _ = self.finish_writing();
        if let Some((file, _lock)) = self.claim {
            remove(&file);
        }
    }
}

impl Recovery {
    pub(crate) fn new(folder: PathBuf) -> Self {
        Self { folder, slots: BTreeMap::new() }
    }

    /// Brings the copies up to date in the background, as far as that is due at this time in seconds.
    /// Those of any other documents go. The error is that of a copy that has just failed.
    pub(crate) fn update(
        &mut self,
        unsaved: &[&Document],
        pack: Option<&Path>,
        now: f64,
    ) -> io::Result<()> {
        let is_stale = |id: &DocumentId, slot: &mut Slot| {
            unsaved.iter().all(|document| document.id() != *id)
                && slot.writing.as_ref().is_none_or(Job::is_done)
        };
        for (_, slot) in self.slots.extract_if(.., is_stale) {
            slot.release();
        }
        let mut result = Ok(());
        for document in unsaved {
            let slot = self.slots.entry(document.id()).or_default();
            if slot.writing.as_ref().is_some_and(|job| !job.is_done()) {
                continue;
            }
            result = result.and(slot.finish_writing());
            let version = document.version();
            // Until a copy knows of a new name, recovering it could save over another level.
            let has_moved = slot.version.as_ref().is_some_and(|kept| kept.path != version.path);
            if slot.version.as_ref() != Some(&version) && (now >= slot.due_at || has_moved) {
                slot.due_at = now + PERIOD;
                result = result.and(slot.start_writing(&self.folder, document, pack));
            }
        }
        result
    }

    /// Copies them all, and waits for that.
    pub(crate) fn keep(&mut self, unsaved: &[&Document], pack: Option<&Path>) -> io::Result<()> {
        let mut result = Ok(());
        for document in unsaved {
            let slot = self.slots.entry(document.id()).or_default();
            // If that failed, it is tried again here.
            let _ = slot.finish_writing();
            let written = slot.start_writing(&self.folder, document, pack);
            result = result.and(written.and_then(|()| slot.finish_writing()));
        }
        result
    }

    /// Whether every copy has been written.
    pub(crate) fn is_sound(&self) -> bool {
        self.slots.values().all(|slot| slot.version.is_some() && slot.writing.is_none())
    }

    /// The work is saved, or given up.
    pub(crate) fn clear(&mut self) {
        std::mem::take(&mut self.slots).into_values().for_each(Slot::release);
    }

    /// What crashed editors have left of these games' levels. The rest stays for an editor that can
    /// read it.
    pub(crate) fn found(&self, games: &[Cartridge]) -> Found {
        let mut found = Found::default();
        for file in toml_files(&self.folder).into_iter().filter(|file| !is_in_use(file)) {
            match Recovered::read(&file, games) {
                Ok(Some(work)) => found.add(work),
                Ok(None) => {}
                Err(error) => {
                    log::warn!("cannot recover {}: {error}", file.display());
                    found.unreadable.push(file);
                }
            }
        }
        found
    }
}

#[derive(Default)]
pub(crate) struct Found {
    pub work: Vec<Recovered>,
    pub unreadable: Vec<PathBuf>,
}

impl Found {
    /// The levels of one pack are offered together, unless two editors had changed the same one.
    fn add(&mut self, mut new: Recovered) {
        let path = new.documents[0].path();
        let belongs = |work: &&mut Recovered| {
            work.pack.is_some()
                && work.pack == new.pack
                && work.documents.iter().all(|document| document.path() != path)
        };
        match self.work.iter_mut().find(belongs) {
            Some(work) => {
                work.documents.append(&mut new.documents);
                work.files.append(&mut new.files);
                work.has_lost_layout |= new.has_lost_layout;
            }
            None => self.work.push(new),
        }
    }
}

/// The work of an editor that is no longer running: one level, or several of one pack.
pub(crate) struct Recovered {
    pub documents: Vec<Document>,
    pub pack: Option<PathBuf>,
    pub has_lost_layout: bool,
    files: Vec<PathBuf>,
}

impl Recovered {
    /// `None` if it is of a newer release or of another game.
    fn read(file: &Path, games: &[Cartridge]) -> Result<Option<Self>, Box<dyn std::error::Error>> {
        #[derive(Deserialize)]
        struct Header {
            format: u32,
            game: Option<String>,
        }
        // Not as a level is read, since the copy of a level at the limits is past them.
        let text = fs::read_to_string(file)?;
        if toml::from_str::<Header>(&text)?.format > FORMAT {
            return Ok(None);
        }
        let copy: Copy = toml::from_str(&text)?;
        let path = copy.path.map(|path| present_name(path, copy.fingerprint));
        let of_the_file = || Some(Source::read_file(path.as_ref()?).ok()?.encoding());
        let encoding = copy.encoding.or_else(of_the_file).unwrap_or_default();
        let source = Source::new(file.display().to_string(), copy.level).with_encoding(encoding);
        let document = match Document::from_source(games, source.clone()) {
            Ok(document) => document,
            Err(report) => {
                let name = source.deserialize::<Header>().ok().and_then(|header| header.game);
                let is_ours = |name: String| games.iter().any(|game| game.name() == name);
                return if name.is_none_or(is_ours) { Err(report.into()) } else { Ok(None) };
            }
        };
        let on_disk = path.map(|path| OnDisk::remembered(&path, copy.fingerprint));
        Ok(Some(Self {
            documents: vec![document.unsaved(on_disk)],
            pack: copy.pack,
            has_lost_layout: copy.lost_layout,
            files: vec![file.to_owned()],
        }))
    }

    pub(crate) fn discard(&self) {
        self.files.iter().for_each(|file| remove(file));
    }
}

/// The file of the same folder that holds what a file held, should that have been renamed since.
fn present_name(path: PathBuf, held: Option<u64>) -> PathBuf {
    let holds_it = |file: &PathBuf| {
        Source::read_file(file).is_ok_and(|source| Some(fingerprint(&source)) == held)
    };
    if held.is_none() || holds_it(&path) {
        return path;
    }
    let mut candidates = toml_files(path.parent().unwrap_or(&path));
    candidates.retain(holds_it);
    match &candidates[..] {
        [only] => only.clone(),
        _ => path,
    }
}

fn toml_files(folder: &Path) -> Vec<PathBuf> {
    let entries = folder.read_dir().into_iter().flatten().flatten();
    let mut files: Vec<_> = entries.map(|entry| entry.path()).collect();
    let is_toml = |extension: &std::ffi::OsStr| extension.eq_ignore_ascii_case("toml");
    files.retain(|file| file.extension().is_some_and(is_toml) && file.is_file());
    files.sort();
    files
}

/// Opened for reading too, a pipe in its place keeps nobody waiting.
fn open_lock(file: &Path, creates: bool) -> io::Result<File> {
    File::options().read(true).write(true).create(creates).open(file.with_extension("lock"))
}

fn is_in_use(file: &Path) -> bool {
    open_lock(file, false).is_ok_and(|lock| lock.try_lock().is_err())
}

fn claim(folder: &Path) -> io::Result<(PathBuf, File)> {
    fs::create_dir_all(folder)?;
    let files = (1..10_000).map(|number| folder.join(format!("{number}.toml")));
    for file in files.filter(|file| !file.exists()) {
        let lock = open_lock(&file, true)?;
        if lock.try_lock().is_ok() {
            return Ok((file, lock));
        }
    }
    Err(io::Error::other("the folder is full of old copies"))
}

fn remove(file: &Path) {
    // If it stays, it is offered once more, which loses nothing.
    let _ = fs::remove_file(file);
    let _ = fs::remove_file(file.with_extension("lock"));
}
