//! The commands that are about a whole pack.

use std::path::{Path, PathBuf};

use tama_engine::language::tr;
use tama_engine::level::{Level, Report};
use tama_engine::play::PackDescription;
use tama_engine::system::files;

use super::Workspace;
use super::command::PackCommand;
use super::dialog::{Dialog, Next, PathPurpose};
use super::pack_form::{NewPack, PackForm, PackPlan};
use crate::model::{Document, Folder, describe, export_pack, first_file, free_folder};

impl Workspace {
    pub(super) fn execute_on_pack(&mut self, command: PackCommand) {
        if let Some(session) = &mut self.session {
            session.end_edits();
        }
        match command {
            PackCommand::New => self.ask_for_new_pack(),
            PackCommand::Describe => self.ask_for_description(),
            PackCommand::NameFiles => self.name_files(),
            PackCommand::Export => self.ask_for_path(PathPurpose::ExportPack),
        }
    }

    fn ask_for_new_pack(&mut self) {
        let open_game = self.document().map(Document::game);
        let Some(game) = open_game.or(self.games.first().copied()) else { return };
        let lone_level = self.document().filter(|_| self.folder.is_none());
        let new_pack =
            NewPack { game, location: String::new(), takes_open_level: lone_level.map(|_| true) };
        self.dialog = Some(Dialog::Pack(Box::new(PackForm {
            title: String::new(),
            author: self.preferences.get().author.clone(),
            new_pack: Some(new_pack),
            is_fresh: true,
        })));
    }

    fn ask_for_description(&mut self) {
        let Some(folder) = &mut self.folder else { return };
        folder.refresh();
        let has_description = PackDescription::read(&folder.path).is_some();
        let author = if has_description { folder.author() } else { &self.preferences.get().author };
        self.dialog = Some(Dialog::Pack(Box::new(PackForm {
            title: folder.title(),
            author: author.to_owned(),
            new_pack: None,
            is_fresh: true,
        })));
    }

    /// The folder that a new pack with this title would get.
    pub(crate) fn folder_for(&self, new_pack: &NewPack, title: &str) -> PathBuf {
        let typed = new_pack.location.trim().trim_matches('"');
        let parent = if typed.is_empty() {
            self.own_levels(new_pack.game)
        } else {
            let from_home = Path::new(typed).strip_prefix("~").unwrap_or(Path::new(typed));
            files::home_folder().unwrap_or_default().join(from_home)
        };
        free_folder(title, &files::absolute(&parent))
    }

    /// Makes the new pack, or changes the description of the open one.
    pub(crate) fn submit_pack_form(&mut self, form: &PackForm) {
        let title = form.title_or_default().to_owned();
        let author = form.author.trim().to_owned();
        let Some(new_pack) = &form.new_pack else {
            self.change_description(&title, &author);
            return;
        };
        let remembered = author.clone();
        self.preferences.change(move |preferences| preferences.author.clone_from(&remembered));
        let folder = self.folder_for(new_pack, &title);
        let plan = PackPlan { game: new_pack.game, folder, title, author };
        if new_pack.takes_open_level == Some(true) {
            self.move_level_into(&plan);
        } else {
            self.request(Next::NewPack(Box::new(plan)));
        }
    }

    fn change_description(&mut self, title: &str, author: &str) {
        let Some(folder) = &mut self.folder else { return };
        match describe(&folder.path, title, author) {
            Ok(()) => self.status = tr("Saved the pack's title and author").to_owned(),
            Err(report) => {
                self.dialog = Some(Dialog::error(tr("The pack was not changed"), report))
            }
        }
        folder.refresh();
    }

    /// Makes a pack with one empty level, and opens it in place of what is open.
    pub(super) fn start_pack(&mut self, plan: &PackPlan) -> Result<(), Report> {
        describe(&plan.folder, &plan.title, &plan.author)?;
        let mut level = Level::new(plan.game.schema(), "New Level");
        level.set_author(&plan.author);
        let file = first_file(&plan.folder, level.name());
        files::write_atomically(&file, level.to_string().as_bytes())
            .map_err(|error| Report::unwritable(&file, &error))?;
        self.open_pack(Folder::open(&plan.folder, plan.game), plan.game)
    }

    /// Makes a pack, and saves the open level as its first. That keeps its history, and its old file
    /// stays as it was.
    fn move_level_into(&mut self, plan: &PackPlan) {
        let Some(document) = self.document() else { return };
        let file = first_file(&plan.folder, document.level().name());
        if let Err(report) = describe(&plan.folder, &plan.title, &plan.author) {
            self.dialog = Some(Dialog::error(tr("The pack was not made"), report));
            return;
        }
        self.folder = Some(Folder::open(&plan.folder, plan.game));
        self.add_to_recent(&plan.folder);
        self.save_as(file, None);
    }

    fn name_files(&mut self) {
        let Some(folder) = &mut self.folder else { return };
        let Some(session) = &mut self.session else { return };
        match folder.name_files_after_levels(&mut session.document, &self.games) {
            Ok(0) => self.status = tr("Each file has its level's name already").to_owned(),
            Ok(count) => self.status = tr!("Renamed {count} of the pack's files", count),
            Err(report) => self.dialog = Some(Dialog::error(tr("A file was not renamed"), report)),
        }
    }

    pub(super) fn export_pack_to(&mut self, path: &Path) {
        let Some(session) = &self.session else { return };
        if let Some(folder) = &mut self.folder {
            folder.refresh();
        }
        let folder = self.folder.as_ref();
        match export_pack(&session.document, folder, &self.games, &session.files, path) {
            Ok(exported) => {
                log::info!("exported {path:?}");
                self.note_export(path);
                self.dialog = Some(Dialog::Exported(exported));
                let folder = path.parent().filter(|it| it.to_str().is_some()).map(Path::to_owned);
                self.preferences.change(move |it| it.export_folder.clone_from(&folder));
            }
            Err(report) => {
                self.dialog = Some(Dialog::error(tr("The pack was not exported"), report))
            }
        }
    }
}
