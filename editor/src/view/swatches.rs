//! The inspector's controls for a colour: a picker, a field to type in, and a row of swatches.

use egui::{Color32, Response, Role, Sense, Stroke, StrokeKind, Ui, WidgetInfo, vec2};
use tama_engine::gfx::Color;
use tama_engine::level::{Allowed, Declaration, Level, Value};

use super::controls::Row;
use super::value::{CONTROL_WIDTH, color_text_field};
use super::wording::display_name;
use super::{color_picker, theme};
use crate::workspace::Session;

const COLUMNS: usize = 5;
const SWATCH_HEIGHT: f32 = 16.0;
const GAP: f32 = 3.0;

/// The level's own colours are looked for among its last pieces.
const MAX_SEARCHED: usize = 2000;

/// A swatch that opens a picker, and the name or the digits. Only those can change the opacity.
pub(super) fn picker(ui: &mut Ui, session: &mut Session, row: &Row, value: &Value) -> Response {
    let declaration = row.field.declaration(&session.document, &session.tools);
    let color = declaration.and_then(|declaration| declaration.color_of(value));
    let label = row.field.words(&session.document, &session.tools).to_lowercase();
    if let Some(picked) = color_picker::show(ui, &label, color) {
        row.field.set(Value::Color(picked), &mut session.document, &mut session.tools);
    }
    color_text_field(ui, session, row.field, &name_of(value), row.is_mixed)
}

/// The colours that have names, and then some others that the level uses.
pub(super) fn show(ui: &mut Ui, session: &mut Session, row: &Row, declaration: Declaration) {
    let Allowed::Choice { options, .. } = declaration.allowed else { return };
    let mut values: Vec<_> = options.iter().copied().map(Value::Choice).collect();
    let room = values.len().next_multiple_of(COLUMNS) + COLUMNS - values.len();
    values.extend(unnamed_colors(session.document.level(), declaration.name, room));

    let current = row.field.get(&session.document, &session.tools).filter(|_| !row.is_mixed);
    let pitch = vec2((CONTROL_WIDTH + GAP) / COLUMNS as f32, SWATCH_HEIGHT + GAP).floor();
    let rows = values.len().div_ceil(COLUMNS);
    let size = pitch * vec2(COLUMNS as f32, rows as f32) - egui::Vec2::splat(GAP);
    let (all, _) = ui.allocate_exact_size(size, Sense::hover());
    for (index, value) in values.into_iter().enumerate() {
        let place = vec2((index % COLUMNS) as f32, (index / COLUMNS) as f32);
        let area =
            egui::Rect::from_min_size(all.min + place * pitch, pitch - egui::Vec2::splat(GAP));
        let is_current = current.as_ref() == Some(&value);
        let name = display_name(&name_of(&value));
        // Clicks only, so that Tab goes from field to field.
        let response = ui.interact(area, ui.scope_id().with((row.field, index)), Sense::CLICK);
        response.widget_info(|| WidgetInfo::selected(Role::Button, true, is_current, &name));
        paint(ui, &response, declaration.color_of(&value), is_current);
        if response.on_hover_text(name).clicked() {
            session.set_as_one_step(row.field, value);
        }
    }
}

fn paint(ui: &Ui, swatch: &Response, color: Option<Color>, is_current: bool) {
    color_picker::fill(ui, swatch.rect, color);
    if is_current || swatch.hovered() {
        let edge = if is_current { Color32::WHITE } else { theme::DIM };
        ui.painter().rect_stroke(swatch.rect, 0.0, Stroke::new(2.0, edge), StrokeKind::Outside);
        ui.painter().rect_stroke(swatch.rect, 0.0, (1.0, Color32::BLACK), StrokeKind::Inside);
    }
}

fn name_of(value: &Value) -> String {
    match value {
        Value::Color(color) => color.to_hex(),
        Value::Choice(name) => (*name).to_owned(),
        _ => String::new(),
    }
}

/// Up to so many values of a property that are colours with no name, the latest piece's first.
fn unnamed_colors(level: &Level, property: &str, count: usize) -> Vec<Value> {
    let mut colors = Vec::new();
    for piece in level.pieces().iter().rev().take(MAX_SEARCHED) {
        if let Some(value @ Value::Color(_)) = piece.value(property)
            && !colors.contains(&value)
        {
            colors.push(value);
            if colors.len() == count {
                break;
            }
        }
    }
    colors
}
