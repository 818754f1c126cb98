//! Giving a level pictures and sounds: those that are chosen, dropped, or named by what is pasted.

use std::path::{Path, PathBuf};

use tama_engine::language::tr;
use tama_engine::level::{Allowed, Declaration, LevelFile, Value};
use tama_engine::storage::fingerprint;
use tama_engine::system::files;

use super::dialog::{Dialog, DropPurpose, DroppedFile};
use super::session::{Session, Tab};
use super::trouble::Trouble;
use super::{CopiedFrom, Preferences, Workspace};
use crate::model::{Field, Tool, import_file, media_type, usable_file};

fn refusal(trouble: impl Into<Trouble>) -> Dialog {
    Dialog::error(tr("That file cannot be used"), trouble)
}

impl Workspace {
    /// The file at a path. If that cannot be loaded, it says why.
    pub(super) fn usable_file(&mut self, path: &Path, allowed: Allowed) -> Option<LevelFile> {
        let session = self.session.as_ref()?;
        usable_file(path, allowed, session.document.folder(), &session.files)
            .map_err(|report| self.dialog = Some(refusal(report)))
            .ok()
    }

    /// Makes a file the value of a field, and copies it into the level's folder if there is one.
    pub(crate) fn use_file(&mut self, field: Field, mut file: LevelFile) {
        let Some(document) = self.document() else { return };
        // What is picked in a browser does not last, so it cannot wait for the level to be saved.
        let own_levels = || self.is_in_browser().then(|| self.own_levels(document.game()));
        if let Some(folder) = &document.folder().map(Path::to_owned).or_else(own_levels) {
            file = match import_file(file, folder) {
                Ok(copy) => copy,
                Err(report) => {
                    self.dialog = Some(refusal(report));
                    return;
                }
            };
            self.status = tr!("Using {file}", file = self.shown(&folder.join(file.path())));
        } else {
            self.status =
                tr!("{file} will be copied to where the level is saved", file = file.path());
        }
        let Some(session) = &mut self.session else { return };
        session.files.refresh();
        session.set_as_one_step(field, Value::File(file));
        session.tab = if matches!(field, Field::Setting(_)) { Tab::Level } else { Tab::Piece };
    }

    /// Uses the next picture or sound that was dropped, or asks what it is for. Several can be
    /// dropped at once, so each waits until no question is open. Returns whether there was one.
    pub(crate) fn take_dropped_media(&mut self) -> bool {
        if self.dialog.is_some() {
            return false;
        }
        let Some(path) = self.dropped_media.pop_front() else { return false };
        if let Some(allowed) = media_type(&path)
            && let Some(file) = self.usable_file(&path, allowed)
        {
            self.offer(path, allowed, file);
        }
        true
    }

    fn offer(&mut self, path: PathBuf, allowed: Allowed, file: LevelFile) {
        let Some(session) = &mut self.session else { return };
        session.end_edits();
        session.playtest = None;
        let fields = fields_for(allowed, session);
        let mut purposes: Vec<_> = fields.into_iter().map(DropPurpose::Field).collect();
        if allowed == Allowed::Picture {
            purposes.push(DropPurpose::Import);
        }
        match purposes[..] {
            [] => {
                let game = tr(session.document.game().title());
                let reason = if allowed == Allowed::Picture {
                    tr!("Nothing that is selected in this level of {game} takes pictures.", game)
                } else {
                    tr!("Nothing that is selected in this level of {game} takes sounds.", game)
                };
                self.dialog = Some(refusal(reason));
            }
            [DropPurpose::Field(field)] => self.use_file(field, file),
            _ => self.dialog = Some(Dialog::Dropped(DroppedFile { path, file, allowed, purposes })),
        }
    }

    /// Remembers where the selection's files are, as it is copied. That is not put on the clipboard,
    /// where it would let any text have the editor read any folder.
    pub(super) fn note_copy(&mut self) {
        let Some(draft) = self.document().map(|document| document.draft()) else { return };
        // TOML holds only Unicode.
        let folder = draft.folder_of_selection().filter(|folder| folder.to_str().is_some());
        let Some(folder) = folder else { return };
        let folder = files::absolute(&folder);
        let copied = CopiedFrom { fingerprint: fingerprint_of(&draft.selection_as_text()), folder };
        self.preferences.change(move |preferences| preferences.copied_from = Some(copied.clone()));
    }

    /// Where the files that a text names are, if it was copied in this editor or in another window.
    pub(super) fn origin_of(&mut self, text: &str) -> Option<PathBuf> {
        let fingerprint = fingerprint_of(text);
        let origin = |preferences: &Preferences| {
            let copied = preferences.copied_from.as_ref()?;
            (copied.fingerprint == fingerprint).then(|| copied.folder.clone())
        };
        let names_media = || text.split('"').any(|word| media_type(Path::new(word)).is_some());
        match origin(self.preferences.get()) {
            // This waits for the file, to see what another window has written.
            None if names_media() => self.preferences.update(|preferences| origin(preferences)),
            known => known,
        }
    }
}

/// A clipboard may change the ends of lines, so no white space counts.
fn fingerprint_of(text: &str) -> String {
    let words: String = text.split_whitespace().collect();
    format!("{:016x}", fingerprint(words.as_bytes()))
}

/// The fields that take a type of file: the selection's, the level's, and the brush's. With no
/// selection, a piece under the mouse that takes it is selected.
fn fields_for(allowed: Allowed, session: &mut Session) -> Vec<Field> {
    let Session { document, tools, pointer, .. } = session;
    let takes_it = |property: &Declaration| property.allowed == allowed;
    if !document.draft().has_selection()
        && let Some(pointer) = pointer
        && let Some(index) = document.draft().piece_at(pointer.at.as_vec2(), |piece| {
            tools.is_editable(piece) && piece.kind().properties().any(|it| takes_it(&it))
        })
    {
        document.edit(|draft| draft.select_only(index));
        tools.tool = Tool::Select;
    }

    let mut fields = Vec::new();
    for (kind, _) in document.draft().selected_kinds() {
        for field in kind.properties().filter(takes_it).map(|it| Field::Property(it.name)) {
            if !fields.contains(&field) {
                fields.push(field);
            }
        }
    }
    let settings = document.level().schema().settings().iter().copied();
    fields.extend(settings.filter(takes_it).map(|it| Field::Setting(it.name)));
    if tools.tool.paints()
        && !tools.paints_tiles()
        && let Some(brush) = tools.brushes.get(tools.kind)
    {
        let properties = brush.piece().kind().properties().filter(takes_it);
        fields.extend(properties.map(|it| Field::Brush(tools.kind, it.name)));
    }
    fields
}
