//! `pack.toml`, which describes the folder of levels that it is in.

use std::path::Path;

use toml::{Table, Value};

use crate::report::Source;

#[derive(Default)]
pub(super) struct Description {
    pub id: Option<String>,
    pub title: Option<String>,
}

impl Description {
    pub(super) fn may_be_at(path: &Path) -> bool {
        path.file_name().is_some_and(|name| name.eq_ignore_ascii_case("pack.toml"))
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
        Some(Self { id: text(&table, "id"), title: text(&table, "title") })
    }
}

/// A key's value as text, whatever its type, unless it is missing or blank.
fn text(table: &Table, key: &str) -> Option<String> {
    match table.get(key)? {
        Value::String(text) if text.trim().is_empty() => None,
        Value::String(text) => Some(text.trim().to_owned()),
        other => Some(other.to_string()),
    }
}
