//! Files that must never be lost: where they go, and how they are written.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::level::{Report, Source};

/// The folder for settings, scores and the player's own levels: `$TAMA_DATA_DIR`, or else `tama` in
/// the platform's usual place. It may not exist yet.
pub fn data_folder() -> PathBuf {
    let chosen =
        std::env::var_os("TAMA_DATA_DIR").filter(|folder| !folder.is_empty()).map(PathBuf::from);
    let usual = || directories::BaseDirs::new().map(|folders| folders.data_dir().join("tama"));
    chosen.or_else(usual).unwrap_or_else(|| std::env::temp_dir().join("tama"))
}

/// Replaces a file so that, whenever it is interrupted, the file is either all old or all new.
/// It follows a symbolic link, and keeps the file's permissions.
///
/// # Errors
/// If the file is read-only, or any step fails. The old bytes are then intact.
pub fn write_atomically(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let path = path.canonicalize().or_else(|_| std::path::absolute(path))?;
    let old = fs::metadata(&path).ok();
    if old.as_ref().is_some_and(|old| old.permissions().readonly() || !old.is_file()) {
        return Err(io::Error::new(
            io::ErrorKind::PermissionDenied,
            "it is read-only, or not a plain file",
        ));
    }
    let folder = path.parent().unwrap_or(&path);
    // Made as any file is, so that it gets the usual permissions and not a temporary file's.
    let mut new = tempfile::Builder::new()
        .prefix(".tama-")
        .suffix(".tmp")
        .make_in(folder, |path| File::create_new(path))?;
    if let Some(old) = old {
        new.as_file().set_permissions(old.permissions())?;
    }
    new.write_all(bytes)?;
    new.as_file().sync_all()?;
    new.persist(&path)?;
    // Makes the rename last through a power cut, where a folder can be synced at all.
    let _ = File::open(folder).and_then(|folder| folder.sync_all());
    Ok(())
}

#[derive(Deserialize)]
struct Header {
    format: u32,
}

/// A value that lives in a TOML file with a format number, and is written whenever it changes.
///
/// Keys that `T` lacks get a warning in the log, and stay in the file.
/// A file that is damaged, or from a newer release, is renamed and never overwritten; the sound keys
/// of a damaged one go into a new file. Trouble never stops the program: the value lives on in
/// memory, and [`take_notice`](Self::take_notice) tells.
#[derive(Debug)]
pub struct Stored<T> {
    path: PathBuf,
    format: u32,
    value: T,
    /// The file's keys that `T` has no use for. They are written back as they are.
    unknown: toml::Table,
    /// Whether memory has changes that the file lacks, which reading it again would lose.
    is_ahead: bool,
    notice: Option<String>,
}

impl<T: Serialize + DeserializeOwned + Default> Stored<T> {
    /// Reads a file whose format is at most `format`. With no file, the value is the default.
    pub fn open(path: PathBuf, format: u32) -> Self {
        let (value, unknown) = (T::default(), toml::Table::new());
        let mut stored = Self { path, format, value, unknown, is_ahead: false, notice: None };
        stored.refresh();
        stored
    }

    /// The value.
    pub fn get(&self) -> &T {
        &self.value
    }

    /// Changes the value and writes it. The change is made to what the file holds now, under a lock,
    /// so two running programs keep each other's changes.
    pub fn update<R>(&mut self, change: impl FnOnce(&mut T) -> R) -> R {
        let _lock = self.lock();
        let may_write = self.refresh();
        let result = change(&mut self.value);
        let was_ahead = std::mem::replace(&mut self.is_ahead, true);
        match may_write.then(|| self.write()) {
            Some(Ok(())) => self.is_ahead = false,
            Some(Err(error)) if !was_ahead => {
                self.tell(format!("Cannot save {}: {error}", self.path.display()))
            }
            _ => {}
        }
        result
    }

    /// What the user should be told, once.
    pub fn take_notice(&mut self) -> Option<String> {
        self.notice.take()
    }

    fn tell(&mut self, notice: String) {
        log::warn!("{notice}");
        self.notice = Some(notice);
    }

    /// Without a lock the folder cannot be written either, and writing says so.
    fn lock(&self) -> io::Result<File> {
        let folder = self.path.parent().unwrap_or(Path::new(""));
        fs::create_dir_all(folder)?;
        let file = File::create(folder.join(".lock"))?;
        file.lock()?;
        Ok(file)
    }

    /// Reads the file again. Returns whether it may be written.
    fn refresh(&mut self) -> bool {
        if !self.path.exists() {
            return true;
        }
        let (fault, word, salvaged) = match self.read() {
            Ok(Some(value)) => {
                if !self.is_ahead {
                    self.value = value;
                }
                return true;
            }
            Ok(None) => ("is from a newer release".to_owned(), "newer", None),
            Err(report) => {
                log::warn!("{report}");
                (format!("is damaged ({})", report.gist()), "damaged", self.salvage())
            }
        };
        let mut names =
            (1..).map(|number| self.path.with_extension(format!("{word}-{number}.toml")));
        let aside = names.find(|name| name.symlink_metadata().is_err()).unwrap_or_default();
        let moved = fs::rename(&self.path, &aside);
        match &moved {
            Ok(()) => self.tell(format!("A saved file {fault}. It is kept as {}", aside.display())),
            Err(_) if self.is_ahead => {}
            Err(error) => self.tell(format!(
                "{} {fault}, and cannot be moved aside: {error}",
                self.path.display()
            )),
        }
        if let Some(value) = salvaged.filter(|_| !self.is_ahead) {
            self.value = value;
            self.is_ahead = moved.is_err() || self.write().is_err();
        }
        moved.is_ok()
    }

    /// The file without the keys whose values are wrong, if it is TOML of a known format.
    fn salvage(&self) -> Option<T> {
        let source = Source::read(&self.path).ok()?;
        source.deserialize().ok().filter(|Header { format }| *format <= self.format)?;
        let mut table: toml::Table = source.deserialize().ok()?;
        table.retain(|key, value| {
            toml::Table::from_iter([(key.to_owned(), value.clone())]).try_into::<T>().is_ok()
        });
        table.try_into().ok()
    }

    /// `None` if its format is newer.
    fn read(&mut self) -> Result<Option<T>, Report> {
        let source = Source::read(&self.path)?;
        let Header { format } = source.deserialize()?;
        if format > self.format {
            return Ok(None);
        }
        let value = source.deserialize()?;
        let known = toml::Table::try_from(&value).unwrap_or_default();
        let mut unknown: toml::Table = source.deserialize()?;
        unknown.retain(|key, _| key != "format" && !known.contains_key(key));
        if !unknown.is_empty() && !unknown.keys().eq(self.unknown.keys()) {
            let known = known.keys().map(String::as_str).chain(["format"]).collect::<Vec<_>>();
            log::warn!("{}", source.unknown_keys(&known)?);
        }
        self.unknown = unknown;
        Ok(Some(value))
    }

    fn write(&self) -> io::Result<()> {
        let mut table = toml::Table::try_from(&self.value).map_err(io::Error::other)?;
        table.extend(self.unknown.clone());
        write_atomically(&self.path, format!("format = {}\n{table}", self.format).as_bytes())
    }
}
