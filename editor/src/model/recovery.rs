//! Copies of unsaved work, to be offered after a crash. Each unsaved level has a file of its own.

use std::collections::BTreeMap;
use std::io;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};
use tama_engine::Cartridge;
use tama_engine::level::{Encoding, Source};
use tama_engine::system::files::{self, Lock};
use tama_engine::system::threads::Job;

use super::Document;
use super::disk;
use super::document::{DocumentId, Version};
use super::file::{OnDisk, fingerprint};

/// Format 1 is the same without `pack`, `encoding`, `lost_layout` and `file_folders`.
const FORMAT: u32 = 2;

/// How often a level that is being edited is copied, and a copy that failed is tried again.
const PERIOD_SECONDS: f64 = 2.0;

#[derive(Serialize, Deserialize)]
struct RecoveryFile {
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
    /// Where the pictures and sounds of a level that has no file are, by their paths in it.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    file_folders: BTreeMap<String, PathBuf>,
}

/// One running editor's copies.
pub(crate) struct Recovery {
    folder: PathBuf,
    slots: BTreeMap<DocumentId, Slot>,
}

/// The file for a copy, with a lock by which other editors know that this one has not crashed.
struct Claim {
    file: PathBuf,
    _lock: Lock,
}

/// The copy of one document.
#[derive(Default)]
struct Slot {
    claim: Option<Claim>,
    /// The version that the file holds or is being given. `None` if writing it failed.
    version: Option<Version>,
    /// When it may be written again.
    due_at: f64,
    writing: Option<Job<io::Result<()>>>,
}

impl Slot {
    fn finish_writing(&mut self) -> io::Result<()> {
        let Some(job) = self.writing.take() else { return Ok(()) };
        let result = job.finish();
        if result.is_err() {
            self.version = None;
        }
        result
    }

    fn is_busy(&self) -> bool {
        self.writing.as_ref().is_some_and(|job| !job.is_done())
    }

    fn start_writing(
        &mut self,
        folder: &Path,
        document: &Document,
        pack: Option<&Path>,
    ) -> io::Result<()> {
        let claim = match &mut self.claim {
            Some(claim) => claim,
            None => self.claim.insert(claim_file(folder)?),
        };
        let file = claim.file.clone();
        // TOML holds only Unicode.
        let storable = |path: &Path| path.to_str().map(PathBuf::from);
        let pack = pack.and_then(storable);
        let path = document.path().and_then(storable);
        let fingerprint = document.fingerprint();
        let mut file_folders = BTreeMap::new();
        if path.is_none() {
            for used in document.level().files() {
                if let Some(folder) = used.file.folder().and_then(storable) {
                    file_folders.insert(used.file.path().to_owned(), folder);
                }
            }
        }
        let step = document.step().clone();
        self.version = Some(document.version());
        self.writing = Some(Job::start(async move || {
            let text = step.text();
            let copy = RecoveryFile {
                format: FORMAT,
                pack,
                path,
                fingerprint,
                encoding: Some(text.source.encoding()),
                lost_layout: text.has_lost_layout,
                level: text.source.text().to_owned(),
                file_folders,
            };
            let toml = toml::to_string(&copy).map_err(io::Error::other)?;
            disk::write(&file, toml.as_bytes())
        }));
        Ok(())
    }

    fn release(mut self) {
        // Whether that was written no longer matters, only that it is not written after this.
        let _ = self.finish_writing();
        if let Some(claim) = self.claim {
            remove_copy(&claim.file);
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
            unsaved.iter().all(|document| document.id() != *id) && !slot.is_busy()
        };
        for (_, slot) in self.slots.extract_if(.., is_stale) {
            slot.release();
        }
        let mut result = Ok(());
        for document in unsaved {
            let slot = self.slots.entry(document.id()).or_default();
            if slot.is_busy() {
                continue;
            }
            result = result.and(slot.finish_writing());
            let version = document.version();
            // Until a copy knows of a new name, recovering it could save over another level.
            let has_moved = slot.version.as_ref().is_some_and(|kept| kept.path != version.path);
            let is_out_of_date = slot.version.as_ref() != Some(&version);
            if is_out_of_date && (now >= slot.due_at || has_moved) {
                slot.due_at = now + PERIOD_SECONDS;
                result = result.and(slot.start_writing(&self.folder, document, pack));
            }
        }
        result
    }

    /// Copies them all, and waits for that.
    pub(crate) fn write_now(
        &mut self,
        unsaved: &[&Document],
        pack: Option<&Path>,
    ) -> io::Result<()> {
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

    pub(crate) fn is_all_written(&self) -> bool {
        self.slots.values().all(|slot| slot.version.is_some() && slot.writing.is_none())
    }

    /// Removes the copies, since the work is saved or given up.
    pub(crate) fn clear(&mut self) {
        for slot in std::mem::take(&mut self.slots).into_values() {
            slot.release();
        }
    }

    /// What crashed editors have left of these games' levels. The rest stays for an editor that can
    /// read it.
    pub(crate) fn found(&self, games: &[Cartridge]) -> Found {
        let mut found = Found::default();
        for file in disk::toml_files(&self.folder) {
            if files::is_locked(&lock_file_of(&file)) {
                continue;
            }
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
        // `Source` would refuse the copy of a level that is at the limits of a file.
        let text = disk::read_text(file)?;
        if toml::from_str::<Header>(&text)?.format > FORMAT {
            return Ok(None);
        }
        let copy: RecoveryFile = toml::from_str(&text)?;
        let path = copy.path.map(|path| current_path(path, copy.fingerprint));
        let of_the_file = || Some(Source::read_file(path.as_ref()?).ok()?.encoding());
        let encoding = copy.encoding.or_else(of_the_file).unwrap_or_default();
        let source = Source::new(file.display().to_string(), copy.level).with_encoding(encoding);
        let mut document = match Document::from_source(games, source.clone()) {
            Ok(document) => document,
            Err(report) => {
                if let Ok(Header { game: Some(name), .. }) = source.deserialize()
                    && games.iter().all(|game| game.name() != name)
                {
                    return Ok(None);
                }
                return Err(report.into());
            }
        };
        document.find_files_in(&copy.file_folders);
        let on_disk = path.map(|path| OnDisk::remembered(&path, copy.fingerprint));
        Ok(Some(Self {
            documents: vec![document.into_unsaved(on_disk)],
            pack: copy.pack,
            has_lost_layout: copy.lost_layout,
            files: vec![file.to_owned()],
        }))
    }

    pub(crate) fn discard(&self) {
        for file in &self.files {
            remove_copy(file);
        }
    }
}

/// Follows a file that has been renamed within its folder, by the fingerprint of what it `held`.
fn current_path(path: PathBuf, held: Option<u64>) -> PathBuf {
    let holds_it = |file: &PathBuf| {
        Source::read_file(file).is_ok_and(|source| Some(fingerprint(&source)) == held)
    };
    if held.is_none() || holds_it(&path) {
        return path;
    }
    let mut candidates = disk::toml_files(path.parent().unwrap_or(&path));
    candidates.retain(holds_it);
    match &candidates[..] {
        [only] => only.clone(),
        _ => path,
    }
}

fn lock_file_of(copy: &Path) -> PathBuf {
    copy.with_extension("lock")
}

/// Finds the first number that has no copy and that no other editor has locked.
fn claim_file(folder: &Path) -> io::Result<Claim> {
    files::create_folder(folder)?;
    for number in 1..10_000 {
        let file = folder.join(format!("{number}.toml"));
        if !files::exists(&file)
            && let Some(lock) = files::try_lock(&lock_file_of(&file))?
        {
            return Ok(Claim { file, _lock: lock });
        }
    }
    Err(io::Error::other("the folder is full of old copies"))
}

fn remove_copy(file: &Path) {
    // If it stays, it is offered once more, which loses nothing.
    let _ = files::remove(file);
    let _ = files::remove(&lock_file_of(file));
}
