//! The properties of the selection, of the brush, or of the level. Each widget comes from a declaration.

use egui::{DragValue, RichText, Ui};
use tama_engine::DVec2;
use tama_engine::level::{Allowed, Declaration, Piece, Value};

use super::desk::Desk;
use super::theme;
use crate::model::Tool;

const WIDGET_WIDTH: f32 = 124.0;

/// What the designer did in a row.
enum Edit {
    Set(Value),
    Ramp,
    DrawPath,
}

fn rows(ui: &mut Ui, id: &str, add: impl FnOnce(&mut Ui)) {
    egui::Grid::new(id).num_columns(2).min_col_width(84.0).spacing([8.0, 6.0]).show(ui, add);
}

fn number_row(ui: &mut Ui, name: &str, mut value: f64) -> Option<f64> {
    let label = ui.label(name);
    let response = ui
        .add(DragValue::new(&mut value).max_decimals(3).update_while_editing(false))
        .labelled_by(label.id);
    ui.end_row();
    response.changed().then_some(value)
}

fn text_row(ui: &mut Ui, name: &str, text: &str) -> Option<String> {
    let (label, mut text) = (ui.label(name), text.to_owned());
    let response = ui
        .add(egui::TextEdit::singleline(&mut text).desired_width(WIDGET_WIDTH + 12.0))
        .labelled_by(label.id);
    ui.end_row();
    response.changed().then_some(text)
}

/// `value` is the first piece's. It is `mixed` if another's differs.
fn property_row(
    ui: &mut Ui,
    property: &Declaration,
    mut value: Value,
    is_mixed: bool,
) -> Option<Edit> {
    let is_default = value == property.default_value() && !is_mixed;
    let name = RichText::new(theme::spoken(property.name)).color(if is_default {
        theme::DIM
    } else {
        ui.visuals().text_color()
    });
    let label = ui.label(name).on_hover_text(property.help);
    let (mut edit, mut is_changed) = (None, false);
    ui.horizontal(|ui| {
        let mut drag = |number: &mut f64, min: f64, max: f64, decimals: usize, speed: f64| {
            let drag = DragValue::new(number)
                .range(min..=max)
                .max_decimals(decimals)
                .speed(speed)
                .update_while_editing(false);
            let response = ui.add(if is_mixed { drag.suffix(" …") } else { drag });
            if is_mixed
                && ui
                    .button("Ramp")
                    .on_hover_text("Rise evenly from the first piece's value to the last one's.")
                    .clicked()
            {
                edit = Some(Edit::Ramp);
            }
            response
        };
        let response = match (property.allowed, &mut value) {
            (Allowed::Number { min, max, .. }, Value::Number(number)) => drag(
                number,
                min,
                max,
                3,
                if number.abs() < 10.0 && max <= 1000.0 { 0.02 } else { 1.0 },
            ),
            (Allowed::Count { min, max, .. }, Value::Number(number)) => {
                drag(number, min.into(), max.into(), 0, 0.05)
            }
            (Allowed::Choice { options, .. }, Value::Choice(choice)) => {
                let shown = if is_mixed { "mixed".to_owned() } else { theme::spoken(choice) };
                let list = egui::ComboBox::from_id_salt(property.name)
                    .selected_text(shown)
                    .width(WIDGET_WIDTH)
                    .height(420.0);
                let options = |ui: &mut Ui| {
                    options.iter().for_each(|option| {
                        is_changed |=
                            ui.selectable_value(choice, option, theme::spoken(option)).clicked()
                    })
                };
                list.show_ui(ui, options).response
            }
            (_, Value::Flag(flag)) => {
                ui.add(egui::Checkbox::without_text(flag).indeterminate(is_mixed))
            }
            (_, Value::Text(text)) => {
                ui.add(egui::TextEdit::singleline(text).desired_width(WIDGET_WIDTH))
            }
            (_, Value::Path(points)) => {
                let response = ui.button(if points.is_empty() {
                    "Draw".to_owned()
                } else {
                    format!("{} points", points.len())
                });
                edit = response.clicked().then_some(Edit::DrawPath);
                if (is_mixed || !points.is_empty()) && ui.button("Clear").clicked() {
                    edit = Some(Edit::Set(Value::Path(Vec::new())));
                }
                response
            }
            _ => ui.label(value.to_string()),
        };
        is_changed |= response.labelled_by(label.id).on_hover_text(property.help).changed();
    });
    ui.end_row();
    edit.or(is_changed.then_some(Edit::Set(value)))
}

impl Desk {
    pub(super) fn show_pieces(&mut self, ui: &mut Ui) {
        let first =
            self.document.draft().selected().next().filter(|_| !self.tools.tool.paints()).cloned();
        let Some(first) = first else { return self.show_brush(ui) };
        let mut kinds: Vec<_> = self.document.draft().selected().map(Piece::kind).collect();
        let count = kinds.len();
        kinds.dedup();
        let name = theme::spoken(first.kind().name());
        ui.heading(match (count, kinds.len()) {
            (1, _) => name,
            (_, 1) => format!("{count} × {name}"),
            _ => format!("{count} pieces"),
        });

        rows(ui, "selection", |ui| {
            for (name, axis) in [("x", DVec2::X), ("y", DVec2::Y)] {
                let now = first.position().dot(axis);
                number_row(ui, name, now)
                    .into_iter()
                    .for_each(|wanted| self.document.gesture().nudge(axis * (wanted - now)));
            }
            for property in first
                .kind()
                .properties()
                .filter(|property| kinds.iter().all(|kind| kind.property(property.name).is_some()))
            {
                let Some(value) = first.value(property.name) else { continue };
                let is_mixed = self
                    .document
                    .draft()
                    .selected()
                    .any(|piece| piece.value(property.name).as_ref() != Some(&value));
                match property_row(ui, &property, value, is_mixed) {
                    Some(Edit::Set(value)) => self
                        .document
                        .gesture()
                        .selected_mut()
                        .for_each(|piece| _ = piece.set(property.name, value.clone())),
                    Some(Edit::Ramp) => self.document.edit(|draft| draft.ramp(property.name)),
                    Some(Edit::DrawPath) => self.tools.tool = Tool::Path,
                    None => {}
                }
            }
        });
    }

    fn show_brush(&mut self, ui: &mut Ui) {
        let wave_key = self.document.game().wave().filter(|_| self.tools.wave.is_some());
        let Some(brush) = self.tools.brushes.get_mut(self.tools.kind) else { return };
        ui.heading(format!("Brush: {}", theme::spoken(brush.kind().name())));
        rows(ui, "brush", |ui| {
            for property in
                brush.kind().properties().filter(|property| Some(property.name) != wave_key)
            {
                // A path is drawn from a piece that is in place. The eyedropper can bring one here.
                let value =
                    brush.value(property.name).filter(|value| *value != Value::Path(Vec::new()));
                if let Some(Edit::Set(value)) =
                    value.and_then(|value| property_row(ui, &property, value, false))
                {
                    brush.set(property.name, value);
                }
            }
        });
        if *brush != Piece::new(brush.kind(), brush.position())
            && ui.button("Back to the defaults").clicked()
        {
            *brush = Piece::new(brush.kind(), DVec2::ZERO);
        }
        ui.add_space(6.0);
        ui.label(
            RichText::new(
                "New pieces get these. To change pieces that are in place, select them (S).",
            )
            .color(theme::DIM),
        );
    }

    pub(super) fn show_level(&mut self, ui: &mut Ui) {
        let document = &mut self.document;
        ui.heading(document.game().title());
        rows(ui, "level", |ui| {
            if let Some(name) = text_row(ui, "name", document.level().name()) {
                document.gesture().edit_level(|level| level.set_name(name));
            }
            if let Some(author) = text_row(ui, "author", document.level().author()) {
                document.gesture().edit_level(|level| level.set_author(author));
            }
            for (name, axis) in [("width", DVec2::X), ("height", DVec2::Y)] {
                let size = document.level().size();
                if let Some(side) = number_row(ui, name, size.dot(axis)) {
                    document
                        .gesture()
                        .edit_level(|level| level.set_size(size * (1.0 - axis) + axis * side));
                }
            }
            for setting in document.level().schema().settings() {
                if let Some(Edit::Set(value)) = document
                    .level()
                    .value(setting.name)
                    .and_then(|value| property_row(ui, setting, value, false))
                {
                    document.gesture().edit_level(|level| _ = level.set(setting.name, value));
                }
            }
        });
    }
}
