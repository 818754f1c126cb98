//! The side panel for tiles: the brush of a tile layer, and what is selected on each layer.

use egui::{RichText, Ui, vec2};
use tama_engine::language::tr;

use super::paint::Paint;
use super::theme;
use super::wording::{display_name, shortcut_text};
use crate::model::{Axis, Layer, Pattern};
use crate::workspace::{Command, Session};

const SAMPLE_HEIGHT: f32 = 96.0;

pub(super) fn show(ui: &mut Ui, session: &Session, commands: &mut Vec<Command>) {
    let tools = &session.tools;
    if !tools.tool.paints() && session.document.draft().has_selection() {
        show_selection(ui, session, commands);
    } else if let Some(pattern) = tools.pattern() {
        show_brush(ui, pattern);
        ui.add_enabled_ui(tools.tool.paints(), |ui| show_flip_buttons(ui, commands));
        ui.add_space(6.0);
        let help = tr("Drag the eyedropper over several tiles to paint with them all. With Line, \
                    Rectangle or Fill, the right button erases in that shape.");
        ui.label(RichText::new(help).color(theme::DIM));
    }
}

fn show_brush(ui: &mut Ui, pattern: &Pattern) {
    let size = pattern.size();
    match pattern.single() {
        Some(tile) => ui.heading(tr!("Brush: {name}", name = display_name(tile.name()))),
        None => ui.heading(tr!("Brush: {columns} × {rows} tiles", columns = size.x, rows = size.y)),
    };
    let (area, _) =
        ui.allocate_exact_size(vec2(ui.available_width(), SAMPLE_HEIGHT), egui::Sense::hover());
    ui.painter().rect_filled(area, 0.0, ui.visuals().extreme_bg_color);
    Paint::Pattern(pattern.clone()).at(ui, area.shrink(8.0));
}

/// Lists the layers that the selection is on. Any one of them can be kept alone.
fn show_selection(ui: &mut Ui, session: &Session, commands: &mut Vec<Command>) {
    let draft = session.document.draft();
    ui.heading(tr!("{count} tiles", count = draft.selected_tiles().count()));
    let count_on = |layer| match layer {
        Layer::Pieces => draft.selected().count(),
        Layer::Tiles(layer) => {
            let mut parts = draft.selected_tiles().parts().iter();
            parts.find(|part| part.layer() == layer).map_or(0, |part| part.count)
        }
    };
    let mut layers = session.tools.layers.all().to_vec();
    layers.retain(|&layer| count_on(layer) > 0);
    egui::Grid::new("selected layers").num_columns(3).spacing([12.0, 6.0]).show(ui, |ui| {
        for &layer in &layers {
            ui.label(layer.name());
            ui.label(count_on(layer).to_string());
            if layers.len() > 1 {
                let label = tr!("Only {layer}", layer = layer.name());
                let button = ui.button(tr("Only")).on_hover_text(tr("Deselect the other layers."));
                button.widget_info(|| egui::WidgetInfo::labeled(egui::Role::Button, true, &label));
                if button.clicked() {
                    commands.push(Command::SelectOnly(layer));
                }
            }
            ui.end_row();
        }
    });
    show_flip_buttons(ui, commands);
}

fn show_flip_buttons(ui: &mut Ui, commands: &mut Vec<Command>) {
    ui.horizontal_wrapped(|ui| {
        for (axis, label) in [(Axis::X, tr("Flip across")), (Axis::Y, tr("Flip down"))] {
            let command = Command::Flip(axis);
            let button = egui::Button::new(label).shortcut_text(shortcut_text(ui, command));
            if ui.add(button).on_hover_text(tr("Slopes become their counterparts.")).clicked() {
                commands.push(command);
            }
        }
    });
}
