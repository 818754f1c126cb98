//! The menu bar.

use egui::{Button, Ui};
use tama_engine::language::{self, Language, tr, tr_in};

use super::wording::{display_name, quit_label, shortcut_text};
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
    menu(ui, tr("File"), |ui| menus.file(ui));
    menu(ui, tr("Edit"), |ui| menus.edit(ui));
    menu(ui, tr("Arrange"), |ui| menus.arrange(ui));
    menu(ui, tr("View"), |ui| menus.view(ui, session));
    menu(ui, tr("Test"), |ui| menus.test(ui, session));
    menu(ui, tr_in("menu", "Help"), |ui| menus.item(ui, tr("Keys and mouse"), Command::Help));
}

/// The same submenu as in View, for a screen with no menu bar.
pub(super) fn show_languages(ui: &mut Ui, workspace: &Workspace, commands: &mut Vec<Command>) {
    menu(ui, tr_in("menu", "Language"), |ui| Menus { workspace, commands }.languages(ui));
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
            self.item(
                ui,
                &tr!("New level for {game}", game = tr(game.title())),
                Command::New(index),
            );
        }
        self.item(ui, tr_in("menu", "New pack…"), Command::Pack(PackCommand::New));
        ui.separator();
        let is_in_browser = self.workspace.is_in_browser();
        if is_in_browser {
            self.item(ui, tr("Open a level or a pack…"), Command::Open);
        } else {
            self.item(ui, tr_in("menu", "Open a level, a .tama or a set…"), Command::Open);
            self.item(ui, tr_in("menu", "Open a folder…"), Command::OpenFolder);
        }
        self.item(ui, tr("Open a link…"), Command::OpenLink);
        self.item(ui, tr_in("menu", "Import…"), Command::Import);
        ui.separator();
        self.item(ui, tr("Save"), Command::Save);
        self.item(ui, tr("Save all"), Command::SaveAll);
        self.item(ui, tr_in("menu", "Save as…"), Command::SaveAs);
        ui.separator();
        self.item(ui, tr("Pack title and author…"), Command::Pack(PackCommand::Describe));
        self.item(ui, tr("Name files after levels"), Command::Pack(PackCommand::NameFiles));
        ui.separator();
        self.item(ui, tr("Copy the link"), Command::CopyLink);
        if is_in_browser {
            self.item(ui, tr("Download the level"), Command::Download);
            self.item(ui, tr("Download as a pack"), Command::Pack(PackCommand::Export));
            self.item(ui, tr("Download as PNG"), Command::Export);
        } else {
            self.item(ui, tr_in("menu", "Export the pack…"), Command::Pack(PackCommand::Export));
            self.item(ui, tr_in("menu", "Export as PNG…"), Command::Export);
        }
        ui.separator();
        if !cfg!(target_family = "wasm") {
            let is_on = self.workspace.preferences.get().types_paths;
            self.toggle(
                ui,
                tr("Type paths, with no file dialog"),
                Command::TypePaths(!is_on),
                is_on,
            );
        }
        self.item(ui, tr("Close"), Command::Close);
        self.item(ui, quit_label(self.workspace), Command::Quit);
    }

    fn edit(&mut self, ui: &mut Ui) {
        self.item(ui, tr("Undo"), Command::Undo);
        self.item(ui, tr("Redo"), Command::Redo);
        ui.separator();
        self.item(ui, tr("Cut"), Command::Cut);
        self.item(ui, tr("Copy"), Command::Copy);
        self.item(ui, tr("Paste"), Command::Paste);
        self.item(ui, tr("Duplicate"), Command::Duplicate);
        self.item(ui, tr("Delete"), Command::Delete);
        ui.separator();
        self.item(ui, tr("Select all"), Command::SelectAll);
        self.item(ui, tr("Select none"), Command::SelectNone);
        self.item(ui, tr("Select the same kind"), Command::SelectSame(Likeness::Kind));
        let every_way = Command::SelectSame(Likeness::KindAndProperties);
        self.item(ui, tr("Select the same in every way"), every_way);
        self.item(ui, tr("Find pieces"), Command::FindPieces);
        ui.separator();
        ui.add_enabled_ui(self.workspace.is_enabled(Command::ChangeKind(0)), |ui| {
            menu(ui, tr("Change kind to"), |ui| self.kinds(ui));
        });
        self.item(ui, tr("Make a stamp"), Command::MakeStamp);
    }

    fn kinds(&mut self, ui: &mut Ui) {
        let Some(document) = self.workspace.document() else { return };
        for (index, kind) in document.level().schema().kinds().iter().enumerate() {
            self.item(ui, &display_name(kind.name()), Command::ChangeKind(index));
        }
    }

    fn arrange(&mut self, ui: &mut Ui) {
        self.item(ui, tr("Flip left to right"), Command::Flip(Axis::X));
        self.item(ui, tr("Flip top to bottom"), Command::Flip(Axis::Y));
        ui.separator();
        self.item(ui, tr("Align left"), Command::Align(Axis::X, Edge::Start));
        self.item(ui, tr("Align centres"), Command::Align(Axis::X, Edge::Middle));
        self.item(ui, tr("Align right"), Command::Align(Axis::X, Edge::End));
        self.item(ui, tr("Align top"), Command::Align(Axis::Y, Edge::Start));
        self.item(ui, tr("Align middles"), Command::Align(Axis::Y, Edge::Middle));
        self.item(ui, tr("Align bottom"), Command::Align(Axis::Y, Edge::End));
        ui.separator();
        self.item(ui, tr("Distribute across"), Command::Distribute(Axis::X));
        self.item(ui, tr("Distribute down"), Command::Distribute(Axis::Y));
        ui.separator();
        ui.add_enabled_ui(self.workspace.is_enabled(Command::Ring(2)), |ui| {
            menu(ui, tr("Repeat in a ring"), |ui| self.ring_sizes(ui));
        });
    }

    fn ring_sizes(&mut self, ui: &mut Ui) {
        for count in [2, 3, 4, 5, 6, 8, 10, 12] {
            self.item(ui, &tr!("{count} in all", count), Command::Ring(count));
        }
    }

    fn view(&mut self, ui: &mut Ui, session: &Session) {
        self.toggle(ui, tr("Show the grid"), Command::Grid, session.shows_grid);
        self.toggle(ui, tr("Snap to the grid"), Command::Snap, session.tools.grid.snaps);
        self.toggle(ui, tr("Show hitboxes"), Command::Hitboxes, session.shows_hitboxes);
        self.toggle(ui, tr("Show the left panel"), Command::LeftPanel, session.shows_left_panel);
        self.toggle(ui, tr("Show the right panel"), Command::RightPanel, session.shows_right_panel);
        if session.document.game().wave().is_some() {
            self.item(ui, tr("Next wave"), Command::NextWave(1));
            self.item(ui, tr("Previous wave"), Command::NextWave(-1));
        }
        ui.separator();
        self.item(ui, tr("Zoom in"), Command::ZoomIn);
        self.item(ui, tr("Zoom out"), Command::ZoomOut);
        self.item(ui, tr("Actual size"), Command::ActualSize);
        self.item(ui, tr("Fit"), Command::Fit);
        ui.separator();
        for scale in UI_SCALES {
            let label = tr!("Interface at {percent}%", percent = scale * 100.0);
            let is_current = scale == ui.ctx().zoom_factor();
            self.toggle(ui, &label, Command::UiScale(scale), is_current);
        }
        ui.separator();
        menu(ui, tr_in("menu", "Language"), |ui| self.languages(ui));
    }

    fn languages(&mut self, ui: &mut Ui) {
        let chosen = self.workspace.chosen_language.as_deref();
        self.toggle(ui, tr("The system's language"), Command::Language(None), chosen.is_none());
        for Language { tag, name, .. } in language::available() {
            self.toggle(ui, &name, Command::Language(Some(tag)), chosen == Some(tag));
        }
    }

    fn test(&mut self, ui: &mut Ui, session: &Session) {
        self.item(ui, tr("Play the level"), Command::Play);
        self.item(ui, tr("Run the bot report"), Command::Report);
        self.item(ui, tr("Chart the pack's difficulty"), Command::ChartPack);
        ui.separator();
        let is_open = self.workspace.shows_timeline(ui.ctx());
        self.toggle(ui, tr("Show the timeline"), Command::Time(TimeCommand::Fold), is_open);
        self.item(ui, tr("Preview with no player"), Command::Time(TimeCommand::PlayOrPause));
        ui.separator();
        let aids = session.aids;
        for (label, command, is_on) in [
            (tr("Play from the playhead"), TimeCommand::FromPlayhead, aids.starts_at_playhead),
            (tr("Play invulnerable"), TimeCommand::Invulnerable, aids.is_invulnerable),
            (tr("Slow down"), TimeCommand::SlowDown, aids.is_slowed()),
        ] {
            self.toggle(ui, label, Command::Time(command), is_on);
        }
        let most = session.document.game().shell_config().max_players;
        if most > 1 {
            ui.separator();
            for count in 1..=most {
                let is_current = count == session.team.players;
                self.toggle(
                    ui,
                    &tr!("{count} players", count),
                    Command::Players(count),
                    is_current,
                );
            }
        }
        let last_loop = session.document.game().shell_config().last_loop;
        if last_loop > 1 {
            ui.separator();
            for number in 1..=last_loop {
                let is_current = number == session.team.loop_number;
                self.toggle(ui, &tr!("Loop {number}", number), Command::Loop(number), is_current);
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
