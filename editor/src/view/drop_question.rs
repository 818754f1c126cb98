//! Asks what a dropped picture or sound is for.

use egui::{RichText, Ui, vec2};
use tama_engine::gfx::one_line;
use tama_engine::language::tr;
use tama_engine::level::{Allowed, PictureFile};

use super::file_control::{size_in_words, thumbnail};
use super::question::{ask, body_height};
use super::theme;
use super::wording::display_name;
use crate::model::Field;
use crate::workspace::{Dialog, DropPurpose, DroppedFile, Session, Workspace};

const THUMBNAIL_SIZE: egui::Vec2 = vec2(240.0, 140.0);

pub(super) fn ask_what_for(ui: &Ui, workspace: &mut Workspace, dropped: DroppedFile) {
    let Some(session) = &workspace.session else { return };
    let labels: Vec<_> = dropped.purposes.iter().map(|&it| label_of(it, session)).collect();
    let purposes = dropped.purposes.iter().copied().map(Some);
    let mut answers: Vec<_> = labels.iter().map(String::as_str).zip(purposes).collect();
    answers.push((tr("Cancel"), None));

    let title = tr!("What is {file} for?", file = one_line(dropped.file.path(), 40));
    let answer = ask(ui, &title, &answers, |ui| {
        if dropped.allowed == Allowed::Picture
            && let Some(picture) = session.files.picture(&PictureFile(dropped.file.clone()))
        {
            ui.label(RichText::new(size_in_words(&picture)).color(theme::DIM));
            let room = THUMBNAIL_SIZE.min(vec2(f32::INFINITY, body_height(ui)));
            thumbnail(ui, picture, room);
        }
        if !session.document.draft().has_selected_at_least(1) {
            let hint = tr("To give it to pieces, select them first, or drop it on one.");
            ui.label(RichText::new(hint).color(theme::DIM));
        }
    });
    match answer {
        Some(Some(DropPurpose::Field(field))) => workspace.use_file(field, dropped.file),
        Some(Some(DropPurpose::Import)) => workspace.ask_to_import(&dropped.path),
        Some(None) => {}
        None => workspace.dialog = Some(Dialog::Dropped(dropped)),
    }
}

fn label_of(purpose: DropPurpose, session: &Session) -> String {
    let DropPurpose::Field(field) = purpose else { return tr("Import as blocks…").to_owned() };
    let words = field.words(&session.document, &session.tools);
    match field {
        Field::Property(name) => {
            let mut kinds = session.document.draft().selected_kinds();
            kinds.retain(|(kind, _)| kind.property(name).is_some());
            if let [(kind, 1)] = kinds[..] {
                let kind = display_name(kind.name()).to_lowercase();
                return tr!("{words} of this {kind}", words, kind);
            }
            let count: usize = kinds.iter().map(|(_, count)| count).sum();
            tr!("{words} of {count} pieces", words, count)
        }
        Field::Brush(..) => tr!("{words} of the brush", words),
        _ => words,
    }
}
