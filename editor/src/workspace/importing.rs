//! Making levels of a picture, a Tiled map or an LDtk project.

use std::path::{Path, PathBuf};

use tama_engine::Cartridge;
use tama_engine::import::{Conversion, Import};
use tama_engine::language::tr;
use tama_engine::level::Report;
use tama_engine::system::files;

use super::Workspace;
use super::dialog::{Dialog, Next};
use super::import_form::{Destination, ImportForm, ImportPlan};
use crate::model::{Document, Folder, describe, free_folder, write_levels};

impl Workspace {
    /// Whether opening this file means importing it. A game's own sets may have any name.
    pub(super) fn is_for_import(&self, path: &Path) -> bool {
        Import::is_meant_for(path) && files::is_file(path) && !self.is_a_set(path)
    }

    pub(super) fn is_a_set(&self, path: &Path) -> bool {
        self.games.iter().any(|game| game.imports(path))
    }

    /// Shows what a file would become, and asks what is not clear.
    pub(crate) fn ask_to_import(&mut self, path: &Path) {
        if let Some(session) = &mut self.session {
            session.end_edits();
        }
        if let Err(report) = self.start_import(path, None) {
            self.dialog = Some(Dialog::error(tr("That cannot be imported"), report));
        }
    }

    /// Without a game, it is for the one that suits the file best.
    pub(super) fn start_import(
        &mut self,
        path: &Path,
        game: Option<Cartridge>,
    ) -> Result<(), Report> {
        let open_game = self.document().map(Document::game);
        let Some(usual) = game.or(open_game).or(self.games.first().copied()) else { return Ok(()) };
        let others = if game.is_some() { &[][..] } else { &self.games };
        let form = ImportForm::new(Import::read(usual, path)?, others);
        self.dialog = Some(Dialog::Import(Box::new(form)));
        Ok(())
    }

    /// Where these levels can go, the likeliest first.
    pub(crate) fn destinations(&self, form: &ImportForm) -> Vec<Destination> {
        let game = form.import().game();
        let is_open_game = self.document().is_some_and(|shown| shown.game().name() == game.name());
        // Pictures and sounds need a folder.
        let is_one_plain_level = matches!(form.levels(), [only] if only.files().is_empty());
        let mut offered = Vec::new();
        if is_open_game && self.folder.is_some() {
            offered.push(Destination::OpenPack);
        } else if is_one_plain_level {
            offered.push(Destination::NewLevel);
        }
        if is_open_game && is_one_plain_level {
            offered.push(Destination::ShownLevel);
        }
        offered.push(Destination::NewPack);
        offered
    }

    pub(crate) fn destination(&self, form: &ImportForm) -> Destination {
        let offered = self.destinations(form);
        form.chosen_destination.filter(|chosen| offered.contains(chosen)).unwrap_or(offered[0])
    }

    pub(crate) fn folder_for_import(&self, game: Cartridge, title: &str) -> PathBuf {
        free_folder(title, &self.own_levels(game))
    }

    pub(crate) fn submit_import(&mut self, form: ImportForm) {
        if let Err(report) = self.try_to_import(form) {
            self.dialog = Some(Dialog::error(tr("That cannot be imported"), report));
        }
    }

    fn try_to_import(&mut self, form: ImportForm) -> Result<(), Report> {
        let destination = self.destination(&form);
        let game = form.import().game();
        let title = form.title();
        let conversion = form.into_conversion()?;
        match destination {
            Destination::OpenPack => self.add_to_pack(&conversion)?,
            Destination::ShownLevel => {
                // A paste goes to the mouse, if that is over the field.
                if let Some(session) = &mut self.session {
                    session.pointer = None;
                }
                self.paste(&conversion.levels()[0].to_string());
            }
            Destination::NewLevel | Destination::NewPack => {
                let pack_title = (destination == Destination::NewPack).then_some(title);
                self.request(Next::Import(Box::new(ImportPlan { game, conversion, pack_title })));
            }
        }
        Ok(())
    }

    fn add_to_pack(&mut self, conversion: &Conversion) -> Result<(), Report> {
        let Some(folder) = &mut self.folder else { return Ok(()) };
        let Some(session) = &self.session else { return Ok(()) };
        let mut cards = Vec::new();
        let shown = &session.document;
        for source in conversion.sources_in(&folder.path)? {
            let mut level = source.parse(shown.level().schema())?.into_level();
            folder.fill_in_defaults(&mut level, shown);
            cards.push(folder.add(level.name(), level.to_string().as_bytes(), shown)?);
        }
        let Some(&first) = cards.first() else { return Ok(()) };
        self.show_in_pack(first);
        self.status = match cards.len() {
            1 => tr("Imported as the last level of the pack").to_owned(),
            count => tr!("Imported as the last {count} levels of the pack", count),
        };
        Ok(())
    }

    /// Closes what is open, and shows the imported level, or a new pack of them.
    pub(super) fn open_imported(&mut self, plan: &ImportPlan) -> Result<(), Report> {
        let Some(title) = &plan.pack_title else {
            let level = plan.conversion.levels()[0].clone();
            self.open_instead(Document::imported(plan.game, level), None);
            self.status = tr("Imported, and not yet saved").to_owned();
            return Ok(());
        };
        let folder = self.folder_for_import(plan.game, title);
        write_levels(&plan.conversion, &folder)?;
        describe(&folder, title, &self.preferences.get().author)?;
        self.open_pack(Folder::open(&folder, plan.game), plan.game)
    }
}
