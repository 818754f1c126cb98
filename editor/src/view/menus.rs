//! The menu bar, the tool bar and the status bar.

use egui::{Button, RichText, Ui};

use super::commands::Command;
use super::{Workspace, theme};
use crate::model::{Axis, Edge, Field, Tool};

const TOOLS: [(Tool, &str, &str); 8] = [
    (
        Tool::Select,
        "Select",
        "Click (again for the one behind), or drag a box; Shift adds. Drag to move, drag a handle to resize, arrows to nudge.",
    ),
    (
        Tool::Pencil,
        "Pencil",
        "Click or drag to place, where it is not red. The right button erases. Hold Ctrl to turn snapping the other way.",
    ),
    (Tool::Eraser, "Eraser", "Click or drag over pieces."),
    (Tool::Line, "Line", "Drag from one end to the other."),
    (Tool::Rectangle, "Rectangle", "Drag from corner to corner."),
    (
        Tool::Fill,
        "Fill",
        "Click an empty area to fill it, or a piece to repaint all like it that it joins.",
    ),
    (Tool::Eyedropper, "Eyedropper", "Click a piece to make it the brush."),
    (
        Tool::Path,
        "Path",
        "Click a piece, then click to add points. Drag one to move it, right-click to remove it. Esc ends.",
    ),
];

const ALIGNMENTS: [(&str, Axis, Edge); 6] = [
    ("Align left", Axis::Across, Edge::Start),
    ("Align centres", Axis::Across, Edge::Middle),
    ("Align right", Axis::Across, Edge::End),
    ("Align top", Axis::Down, Edge::Start),
    ("Align middles", Axis::Down, Edge::Middle),
    ("Align bottom", Axis::Down, Edge::End),
];

struct Items<'a> {
    workspace: &'a Workspace,
    chosen: &'a mut Vec<Command>,
}

impl Items<'_> {
    fn add(&mut self, ui: &mut Ui, label: &str, command: Command) {
        self.add_marked(ui, label, command, false);
    }

    fn add_marked(&mut self, ui: &mut Ui, label: &str, command: Command, is_on: bool) {
        let button = Button::new(label).selected(is_on).shortcut_text(keys(ui, command));
        self.chosen.extend(
            ui.add_enabled(self.workspace.is_enabled(command), button).clicked().then_some(command),
        );
    }

    /// With a line between groups.
    fn add_groups(&mut self, ui: &mut Ui, groups: &[&[(&str, Command)]]) {
        for (index, group) in groups.iter().enumerate() {
            if index > 0 {
                ui.separator();
            }
            group.iter().for_each(|&(label, command)| self.add(ui, label, command));
        }
    }
}

fn keys(ui: &Ui, command: Command) -> String {
    command.shortcut().map(|shortcut| ui.ctx().format_shortcut(&shortcut)).unwrap_or_default()
}

impl Workspace {
    pub(super) fn show_menus(&mut self, ui: &mut Ui, chosen: &mut Vec<Command>) {
        egui::MenuBar::new().ui(ui, |ui| self.menu_bar(ui, &mut Items { workspace: self, chosen }));
        ui.horizontal_wrapped(|ui| self.tool_bar(ui, chosen));
        ui.add_space(1.0);
    }

    fn menu_bar(&self, ui: &mut Ui, items: &mut Items) {
        use Command::*;
        let Some(desk) = &self.desk else { return };
        ui.spacing_mut().button_padding.x = 8.0;
        ui.menu_button("File", |ui| {
            self.games.iter().enumerate().for_each(|(index, game)| {
                items.add(ui, &format!("New level for {}", game.title()), New(index))
            });
            ui.separator();
            items.add_groups(
                ui,
                &[
                    &[("Open a level or set…", Open), ("Open a folder…", OpenFolder)],
                    &[
                        ("Save", Save),
                        ("Save all", SaveAll),
                        ("Save as…", SaveAs),
                        ("Export as PNG…", Export),
                    ],
                    &[("Close", Close), ("Quit", Quit)],
                ],
            );
        });
        ui.menu_button("Edit", |ui| {
            items.add_groups(
                ui,
                &[
                    &[("Undo", Undo), ("Redo", Redo)],
                    &[
                        ("Cut", Cut),
                        ("Copy", Copy),
                        ("Paste", Paste),
                        ("Duplicate", Duplicate),
                        ("Delete", Delete),
                    ],
                    &[("Select all", SelectAll), ("Select none", SelectNone)],
                ],
            );
        });
        ui.menu_button("Arrange", |ui| {
            items.add_groups(
                ui,
                &[
                    &[
                        ("Flip left to right", Flip(Axis::Across)),
                        ("Flip top to bottom", Flip(Axis::Down)),
                    ],
                    &ALIGNMENTS.map(|(label, axis, edge)| (label, Align(axis, edge))),
                    &[
                        ("Distribute across", Distribute(Axis::Across)),
                        ("Distribute down", Distribute(Axis::Down)),
                    ],
                ],
            );
        });
        ui.menu_button("View", |ui| {
            items.add_marked(ui, "Show the grid", Grid, desk.shows.grid);
            items.add_marked(ui, "Snap to the grid", Snap, desk.tools.grid.snaps);
            items.add_marked(ui, "Show hitboxes", Hitboxes, desk.shows.hitboxes);
            ui.separator();
            items.add_groups(
                ui,
                &[&[
                    ("Zoom in", ZoomIn),
                    ("Zoom out", ZoomOut),
                    ("Actual size", ActualSize),
                    ("Fit", Fit),
                ]],
            );
            ui.separator();
            for scale in [0.85, 1.0, 1.25, 1.5, 2.0] {
                items.add_marked(
                    ui,
                    &format!("Interface at {}%", scale * 100.0),
                    UiScale(scale),
                    scale == ui.ctx().zoom_factor(),
                );
            }
        });
        ui.menu_button("Test", |ui| {
            items.add_groups(ui, &[&[("Play the level", Play), ("Run the bot report", Report)]])
        });
    }

    fn tool_bar(&mut self, ui: &mut Ui, chosen: &mut Vec<Command>) {
        let Some(desk) = &mut self.desk else { return };
        let mut toggle = |ui: &mut Ui, label: &str, command: Command, is_on: bool, help: &str| {
            let response = ui
                .add(Button::new(label).selected(is_on))
                .on_hover_text(format!("{help}\nKey: {}", keys(ui, command)));
            chosen.extend(response.clicked().then_some(command));
        };
        TOOLS.iter().for_each(|&(tool, label, help)| {
            toggle(ui, label, Command::Use(tool), desk.tools.tool == tool, help)
        });
        ui.separator();
        toggle(
            ui,
            "Mirror",
            Command::Mirror,
            desk.tools.mirrors,
            "Place and erase on both sides of the middle.",
        );
        toggle(ui, "Snap", Command::Snap, desk.tools.grid.snaps, "Keep to the grid.");
        let cell = desk.tools.grid.cell;
        for (name, axis, side) in [("Grid", Axis::Across, cell.x), ("×", Axis::Down, cell.y)] {
            let label = ui.label(name);
            desk.number_field(ui, Field::GridCell(axis), side, false).labelled_by(label.id);
        }
        if desk.document.game().wave().is_some() {
            ui.separator();
            let last = desk
                .document
                .level()
                .pieces()
                .iter()
                .filter_map(|piece| desk.tools.wave_of(piece))
                .max()
                .unwrap_or(0)
                .max(desk.tools.wave.unwrap_or(0));
            let name = |wave: Option<u32>| {
                wave.map_or("All waves".to_owned(), |wave| {
                    format!("Wave {wave}{}", if wave > last { " (new)" } else { "" })
                })
            };
            let (before, label) = (desk.tools.wave, ui.label("Show"));
            let waves = |ui: &mut Ui| {
                [None].into_iter().chain((1..=last + 1).map(Some)).for_each(|wave| {
                    _ = ui.selectable_value(&mut desk.tools.wave, wave, name(wave))
                })
            };
            let list =
                egui::ComboBox::from_id_salt("wave").selected_text(name(before)).show_ui(ui, waves);
            list.response
                .labelled_by(label.id)
                .on_hover_text("New pieces join the wave that is shown, and F5 plays from it.");
            if desk.tools.wave != before {
                desk.document
                    .edit(|draft| draft.select(|_, piece, was| was && desk.tools.is_shown(piece)));
            }
        }
        ui.separator();
        let play = Button::new(RichText::new("Play").color(theme::MINT)).shortcut_text("F5");
        chosen.extend(
            ui.add(play)
                .on_hover_text("Play the level here, without saving it.")
                .clicked()
                .then_some(Command::Play),
        );
    }

    pub(super) fn show_status(&self, ui: &mut Ui) {
        let Some(desk) = &self.desk else { return };
        let help =
            TOOLS.iter().find(|(tool, ..)| *tool == desk.tools.tool).map_or("", |(.., help)| help);
        ui.add_space(2.0);
        ui.add(egui::Label::new(RichText::new(help).color(theme::DIM)).truncate());
        ui.horizontal(|ui| {
            let is_unsaved = desk.document.is_unsaved();
            ui.label(desk.document.file_name());
            if is_unsaved {
                ui.label(RichText::new("unsaved").color(theme::GOLD));
            }
            let others = self.unsaved().len() - usize::from(is_unsaved);
            if others > 0 {
                let levels = if others == 1 { "level" } else { "levels" };
                ui.label(
                    RichText::new(format!("{others} other {levels} unsaved")).color(theme::GOLD),
                );
            }
            ui.separator();
            let (pieces, selected) =
                (desk.document.level().pieces().len(), desk.document.draft().selected().count());
            ui.label(format!(
                "{pieces} piece{}, {selected} selected",
                if pieces == 1 { "" } else { "s" }
            ));
            ui.separator();
            let percent = desk.seen_through.zoom * 100.0;
            ui.label(format!("{percent:.*}%", if percent < 1.0 { 2 } else { 0 }));
            if let Some(pointer) = desk.pointer {
                let at =
                    desk.tools.ghost(pointer).map_or(pointer.at.round(), |ghost| ghost.position());
                ui.separator();
                ui.label(format!("{}, {}", at.x + 0.0, at.y + 0.0));
            }
            ui.with_layout(egui::Layout::right_to_left(egui::Align::Center), |ui| {
                ui.add(egui::Label::new(RichText::new(&self.status).color(theme::CYAN)).truncate())
            });
        });
    }
}
