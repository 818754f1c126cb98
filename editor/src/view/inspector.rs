//! The properties of the selection, of the brush, or of the level. Each widget comes from a declaration.

use egui::{Response, RichText, Ui};
use tama_engine::level::{Allowed, Piece, Value};

use super::desk::Desk;
use super::theme;
use crate::model::{Axis, Brush, Field, Tool};

const CHOICE_WIDTH: f32 = 124.0;

fn rows(ui: &mut Ui, id: &str, add: impl FnOnce(&mut Ui)) {
    egui::Grid::new(id).num_columns(2).min_col_width(84.0).spacing([8.0, 6.0]).show(ui, add);
}

impl Desk {
    pub(super) fn show_pieces(&mut self, ui: &mut Ui) {
        let mut kinds: Vec<_> = self.document.draft().selected().map(Piece::kind).collect();
        let count = kinds.len();
        if count == 0 || self.tools.tool.paints() {
            return self.show_brush(ui);
        }
        kinds.dedup();
        let name = theme::spoken(kinds[0].name());
        ui.heading(match (count, kinds.len()) {
            (1, _) => name,
            (_, 1) => format!("{count} × {name}"),
            _ => format!("{count} pieces"),
        });
        rows(ui, "selection", |ui| {
            self.row(ui, Field::Position(Axis::Across));
            self.row(ui, Field::Position(Axis::Down));
            for property in kinds[0].properties() {
                if kinds.iter().all(|kind| kind.property(property.name).is_some()) {
                    self.row(ui, Field::Property(property.name));
                }
            }
        });
    }

    fn show_brush(&mut self, ui: &mut Ui) {
        let wave_key = self.document.game().wave().filter(|_| self.tools.wave.is_some());
        let index = self.tools.kind;
        let Some(piece) = self.tools.brushes.get(index).map(|brush| brush.piece().clone()) else {
            return;
        };
        ui.heading(format!("Brush: {}", theme::spoken(piece.kind().name())));
        rows(ui, "brush", |ui| {
            for property in piece.kind().properties() {
                // A path is drawn from a piece that is in place. The eyedropper can bring one here.
                let is_empty_path = piece.value(property.name) == Some(Value::Path(Vec::new()));
                if Some(property.name) != wave_key && !is_empty_path {
                    self.row(ui, Field::Brush(index, property.name));
                }
            }
        });
        let plain = Brush::plain(piece.kind());
        if self.tools.brushes[index] != plain && ui.button("Back to the defaults").clicked() {
            self.tools.brushes[index] = plain;
        }
        ui.add_space(6.0);
        let help = "New pieces get these. A piece that you paint over gets those that are bright.";
        ui.label(RichText::new(help).color(theme::DIM));
    }

    pub(super) fn show_level(&mut self, ui: &mut Ui) {
        ui.heading(self.document.game().title());
        rows(ui, "level", |ui| {
            let own =
                [Field::Name, Field::Author, Field::Size(Axis::Across), Field::Size(Axis::Down)];
            let settings = self.document.level().schema().settings().iter();
            for field in own.into_iter().chain(settings.map(|setting| Field::Setting(setting.name)))
            {
                self.row(ui, field);
            }
        });
    }

    fn row(&mut self, ui: &mut Ui, field: Field) {
        let Some(value) = field.get(&self.document, &self.tools) else { return };
        let declaration = field.declaration(&self.document, &self.tools);
        let is_mixed = matches!(field, Field::Property(name)
            if self.document.draft().selected().any(|piece| piece.value(name).as_ref() != Some(&value)));
        let is_default = declaration.is_some_and(|own| own.default_value() == value) && !is_mixed;
        let is_chosen =
            matches!(field, Field::Brush(kind, name) if self.tools.brushes[kind].is_chosen(name));
        let color = if is_default && !is_chosen { theme::DIM } else { ui.visuals().text_color() };
        let label = ui.label(RichText::new(theme::spoken(field.label())).color(color));
        ui.horizontal(|ui| {
            let allowed = declaration.map(|own| own.allowed);
            let widget = self.widget(ui, field, allowed, value, is_mixed).labelled_by(label.id);
            if let Some(declaration) = declaration {
                label.on_hover_text(declaration.help);
                widget.on_hover_text(declaration.help);
            }
        });
        ui.end_row();
    }

    /// `value` is the first piece's. It `is_mixed` if another's differs.
    fn widget(
        &mut self,
        ui: &mut Ui,
        field: Field,
        allowed: Option<Allowed>,
        value: Value,
        is_mixed: bool,
    ) -> Response {
        match (value, allowed) {
            (Value::Number(number), _) => {
                let response = self.number_field(ui, field, number, is_mixed);
                let help = "Rise evenly from the first piece's value to the last one's.";
                if is_mixed && ui.button("Ramp").on_hover_text(help).clicked() {
                    self.document.edit(|draft| draft.ramp(field.label()));
                }
                response
            }
            (Value::Text(text), _) => self.text_field(ui, field, &text),
            (Value::Choice(choice), Some(Allowed::Choice { options, .. })) => {
                let shown = if is_mixed { "mixed".to_owned() } else { theme::spoken(choice) };
                let list = egui::ComboBox::from_id_salt(field.label()).selected_text(shown);
                let add_options = |ui: &mut Ui| {
                    for &option in options {
                        if ui.selectable_label(option == choice, theme::spoken(option)).clicked() {
                            self.set(field, Value::Choice(option));
                        }
                    }
                };
                list.width(CHOICE_WIDTH).height(420.0).show_ui(ui, add_options).response
            }
            (Value::Flag(mut flag), _) => {
                let response =
                    ui.add(egui::Checkbox::without_text(&mut flag).indeterminate(is_mixed));
                if response.changed() {
                    self.set(field, Value::Flag(flag));
                }
                response
            }
            (Value::Path(points), _) => {
                let words = if points.is_empty() {
                    "Draw".into()
                } else {
                    format!("{} points", points.len())
                };
                let response = ui.button(words);
                if response.clicked() && matches!(field, Field::Property(_)) {
                    self.tools.tool = Tool::Path;
                }
                if (is_mixed || !points.is_empty()) && ui.button("Clear").clicked() {
                    self.set(field, Value::Path(Vec::new()));
                }
                response
            }
            (other, _) => ui.label(other.to_string()),
        }
    }

    /// As a step of its own.
    fn set(&mut self, field: Field, value: Value) {
        self.end_typing();
        field.set(value, &mut self.document, &mut self.tools);
        self.document.end_gesture();
    }
}
