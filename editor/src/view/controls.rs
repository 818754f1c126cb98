//! The inspector's controls for a colour, a link, a picture or a sound, and a list of points.

use egui::{Button, Response, RichText, Sense, Ui};
use tama_engine::gfx::{Color, one_line};
use tama_engine::level::{Allowed, LevelFile, Link, PictureFile, SoundFile, Value};

use super::paint::Paint;
use super::value::{CONTROL_WIDTH, color_text_field};
use super::wording::counted;
use super::{color_picker, theme};
use crate::model::{Field, LinkSource, Tool};
use crate::workspace::{Listening, Session};

const THUMBNAIL_HEIGHT: f32 = 64.0;

/// The room that the button for clearing takes beside another.
const CLEAR_WIDTH: f32 = 32.0;

/// In characters. A button cuts its text shorter still, to fit.
const LONGEST_NAME: usize = 200;

/// What a row shows.
pub(super) struct Row {
    pub field: Field,
    pub allowed: Option<Allowed>,
    /// Whether the selected pieces have different values. The control shows the first one's.
    pub is_mixed: bool,
}

/// A swatch that opens a picker, and the digits. Only those can change the opacity.
pub(super) fn color(ui: &mut Ui, session: &mut Session, row: &Row, color: Color) -> Response {
    if let Some(picked) = color_picker::show(ui, row.field.label(), color) {
        row.field.set(Value::Color(picked), &mut session.document, &mut session.tools);
    }
    color_text_field(ui, session, row.field, color, row.is_mixed)
}

pub(super) fn link(ui: &mut Ui, session: &mut Session, row: &Row, link: &Link) -> Response {
    let picker = match row.field {
        Field::Property(name) => Some(Tool::Link(LinkSource::Selection(name))),
        Field::Setting(name) => Some(Tool::Link(LinkSource::Setting(name))),
        _ => None,
    };
    let is_picking = picker == Some(session.tools.tool);
    let text = match link.id() {
        _ if is_picking => "Click it…".to_owned(),
        _ if row.is_mixed => "mixed".to_owned(),
        Some(id) => one_line(id, LONGEST_NAME).to_string(),
        None => "Pick…".to_owned(),
    };
    let response = main_button(ui, Button::new(text).selected(is_picking));
    if response.clicked()
        && let Some(picker) = picker
    {
        session.tools.tool = if is_picking { Tool::Select } else { picker };
    }
    if row.is_mixed || link.id().is_some() {
        clear_button(ui, session, row.field, Value::Link(Link::NONE));
    }
    response
}

pub(super) fn file(ui: &mut Ui, session: &mut Session, row: &Row, file: &LevelFile) -> Response {
    let name = file.path().rsplit('/').next().unwrap_or_default();
    let text = match name {
        _ if row.is_mixed => "mixed".to_owned(),
        "" => "Choose…".to_owned(),
        _ => one_line(name, LONGEST_NAME).to_string(),
    };
    let response = main_button(ui, Button::new(text));
    if response.clicked() {
        session.wants_file = Some(row.field);
    }
    if row.is_mixed || !file.path().is_empty() {
        clear_button(ui, session, row.field, Value::File(LevelFile::default()));
    }
    response
}

/// A picture's thumbnail, or the button that plays a sound.
pub(super) fn preview(ui: &mut Ui, session: &mut Session, allowed: Allowed, file: &LevelFile) {
    if let Some(warning) = session.files.warning(allowed, file) {
        let help = format!("Here {}. To mend it, {}.", warning.message, warning.cure);
        ui.label(RichText::new("Cannot be loaded").color(theme::GOLD)).on_hover_text(help);
    } else if allowed == Allowed::Sound {
        let sound = SoundFile(file.clone());
        let mut is_playing = false;
        if let Some(listening) = &mut session.listening
            && listening.file == sound
        {
            listening.is_shown = true;
            is_playing = true;
        }
        if ui.button(if is_playing { "Stop" } else { "Listen" }).clicked() {
            session.listening = if is_playing { None } else { Some(Listening::new(sound)) };
        }
    } else if let Some(picture) = session.files.picture(&PictureFile(file.clone())) {
        let size = egui::vec2(picture.size().x, picture.size().y);
        let scale = (CONTROL_WIDTH / size.x).min(THUMBNAIL_HEIGHT / size.y);
        let (area, response) = ui.allocate_exact_size(size * scale, Sense::hover());
        Paint::Picture(picture.clone()).at(ui, area);
        response.on_hover_text(format!("{}, {}×{}", file.path(), size.x, size.y));
    }
}

/// For a path or an outline, of so many points. The button takes up the tool that edits it.
pub(super) fn points(ui: &mut Ui, session: &mut Session, row: &Row, count: usize) -> Response {
    let is_outline = row.allowed == Some(Allowed::Outline);
    let tool = if is_outline { Tool::Outline } else { Tool::Path };
    let text = match count {
        0 if is_outline => "Edit".to_owned(),
        0 => "Draw".to_owned(),
        _ => counted(count, if is_outline { "corner" } else { "point" }),
    };
    let response = main_button(ui, Button::new(text).selected(session.tools.tool == tool));
    if response.clicked() && matches!(row.field, Field::Property(_)) {
        session.tools.tool = if session.tools.tool == tool { Tool::Select } else { tool };
    }
    if row.is_mixed || count > 0 {
        clear_button(ui, session, row.field, Value::Path(Vec::new()));
    }
    response
}

/// It leaves room for the button that clears.
fn main_button(ui: &mut Ui, button: Button) -> Response {
    let size = egui::vec2(CONTROL_WIDTH - CLEAR_WIDTH, ui.spacing().interact_size.y);
    ui.add_sized(size, button.truncate())
}

fn clear_button(ui: &mut Ui, session: &mut Session, field: Field, empty: Value) {
    let name = format!("Clear {}", field.words(&session.document, &session.tools).to_lowercase());
    let response = ui.button("×");
    response.widget_info(|| egui::WidgetInfo::labeled(egui::Role::Button, true, &name));
    if response.on_hover_text(name).clicked() {
        session.set_as_one_step(field, empty);
    }
}
