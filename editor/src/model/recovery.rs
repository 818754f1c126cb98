//! Copies of unsaved work, to be offered after a crash.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};
use tama_engine::Cartridge;
use tama_engine::level::{Report, Source};
use tama_engine::storage::write_atomically;

use super::Document;

const FORMAT: u32 = 1;

#[derive(Serialize, Deserialize)]
struct Copy {
    format: u32,
    /// The level's own file, and the fingerprint of what that held.
    path: Option<PathBuf>,
    fingerprint: Option<u64>,
    level: String,
}

/// One running editor's copy. It holds a lock, by which others know that it has not crashed.
pub(crate) struct Recovery {
    folder: PathBuf,
    own: Option<(PathBuf, File)>,
}

/// The work of an editor that is no longer running.
pub(crate) struct Recovered {
    pub document: Document,
    file: PathBuf,
}

impl Recovered {
    pub(crate) fn discard(&self) {
        remove(&self.file);
    }
}

fn remove(file: &Path) {
    // If it stays, it is offered once more, which loses nothing.
    let _ = fs::remove_file(file).and_then(|()| fs::remove_file(file.with_extension("lock")));
}

impl Recovery {
    pub(crate) fn new(folder: PathBuf) -> Self {
        Self { folder, own: None }
    }

    pub(crate) fn keep(&mut self, document: &Document) -> io::Result<()> {
        let path = document.path().filter(|path| path.to_str().is_some()).map(Path::to_owned);
        let copy = Copy {
            format: FORMAT,
            path,
            fingerprint: document.fingerprint(),
            level: document.source().text().to_owned(),
        };
        let (file, _) = match &mut self.own {
            Some(own) => own,
            None => self.own.insert(self.claim()?),
        };
        write_atomically(file, toml::to_string(&copy).map_err(io::Error::other)?.as_bytes())
    }

    fn claim(&self) -> io::Result<(PathBuf, File)> {
        fs::create_dir_all(&self.folder)?;
        for file in (1..10_000)
            .map(|number| self.folder.join(format!("{number}.toml")))
            .filter(|file| !file.exists())
        {
            let lock = File::create(file.with_extension("lock"))?;
            if lock.try_lock().is_ok() {
                return Ok((file, lock));
            }
        }
        Err(io::Error::other("the folder is full of old copies"))
    }

    /// The work is saved, or given up.
    pub(crate) fn clear(&mut self) {
        self.own.take().into_iter().for_each(|(file, _lock)| remove(&file));
    }

    /// What crashed editors have left of these games' levels. The rest stays for an editor that can read it.
    pub(crate) fn found(&self, games: &[Cartridge]) -> Vec<Recovered> {
        let mut files: Vec<_> = self
            .folder
            .read_dir()
            .into_iter()
            .flatten()
            .flatten()
            .map(|entry| entry.path())
            .collect();
        files.sort();
        let is_in_use = |file: &Path| {
            File::open(file.with_extension("lock")).is_ok_and(|lock| lock.try_lock().is_err())
        };
        let read = |file: &Path| -> Result<Option<Document>, Report> {
            let Copy { format, path, fingerprint, level } = Source::read(file)?.deserialize()?;
            let document = (format <= FORMAT).then(|| {
                Document::from_source(games, Source::new(file.display().to_string(), level))
            });
            Ok(document.transpose()?.map(|document| document.unsaved(path.as_deref(), fingerprint)))
        };
        let copies = files.into_iter().filter(|file| {
            file.extension().is_some_and(|extension| extension == "toml") && !is_in_use(file)
        });
        copies
            .filter_map(|file| {
                Some(Recovered {
                    document: read(&file).inspect_err(|report| log::info!("{report}")).ok()??,
                    file,
                })
            })
            .collect()
    }
}
