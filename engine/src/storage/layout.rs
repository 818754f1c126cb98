//! What a stored file holds in one of its formats, with the Rust type forgotten.

use serde::Serialize;
use serde::de::DeserializeOwned;
use toml::Table;

use super::salvage::valid_values;
use crate::report::{Report, Source};

#[derive(Clone, Debug, Default)]
pub(super) struct Contents {
    /// The value, in the present format. As text it takes a tenth of the room of a table.
    pub known: String,
    /// The file's keys that the value has no use for. They are written back as they are.
    pub unknown: Table,
}

impl Contents {
    pub(super) fn known_table(&self) -> Table {
        self.known.parse().unwrap_or_default()
    }
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Layout {
    /// Reads a file that has nothing wrong with it.
    pub read: fn(&Source) -> Result<Contents, Report>,
    /// Reads the values that are valid.
    pub salvage: fn(Table) -> Option<Contents>,
    /// Whether a table can be read in this format.
    pub is_valid: fn(&Table) -> bool,
}

impl Layout {
    /// That of a file that holds an `F`, and whose value is a `T`.
    pub(super) fn of<F: Serialize + DeserializeOwned + Into<T>, T: Serialize>() -> Self {
        Self {
            read: |source| {
                let in_file: F = source.deserialize()?;
                let all_keys: Table = source.deserialize()?;
                Ok(contents::<F, T>(in_file, all_keys))
            },
            salvage: |mut table| {
                let in_file: F = valid_values(&mut table)?;
                Some(contents::<F, T>(in_file, table))
            },
            is_valid: |table| table.clone().try_into::<F>().is_ok(),
        }
    }
}

fn contents<F: Serialize + Into<T>, T: Serialize>(in_file: F, all_keys: Table) -> Contents {
    let used = Table::try_from(&in_file).unwrap_or_default();
    let known = Table::try_from(in_file.into()).unwrap_or_default();
    let mut unknown = all_keys;
    unknown.retain(|key, _| key != "format" && !used.contains_key(key) && !known.contains_key(key));
    Contents { known: known.to_string(), unknown }
}
