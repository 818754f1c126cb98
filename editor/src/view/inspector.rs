//! The properties of the selection, of the brush, or of the level. Each widget comes from a declaration.

use egui::{Response, RichText, Ui};
use tama_engine::gfx::one_line;
use tama_engine::level::{Allowed, Link, Piece, Value};

use super::controls::{self, Row};
use super::theme;
use super::value::{lines_field, number_field, text_field};
use super::wording::display_name;
use crate::model::{Axis, Brush, Field};
use crate::workspace::Session;

const CHOICE_WIDTH: f32 = 124.0;

pub(super) fn show_selection_or_brush(ui: &mut Ui, session: &mut Session) {
    if session.tools.tool.paints() || !session.document.draft().has_selected_at_least(1) {
        show_brush(ui, session);
    } else {
        show_selection(ui, session);
    }
}

fn show_selection(ui: &mut Ui, session: &mut Session) {
    let mut kinds: Vec<_> = session.document.draft().selected().map(Piece::kind).collect();
    let count = kinds.len();
    kinds.dedup();
    let name = display_name(kinds[0].name());
    let heading = if count == 1 {
        name
    } else if kinds.len() == 1 {
        format!("{count} × {name}")
    } else {
        format!("{count} pieces")
    };
    let selected = || session.document.draft().selected();
    ui.horizontal(|ui| {
        ui.heading(heading);
        if count == 1
            && let Some(id) = selected().find_map(Piece::id)
        {
            let id = RichText::new(one_line(id, 24).to_string()).color(theme::DIM);
            ui.label(id).on_hover_text("The id that links know it by.");
        }
    });
    // An outline takes the place of the rectangle.
    let has_no_sides = selected().all(|piece| piece.has_outline() && piece.kind().is_resizable());
    table("selection").show(ui, |ui| {
        show_row(ui, session, Field::Position(Axis::X));
        show_row(ui, session, Field::Position(Axis::Y));
        for property in kinds[0].properties() {
            if has_no_sides && matches!(property.name, "w" | "h") {
                continue;
            }
            if kinds.iter().all(|kind| kind.property(property.name).is_some()) {
                show_row(ui, session, Field::Property(property.name));
            }
        }
    });
}

fn show_brush(ui: &mut Ui, session: &mut Session) {
    let index = session.tools.kind;
    let Some(brush) = session.tools.brushes.get(index) else { return };
    let piece = brush.piece().clone();
    ui.heading(format!("Brush: {}", display_name(piece.kind().name())));
    table("brush").show(ui, |ui| {
        for property in piece.kind().properties() {
            // While one wave is shown, new pieces join it whatever the brush says.
            let is_fixed_wave = session.tools.wave.is_some()
                && session.document.game().wave() == Some(property.name);
            // Paths, outlines and links are drawn from a piece that is in place. The eyedropper can
            // bring them here.
            let is_undrawn = match piece.value(property.name) {
                Some(Value::Path(points)) => points.is_empty(),
                Some(Value::Link(link)) => link == Link::NONE,
                _ => false,
            };
            if !is_fixed_wave && !is_undrawn {
                show_row(ui, session, Field::Brush(index, property.name));
            }
        }
    });
    let plain = Brush::plain(piece.kind());
    if session.tools.brushes[index] != plain && ui.button("Back to the defaults").clicked() {
        session.tools.brushes[index] = plain;
    }
    ui.add_space(6.0);
    let help = "New pieces get these. A piece that you paint over gets those that are bright.";
    ui.label(RichText::new(help).color(theme::DIM));
}

pub(super) fn show_level(ui: &mut Ui, session: &mut Session) {
    ui.heading(session.document.game().title());
    table("level").show(ui, |ui| {
        for field in [Field::Name, Field::Author, Field::Size(Axis::X), Field::Size(Axis::Y)] {
            show_row(ui, session, field);
        }
        // A game without tiles has no values for these, and so no rows.
        for axis in [Axis::X, Axis::Y] {
            show_row(ui, session, Field::Cells(axis));
        }
        for setting in session.document.level().schema().settings() {
            show_row(ui, session, Field::Setting(setting.name));
        }
    });
}

/// A column of labels, and one of widgets.
fn table(id: &str) -> egui::Grid {
    egui::Grid::new(id).num_columns(2).min_col_width(84.0).spacing([8.0, 6.0])
}

fn show_row(ui: &mut Ui, session: &mut Session, field: Field) {
    let Some(value) = field.get(&session.document, &session.tools) else { return };
    let declaration = field.declaration(&session.document, &session.tools);
    let is_mixed = match field {
        Field::Property(name) => {
            let mut selected = session.document.draft().selected();
            selected.any(|piece| piece.value(name).as_ref() != Some(&value))
        }
        _ => false,
    };
    let is_default = !is_mixed && declaration.is_some_and(|it| it.default_value() == value);
    let is_set_in_brush = match field {
        Field::Brush(kind, name) => session.tools.brushes[kind].is_chosen(name),
        _ => false,
    };
    let color = if is_default && !is_set_in_brush { theme::DIM } else { ui.visuals().text_color() };
    let label = ui.label(RichText::new(display_name(field.label())).color(color));
    let row = Row { field, allowed: declaration.map(|it| it.allowed), is_mixed };
    // The table cannot lay out a line of widgets that is higher than a button.
    let widget = match (&value, row.allowed) {
        (Value::Text(text), Some(Allowed::Lines)) => lines_field(ui, session, field, text),
        _ => ui.horizontal(|ui| show_widget(ui, session, &row, value.clone())).inner,
    };
    let widget = widget.labelled_by(label.id);
    if let Some(declaration) = declaration {
        label.on_hover_text(declaration.help);
        widget.on_hover_text(declaration.help);
    }
    ui.end_row();

    if let (Value::File(file), Some(allowed)) = (&value, row.allowed)
        && !file.path().is_empty()
        && !is_mixed
    {
        ui.label("");
        controls::preview(ui, session, allowed, file);
        ui.end_row();
    }
}

fn show_widget(ui: &mut Ui, session: &mut Session, row: &Row, value: Value) -> Response {
    let Row { field, allowed, is_mixed } = *row;
    match (value, allowed) {
        (Value::Number(number), _) => {
            let response = number_field(ui, session, field, number, is_mixed);
            let help = "Rise evenly from the first piece's value to the last one's.";
            if is_mixed && ui.button("Ramp").on_hover_text(help).clicked() {
                session.document.edit(|draft| draft.ramp(field.label()));
            }
            response
        }
        (Value::Text(text), _) => text_field(ui, session, field, &text),
        (Value::Choice(choice), Some(Allowed::Choice { options, .. })) => {
            let shown = if is_mixed { "mixed".to_owned() } else { display_name(choice) };
            let dropdown = egui::ComboBox::from_id_salt(field.label()).selected_text(shown);
            let add_options = |ui: &mut Ui| {
                for &option in options {
                    if ui.selectable_label(option == choice, display_name(option)).clicked() {
                        session.set_as_one_step(field, Value::Choice(option));
                    }
                }
            };
            dropdown.width(CHOICE_WIDTH).height(420.0).show_ui(ui, add_options).response
        }
        (Value::Flag(mut flag), _) => {
            let response = ui.add(egui::Checkbox::without_text(&mut flag).indeterminate(is_mixed));
            if response.changed() {
                session.set_as_one_step(field, Value::Flag(flag));
            }
            response
        }
        (Value::Path(points), _) => controls::points(ui, session, row, points.len()),
        (Value::Color(color), _) => controls::color(ui, session, row, color),
        (Value::Link(link), _) => controls::link(ui, session, row, &link),
        (Value::File(file), _) => controls::file(ui, session, row, &file),
        (other, _) => ui.label(other.to_string()),
    }
}
