//! The column of tools, and the row with the grid, the wave that is shown and *Play*.

use egui::{Button, RichText, Ui};
use tama_engine::language::{tr, tr_in};

use super::icons::{self, Icon};
use super::theme;
use super::value::number_field;
use super::wording::shortcut_text;
use crate::model::{Axis, Field, Tool, Toolbox};
use crate::workspace::{Command, Session};

/// In points.
const TOOL_GAP: f32 = 2.0;
const SHARE_WIDTH: f32 = 64.0;
pub(super) const TOOL_PITCH: f32 = icons::BUTTON_SIZE.x + TOOL_GAP;

pub(super) const TOOLS: [(Tool, Icon, &str); 11] = [
    (Tool::Select, Icon::Select, "Select"),
    (Tool::Pencil, Icon::Pencil, "Pencil"),
    (Tool::Eraser, Icon::Eraser, "Eraser"),
    (Tool::Line, Icon::Line, "Line"),
    (Tool::Rectangle, Icon::Rectangle, "Rectangle"),
    (Tool::Fill, Icon::Fill, "Fill"),
    (Tool::Eyedropper, Icon::Eyedropper, "Eyedropper"),
    (Tool::PaintProperty, Icon::Roller, "Paint a property"),
    (Tool::Stamp, Icon::Stamp, "Stamp"),
    (Tool::Path, Icon::Path, "Path"),
    (Tool::Outline, Icon::Outline, "Outline"),
];

pub(super) fn tool_help(tool: Tool, tools: &Toolbox) -> &'static str {
    let for_tiles = tools.layers.active_tiles().and(help_with_tiles(tool));
    for_tiles.unwrap_or(help_with_pieces(tool))
}

fn help_with_tiles(tool: Tool) -> Option<&'static str> {
    Some(match tool {
        Tool::Select => tr(
            "Drag a box to select on every layer that is shown and not locked; Shift adds. Drag \
             or use the arrows to move.",
        ),
        Tool::Pencil => {
            tr("Click or drag to paint. The right button erases. X and Y flip the brush.")
        }
        Tool::Eraser => tr("Click or drag over tiles of the active layer."),
        Tool::Line => tr("Drag from one end to the other. The right button erases a line."),
        Tool::Rectangle => tr("Drag from corner to corner. The right button erases a rectangle."),
        Tool::Fill => {
            tr("Click a cell to fill all like it that it joins. The right button erases them.")
        }
        Tool::Eyedropper => {
            tr("Click a tile or a piece to make it the brush, or drag over several tiles.")
        }
        _ => return None,
    })
}

fn help_with_pieces(tool: Tool) -> &'static str {
    match tool {
        Tool::Select => {
            tr("Click (again for the one behind), or drag a box; Shift adds. Drag to move, drag a \
             handle to resize or turn, arrows to nudge.")
        }
        Tool::Pencil => tr(
            "Click or drag to place, where it is not red. The right button erases. Hold Ctrl to \
             turn snapping the other way.",
        ),
        Tool::Eraser => tr("Click or drag over pieces."),
        Tool::Line => tr("Drag from one end to the other."),
        Tool::Rectangle => tr("Drag from corner to corner."),
        Tool::Fill => {
            tr("Click an empty area to fill it, or a piece to repaint all like it that it joins.")
        }
        Tool::Eyedropper => tr("Click a piece to make it the brush."),
        Tool::PaintProperty => tr(
            "Click or drag over pieces to give them this one value. Right-click takes a piece's.",
        ),
        Tool::Stamp => {
            tr("Click to place the stamp, with Shift even over other pieces. X and Y flip it.")
        }
        Tool::Path => tr(
            "Click a piece, then click to add points, or a + to insert one. Shift+click makes a \
             corner. Click or drag a tag to change it. Right-click removes or lowers. Esc ends.",
        ),
        Tool::Outline => {
            tr("Click a piece, then drag its corners. Drag the middle of a side for a new one, \
             right-click one to remove it.")
        }
        Tool::Link(_) => tr("Click the framed piece that the link is to lead to. Esc cancels."),
    }
}

/// The tools take a second column where one would be higher than this.
pub(super) fn tool_columns(session: &Session, height: f32) -> usize {
    let count = TOOLS.iter().filter(|(tool, ..)| tool.is_for(session.document.game())).count();
    if count as f32 * TOOL_PITCH <= height { 1 } else { 2 }
}

pub(super) fn show_tools(ui: &mut Ui, session: &Session, commands: &mut Vec<Command>) {
    let tools = &session.tools;
    let hidden = egui::scroll_area::ScrollBarVisibility::AlwaysHidden;
    egui::ScrollArea::vertical().id_salt("tools").scroll_bar_visibility(hidden).show(ui, |ui| {
        ui.spacing_mut().item_spacing = egui::Vec2::splat(TOOL_GAP);
        ui.horizontal_wrapped(|ui| {
            for (tool, icon, name) in TOOLS {
                if tool.is_for(session.document.game()) {
                    let name = tr_in("tool", name);
                    let help = tool_help(tool, tools);
                    let switch = Switch { icon, name, help, command: Command::Use(tool) };
                    switch.show(ui, tools.tool == tool, commands);
                }
            }
        });
    });
}

/// It fills the rest of a row.
pub(super) fn show(ui: &mut Ui, session: &mut Session, commands: &mut Vec<Command>) {
    ui.spacing_mut().item_spacing.x = 4.0;
    let mirror = Switch {
        icon: Icon::Mirror,
        name: tr_in("tool", "Mirror"),
        help: tr("Place, paint and erase on both sides of the middle."),
        command: Command::Mirror,
    };
    mirror.show(ui, session.tools.mirrors, commands);
    let snap = Switch {
        icon: Icon::Magnet,
        name: tr_in("tool", "Snap"),
        help: tr("Keep to the grid."),
        command: Command::Snap,
    };
    snap.show(ui, session.tools.grid.snaps, commands);
    let grid = Switch {
        icon: Icon::Grid,
        name: tr("Lines of the grid"),
        help: tr("Show or hide them. The grid is remembered for each game."),
        command: Command::Grid,
    };
    grid.show(ui, session.shows_grid, commands);
    show_grid_size(ui, session);
    if session.document.game().wave().is_some() {
        ui.separator();
        show_wave_dropdown(ui, session);
    }
    ui.with_layout(egui::Layout::right_to_left(egui::Align::Center), |ui| {
        let help = tr("Give its room to the field.");
        let right = Switch {
            icon: Icon::RightPanel,
            name: tr("Fold the right panel"),
            help,
            command: Command::RightPanel,
        };
        right.show(ui, !session.shows_right_panel, commands);
        let left = Switch {
            icon: Icon::LeftPanel,
            name: tr("Fold the left panel"),
            help,
            command: Command::LeftPanel,
        };
        left.show(ui, !session.shows_left_panel, commands);
        let play = Button::new(RichText::new(tr_in("tool", "Play")).color(theme::MINT))
            .shortcut_text(shortcut_text(ui, Command::Play));
        if ui.add(play).on_hover_text(tr("Play the level here, without saving it.")).clicked() {
            commands.push(Command::Play);
        }
        if ui.available_width() >= SHARE_WIDTH {
            let keys = shortcut_text(ui, Command::CopyLink);
            let help = tr!("Copy a link that plays this level. {keys}", keys);
            if ui.button(tr("Share")).on_hover_text(help).clicked() {
                commands.push(Command::CopyLink);
            }
        }
    });
}

/// An icon that is on or off.
struct Switch {
    icon: Icon,
    name: &'static str,
    help: &'static str,
    command: Command,
}

impl Switch {
    fn show(&self, ui: &mut Ui, is_on: bool, commands: &mut Vec<Command>) {
        let response = icons::button(ui, self.icon, self.name, is_on).on_hover_ui(|ui| {
            ui.horizontal(|ui| {
                ui.label(self.name);
                theme::key_cap(ui, &shortcut_text(ui, self.command));
            });
            ui.label(RichText::new(self.help).color(theme::DIM));
        });
        if response.clicked() {
            commands.push(self.command);
        }
    }
}

fn show_grid_size(ui: &mut Ui, session: &mut Session) {
    let cell = session.tools.cell();
    let label = ui.label(tr("Grid"));
    if session.tools.layers.active_tiles().is_some() {
        let size = RichText::new(format!("{} × {}", cell.x, cell.y)).color(theme::DIM);
        ui.label(size).on_hover_text(tr("The game gives each tile layer the size of its cells."));
        return;
    }
    number_field(ui, session, Field::GridCell(Axis::X), cell.x, false).labelled_by(label.id);
    let label = ui.label("×");
    number_field(ui, session, Field::GridCell(Axis::Y), cell.y, false).labelled_by(label.id);
}

fn show_wave_dropdown(ui: &mut Ui, session: &mut Session) {
    let mut shown = session.tools.wave;
    let last = session.tools.last_wave(session.document.level()).max(shown.unwrap_or(0));
    let name = |wave: Option<u32>| match wave {
        None => tr("All waves").to_owned(),
        Some(wave) if wave > last => tr!("Wave {wave} (new)", wave),
        Some(wave) => tr!("Wave {number}", number = wave),
    };

    let label = ui.label(tr("Show"));
    let dropdown = egui::ComboBox::from_id_salt("wave").selected_text(name(shown));
    let list = dropdown.show_ui(ui, |ui| {
        ui.selectable_value(&mut shown, None, name(None));
        for wave in 1..=last + 1 {
            ui.selectable_value(&mut shown, Some(wave), name(Some(wave)));
        }
    });
    let help =
        tr("Edit one wave, with the others dimmed. New pieces join it, and F5 plays from it. \
                W steps through the waves.");
    list.response.labelled_by(label.id).on_hover_text(help);

    if shown != session.tools.wave {
        session.show_wave(shown);
    }
}
