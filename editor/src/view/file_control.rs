//! The inspector's control for a picture or a sound: a list of the pack's files, and a preview.

use egui::{Button, Popup, Response, RichText, Sense, Ui, vec2};
use tama_engine::gfx::{Picture, one_line};
use tama_engine::language::{tr, tr_in};
use tama_engine::level::{Allowed, LevelFile, PictureFile, SoundFile, Value};

use super::controls::{LONGEST_NAME, Row, clear_button, main_button};
use super::option_list::{LIST_HEIGHT, entry};
use super::paint::Paint;
use super::theme;
use super::value::CONTROL_WIDTH;
use super::wording::listed;
use crate::model::files_to_choose_from;
use crate::workspace::{Listening, Session};

const PREVIEW_SIZE: egui::Vec2 = vec2(CONTROL_WIDTH, 64.0);

/// While the pack has no file to offer, a click goes straight to the file dialog.
pub(super) fn show(ui: &mut Ui, session: &mut Session, row: &Row, file: &LevelFile) -> Response {
    let text = match file.path() {
        _ if row.is_mixed => tr("mixed").to_owned(),
        "" => tr("Choose…").to_owned(),
        _ => name_of(file),
    };
    let response = main_button(ui, Button::new(text));
    let allowed = row.allowed.unwrap_or(Allowed::Picture);
    if response.clicked() {
        let document = &session.document;
        session.offered_files = files_to_choose_from(allowed, document.level(), document.folder());
        if session.offered_files.is_empty() {
            session.wants_file = Some(row.field);
        }
    }
    if !session.offered_files.is_empty() {
        Popup::menu(&response).show(|ui| show_list(ui, session, row, file));
    }
    if row.is_mixed || !file.path().is_empty() {
        clear_button(ui, session, row.field, Value::File(LevelFile::default()));
    }
    response
}

fn name_of(file: &LevelFile) -> String {
    one_line(file.path().rsplit('/').next().unwrap_or_default(), LONGEST_NAME).to_string()
}

fn show_list(ui: &mut Ui, session: &mut Session, row: &Row, current: &LevelFile) {
    let has_pictures = row.allowed == Some(Allowed::Picture);
    let mut chosen = None;
    egui::ScrollArea::vertical().max_height(LIST_HEIGHT).show(ui, |ui| {
        for file in &session.offered_files {
            let folders = file.path().rsplit_once('/').map_or("", |(folders, _)| folders);
            let is_current = !row.is_mixed && file == current;
            let (response, area) = entry(ui, &name_of(file), folders, has_pictures, is_current);
            // Only what is in sight is loaded.
            if has_pictures
                && ui.is_rect_visible(area)
                && let Some(picture) = session.files.picture(&PictureFile(file.clone()))
            {
                let size = fitted(&picture, area.size());
                Paint::Picture(picture).at(ui, egui::Rect::from_center_size(area.center(), size));
            }
            if response.clicked() {
                chosen = Some(file.clone());
            }
        }
    });
    ui.separator();
    let help =
        tr("A file from elsewhere is copied into the pack. You can also drop one on the window.");
    if ui.button(tr("Browse…")).on_hover_text(help).clicked() {
        session.wants_file = Some(row.field);
    }
    if let Some(file) = chosen {
        session.set_as_one_step(row.field, Value::File(file));
    }
}

/// A picture's thumbnail, or the button that plays a sound.
pub(super) fn preview(ui: &mut Ui, session: &mut Session, allowed: Allowed, file: &LevelFile) {
    if let Some(warning) = session.files.warning(allowed, file) {
        let help = tr!(
            "Here {trouble}. To mend it, {cure}.",
            trouble = warning.message,
            cure = warning.cure
        );
        ui.label(RichText::new(tr("Cannot be loaded")).color(theme::GOLD)).on_hover_text(help);
    } else if allowed == Allowed::Sound {
        listen_button(ui, session, SoundFile(file.clone()));
    } else if let Some(picture) = session.files.picture(&PictureFile(file.clone())) {
        let about = listed([file.path().to_owned(), size_in_words(&picture)]);
        thumbnail(ui, picture, PREVIEW_SIZE).on_hover_text(about);
    }
}

fn listen_button(ui: &mut Ui, session: &mut Session, sound: SoundFile) {
    let mut is_playing = false;
    if let Some(listening) = &mut session.listening
        && listening.file == sound
    {
        listening.is_shown = true;
        is_playing = true;
    }
    if ui.button(if is_playing { tr_in("sound", "Stop") } else { tr("Listen") }).clicked() {
        session.listening = if is_playing { None } else { Some(Listening::new(sound)) };
    }
}

pub(super) fn thumbnail(ui: &mut Ui, picture: Picture, room: egui::Vec2) -> Response {
    let (area, response) = ui.allocate_exact_size(fitted(&picture, room), Sense::hover());
    Paint::Picture(picture).at(ui, area);
    response
}

pub(super) fn size_in_words(picture: &Picture) -> String {
    let size = picture.size().round();
    tr!("{width}×{height} pixels", width = size.x, height = size.y)
}

/// The largest size in a room that has a picture's proportions.
fn fitted(picture: &Picture, room: egui::Vec2) -> egui::Vec2 {
    let size = vec2(picture.size().x, picture.size().y);
    size * (room / size).min_elem()
}
