//! The parts of what `cargo metadata` prints that packaging needs.

use std::path::{Path, PathBuf};

use serde::Deserialize;
use serde_json::Value;

#[derive(Debug, Deserialize)]
pub(crate) struct Metadata {
    /// The members, and all that they depend on.
    pub packages: Vec<Package>,
    /// The ids of the members.
    pub workspace_members: Vec<String>,
    pub workspace_root: PathBuf,
    pub target_directory: PathBuf,
    /// `[workspace.metadata]`.
    #[serde(default)]
    pub metadata: Value,
}

#[derive(Debug, Deserialize)]
pub(crate) struct Package {
    pub id: String,
    pub name: String,
    pub version: String,
    pub description: Option<String>,
    pub authors: Vec<String>,
    pub homepage: Option<String>,
    pub repository: Option<String>,
    /// An SPDX expression.
    pub license: Option<String>,
    /// Relative to the package's folder.
    pub license_file: Option<PathBuf>,
    /// The registry or repository. A package that is found by its path has none.
    pub source: Option<String>,
    pub manifest_path: PathBuf,
    pub default_run: Option<String>,
    pub targets: Vec<Target>,
    /// `[package.metadata]`.
    #[serde(default)]
    pub metadata: Value,
}

#[derive(Debug, Deserialize)]
pub(crate) struct Target {
    pub name: String,
    /// Such as `bin`, `lib` or `proc-macro`.
    pub kind: Vec<String>,
}

impl Metadata {
    pub(crate) fn members(&self) -> Vec<&Package> {
        self.packages.iter().filter(|it| self.workspace_members.contains(&it.id)).collect()
    }
}

impl Package {
    pub(crate) fn folder(&self) -> &Path {
        self.manifest_path.parent().unwrap_or(Path::new("."))
    }

    pub(crate) fn binaries(&self) -> impl Iterator<Item = &str> {
        self.targets.iter().filter(|it| it.kind == ["bin"]).map(|target| target.name.as_str())
    }
}
