//! The system's own dialog for choosing a file or a folder.

pub(super) mod browser;
#[cfg(not(target_family = "wasm"))]
mod desktop;

use std::path::Path;

use tama_engine::NativeWindow;
use tama_engine::language::{tr, tr_in};
use tama_engine::level::Allowed;

#[cfg(target_family = "wasm")]
pub(super) use self::browser::open;
#[cfg(not(target_family = "wasm"))]
pub(super) use self::desktop::open;
use super::dialog::PathPurpose;
use crate::model::extensions_for;

/// What a dialog is to ask for.
#[cfg_attr(
    target_family = "wasm",
    expect(dead_code, reason = "a browser's picker takes only extensions")
)]
pub(super) struct Request<'a> {
    pub purpose: &'a PathPurpose,
    /// Where it starts.
    pub folder: &'a Path,
    /// With one, it is a dialog for saving.
    pub suggested_name: Option<String>,
    pub parent: Option<&'a dyn NativeWindow>,
}

/// A kind of file that a dialog can list.
#[cfg_attr(
    target_family = "wasm",
    expect(dead_code, reason = "a browser's picker takes only extensions")
)]
struct Filter {
    name: &'static str,
    /// In lower case, with no dot.
    extensions: Vec<&'static str>,
    /// Whether a file with another name may do too. An LBreakout set has no extension.
    allows_others: bool,
}

impl Request<'_> {
    /// The kind of file that is wanted, unless that is a folder.
    fn filter(&self) -> Option<Filter> {
        let (name, extensions): (_, &[_]) = match self.purpose {
            PathPurpose::OpenFolder => return None,
            PathPurpose::Open => (tr("Levels and packs"), &["toml", "tama", "zip"]),
            PathPurpose::Import => {
                (tr("Pictures and maps"), &["png", "jpg", "jpeg", "tmx", "tmj", "json", "ldtk"])
            }
            PathPurpose::SaveAs { .. } => (tr_in("files", "Levels"), &["toml"]),
            PathPurpose::Export => (tr("Pictures"), &["png"]),
            PathPurpose::ExportPack => (tr("Packs"), &["tama", "zip"]),
            PathPurpose::LevelFile(_, Allowed::Picture) => {
                (tr("Pictures"), extensions_for(Allowed::Picture))
            }
            PathPurpose::LevelFile(_, allowed) => (tr("Sounds"), extensions_for(*allowed)),
        };
        let allows_others = matches!(self.purpose, PathPurpose::Open | PathPurpose::Import);
        Some(Filter { name, extensions: extensions.to_vec(), allows_others })
    }
}
