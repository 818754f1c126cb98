//! The questions that the editor can be asking, and what is waiting for each answer.

use std::path::PathBuf;
use std::sync::mpsc::Receiver;

use tama_engine::language::tr;
use tama_engine::level::{Allowed, LevelFile, Source};
use tama_engine::system::files;
use tama_engine::{Cartridge, Flow};

use super::import_form::{ImportForm, ImportPlan};
use super::pack_form::{PackForm, PackPlan};
use super::trouble::Trouble;
use crate::model::{Document, Exported, Field, OwnItem};

pub(crate) enum Dialog {
    /// Whether to save the changes before going on.
    Unsaved(Next),
    /// Whose version to keep of a file that another program has changed.
    ChangedOutside {
        then: Option<Next>,
    },
    Path(PathQuestion),
    /// Whether to replace a file that exists.
    Replace(PathPurpose, PathBuf),
    Error {
        title: &'static str,
        trouble: Trouble,
    },
    Pack(Box<PackForm>),
    Import(Box<ImportForm>),
    Exported(Exported),
    /// What a dropped picture or sound is for.
    Dropped(DroppedFile),
    LinkCopied(CopiedLink),
    Site(SiteForm),
    /// It has what has been pasted so far.
    OpenLink(String),
    /// These three stand in for file dialogs in a browser.
    OwnLevels,
    SaveName(NameForm),
    Delete(Box<OwnItem>),
    /// A folder from the computer has these.
    WhichMap(Vec<PathBuf>),
    /// The keys and the mouse gestures.
    Help,
}

impl Dialog {
    pub(crate) fn error(title: &'static str, trouble: impl Into<Trouble>) -> Self {
        Self::Error { title, trouble: trouble.into() }
    }
}

/// What is to take the place of the open level or pack.
pub(crate) enum Next {
    /// Nothing: the pack's level with this file is shown again.
    Stay(PathBuf),
    New(Box<Cartridge>),
    NewPack(Box<PackPlan>),
    Import(Box<ImportPlan>),
    Open(PathBuf),
    CopyOf(Source),
    /// The level of a link.
    Linked(Box<Document>),
    StartScreen,
    Exit(Flow),
}

pub(crate) enum PathPurpose {
    Open,
    OpenFolder,
    Import,
    SaveAs {
        then: Option<Next>,
    },
    Export,
    ExportPack,
    /// A picture or a sound for a field, which allows that.
    LevelFile(Field, Allowed),
}

impl PathPurpose {
    pub(crate) fn title(&self) -> &'static str {
        match self {
            Self::Open => tr("Open a level, a .tama or a set"),
            Self::OpenFolder => tr("Open a folder"),
            Self::Import => tr("Import a picture, a Tiled map or an LDtk project"),
            Self::SaveAs { .. } => tr("Save the level as"),
            Self::Export => tr("Export as PNG"),
            Self::ExportPack => tr("Export the pack as one file"),
            Self::LevelFile(_, Allowed::Picture) => tr("Choose a picture"),
            Self::LevelFile(..) => tr("Choose a sound"),
        }
    }

    /// That of the file that will be written, if one will be.
    pub(super) fn extension(&self) -> Option<&'static str> {
        match self {
            Self::Open | Self::OpenFolder | Self::Import | Self::LevelFile(..) => None,
            Self::SaveAs { .. } => Some("toml"),
            Self::Export => Some("png"),
            Self::ExportPack => Some("tama"),
        }
    }
}

/// What came of the system's file dialog.
pub(crate) enum SystemAnswer {
    Chosen(PathBuf),
    Cancelled,
    #[cfg_attr(target_family = "wasm", expect(dead_code, reason = "a browser always has a picker"))]
    NoDialog,
}

/// A path is chosen in the system's dialog, or else typed.
pub(crate) struct PathQuestion {
    pub purpose: PathPurpose,
    /// Where a relative path starts.
    pub folder: PathBuf,
    pub typed: String,
    /// The name of a file to write, which is used if nothing or only a folder is typed.
    pub suggestion: Option<String>,
    /// The answer of the system's dialog, while that is open.
    pub system_answer: Option<Receiver<SystemAnswer>>,
    /// Whether the question has yet to be shown.
    pub is_new: bool,
}

impl PathQuestion {
    /// The typed path, which may be quoted as a file manager copies it, or start with `~/`.
    pub(crate) fn typed_path(&self) -> Option<PathBuf> {
        let typed = self.typed.trim().trim_matches('"');
        if typed.is_empty() {
            return self.suggestion.as_ref().map(|name| self.folder.join(name));
        }
        let path = match (typed.strip_prefix("~/"), files::home_folder()) {
            (Some(rest), Some(home)) => home.join(rest),
            _ => self.folder.join(typed),
        };
        // A bare name is the file's, even if a folder has it too.
        let is_folder = typed.contains(std::path::is_separator) && files::is_folder(&path);
        match &self.suggestion {
            Some(name) if is_folder => Some(path.join(name)),
            _ => Some(path),
        }
    }
}

/// A picture or a sound that was dropped on the window, and can be loaded.
pub(crate) struct DroppedFile {
    pub path: PathBuf,
    pub file: LevelFile,
    pub allowed: Allowed,
    /// What it can be for, the likeliest first.
    pub purposes: Vec<DropPurpose>,
}

#[derive(Clone, Copy)]
pub(crate) enum DropPurpose {
    Field(Field),
    /// A level is made of its pixels.
    Import,
}

pub(crate) struct CopiedLink {
    pub address: String,
    /// The level's own pictures and sounds.
    pub left_out: Vec<String>,
}

/// Asks for the address of the site that links lead to.
pub(crate) struct SiteForm {
    pub typed: String,
    pub is_refused: bool,
}

/// Asks for the name to save a level under.
pub(crate) struct NameForm {
    pub typed: String,
    /// It is used if nothing is typed.
    pub suggestion: String,
    pub then: Option<Next>,
}
