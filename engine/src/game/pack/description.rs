//! `pack.toml`, which describes the folder of levels that it is in.

use std::cmp::Reverse;
use std::path::Path;

use toml::de::DeTable;
use toml::{Table, Value};

use crate::language::tr;
use crate::report::{Report, Source};
use crate::system::files;

pub(super) const FILE_NAME: &str = "pack.toml";

/// The text that a new file starts from.
const HEADER: &str = "format = 1\n";

/// What a pack's `pack.toml` says. A text is empty where it says nothing.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
#[doc(hidden)]
pub struct PackDescription {
    /// Stays the same in every version of the pack, so that players keep their records.
    pub id: String,
    /// Its name for players.
    pub title: String,
    /// Who made it.
    pub author: String,
}

impl PackDescription {
    /// That of a folder, if it has one.
    pub fn read(folder: &Path) -> Option<Self> {
        let paths = files::list(folder).ok()?;
        let mut candidates = paths.iter().filter(|path| Self::may_be_at(path));
        candidates.find_map(|path| Self::of(&Source::read_file(path).ok()?))
    }

    /// Writes a folder's `pack.toml`, and makes the folder if need be. The comments and the other
    /// keys of a file that is there stay.
    ///
    /// # Errors
    /// If it cannot be written, or a level has that name.
    pub fn write(&self, folder: &Path) -> Result<(), Report> {
        let mut paths = files::list(folder).unwrap_or_default().into_iter();
        let old_path = paths.find(|path| Self::may_be_at(path));
        let old = match &old_path {
            Some(path) => Source::read_file(path)?,
            None => Source::new(FILE_NAME, ""),
        };
        if Self::of(&old).is_none() {
            let message = tr("this file is a level or has errors, so it cannot describe the pack");
            return Err(Report::error(old.name(), message, tr("rename it, or correct it")));
        }
        let bytes = old.with_text(self.applied_to(old.text())).to_bytes();
        let path = old_path.unwrap_or_else(|| folder.join(FILE_NAME));
        files::create_folder(folder)
            .and_then(|()| files::write_atomically(&path, &bytes))
            .map_err(|error| Report::unwritable(&path, &error))
    }

    /// The text of a description, with these values in it.
    pub(super) fn applied_to(&self, old_text: &str) -> String {
        let old_text = if old_text.trim().is_empty() { HEADER } else { old_text };
        let table = DeTable::parse(old_text).map(toml::Spanned::into_inner).unwrap_or_default();
        let line_end = if old_text.contains("\r\n") { "\r\n" } else { "\n" };
        let mut changes = Vec::new();
        let mut new_lines = String::new();
        for (key, text) in [("id", &self.id), ("title", &self.title), ("author", &self.author)] {
            let value = Value::from(text.trim()).to_string();
            match table.get(key) {
                // A table has no one place in the text, so it stays.
                Some(old) if old.get_ref().is_table() || old.get_ref().is_array() => {}
                Some(old) => changes.push((old.span(), value)),
                None if text.trim().is_empty() => {}
                None => new_lines += &format!("{key} = {value}{line_end}"),
            }
        }
        // New keys go after the format's line, or else first. At the end they could fall in a table.
        let format = table.get("format").filter(|format| format.get_ref().is_integer());
        let format_end = format.map(|format| format.span().end);
        let next_line = format_end.and_then(|end| Some(end + old_text[end..].find('\n')? + 1));
        let place = next_line.unwrap_or(0);
        changes.push((place..place, new_lines));

        changes.sort_by_key(|(span, _)| Reverse(span.start));
        let mut text = old_text.to_owned();
        for (span, replacement) in changes {
            text.replace_range(span, &replacement);
        }
        text
    }

    pub(super) fn may_be_at(path: &Path) -> bool {
        path.file_name().is_some_and(|name| name.eq_ignore_ascii_case(FILE_NAME))
    }

    /// `None` for a level, which may have that name too. What is not TOML counts as one, so that its
    /// errors are reported.
    pub(super) fn of(source: &Source) -> Option<Self> {
        let table: Table = match source.deserialize() {
            Ok(table) => table,
            Err(_) if source.text().trim().is_empty() => Table::new(),
            Err(_) => return None,
        };
        let has = |key| table.contains_key(key);
        let is_empty_level = has("game") && has("name") && !has("id") && !has("title");
        if has("entities") || is_empty_level {
            return None;
        }
        Some(Self {
            id: text(&table, "id"),
            title: text(&table, "title"),
            author: text(&table, "author"),
        })
    }
}

/// A key's value as text, whatever its type.
fn text(table: &Table, key: &str) -> String {
    match table.get(key) {
        None => String::new(),
        Some(Value::String(text)) => text.trim().to_owned(),
        Some(other) => other.to_string(),
    }
}
