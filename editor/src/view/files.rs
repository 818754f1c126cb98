//! Opening, saving and closing, and the questions that those can raise.

use std::error::Error;
use std::path::{Path, PathBuf};

use tama_engine::level::{Level, Report, Source};
use tama_engine::play::Pack;
use tama_engine::{Cartridge, Flow};

use super::Workspace;
use super::desk::Desk;
use super::dialogs::{Dialog, Errand};
use crate::model::{Card, Document, Folder, SaveError, Saved, with_extension};

const MAX_RECENT: usize = 10;

/// What would take the place of the open level or pack.
pub(super) enum Next {
    /// Nothing: the pack's level with this file is shown again.
    Stay(PathBuf),
    New(Cartridge),
    Open(PathBuf),
    CopyOf(Source),
    StartScreen,
    Exit(Flow),
}

impl Workspace {
    /// Where a game looks for the player's own levels.
    pub(super) fn own_levels(&self, game: Cartridge) -> PathBuf {
        self.data_folder.join(game.name()).join("levels")
    }

    pub(crate) fn open_argument(
        &mut self,
        path: Option<&Path>,
        game: Option<Cartridge>,
    ) -> Result<(), Report> {
        let game = game.or(self
            .games
            .first()
            .copied()
            .filter(|_| self.games.len() == 1 && path.is_some()));
        match (path, game) {
            (Some(path), _) if path.exists() => self.open(path, game)?,
            (Some(path), Some(game)) => self.open_instead(Document::start(game, path), None),
            (Some(path), None) => {
                let names: Vec<_> =
                    self.games.iter().map(|game| format!("`--game {}`", game.name())).collect();
                return Err(Report::error(
                    &path.display().to_string(),
                    "there is no such file",
                    format_args!("to start it, add {}", names.join(" or ")),
                ));
            }
            (None, Some(game)) => self.proceed(Next::New(game)),
            (None, None) => {}
        }
        Ok(())
    }

    pub(crate) fn open_dropped(&mut self, path: &Path) {
        self.request(Next::Open(path.to_owned()));
    }

    pub(crate) fn may_close(&mut self) -> bool {
        self.request(Next::Exit(Flow::Quit));
        // The process may be ended whatever the answer.
        self.keep_recovery_now();
        self.exit.is_some()
    }

    /// Goes on, or first asks what is to become of unsaved work.
    pub(super) fn request(&mut self, next: Next) {
        if let Some(desk) = &mut self.desk {
            desk.end_edits();
            desk.playtest = None;
        }
        let in_pack = match (&next, &self.folder) {
            (Next::Open(path), Some(folder)) => folder.card_at(path),
            _ => None,
        };
        if let Some(card) = in_pack {
            self.show_in_pack(card);
        } else if self.unsaved().is_empty() {
            self.proceed(next);
        } else {
            self.dialog = Some(Dialog::Unsaved(next));
        }
    }

    pub(super) fn proceed(&mut self, next: Next) {
        let mut result = Ok(());
        match next {
            Next::Stay(path) => {
                if let Some(card) = self.folder.as_ref().and_then(|folder| folder.card_at(&path)) {
                    self.show_in_pack(card);
                }
                self.status = "Saved all".to_owned();
            }
            Next::New(game) => {
                self.open_instead(Document::new(game, Level::new(game.schema(), "New Level")), None)
            }
            Next::Open(path) => result = self.open(&path, None),
            Next::CopyOf(source) => {
                let copy = Document::from_source(&self.games, source);
                result = copy.map(|document| self.open_instead(document, None));
            }
            Next::StartScreen => {
                self.close();
                self.desk = None;
                self.postpones_recovery = false;
            }
            Next::Exit(flow) => {
                self.close();
                self.desk = None;
                self.exit = Some(flow);
            }
        }
        if let Err(report) = result {
            self.dialog = Some(Dialog::error("That cannot be opened", report));
        }
    }

    /// Gives up whatever is not saved.
    fn close(&mut self) {
        if let Some((folder, desk)) = self.folder.take().zip(self.desk.as_ref()) {
            folder.close(&desk.document);
        }
        self.recovery.clear();
    }

    /// Closes what is open, and shows a level, with the pack that it is in.
    pub(super) fn open_instead(&mut self, document: Document, mut folder: Option<Folder>) {
        if self.desk.is_some() {
            self.close();
            self.status.clear();
            // It may be the folder that was just closed.
            folder.iter_mut().for_each(Folder::refresh);
        }
        if let Some(path) = folder.as_ref().map(|folder| &*folder.path).or(document.path()) {
            self.remember(path);
        }
        self.folder = folder;
        match &mut self.desk {
            Some(desk) => drop(desk.show(document)),
            None => self.desk = Some(Desk::new(document)),
        }
    }

    /// A level, a folder, or another program's set. If that fails, what is open stays. An empty folder
    /// gets a level of `game`.
    fn open(&mut self, path: &Path, game: Option<Cartridge>) -> Result<(), Report> {
        let of_desk = self.desk.as_ref().map(|desk| desk.document.game());
        let Some(game) = game.or(of_desk).or(self.games.first().copied()) else { return Ok(()) };
        let mut folder = match self.games.iter().find(|game| !path.is_dir() && game.imports(path)) {
            Some(&game) => Folder::import(game, &Pack::open(game, path)?, &self.own_levels(game))?,
            None if path.is_dir() => Folder::open(path, game),
            None => {
                self.open_instead(Document::open(&self.games, path)?, None);
                return Ok(());
            }
        };
        let first = match folder.first_sound(&self.games) {
            Some(card) => folder.take(card, &self.games)?,
            None => Document::start(game, &folder.next_name("new")),
        };
        let status = format!("The pack is in {}", folder.path.display());
        self.open_instead(first, Some(folder));
        self.status = status;
        Ok(())
    }

    fn remember(&mut self, path: &Path) {
        let is_of_pack =
            self.folder.as_ref().is_some_and(|folder| path.parent() == Some(&folder.path));
        if path.exists()
            && path.to_str().is_some()
            && !is_of_pack
            && self.preferences.get().recent.first().is_none_or(|latest| latest != path)
        {
            let path = path.to_owned();
            self.preferences.change(move |preferences| {
                preferences.recent.retain(|known| *known != path);
                preferences.recent.insert(0, path.clone());
                preferences.recent.truncate(MAX_RECENT);
            });
        }
    }

    /// Reads the file again. If it has errors now, the level stays as it is.
    pub(super) fn reload(&mut self) {
        let Some(desk) = &mut self.desk else { return };
        desk.end_edits();
        match desk.document.reload(&self.games) {
            Ok(()) => {
                desk.forget_the_level();
                self.status =
                    "Reloaded, since another program changed the file. Undo takes that back"
                        .to_owned();
            }
            Err(report) => {
                self.dialog =
                    Some(Dialog::error("The file has changed, and cannot be read now", report))
            }
        }
    }

    pub(super) fn save_all(&mut self) {
        if let Some(desk) = &self.desk {
            self.save_the_rest(Next::Stay(
                desk.document.path().map(Path::to_owned).unwrap_or_default(),
            ));
        }
    }

    /// Saves each level that is unsaved, and then goes on. One that raises a question is shown with it.
    pub(super) fn save_the_rest(&mut self, then: Next) {
        match self.unsaved().first().map(|document| document.id()) {
            Some(id) => {
                self.show_in_pack(Card::Open(id));
                self.save(Some(then));
            }
            None => self.proceed(then),
        }
    }

    pub(super) fn save(&mut self, then: Option<Next>) {
        let Some(result) = self.desk.as_mut().map(|desk| desk.document.save()) else { return };
        self.after_saving(result, then);
    }

    pub(super) fn save_as(&mut self, path: PathBuf, then: Option<Next>) {
        let Some(result) = self.desk.as_mut().map(|desk| desk.document.save_as(path)) else {
            return;
        };
        self.after_saving(result, then);
    }

    fn after_saving(&mut self, result: Result<Saved, SaveError>, then: Option<Next>) {
        match result {
            Ok(saved) => {
                let Some(document) = self.desk.as_ref().map(|desk| &desk.document) else { return };
                if let Some(folder) = &mut self.folder {
                    folder.note_save(document);
                }
                let path = document.path().map(Path::to_owned).unwrap_or_default();
                log::info!("saved {path:?}");
                self.remember(&path);
                self.status = format!("Saved {}", path.display());
                match (saved, then) {
                    (Saved::Afresh(old), _) => {
                        let text = format!(
                            "The level is saved, but this file is laid out in a way that could not be kept,\n\
                             so it has lost its comments and unknown keys. They are still in\n{}",
                            old.display()
                        );
                        self.dialog = Some(Dialog::error("Comments could not be kept", text));
                    }
                    (Saved::Faithfully, Some(next)) => self.save_the_rest(next),
                    (Saved::Faithfully, None) => {}
                }
            }
            Err(SaveError::NoPath) => self.ask_for_path(Errand::SaveAs { then }),
            Err(SaveError::ChangedOutside) => {
                // So that the watch does not ask about the same change again.
                if let Some(desk) = &mut self.desk {
                    desk.document.poll_file();
                }
                self.dialog = Some(Dialog::ChangedOutside { then });
            }
            Err(error) => self.dialog = Some(Dialog::error("The level was not saved", error)),
        }
    }

    /// The system's dialog has asked before replacing the very name that it gives, and no other.
    pub(super) fn use_path(&mut self, errand: Errand, given: PathBuf, is_confirmed: bool) {
        let path =
            errand.extension().map_or(given.clone(), |extension| with_extension(&given, extension));
        let is_confirmed = (is_confirmed && path == given) || !path.exists();
        match errand {
            Errand::Open | Errand::OpenFolder => self.request(Next::Open(path)),
            _ if !is_confirmed => self.dialog = Some(Dialog::Replace(errand, path)),
            Errand::SaveAs { then } => self.save_as(path, then),
            Errand::Export => self.export = Some(path),
        }
    }

    pub(crate) fn exported(&mut self, path: &Path, result: Result<(), Box<dyn Error>>) {
        match result {
            Ok(()) => self.status = format!("Exported {}", path.display()),
            Err(error) => self.dialog = Some(Dialog::error("The picture was not saved", error)),
        }
    }
}
