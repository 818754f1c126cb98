//! The inspector's controls for a link and for a list of points, and the buttons that others share.

use egui::{Button, Response, Ui};
use tama_engine::gfx::one_line;
use tama_engine::language::{tr, tr_in};
use tama_engine::level::{Allowed, Link, Value};

use super::value::CONTROL_WIDTH;

use crate::model::{Field, LinkSource, Tool};
use crate::workspace::Session;

/// The room that the button for clearing takes beside another.
const CLEAR_WIDTH: f32 = 32.0;

/// In characters. A button cuts its text shorter still, to fit.
pub(super) const LONGEST_NAME: usize = 200;

/// What a row shows.
pub(super) struct Row {
    pub field: Field,
    pub allowed: Option<Allowed>,
    /// Whether the selected pieces have different values. The control shows the first one's.
    pub is_mixed: bool,
}

pub(super) fn link(ui: &mut Ui, session: &mut Session, row: &Row, link: &Link) -> Response {
    let picker = match row.field {
        Field::Property(name) => Some(Tool::Link(LinkSource::Selection(name))),
        Field::Setting(name) => Some(Tool::Link(LinkSource::Setting(name))),
        _ => None,
    };
    let is_picking = picker == Some(session.tools.tool);
    let text = match link.id() {
        _ if is_picking => tr("Click it…").to_owned(),
        _ if row.is_mixed => tr("mixed").to_owned(),
        Some(id) => one_line(id, LONGEST_NAME).to_string(),
        None => tr("Pick…").to_owned(),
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

/// For a path or an outline, of so many points. The button takes up the tool that edits it.
pub(super) fn points(ui: &mut Ui, session: &mut Session, row: &Row, count: usize) -> Response {
    let is_outline = row.allowed == Some(Allowed::Outline);
    let tool = if is_outline { Tool::Outline } else { Tool::Path };
    let text = match count {
        0 if is_outline => tr("Edit").to_owned(),
        0 => tr_in("path", "Draw").to_owned(),
        _ if is_outline => tr!("{count} corners", count),
        _ => tr!("{length} points", length = count),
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
pub(super) fn main_button(ui: &mut Ui, button: Button) -> Response {
    let size = egui::vec2(CONTROL_WIDTH - CLEAR_WIDTH, ui.spacing().interact_size.y);
    ui.add_sized(size, button.truncate())
}

pub(super) fn clear_button(ui: &mut Ui, session: &mut Session, field: Field, empty: Value) {
    let name =
        tr!("Clear {label}", label = field.words(&session.document, &session.tools).to_lowercase());
    let response = ui.button("×");
    response.widget_info(|| egui::WidgetInfo::labeled(egui::Role::Button, true, &name));
    if response.on_hover_text(name).clicked() {
        session.set_as_one_step(field, empty);
    }
}
