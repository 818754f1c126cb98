//! The table `[package.metadata.tama]` or `[workspace.metadata.tama]` of a Cargo.toml.

use std::collections::BTreeMap;
use std::path::PathBuf;

use anyhow::{Result, anyhow};
use serde::Deserialize;
use serde_json::Value;

/// Every key is optional. Paths are relative to the Cargo.toml.
#[derive(Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "kebab-case", expecting = "a table")]
pub(crate) struct Settings {
    /// In a workspace's table, the member that is the game.
    pub package: Option<String>,
    pub title: Option<String>,
    pub description: Option<String>,
    pub publisher: Option<String>,
    pub icon: Option<PathBuf>,
    pub app_id: Option<String>,
    /// Binaries that are not shipped.
    pub exclude: Vec<String>,
    /// By binary. Naming one of another member of the workspace ships that too.
    pub programs: BTreeMap<String, ProgramSettings>,
}

#[derive(Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "kebab-case", expecting = "a table")]
pub(crate) struct ProgramSettings {
    pub title: Option<String>,
    pub description: Option<String>,
    pub icon: Option<PathBuf>,
    pub waits_for_files: Option<bool>,
}

impl Settings {
    /// Reads `tama` in the `metadata` of a `section`, which is "package" or "workspace".
    pub(crate) fn read(section: &str, metadata: &Value) -> Result<Option<Self>> {
        let Some(table) = metadata.get("tama") else { return Ok(None) };
        serde_path_to_error::deserialize(table).map(Some).map_err(|error| {
            let place = format!("{section}.metadata.tama.{}", error.path());
            anyhow!("{}: {}", place.trim_end_matches('.'), error.inner())
        })
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    fn error_of(table: Value) -> String {
        Settings::read("package", &json!({ "tama": table })).unwrap_err().to_string()
    }

    #[test]
    fn other_tools_metadata_is_left_alone() {
        assert!(Settings::read("package", &Value::Null).unwrap().is_none());
        assert!(Settings::read("package", &json!({ "docs": 1 })).unwrap().is_none());
    }

    #[test]
    fn a_wrong_key_is_named_with_the_right_ones() {
        let error = error_of(json!({ "app_id": "a.b.c" }));
        assert!(error.starts_with("package.metadata.tama.app_id: unknown field"), "{error}");
        assert!(error.contains("`app-id`"), "{error}");
    }

    #[test]
    fn a_wrong_value_is_named_with_its_place() {
        let error = error_of(json!({ "programs": { "pong": { "waits-for-files": "no" } } }));
        assert!(error.starts_with("package.metadata.tama.programs.pong.waits-for-files: "));
        assert!(error.ends_with("expected a boolean"), "{error}");
        let error = error_of(json!(3));
        assert!(error.starts_with("package.metadata.tama: ") && error.ends_with("a table"));
    }
}
