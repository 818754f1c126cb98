//! A value that lives in a file.

use std::path::PathBuf;
use std::sync::Arc;

use serde::Serialize;
use serde::de::DeserializeOwned;
use toml::Table;

use super::change::Change;
use super::file::SaveFile;
use super::journal::Journal;
use super::layout::{Contents, Layout};
use super::notice::Notice;

/// A value that lives in a TOML file with a format number.
///
/// What is saved is each change, which is made under a lock to what the file holds by then. So two
/// running programs keep each other's changes, and one that cannot be saved now is saved later.
/// Trouble never stops the program: the value lives on in memory, and
/// [`take_notice`](Self::take_notice) tells.
///
/// Keys that `T` lacks get a warning in the log, and stay in the file. A file that is damaged, or
/// from a newer release, is kept under another name; a damaged one loses only the values that are
/// wrong. A file that cannot be read is left alone.
///
/// ```
/// use std::collections::BTreeMap;
///
/// use tama_engine::storage::Stored;
///
/// let folder = tempfile::tempdir()?;
/// let open = || Stored::<BTreeMap<String, u32>>::open(folder.path().join("wins.toml"), 1);
/// for mut copy in [open(), open()] {
///     copy.change(|wins| *wins.entry("Ann".into()).or_default() += 1);
/// }
/// assert_eq!(open().get()["Ann"], 2);
/// # Ok::<(), std::io::Error>(())
/// ```
#[derive(Debug)]
pub struct Stored<T> {
    value: T,
    journal: Journal,
}

impl<T: Serialize + DeserializeOwned + Default> Stored<T> {
    /// Reads a file whose format is at most `format`. With no file, the value is the default.
    pub fn open(path: PathBuf, format: u32) -> Self {
        Self::open_migrating::<T>(path, format)
    }

    /// The same, where a file of an earlier format holds an `Old`. That file is written in the
    /// present format with the first change.
    pub fn open_migrating<Old>(path: PathBuf, format: u32) -> Self
    where
        Old: Serialize + DeserializeOwned + Into<T>,
    {
        let value = T::default();
        let known = Table::try_from(&value).unwrap_or_default().to_string();
        let journal = Journal::open(SaveFile {
            path,
            format,
            present: Layout::of::<T, T>(),
            earlier: Layout::of::<Old, T>(),
            contents: Contents { known, unknown: Table::new() },
            changed_elsewhere: false,
            notices: Vec::new(),
        });
        let mut stored = Self { value, journal };
        stored.take_outside_changes();
        stored
    }

    /// The value.
    pub fn get(&self) -> &T {
        &self.value
    }

    /// Changes the value at once, and its file [in the background](crate::system::threads). The function
    /// is called again for the file, whose value another program may have changed.
    pub fn change(&mut self, change: impl Fn(&mut T) + Send + Sync + 'static)
    where
        T: 'static,
    {
        change(&mut self.value);
        self.journal.add(Change::Edit(Arc::new(move |table| {
            let mut value: T = table.clone().try_into().ok()?;
            change(&mut value);
            Table::try_from(value).ok()
        })));
        self.poll(0.0);
    }

    /// Takes in what other programs have changed, in the background. Each save does that too.
    pub fn refresh(&mut self) {
        self.journal.refresh();
        self.poll(0.0);
    }

    /// Lets so many seconds pass, and saves what has had to wait. It is meant for every frame.
    /// Dropping the value saves that too.
    pub fn poll(&mut self, seconds: f32) {
        self.journal.poll(seconds);
        self.take_outside_changes();
    }

    /// Changes what the file holds now, and waits until that is written. In a frame, use
    /// [`change`](Self::change).
    ///
    /// If it cannot be written, the difference that the function made is merged into the file later.
    pub fn update<R>(&mut self, change: impl FnOnce(&mut T) -> R) -> R {
        let lock = self.journal.lock();
        if let Some(lock) = &lock {
            self.journal.save(lock);
        }
        self.take_outside_changes();
        let before = Table::try_from(&self.value);
        let result = change(&mut self.value);
        match (before, Table::try_from(&self.value)) {
            (Ok(before), Ok(after)) => self.journal.add(Change::Difference { before, after }),
            (Err(error), _) | (_, Err(error)) => {
                self.journal.tell(Notice::NotToml { cause: error.to_string() });
                return result;
            }
        }
        if let Some(lock) = &lock {
            self.journal.save(lock);
        }
        self.take_outside_changes();
        result
    }

    /// Whether the file has every change.
    pub fn is_saved(&self) -> bool {
        self.journal.is_saved()
    }

    /// What the user should be told, once.
    pub fn take_notice(&mut self) -> Option<String> {
        self.journal.take_notice()
    }

    fn take_outside_changes(&mut self) {
        if let Some(table) = self.journal.take_outside_changes()
            && let Ok(value) = table.try_into()
        {
            self.value = value;
        }
    }
}
