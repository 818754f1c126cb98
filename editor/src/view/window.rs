//! One pass over the whole window: the keys, the panels, the commands and the dialog, in that order.

use egui::Ui;

use super::{
    dialogs, field, keys, menus, pack, palette, playtest_bar, side_panel, start, status_bar,
    tool_bar, value,
};
use crate::workspace::{Command, DialogClick, Session, Workspace};

/// A side panel is this many points wide, or this share of a narrow window.
const SIDE_WIDTH: f32 = 256.0;
const MAX_SIDE_SHARE: f32 = 0.35;

pub(crate) fn show_window(ui: &mut Ui, workspace: &mut Workspace) {
    let now = ui.input(|input| input.time);
    workspace.preferences.poll(ui.input(|input| input.unstable_dt));
    if let Some(notice) = workspace.preferences.take_notice() {
        workspace.status = notice;
    }
    workspace.watch_files(now);
    let has_dialog = workspace.dialog.is_some() || workspace.offered_recovery().is_some();
    if let Some(session) = &mut workspace.session {
        value::end_typing_on_a_click_elsewhere(ui, session);
    }

    let mut commands = if has_dialog { Vec::new() } else { keys::take_commands(ui, workspace) };
    match &mut workspace.session {
        Some(session) if session.playtest.is_some() => playtest_bar::show_with_stage(ui, session),
        Some(_) => show_panels(ui, workspace, &mut commands),
        None => start::show(ui, workspace, &mut commands),
    }
    for command in commands {
        workspace.execute(command, ui.ctx());
        ui.ctx().request_repaint();
    }

    dialogs::show(ui, workspace);
    if has_dialog
        && ui.input(|input| input.pointer.any_released())
        && let Some(position) = ui.input(|input| input.pointer.interact_pos())
        && let Some(session) = &mut workspace.session
    {
        session.last_dialog_click = Some(DialogClick { time: now, position });
    }
    workspace.update_recovery(now);
}

fn show_panels(ui: &mut Ui, workspace: &mut Workspace, commands: &mut Vec<Command>) {
    // The sides are equally wide, so that the field is in the middle of the window.
    let side_width = (ui.available_width() * MAX_SIDE_SHARE).min(SIDE_WIDTH);
    egui::Panel::top("menus").show(ui, |ui| {
        menus::show(ui, workspace, commands);
        if let Some(session) = &mut workspace.session {
            tool_bar::show(ui, session, commands);
        }
        ui.add_space(1.0);
    });
    egui::Panel::bottom("status").show(ui, |ui| status_bar::show(ui, workspace));
    egui::Panel::left("palette").exact_size(side_width).resizable(false).show(ui, |ui| {
        if let Some(session) = &mut workspace.session {
            palette::show(ui, session, workspace.folder.is_some());
        }
        pack::show(ui, workspace);
    });
    let Some(session) = &mut workspace.session else { return };
    egui::Panel::right("inspector").exact_size(side_width).resizable(false).show(ui, |ui| {
        side_panel::show(ui, session, commands);
    });
    egui::CentralPanel::no_frame().show(ui, |ui| field::show(ui, session));
    finish_edits(ui, session);
    session.listening.take_if(|listening| !std::mem::take(&mut listening.is_shown));
    if let Some(field) = session.wants_file.take() {
        workspace.ask_for_file(field);
    }
}

/// Ends an edit in the inspector once it is let go of, and checks the level if it has changed.
fn finish_edits(ui: &Ui, session: &mut Session) {
    value::end_typing_if_hidden(session);
    if session.tools.is_dragging() || ui.ctx().egui_is_using_pointer() || session.input.is_some() {
        return;
    }
    session.document.end_gesture();
    if session.check_level() {
        ui.ctx().request_repaint();
    }
}
