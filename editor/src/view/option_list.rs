//! The options of a choice, each with its picture and what it does, where the game gives those.

use egui::{Response, Role, Sense, TextStyle, TextWrapMode, Ui, WidgetInfo, WidgetText, vec2};
use tama_engine::game::Legend;
use tama_engine::language::tr;
use tama_engine::level::{Allowed, Value};

use super::controls::Row;
use super::paint::Paint;
use super::theme;
use super::value::CONTROL_WIDTH;
use super::wording::{display_name, explained};
use crate::workspace::Session;

pub(super) const LIST_HEIGHT: f32 = 420.0;

/// The sizes of a list's entries, in points.
const ENTRY_WIDTH: f32 = 280.0;
const PICTURE_SIZE: egui::Vec2 = vec2(44.0, 28.0);
const PADDING: f32 = 3.0;

/// Beside the closed list.
const SMALL_PICTURE_WIDTH: f32 = 24.0;

pub(super) fn show(
    ui: &mut Ui,
    session: &mut Session,
    row: &Row,
    choice: &'static str,
) -> Response {
    let Some(allowed @ Allowed::Choice { options, .. }) = row.allowed else {
        return ui.label(choice);
    };
    let legends = session.options.clone().unwrap_or_default();
    let legend_of = |option| legends.iter().find(|legend| legend.explains(allowed, option));
    let name_of =
        |option| legend_of(option).map_or(display_name(option), |it| tr(&it.name).to_owned());
    let has_pictures = options.iter().any(|&option| legend_of(option).is_some());
    let current = legend_of(choice).filter(|_| !row.is_mixed);

    let mut width = CONTROL_WIDTH;
    if let Some(legend) = current {
        let size = vec2(SMALL_PICTURE_WIDTH, ui.spacing().interact_size.y);
        let (area, _) = ui.allocate_exact_size(size, Sense::hover());
        Paint::Legend(Box::new(legend.clone())).at(ui, area);
        width -= SMALL_PICTURE_WIDTH + ui.spacing().item_spacing.x;
    }
    let add_options = |ui: &mut Ui| {
        for &option in options {
            let is_current = !row.is_mixed && option == choice;
            let response = if has_pictures {
                pictured_entry(ui, &name_of(option), legend_of(option), is_current)
            } else {
                ui.selectable_label(is_current, name_of(option))
            };
            if response.clicked() {
                session.set_as_one_step(row.field, Value::Choice(option));
            }
        }
    };
    let shown = if row.is_mixed { tr("mixed").to_owned() } else { name_of(choice) };
    let list = egui::ComboBox::from_id_salt(row.field).selected_text(shown);
    let list = list.width(width).height(LIST_HEIGHT).truncate();
    // The text is cut to the room that there is.
    let room = vec2(width, ui.spacing().interact_size.y);
    let response = ui.allocate_ui(room, |ui| list.show_ui(ui, add_options).response).inner;
    match current.filter(|legend| !legend.text.is_empty()) {
        Some(legend) => response.on_hover_text(explained(tr(&legend.name), tr(&legend.text))),
        None => response,
    }
}

fn pictured_entry(ui: &mut Ui, name: &str, legend: Option<&Legend>, is_current: bool) -> Response {
    let text = legend.map_or("", |legend| tr(&legend.text));
    let (response, area) = entry(ui, name, text, true, is_current);
    if let Some(legend) = legend
        && ui.is_rect_visible(area)
    {
        Paint::Legend(Box::new(legend.clone())).at(ui, area);
    }
    response
}

/// An entry of a list: a name over a remark. Also returns the area for its picture, which the
/// caller paints.
pub(super) fn entry(
    ui: &mut Ui,
    name: &str,
    remark: &str,
    has_picture: bool,
    is_current: bool,
) -> (Response, egui::Rect) {
    let picture_size = if has_picture { PICTURE_SIZE } else { egui::Vec2::ZERO };
    let indent = picture_size.x + 3.0 * PADDING;
    let lay_out = |text: &str, wrap, style| {
        WidgetText::from(text).into_galley(ui, Some(wrap), ENTRY_WIDTH - indent - PADDING, style)
    };
    let title = lay_out(name, TextWrapMode::Truncate, TextStyle::Body);
    let small = lay_out(remark, TextWrapMode::Wrap, TextStyle::Small);
    let title_height = title.size().y;
    let text_height = title_height + if remark.is_empty() { 0.0 } else { small.size().y };

    let size = vec2(ENTRY_WIDTH, text_height.max(picture_size.y) + 2.0 * PADDING);
    let (area, response) = ui.allocate_exact_size(size, Sense::click());
    response.widget_info(|| WidgetInfo::selected(Role::Button, true, is_current, name));
    let visuals = ui.style().interact_selectable(&response, is_current);
    if is_current || response.hovered() || response.has_focus() {
        ui.painter().rect_filled(area, 0.0, visuals.weak_bg_fill);
    }
    let corner = area.left_center() + vec2(indent, -text_height / 2.0);
    let remark_color = if is_current { visuals.text_color() } else { theme::DIM };
    ui.painter().galley(corner, title, visuals.text_color());
    ui.painter().galley(corner + vec2(0.0, title_height), small, remark_color);
    let center = area.left_center() + vec2(PADDING + picture_size.x / 2.0, 0.0);
    (response, egui::Rect::from_center_size(center, picture_size))
}
