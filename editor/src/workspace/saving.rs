//! Saving and exporting, and asking for the path where one is needed.

use std::error::Error;
use std::path::{Path, PathBuf};

use super::browser::Picking;
use super::dialog::{Dialog, NameForm, Next, PathPurpose, PathQuestion};
use super::{Workspace, file_dialog};
use crate::model::{
    Card, Document, Field, SaveError, Saved, file_to_save_as, portable_name, slug, with_extension,
};
use tama_engine::language::tr;
use tama_engine::level::Report;
use tama_engine::system::files;

impl Workspace {
    /// The file of the level that is shown, or an empty path if it has none.
    fn shown_path(&self) -> PathBuf {
        self.document().and_then(Document::path).map(Path::to_owned).unwrap_or_default()
    }

    pub(super) fn save_all(&mut self) {
        // Each level is shown while it is saved.
        let Some(view) = self.session.as_mut().map(|session| session.take_view()) else { return };
        self.save_the_rest(Next::Stay(self.shown_path()));
        if let Some(session) = &mut self.session {
            session.restore_view(view);
        }
    }

    /// Saves each level that is unsaved, and then goes on. One that raises a question is shown with it.
    pub(crate) fn save_the_rest(&mut self, then: Next) {
        match self.unsaved().first().map(|document| document.id()) {
            Some(id) => {
                self.show_in_pack(Card::Open(id));
                self.save(Some(then));
            }
            None => self.proceed(then),
        }
    }

    pub(super) fn save(&mut self, mut then: Option<Next>) {
        let Some(session) = &mut self.session else { return };
        let old_name = self.folder.as_ref().and_then(|folder| folder.saved_name(&session.document));
        let result = session.document.save();
        if result.is_ok()
            && let Some(old_name) = old_name
        {
            self.follow_name(&old_name, &mut then);
        }
        self.after_saving(result, then);
    }

    /// Has the file of the level that was just saved follow its name, and `then` follow the file.
    fn follow_name(&mut self, old_name: &str, then: &mut Option<Next>) {
        let old_path = self.shown_path();
        if let Some(folder) = &mut self.folder
            && let Some(session) = &mut self.session
        {
            folder.note_save(&session.document);
            // The level is saved all the same, under the name that it had.
            if let Err(report) = folder.follow_name(old_name, &mut session.document) {
                log::warn!("{report}");
            }
        }
        if let Some(Next::Stay(path) | Next::Open(path)) = then
            && *path == old_path
        {
            *path = self.shown_path();
        }
    }

    /// Saves to the level's own file, whatever another program has written there.
    pub(crate) fn overwrite(&mut self, then: Option<Next>) {
        self.save_as(self.shown_path(), then);
    }

    pub(super) fn save_as(&mut self, path: PathBuf, then: Option<Next>) {
        let Some(session) = &mut self.session else { return };
        let result = session.document.save_as(path);
        self.after_saving(result, then);
    }

    fn after_saving(&mut self, result: Result<Saved, SaveError>, then: Option<Next>) {
        match result {
            Ok(Saved::WithLayout) => {
                self.note_save();
                if let Some(next) = then {
                    self.save_the_rest(next);
                }
            }
            Ok(Saved::WithoutLayout { old_text }) => {
                self.note_save();
                let text = tr!(
                    "The level is saved, but this file is laid out in a way that could not be kept, \
                     so it has lost its comments and unknown keys. They are still in {file}",
                    file = self.shown(&old_text)
                );
                self.dialog = Some(Dialog::error(tr("Comments could not be kept"), text));
            }
            Err(SaveError::NoPath) => self.ask_for_path(PathPurpose::SaveAs { then }),
            Err(SaveError::ChangedOutside) => {
                // This keeps `watch_files` from asking about the same change again.
                if let Some(session) = &mut self.session {
                    session.document.poll_file();
                }
                self.dialog = Some(Dialog::ChangedOutside { then });
            }
            Err(error) => self.dialog = Some(Dialog::error(tr("The level was not saved"), error)),
        }
    }

    /// Tells the pack, the log, the recent files and the status bar that the level has been saved.
    fn note_save(&mut self) {
        if let Some(session) = &mut self.session {
            session.note_save();
        }
        if let Some(folder) = &mut self.folder
            && let Some(session) = &self.session
        {
            folder.note_save(&session.document);
        }
        let path = self.shown_path();
        log::info!("saved {path:?}");
        self.add_to_recent(&path);
        self.status = self.saved_status();
    }

    fn saved_status(&self) -> String {
        tr!("Saved {file}", file = self.shown(&self.shown_path()))
    }

    /// Takes back the word that the level is saved, once it is not.
    pub(crate) fn forget_outdated_save(&mut self) {
        if !self.status.is_empty()
            && self.document().is_some_and(Document::is_unsaved)
            && (self.status == self.saved_status() || self.status == tr("Saved all"))
        {
            self.status.clear();
        }
    }

    /// Gives the level the name, and saves it under a file name that no other level has.
    pub(crate) fn save_by_name(&mut self, form: NameForm) {
        let folder = self.suggested_folder();
        let Some(session) = &mut self.session else { return };
        let name = if form.typed.trim().is_empty() { &form.suggestion } else { form.typed.trim() };
        session.end_edits();
        session.document.edit(|draft| draft.edit_level(|level| level.set_name(name)));
        let path = file_to_save_as(&session.document, name, &folder);
        self.save_as(path, form.then);
    }

    /// The level as it is shown, saved or not.
    pub(super) fn download_level(&mut self) {
        let name = format!("{}.toml", self.suggested_stem());
        let (Some(browser), Some(session)) = (&self.browser, &mut self.session) else { return };
        session.end_edits();
        let path = browser.downloads.join(name);
        if let Err(error) = files::write_atomically(&path, &session.document.source().to_bytes()) {
            let report = Report::unwritable(&path, &error);
            self.dialog = Some(Dialog::error(tr("The level was not saved"), report));
            return;
        }
        if session.document.level().files().iter().any(|used| used.file.folder().is_some()) {
            session.notify(tr(
                "The level's own pictures and sounds are not in that file. Download it as a pack to have them too.",
            ));
        }
        self.note_export(&path);
    }

    /// Nobody types a path in a browser.
    fn ask_in_browser(&mut self, purpose: PathPurpose, downloads: &Path) {
        match purpose {
            PathPurpose::SaveAs { then } => {
                let name = self.document().map(|document| document.level().name());
                let suggestion = name.unwrap_or_default().to_owned();
                let form = NameForm { typed: String::new(), suggestion, then };
                self.dialog = Some(Dialog::SaveName(form));
            }
            PathPurpose::Export => {
                let path = downloads.join(format!("{}.png", self.suggested_stem()));
                self.use_path(purpose, path, true);
            }
            PathPurpose::ExportPack => {
                let path = downloads.join(format!("{}.tama", self.export_stem()));
                self.use_path(purpose, path, true);
            }
            _ => {
                let request = file_dialog::Request {
                    purpose: &purpose,
                    folder: downloads,
                    suggested_name: None,
                    parent: None,
                };
                let answer = self.uses_system_dialogs.then(|| file_dialog::browser::open(request));
                if let Some(browser) = &mut self.browser {
                    browser.picking = Some(Picking { purpose, answer });
                }
            }
        }
    }

    pub(crate) fn ask_for_path(&mut self, purpose: PathPurpose) {
        if let Some(downloads) = self.browser.as_ref().map(|browser| browser.downloads.clone()) {
            self.ask_in_browser(purpose, &downloads);
            return;
        }
        let is_for_pack = matches!(purpose, PathPurpose::ExportPack);
        let mut folder = match purpose {
            PathPurpose::ExportPack => self.export_folder(),
            PathPurpose::LevelFile(..) | PathPurpose::Import => self.art_folder(),
            _ => self.suggested_folder(),
        };
        // The system's dialog fails in a folder that does not exist.
        if files::create_folder(&folder).is_err() {
            folder = files::temporary_folder();
        }
        let mut system_answer = None;
        let stem = if is_for_pack { self.export_stem() } else { self.suggested_stem() };
        let suggestion = purpose.extension().map(|extension| format!("{stem}.{extension}"));
        if self.uses_system_dialogs && !self.preferences.get().types_paths {
            system_answer = Some(file_dialog::open(file_dialog::Request {
                purpose: &purpose,
                folder: &folder,
                suggested_name: suggestion.clone(),
                parent: self.window.as_deref(),
            }));
        }
        let typed = String::new();
        let question =
            PathQuestion { purpose, folder, typed, suggestion, system_answer, is_new: true };
        self.dialog = Some(Dialog::Path(question));
    }

    /// Nothing but the designer can close that dialog, so no other question may take its place.
    pub(super) fn is_system_dialog_open(&self) -> bool {
        matches!(&self.dialog, Some(Dialog::Path(question)) if question.system_answer.is_some())
    }

    /// Where the last pack was exported to, or else a folder that the designer will find it in.
    fn export_folder(&self) -> PathBuf {
        let last = self.preferences.get().export_folder.clone().filter(|it| files::is_folder(it));
        last.or_else(files::home_folder).unwrap_or_else(|| self.data_folder.clone())
    }

    /// Where the last picture, sound or map was chosen, since the next is likely to be beside it.
    fn art_folder(&self) -> PathBuf {
        let last = self.preferences.get().art_folder.clone().filter(|it| files::is_folder(it));
        last.unwrap_or_else(|| self.suggested_folder())
    }

    fn remember_art_folder(&mut self, file: &Path) {
        // TOML holds only Unicode.
        let folder = file.parent().filter(|it| it.to_str().is_some()).map(Path::to_owned);
        self.preferences.change(move |preferences| preferences.art_folder.clone_from(&folder));
    }

    fn export_stem(&self) -> String {
        match (&self.folder, self.document()) {
            (Some(folder), _) => portable_name(&folder.title()),
            (None, Some(document)) => portable_name(document.level().name()),
            (None, None) => portable_name(""),
        }
    }

    fn suggested_folder(&self) -> PathBuf {
        let own_folder = self.document().and_then(Document::path).and_then(Path::parent);
        if let Some(folder) = own_folder {
            folder.to_owned()
        } else if let Some(pack) = &self.folder {
            pack.path.clone()
        } else if let Some(document) = self.document() {
            self.own_levels(document.game())
        } else {
            self.data_folder.clone()
        }
    }

    /// A file name without its extension.
    fn suggested_stem(&self) -> String {
        let Some(document) = self.document() else { return slug("") };
        match document.path().and_then(Path::file_stem) {
            Some(stem) => stem.to_string_lossy().into_owned(),
            None => slug(document.level().name()),
        }
    }

    /// Does what a path was asked for. `is_confirmed` if the designer has agreed to replace the file
    /// `given`, which does not cover that name with an extension added.
    pub(crate) fn use_path(&mut self, purpose: PathPurpose, given: PathBuf, is_confirmed: bool) {
        let path = match purpose.extension() {
            Some("tama") if files::has_archive_name(&given) => given.clone(),
            Some(extension) => with_extension(&given, extension),
            None => given.clone(),
        };
        let is_art = matches!(purpose, PathPurpose::LevelFile(..) | PathPurpose::Import);
        if is_art && files::is_file(&path) {
            self.remember_art_folder(&path);
        }
        let may_write = (is_confirmed && path == given) || !files::exists(&path);
        match purpose {
            PathPurpose::Open | PathPurpose::OpenFolder => self.request(Next::Open(path)),
            PathPurpose::Import if self.is_a_set(&path) => self.request(Next::Open(path)),
            PathPurpose::Import => self.ask_to_import(&path),
            PathPurpose::LevelFile(field, allowed) => {
                if let Some(file) = self.usable_file(&path, allowed) {
                    self.use_file(field, file);
                }
            }
            _ if !may_write => self.dialog = Some(Dialog::Replace(purpose, path)),
            PathPurpose::SaveAs { then } => self.save_as(path, then),
            PathPurpose::Export => self.export = Some(path),
            PathPurpose::ExportPack => self.export_pack_to(&path),
        }
    }

    /// Asks for a picture or a sound.
    pub(crate) fn ask_for_file(&mut self, field: Field) {
        let Some(session) = &mut self.session else { return };
        session.end_edits();
        let Some(property) = field.declaration(&session.document, &session.tools) else { return };
        self.ask_for_path(PathPurpose::LevelFile(field, property.allowed));
    }

    pub(super) fn note_export(&mut self, path: &Path) {
        let file = self.shown(path);
        self.status = if self.is_in_browser() {
            tr!("Downloaded {file}", file)
        } else {
            tr!("Exported {file}", file)
        };
    }

    pub(crate) fn report_export(&mut self, path: &Path, result: Result<(), Box<dyn Error>>) {
        match result {
            Ok(()) => self.note_export(path),
            Err(error) => self.dialog = Some(Dialog::error(tr("The picture was not saved"), error)),
        }
    }
}
