//! The row of tools, with the grid's size and the wave that is shown.

use egui::{Button, RichText, Ui};

use super::theme;
use super::value::number_field;
use super::wording::shortcut_text;
use crate::model::{Axis, Field, Tool, Toolbox};
use crate::workspace::{Command, Session};

const TOOLS: [(Tool, &str); 9] = [
    (Tool::Select, "Select"),
    (Tool::Pencil, "Pencil"),
    (Tool::Eraser, "Eraser"),
    (Tool::Line, "Line"),
    (Tool::Rectangle, "Rectangle"),
    (Tool::Fill, "Fill"),
    (Tool::Eyedropper, "Eyedropper"),
    (Tool::Path, "Path"),
    (Tool::Outline, "Outline"),
];

pub(super) fn tool_help(tool: Tool, tools: &Toolbox) -> &'static str {
    let for_tiles = tools.layers.active_tiles().and(help_with_tiles(tool));
    for_tiles.unwrap_or(help_with_pieces(tool))
}

fn help_with_tiles(tool: Tool) -> Option<&'static str> {
    Some(match tool {
        Tool::Select => {
            "Drag a box to select on every layer that is shown and not locked; Shift adds. Drag \
             or use the arrows to move."
        }
        Tool::Pencil => "Click or drag to paint. The right button erases. X and Y flip the brush.",
        Tool::Eraser => "Click or drag over tiles of the active layer.",
        Tool::Line => "Drag from one end to the other. The right button erases a line.",
        Tool::Rectangle => "Drag from corner to corner. The right button erases a rectangle.",
        Tool::Fill => {
            "Click a cell to fill all like it that it joins. The right button erases them."
        }
        Tool::Eyedropper => {
            "Click a tile or a piece to make it the brush, or drag over several tiles."
        }
        _ => return None,
    })
}

fn help_with_pieces(tool: Tool) -> &'static str {
    match tool {
        Tool::Select => {
            "Click (again for the one behind), or drag a box; Shift adds. Drag to move, drag a \
             handle to resize or turn, arrows to nudge."
        }
        Tool::Pencil => {
            "Click or drag to place, where it is not red. The right button erases. Hold Ctrl to \
             turn snapping the other way."
        }
        Tool::Eraser => "Click or drag over pieces.",
        Tool::Line => "Drag from one end to the other.",
        Tool::Rectangle => "Drag from corner to corner.",
        Tool::Fill => {
            "Click an empty area to fill it, or a piece to repaint all like it that it joins."
        }
        Tool::Eyedropper => "Click a piece to make it the brush.",
        Tool::Path => {
            "Click a piece, then click to add points. Drag one to move it, right-click to remove \
             it. Esc ends."
        }
        Tool::Outline => {
            "Click a piece, then drag its corners. Drag the middle of a side for a new one, \
             right-click one to remove it."
        }
        Tool::Link(_) => "Click the framed piece that the link is to lead to. Esc cancels.",
    }
}

pub(super) fn show(ui: &mut Ui, session: &mut Session, commands: &mut Vec<Command>) {
    ui.horizontal_wrapped(|ui| {
        show_toggles(ui, session, commands);
        show_grid_size(ui, session);
        if session.document.game().wave().is_some() {
            ui.separator();
            show_wave_dropdown(ui, session);
        }
        ui.separator();
        let play = Button::new(RichText::new("Play").color(theme::MINT)).shortcut_text("F5");
        if ui.add(play).on_hover_text("Play the level here, without saving it.").clicked() {
            commands.push(Command::Play);
        }
    });
}

fn show_toggles(ui: &mut Ui, session: &Session, commands: &mut Vec<Command>) {
    let mut toggle = |ui: &mut Ui, label: &str, command: Command, is_on: bool, help: &str| {
        let tooltip = format!("{help}\nKey: {}", shortcut_text(ui, command));
        if ui.add(Button::new(label).selected(is_on)).on_hover_text(tooltip).clicked() {
            commands.push(command);
        }
    };
    let tools = &session.tools;
    for (tool, label) in TOOLS {
        if tool.is_for(session.document.game()) {
            toggle(ui, label, Command::Use(tool), tools.tool == tool, tool_help(tool, tools));
        }
    }
    ui.separator();
    let mirror_help = "Place and erase on both sides of the middle.";
    toggle(ui, "Mirror", Command::Mirror, tools.mirrors, mirror_help);
    toggle(ui, "Snap", Command::Snap, tools.grid.snaps, "Keep to the grid.");
}

fn show_grid_size(ui: &mut Ui, session: &mut Session) {
    let cell = session.tools.cell();
    let label = ui.label("Grid");
    if session.tools.layers.active_tiles().is_some() {
        let size = RichText::new(format!("{} × {}", cell.x, cell.y)).color(theme::DIM);
        ui.label(size).on_hover_text("The game gives each tile layer the size of its cells.");
        return;
    }
    number_field(ui, session, Field::GridCell(Axis::X), cell.x, false).labelled_by(label.id);
    let label = ui.label("×");
    number_field(ui, session, Field::GridCell(Axis::Y), cell.y, false).labelled_by(label.id);
}

fn show_wave_dropdown(ui: &mut Ui, session: &mut Session) {
    let tools = &mut session.tools;
    let shown_before = tools.wave;
    let pieces = session.document.level().pieces();
    let last_with_pieces = pieces.iter().filter_map(|piece| tools.wave_of(piece)).max();
    let last = last_with_pieces.max(shown_before).unwrap_or(0);
    let name = |wave: Option<u32>| match wave {
        None => "All waves".to_owned(),
        Some(wave) if wave > last => format!("Wave {wave} (new)"),
        Some(wave) => format!("Wave {wave}"),
    };

    let label = ui.label("Show");
    let dropdown = egui::ComboBox::from_id_salt("wave").selected_text(name(shown_before));
    let list = dropdown.show_ui(ui, |ui| {
        ui.selectable_value(&mut tools.wave, None, name(None));
        for wave in 1..=last + 1 {
            ui.selectable_value(&mut tools.wave, Some(wave), name(Some(wave)));
        }
    });
    let help = "New pieces join the wave that is shown, and F5 plays from it.";
    list.response.labelled_by(label.id).on_hover_text(help);

    if tools.wave != shown_before {
        session.document.edit(|draft| tools.deselect_what_is_not_editable(draft));
    }
}
