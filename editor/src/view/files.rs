//! Opening, saving and closing, and the questions that those can raise.

use std::error::Error;
use std::path::{Path, PathBuf};

use tama_engine::level::{Level, Report, Source};
use tama_engine::play::Pack;
use tama_engine::{Cartridge, Flow};

use super::Workspace;
use super::desk::Desk;
use super::dialogs::{Dialog, Errand};
use crate::model::{Document, Folder, SaveError, with_extension};

const MAX_RECENT: usize = 10;

/// What would take the place of the open level.
pub(super) enum Next {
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
            (Some(path), _) if path.exists() => self.open(path)?,
            (Some(path), Some(game)) => self.put_on_desk(Document::start(game, path)),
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
        // The process may be ended whatever the answer.
        if let Some(Err(error)) = self
            .desk
            .as_ref()
            .filter(|desk| desk.document.is_unsaved())
            .map(|desk| self.recovery.keep(&desk.document))
        {
            log::warn!("cannot keep a recovery copy: {error}");
        }
        self.request(Next::Exit(Flow::Quit));
        self.exit.is_some()
    }

    /// Goes on, or first asks what is to become of unsaved work.
    pub(super) fn request(&mut self, next: Next) {
        match &mut self.desk {
            Some(desk) if desk.document.is_unsaved() => {
                (desk.playtest, self.dialog) = (None, Some(Dialog::Unsaved(next)))
            }
            _ => self.proceed(next),
        }
    }

    pub(super) fn proceed(&mut self, next: Next) {
        let result = match next {
            Next::New(game) => {
                self.put_on_desk(Document::new(game, Level::new(game.schema(), "New Level")));
                Ok(())
            }
            Next::Open(path) => self.open(&path),
            Next::CopyOf(source) => Document::from_source(&self.games, source)
                .map(|document| self.put_on_desk(document)),
            Next::StartScreen | Next::Exit(_) => {
                self.recovery.clear();
                (self.desk, self.folder, self.kept) = (None, None, None);
                self.exit = if let Next::Exit(flow) = next { Some(flow) } else { None };
                Ok(())
            }
        };
        if let Err(report) = result {
            self.dialog = Some(Dialog::error("That cannot be opened", report));
        }
    }

    pub(super) fn put_on_desk(&mut self, document: Document) {
        document.path().into_iter().for_each(|path| self.remember(path));
        (self.kept, self.status) = (None, String::new());
        match &mut self.desk {
            Some(desk) => {
                desk.replace(document);
                (desk.lens, desk.tools.wave) = (None, None);
            }
            None => self.desk = Some(Desk::new(document)),
        }
    }

    /// A level, a folder, or another program's set. If that fails, the open level stays.
    fn open(&mut self, path: &Path) -> Result<(), Report> {
        let Some(&any_game) = self.games.first() else { return Ok(()) };
        let mut folder = match self.games.iter().find(|game| !path.is_dir() && game.imports(path)) {
            Some(&game) => Folder::import(game, &Pack::open(game, path)?, &self.own_levels(game))?,
            None if path.is_dir() => Folder::open(path, any_game),
            None => {
                return Document::open(&self.games, path)
                    .map(|document| self.put_on_desk(document));
            }
        };
        let first = folder
            .entries
            .iter_mut()
            .find_map(|entry| entry.preview(&self.games).is_some().then(|| entry.path.clone()));
        match first {
            Some(first) => self.put_on_desk(Document::open(&self.games, &first)?),
            None => self.put_on_desk(Document::start(
                self.desk.as_ref().map_or(any_game, |desk| desk.document.game()),
                &folder.path.join("01-new.toml"),
            )),
        }
        self.remember(&folder.path);
        (self.status, self.folder) =
            (format!("The pack is in {}", folder.path.display()), Some(folder));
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
            self.preferences.update(|preferences| {
                preferences.recent.retain(|known| known != path);
                preferences.recent.insert(0, path.to_owned());
                preferences.recent.truncate(MAX_RECENT);
            });
        }
    }

    /// Reads the file again. If it has errors now, the level stays as it is.
    pub(super) fn reload(&mut self) {
        let Some((path, desk)) =
            self.desk.as_mut().and_then(|desk| Some((desk.document.path()?.to_owned(), desk)))
        else {
            return;
        };
        match Document::open(&self.games, &path) {
            Ok(document) => {
                desk.replace(document);
                self.status = "Reloaded, since another program changed the file".to_owned();
            }
            Err(report) => {
                self.dialog =
                    Some(Dialog::error("The file has changed, and cannot be read now", report))
            }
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

    fn after_saving(&mut self, result: Result<(), SaveError>, then: Option<Next>) {
        match result {
            Ok(()) => {
                let path = self
                    .desk
                    .as_ref()
                    .and_then(|desk| desk.document.path())
                    .map(Path::to_owned)
                    .unwrap_or_default();
                log::info!("saved {path:?}");
                self.remember(&path);
                self.status = format!("Saved {}", path.display());
                self.folder.iter_mut().for_each(Folder::refresh);
                then.into_iter().for_each(|next| self.proceed(next));
            }
            Err(SaveError::NoPath) => self.ask_for_path(Errand::SaveAs { then }),
            Err(SaveError::ChangedOutside) => self.dialog = Some(Dialog::ChangedOutside { then }),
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
            Err(error) => {
                self.dialog = Some(Dialog::error(
                    "The picture was not saved",
                    format_args!("{}: {error}", path.display()),
                ))
            }
        }
    }
}
