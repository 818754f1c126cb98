//! The state of the editor's window, and the actions that change it. Nothing here draws.
//!
//! This file has the state. The actions are in `opening`, `saving`, `watch` and `execute`, each of
//! which calls only those before it.

mod browser;
mod command;
mod dialog;
mod dots;
mod dropping;
mod execute;
mod file_dialog;
mod findings;
mod hitbox;
mod import_form;
mod importing;
mod kept_tools;
mod languages;
mod listening;
mod media;
mod notice;
mod opening;
mod own_files;
mod pack_form;
mod packs;
mod picking;
mod preview;
mod saving;
mod session;
mod sharing;
mod shortcuts;
mod testing;
mod time_command;
mod translations;
mod trouble;
mod viewpoint;
mod watch;

use std::collections::VecDeque;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use serde::{Deserialize, Serialize};
use tama_engine::language::{self, tr};
use tama_engine::level::{Level, Source};
use tama_engine::play::LevelLink;
use tama_engine::storage::Stored;
use tama_engine::{Cartridge, Flow, NativeWindow};

pub(crate) use self::browser::{Browser, shown_path};
pub(crate) use self::command::{Command, PackCommand};
pub(crate) use self::dialog::{
    CopiedLink, Dialog, DropPurpose, DroppedFile, NameForm, Next, PathPurpose, PathQuestion,
    SiteForm, SystemAnswer,
};
pub(crate) use self::dots::Dots;
pub(crate) use self::import_form::{Destination, ImportForm};
use self::kept_tools::KeptTools;
pub(crate) use self::listening::Listening;
pub(crate) use self::pack_form::{NewPack, PackForm};
pub(crate) use self::preview::{LaneDrag, MarkDrag, WAITS};
pub(crate) use self::session::{DialogClick, HeatMap, LeftTab, Session, Tab, TextInput};
pub(crate) use self::shortcuts::{SHORTCUTS, Shortcut, is_kept_by_browsers};
pub(crate) use self::testing::is_low_window;
pub(crate) use self::time_command::TimeCommand;
pub(crate) use self::trouble::Trouble;
pub(crate) use self::viewpoint::{REACH, Viewpoint};
use crate::model::{Document, Folder, Recovered, Recovery};

pub(crate) const TITLE: &str = "Tama Editor";

const PREFERENCES_FORMAT: u32 = 1;

#[derive(Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Preferences {
    pub ui_scale: f32,
    /// The latest first.
    pub recent: Vec<PathBuf>,
    /// That of the last new pack.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub author: String,
    /// The address that links start with.
    #[serde(skip_serializing_if = "String::is_empty")]
    site: String,
    /// Where the last pack was exported to.
    pub export_folder: Option<PathBuf>,
    /// Where the last picture, sound or map was chosen.
    art_folder: Option<PathBuf>,
    /// Until the designer has chosen, it depends on the window's height.
    pub shows_timeline: Option<bool>,
    /// Whether the designer would rather type a path than use the system's file dialog.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub types_paths: bool,
    copied_from: Option<CopiedFrom>,
}

impl Default for Preferences {
    fn default() -> Self {
        Self {
            ui_scale: 1.0,
            recent: Vec::new(),
            author: String::new(),
            site: String::new(),
            export_folder: None,
            art_folder: None,
            shows_timeline: None,
            types_paths: false,
            copied_from: None,
        }
    }
}

/// The folder of the pictures and sounds that the last copied pieces name.
#[derive(Clone, Serialize, Deserialize)]
struct CopiedFrom {
    /// Of their text.
    fingerprint: String,
    folder: PathBuf,
}

/// A level of a game's campaign, which the start screen offers to copy.
pub(crate) struct ShippedLevel {
    pub source: Source,
    pub level: Arc<Level>,
}

pub(crate) struct Workspace {
    pub games: Vec<Cartridge>,
    data_folder: PathBuf,
    /// `None` on a desktop.
    pub browser: Option<Browser>,
    /// It is opened in the next pass.
    pub waiting_link: Option<LevelLink>,
    pub preferences: Stored<Preferences>,
    pub kept_tools: KeptTools,
    /// The level that is being edited. With none, the start screen shows.
    pub session: Option<Session>,
    /// The pack that the level is in.
    pub folder: Option<Folder>,
    /// The index of the level that the pack's list was last scrolled to.
    pub scrolled_to: Option<usize>,
    /// A list for each game, read when it is first shown.
    pub shipped_levels: Vec<Vec<ShippedLevel>>,
    pub dialog: Option<Dialog>,
    /// Pictures and sounds that were dropped on the window, and have yet to be dealt with.
    dropped_media: VecDeque<PathBuf>,
    /// Whether to ask the system for its file dialog. Tests do not.
    uses_system_dialogs: bool,
    /// That dialog's parent.
    pub window: Option<Arc<dyn NativeWindow>>,
    recovery: Recovery,
    /// Work of crashed editors that has yet to be offered.
    pub recovered: Vec<Recovered>,
    /// Once some work is recovered, the rest is offered when that is closed.
    postpones_recovery: bool,
    /// When the file was last checked for outside changes, in seconds.
    watched_at: f64,
    pub status: String,
    /// A copy of unsaved work that cannot be read.
    unrecoverable: Option<PathBuf>,
    /// The tag of the designer's language, or `None` for the system's. The app stores it.
    pub chosen_language: Option<String>,
    /// The tag of the language that the status is in.
    worded_in: &'static str,
    /// What the app is to do after this frame.
    pub exit: Option<Flow>,
    /// Where the app is to write a picture of the level after this frame.
    pub export: Option<PathBuf>,
    pub wants_paste: bool,
}

impl Workspace {
    pub(crate) fn new(games: &[Cartridge], data_folder: &Path) -> Self {
        translations::add();
        let own_folder = data_folder.join("editor");
        let recovery = Recovery::new(own_folder.join("recovery"));
        let found = recovery.found(games);
        let mut workspace = Self {
            games: games.to_vec(),
            data_folder: data_folder.to_owned(),
            browser: Browser::of_page(),
            waiting_link: None,
            preferences: Stored::open(own_folder.join("preferences.toml"), PREFERENCES_FORMAT),
            kept_tools: KeptTools::open(own_folder.join("tools.toml")),
            session: None,
            folder: None,
            scrolled_to: None,
            shipped_levels: Vec::new(),
            dialog: None,
            dropped_media: VecDeque::new(),
            uses_system_dialogs: !cfg!(test),
            window: None,
            recovered: found.work,
            recovery,
            postpones_recovery: false,
            watched_at: 0.0,
            status: String::new(),
            unrecoverable: found.unreadable.into_iter().next(),
            chosen_language: None,
            worded_in: language::current(),
            exit: None,
            export: None,
            wants_paste: false,
        };
        workspace.status = workspace.opening_status();
        workspace
    }

    /// The preferred scale of the interface, unless the stored one is unusable.
    pub(crate) fn ui_scale(&self) -> f32 {
        let scale = self.preferences.get().ui_scale;
        if (0.5..=4.0).contains(&scale) { scale } else { 1.0 }
    }

    pub(crate) fn title(&self) -> String {
        let Some(document) = self.document() else { return tr(TITLE).to_owned() };
        let mark = if document.is_unsaved() { "*" } else { "" };
        format!("{mark}{} - {}", document.file_name(), tr(TITLE))
    }

    /// The level that is shown.
    pub(crate) fn document(&self) -> Option<&Document> {
        self.session.as_ref().map(|session| &session.document)
    }

    /// The open levels that have changes, the one that is shown first.
    pub(crate) fn unsaved(&self) -> Vec<&Document> {
        unsaved_documents(self.session.as_ref(), self.folder.as_ref())
    }

    /// Where a game looks for the player's own levels.
    fn own_levels(&self, game: Cartridge) -> PathBuf {
        self.data_folder.join(game.name()).join("levels")
    }
}

/// [`Workspace::unsaved`], for a caller that changes another field while it holds the list.
fn unsaved_documents<'a>(
    session: Option<&'a Session>,
    folder: Option<&'a Folder>,
) -> Vec<&'a Document> {
    let Some(session) = session else { return Vec::new() };
    let mut documents = vec![&session.document];
    if let Some(folder) = folder {
        documents.extend(folder.hidden());
    }
    documents.retain(|document| document.is_unsaved());
    documents
}
