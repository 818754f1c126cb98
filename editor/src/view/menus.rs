//! The menu bar.

use egui::{Button, Ui};

use super::wording::{counted, display_name, shortcut_text};
use crate::model::{Axis, Edge, Likeness};
use crate::workspace::{Command, PackCommand, Session, TimeCommand, Workspace};

const UI_SCALES: [f32; 5] = [0.85, 1.0, 1.25, 1.5, 2.0];

/// What a menu leaves free of the window's height, in points.
const HEIGHT_MARGIN: f32 = 64.0;

/// Call it in a menu bar.
pub(super) fn show(ui: &mut Ui, workspace: &Workspace, commands: &mut Vec<Command>) {
    let Some(session) = &workspace.session else { return };
    let mut menus = Menus { workspace, commands };
    ui.spacing_mut().button_padding.x = 8.0;
    ui.spacing_mut().item_spacing.x = 0.0;
    menu(ui, "File", |ui| menus.file(ui));
    menu(ui, "Edit", |ui| menus.edit(ui));
    menu(ui, "Arrange", |ui| menus.arrange(ui));
    menu(ui, "View", |ui| menus.view(ui, session));
    menu(ui, "Test", |ui| menus.test(ui, session));
    menu(ui, "Help", |ui| menus.item(ui, "Keys and mouse", Command::Help));
}

/// It scrolls in a window that is too low for it.
fn menu(ui: &mut Ui, title: &str, items: impl FnOnce(&mut Ui)) {
    ui.menu_button(title, |ui| {
        let height = ui.ctx().content_rect().height() - HEIGHT_MARGIN;
        ui.spacing_mut().item_spacing.y = 2.0;
        ui.set_max_height(height);
        egui::ScrollArea::vertical().max_height(height).show(ui, items);
    });
}

struct Menus<'a> {
    workspace: &'a Workspace,
    /// Gets the command of each item that is clicked.
    commands: &'a mut Vec<Command>,
}

impl Menus<'_> {
    fn file(&mut self, ui: &mut Ui) {
        for (index, game) in self.workspace.games.iter().enumerate() {
            self.item(ui, &format!("New level for {}", game.title()), Command::New(index));
        }
        self.item(ui, "New pack…", Command::Pack(PackCommand::New));
        ui.separator();
        self.item(ui, "Open a level, a .tama or a set…", Command::Open);
        self.item(ui, "Open a folder…", Command::OpenFolder);
        self.item(ui, "Import…", Command::Import);
        ui.separator();
        self.item(ui, "Save", Command::Save);
        self.item(ui, "Save all", Command::SaveAll);
        self.item(ui, "Save as…", Command::SaveAs);
        ui.separator();
        self.item(ui, "Pack title and author…", Command::Pack(PackCommand::Describe));
        self.item(ui, "Name files after levels", Command::Pack(PackCommand::NameFiles));
        self.item(ui, "Export the pack…", Command::Pack(PackCommand::Export));
        self.item(ui, "Export as PNG…", Command::Export);
        ui.separator();
        self.item(ui, "Close", Command::Close);
        self.item(ui, "Quit", Command::Quit);
    }

    fn edit(&mut self, ui: &mut Ui) {
        self.item(ui, "Undo", Command::Undo);
        self.item(ui, "Redo", Command::Redo);
        ui.separator();
        self.item(ui, "Cut", Command::Cut);
        self.item(ui, "Copy", Command::Copy);
        self.item(ui, "Paste", Command::Paste);
        self.item(ui, "Duplicate", Command::Duplicate);
        self.item(ui, "Delete", Command::Delete);
        ui.separator();
        self.item(ui, "Select all", Command::SelectAll);
        self.item(ui, "Select none", Command::SelectNone);
        self.item(ui, "Select the same kind", Command::SelectSame(Likeness::Kind));
        let every_way = Command::SelectSame(Likeness::KindAndProperties);
        self.item(ui, "Select the same in every way", every_way);
        self.item(ui, "Find pieces", Command::FindPieces);
        ui.separator();
        ui.add_enabled_ui(self.workspace.is_enabled(Command::ChangeKind(0)), |ui| {
            menu(ui, "Change kind to", |ui| self.kinds(ui));
        });
        self.item(ui, "Make a stamp", Command::MakeStamp);
    }

    fn kinds(&mut self, ui: &mut Ui) {
        let Some(document) = self.workspace.document() else { return };
        for (index, kind) in document.level().schema().kinds().iter().enumerate() {
            self.item(ui, &display_name(kind.name()), Command::ChangeKind(index));
        }
    }

    fn arrange(&mut self, ui: &mut Ui) {
        self.item(ui, "Flip left to right", Command::Flip(Axis::X));
        self.item(ui, "Flip top to bottom", Command::Flip(Axis::Y));
        ui.separator();
        self.item(ui, "Align left", Command::Align(Axis::X, Edge::Start));
        self.item(ui, "Align centres", Command::Align(Axis::X, Edge::Middle));
        self.item(ui, "Align right", Command::Align(Axis::X, Edge::End));
        self.item(ui, "Align top", Command::Align(Axis::Y, Edge::Start));
        self.item(ui, "Align middles", Command::Align(Axis::Y, Edge::Middle));
        self.item(ui, "Align bottom", Command::Align(Axis::Y, Edge::End));
        ui.separator();
        self.item(ui, "Distribute across", Command::Distribute(Axis::X));
        self.item(ui, "Distribute down", Command::Distribute(Axis::Y));
        ui.separator();
        ui.add_enabled_ui(self.workspace.is_enabled(Command::Ring(2)), |ui| {
            menu(ui, "Repeat in a ring", |ui| self.ring_sizes(ui));
        });
    }

    fn ring_sizes(&mut self, ui: &mut Ui) {
        for count in [2, 3, 4, 5, 6, 8, 10, 12] {
            self.item(ui, &format!("{count} in all"), Command::Ring(count));
        }
    }

    fn view(&mut self, ui: &mut Ui, session: &Session) {
        self.toggle(ui, "Show the grid", Command::Grid, session.shows_grid);
        self.toggle(ui, "Snap to the grid", Command::Snap, session.tools.grid.snaps);
        self.toggle(ui, "Show hitboxes", Command::Hitboxes, session.shows_hitboxes);
        self.toggle(ui, "Show the left panel", Command::LeftPanel, session.shows_left_panel);
        self.toggle(ui, "Show the right panel", Command::RightPanel, session.shows_right_panel);
        if session.document.game().wave().is_some() {
            self.item(ui, "Next wave", Command::NextWave(1));
            self.item(ui, "Previous wave", Command::NextWave(-1));
        }
        ui.separator();
        self.item(ui, "Zoom in", Command::ZoomIn);
        self.item(ui, "Zoom out", Command::ZoomOut);
        self.item(ui, "Actual size", Command::ActualSize);
        self.item(ui, "Fit", Command::Fit);
        ui.separator();
        for scale in UI_SCALES {
            let label = format!("Interface at {}%", scale * 100.0);
            let is_current = scale == ui.ctx().zoom_factor();
            self.toggle(ui, &label, Command::UiScale(scale), is_current);
        }
    }

    fn test(&mut self, ui: &mut Ui, session: &Session) {
        self.item(ui, "Play the level", Command::Play);
        self.item(ui, "Run the bot report", Command::Report);
        self.item(ui, "Chart the pack's difficulty", Command::ChartPack);
        ui.separator();
        let is_open = self.workspace.shows_timeline(ui.ctx());
        self.toggle(ui, "Show the timeline", Command::Time(TimeCommand::Fold), is_open);
        self.item(ui, "Preview with no player", Command::Time(TimeCommand::PlayOrPause));
        ui.separator();
        let aids = session.aids;
        for (label, command, is_on) in [
            ("Play from the playhead", TimeCommand::FromPlayhead, aids.starts_at_playhead),
            ("Play invulnerable", TimeCommand::Invulnerable, aids.is_invulnerable),
            ("Slow down", TimeCommand::SlowDown, aids.is_slowed()),
        ] {
            self.toggle(ui, label, Command::Time(command), is_on);
        }
        let most = session.document.game().shell_config().max_players;
        if most > 1 {
            ui.separator();
            for count in 1..=most {
                let is_current = count == session.team.players;
                self.toggle(ui, &counted(count, "player"), Command::Players(count), is_current);
            }
        }
        let last_loop = session.document.game().shell_config().last_loop;
        if last_loop > 1 {
            ui.separator();
            for number in 1..=last_loop {
                let is_current = number == session.team.loop_number;
                self.toggle(ui, &format!("Loop {number}"), Command::Loop(number), is_current);
            }
        }
    }

    fn item(&mut self, ui: &mut Ui, label: &str, command: Command) {
        self.toggle(ui, label, command, false);
    }

    fn toggle(&mut self, ui: &mut Ui, label: &str, command: Command, is_on: bool) {
        let button = Button::new(label).selected(is_on).shortcut_text(shortcut_text(ui, command));
        if ui.add_enabled(self.workspace.is_enabled(command), button).clicked() {
            self.commands.push(command);
        }
    }
}
