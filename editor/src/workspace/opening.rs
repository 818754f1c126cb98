//! Opening, switching, reloading and closing levels.

use std::path::Path;

use tama_engine::Cartridge;
use tama_engine::language::tr;
use tama_engine::level::{Level, Report};
use tama_engine::play::Pack;
use tama_engine::system::files;

use super::Workspace;
use super::dialog::{Dialog, Next};
use super::session::Session;
use crate::model::{Card, Document, Folder, convert_set, unpack};

const MAX_RECENT: usize = 10;

impl Workspace {
    /// Opens what the command line names.
    pub(crate) fn open_argument(
        &mut self,
        path: Option<&Path>,
        game: Option<Cartridge>,
    ) -> Result<(), Report> {
        let Some(path) = path else {
            if let Some(game) = game {
                self.proceed(Next::New(Box::new(game)));
            }
            return Ok(());
        };
        // An editor of one game needs no `--game`.
        let game = match self.games[..] {
            [only] => game.or(Some(only)),
            _ => game,
        };
        if self.is_for_import(path) {
            return self.start_import(path, game);
        }
        // A level is never started under the name of a pack.
        if files::exists(path) || files::has_archive_name(path) {
            return self.open(path, game);
        }
        let Some(game) = game else {
            let options: Vec<_> =
                self.games.iter().map(|game| format!("`--game {}`", game.name())).collect();
            return Err(Report::error(
                &path.display().to_string(),
                "there is no such file",
                format_args!("to start it, add {}", options.join(" or ")),
            ));
        };
        self.open_instead(Document::start(game, path), None);
        Ok(())
    }

    /// Goes on, or first asks what is to become of unsaved work.
    pub(crate) fn request(&mut self, next: Next) {
        if let Some(session) = &mut self.session {
            session.end_edits();
            session.playtest = None;
        }
        if let Next::Open(path) = &next
            && let Some(card) = self.card_at(path)
        {
            self.show_in_pack(card);
        } else if let Next::Open(path) = &next
            && self.is_for_import(path)
        {
            self.ask_to_import(path);
        } else if let Next::Open(path) = &next
            && let Some(maps) = self.maps_in_folder(path)
        {
            match maps.as_slice() {
                [map] => self.ask_to_import(map),
                _ => self.dialog = Some(Dialog::WhichMap(maps)),
            }
        } else if self.unsaved().is_empty() {
            self.proceed(next);
        } else {
            self.dialog = Some(Dialog::Unsaved(next));
        }
    }

    /// Goes on without asking.
    pub(crate) fn proceed(&mut self, next: Next) {
        if let Err(report) = self.try_to_proceed(next) {
            self.dialog = Some(Dialog::error(tr("That cannot be opened"), report));
        }
    }

    fn try_to_proceed(&mut self, next: Next) -> Result<(), Report> {
        match next {
            Next::Stay(path) => {
                if let Some(card) = self.card_at(&path) {
                    self.show_in_pack(card);
                }
                self.status = tr("Saved all").to_owned();
            }
            Next::New(game) => {
                let level = Level::new(game.schema(), "New Level");
                self.open_instead(Document::new(*game, level), None);
            }
            Next::NewPack(plan) => self.start_pack(&plan)?,
            Next::Import(plan) => self.open_imported(&plan)?,
            Next::Open(path) => self.open(&path, None)?,
            Next::CopyOf(source) => {
                let copy = Document::from_source(&self.games, source)?;
                self.open_instead(copy, None);
            }
            Next::Linked(document) => {
                self.open_instead(*document, None);
                self.status = tr("Opened from a link, and not yet saved").to_owned();
            }
            Next::StartScreen => {
                self.forget_own_items();
                self.close();
                self.session = None;
                self.postpones_recovery = false;
            }
            Next::Exit(flow) => {
                self.close();
                self.session = None;
                self.exit = Some(flow);
            }
        }
        Ok(())
    }

    /// The open pack's level with this file.
    fn card_at(&self, path: &Path) -> Option<Card> {
        self.folder.as_ref()?.card_at(path)
    }

    /// Gives up whatever is not saved.
    fn close(&mut self) {
        if let Some(folder) = self.folder.take()
            && let Some(document) = self.document()
        {
            folder.close(document);
        }
        self.recovery.clear();
    }

    /// Closes what is open, and shows a level, with the pack that it is in.
    pub(super) fn open_instead(&mut self, document: Document, mut folder: Option<Folder>) {
        if self.session.is_some() {
            self.close();
            self.status.clear();
            // It may be the folder that was just closed.
            if let Some(folder) = &mut folder {
                folder.refresh();
            }
        }
        if let Some(folder) = &folder {
            self.add_to_recent(&folder.path);
        } else if let Some(path) = document.path() {
            self.add_to_recent(path);
        }
        self.folder = folder;
        if let Some(session) = &mut self.session {
            session.replace_document(document);
        } else {
            self.session = Some(Session::new(document));
        }
    }

    /// Opens a level, a folder, or a copy of an archive or a set. If that fails, what is open stays. An empty
    /// folder gets a level of `game`. What will not outlast the page is copied too.
    fn open(&mut self, path: &Path, game: Option<Cartridge>) -> Result<(), Report> {
        let open_game = self.document().map(Document::game);
        let first_game = self.games.first().copied();
        let Some(game) = game.or(open_game).or(first_game) else { return Ok(()) };
        let is_temporary = self.is_temporary(path);
        if files::is_folder(path) && !is_temporary {
            // Unzipping often puts a pack's folder inside another.
            let pack =
                Pack::game_of(path, &self.games).and_then(|game| Pack::open(game, path).ok());
            let folder = pack.as_ref().and_then(Pack::folder).unwrap_or(path);
            return self.open_pack(Folder::open(folder, game), game);
        }
        if files::is_archive(path) || files::is_folder(path) {
            let game = Pack::game_of(path, &self.games).unwrap_or(game);
            let copy = unpack(game, &Pack::open(game, path)?, &self.own_levels(game))?;
            self.open_pack(Folder::open(&copy, game), game)?;
            self.status = tr!("Working on a copy, in {folder}", folder = self.shown(&copy));
            return Ok(());
        }
        if let Some(&importer) = self.games.iter().find(|game| game.imports(path)) {
            let set = Pack::open(importer, path)?;
            let folder = convert_set(importer, &set, &self.own_levels(importer))?;
            return self.open_pack(Folder::open(&folder, importer), game);
        }
        if is_temporary {
            self.open_instead(self.copy_in(path)?, None);
            self.status = tr("Working on a copy, among your levels").to_owned();
            return Ok(());
        }
        self.open_instead(Document::open(&self.games, path)?, None);
        Ok(())
    }

    pub(super) fn open_pack(&mut self, mut folder: Folder, game: Cartridge) -> Result<(), Report> {
        let first = match folder.first_valid(&self.games) {
            Some(card) => folder.take(card, &self.games)?,
            None => Document::start_named(game, &folder.next_name("New Level"), "New Level"),
        };

        self.open_instead(first, Some(folder));
        self.status = self.opening_status();
        Ok(())
    }

    /// Switches to another level of the pack. The one that was shown keeps its edits and its history.
    pub(crate) fn show_in_pack(&mut self, card: Card) {
        let Some(folder) = &mut self.folder else { return };
        let Some(session) = &mut self.session else { return };
        session.end_edits();
        let wanted = folder.document_of(card, &session.document);
        if wanted.is_some_and(|wanted| wanted.id() == session.document.id()) {
            return;
        }
        match folder.take(card, &self.games) {
            Ok(document) => {
                folder.put_away(session.replace_document(document));
                self.status.clear();
                // Its file may have changed while it was not shown.
                self.watched_at = f64::NEG_INFINITY;
            }
            Err(report) => self.dialog = Some(Dialog::error(tr("That cannot be opened"), report)),
        }
    }

    pub(super) fn add_to_recent(&mut self, path: &Path) {
        let is_in_open_pack =
            self.folder.as_ref().is_some_and(|folder| path.parent() == Some(&folder.path));
        let is_latest = self.preferences.get().recent.first().is_some_and(|latest| latest == path);
        // TOML holds only Unicode.
        let is_storable = path.to_str().is_some();
        if is_in_open_pack || is_latest || !is_storable || !files::exists(path) {
            return;
        }
        let path = path.to_owned();
        self.preferences.change(move |preferences| {
            preferences.recent.retain(|known| *known != path);
            preferences.recent.insert(0, path.clone());
            preferences.recent.truncate(MAX_RECENT);
        });
    }

    /// Reads the file again. If it has errors now, the level stays as it is.
    pub(crate) fn reload(&mut self) {
        let Some(session) = &mut self.session else { return };
        session.end_edits();
        if let Err(report) = session.document.reload(&self.games) {
            let title = tr("The file has changed, and cannot be read now");
            self.dialog = Some(Dialog::error(title, report));
            return;
        }
        session.reset_for_new_level();
        self.status =
            tr("Reloaded, since another program changed the file. Undo takes that back").into();
    }
}
