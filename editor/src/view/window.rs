//! One pass over the whole window: the keys, the panels, the commands and the dialog, in that order.

use std::ops::RangeInclusive;

use egui::Ui;

use super::paint::Paint;
use super::{
    dialogs, difficulty, field, keys, left_panel, menus, par_button, playtest_bar, side_panel,
    start, status_bar, timeline, tool_bar, value, wording,
};
use crate::workspace::{Command, DialogClick, Session, Workspace};

/// The side panels have their least widths in a window of this many points, and grow with it to
/// their full widths in a window of the second. Only below the third are they cut down.
const NARROW_WINDOW: f32 = 800.0;
const WIDE_WINDOW: f32 = 1280.0;
const SMALLEST_WINDOW: f32 = 640.0;
const LEFT_WIDTHS: RangeInclusive<f32> = 148.0..=244.0;
const RIGHT_WIDTHS: RangeInclusive<f32> = 224.0..=280.0;
const TOOLS_WIDTH: f32 = 38.0;

/// In a narrower window, the menus and the tool bar have a row each.
const ONE_ROW_WIDTH: f32 = 900.0;
const MENUS_WIDTH: f32 = 296.0;
const TOOL_BAR_HEIGHT: f32 = 28.0;

/// Under a field that is narrower than this, the timeline takes the window's whole width.
const NARROWEST_TIMELINE: f32 = 640.0;

pub(crate) fn show_window(ui: &mut Ui, workspace: &mut Workspace) {
    let now = ui.input(|input| input.time);
    let seconds = ui.input(|input| input.unstable_dt);
    workspace.preferences.poll(seconds);
    if let Some(notice) =
        workspace.kept_tools.poll(seconds).or_else(|| workspace.preferences.take_notice())
    {
        workspace.status = notice;
    }
    wording::set_in_browser(ui, workspace.is_in_browser());
    workspace.forget_outdated_save();
    workspace.open_waiting_link();
    if workspace.poll_picker() {
        ui.ctx().request_repaint_after_secs(0.1);
    }
    workspace.watch_files(now);
    let has_dialog = workspace.dialog.is_some() || workspace.offered_recovery().is_some();
    if let Some(session) = &mut workspace.session {
        value::end_typing_on_a_click_elsewhere(ui, session);
        workspace.kept_tools.synchronize(session);
    }

    let shown_game = game_name(workspace);
    let mut commands = if has_dialog { Vec::new() } else { keys::take_commands(ui, workspace) };
    match &mut workspace.session {
        Some(session) if session.playtest.is_some() => {
            playtest_bar::show_with_stage(ui, session, &mut commands)
        }
        Some(_) => show_panels(ui, workspace, &mut commands),
        None => start::show(ui, workspace, &mut commands),
    }
    for command in commands {
        workspace.execute(command, ui.ctx());
        ui.ctx().request_repaint();
    }

    dialogs::show(ui, workspace);
    if workspace.take_dropped_media() {
        ui.ctx().request_repaint();
    }
    if has_dialog
        && ui.input(|input| input.pointer.any_released())
        && let Some(position) = ui.input(|input| input.pointer.interact_pos())
        && let Some(session) = &mut workspace.session
    {
        session.last_dialog_click = Some(DialogClick { time: now, position });
    }
    workspace.update_recovery(now);
    // The palette is painted later, and one game cannot draw another's pieces.
    if shown_game.is_some() && shown_game != game_name(workspace) {
        ui.ctx().request_discard("the game has changed");
    }
}

fn game_name(workspace: &Workspace) -> Option<&'static str> {
    Some(workspace.document()?.game().name())
}

fn show_panels(ui: &mut Ui, workspace: &mut Workspace, commands: &mut Vec<Command>) {
    let window_width = ui.available_width();
    let side_width = |widths: RangeInclusive<f32>| {
        let width = egui::remap_clamp(window_width, NARROW_WINDOW..=WIDE_WINDOW, widths);
        (width * (window_width / SMALLEST_WINDOW).min(1.0)).round()
    };
    egui::Panel::top("menus").show(ui, |ui| show_top(ui, workspace, commands));
    egui::Panel::bottom("status").show(ui, |ui| status_bar::show(ui, workspace));
    let sides_width = TOOLS_WIDTH + side_width(LEFT_WIDTHS) + side_width(RIGHT_WIDTHS);
    let is_timeline_wide = window_width - sides_width < NARROWEST_TIMELINE;
    let is_timeline_open = workspace.shows_timeline(ui.ctx());
    if is_timeline_wide && let Some(session) = &mut workspace.session {
        timeline::show(ui, session, is_timeline_open, commands);
    }
    let Some(session) = &workspace.session else { return };
    let frame = egui::Frame::side_top_panel(ui.style()).inner_margin(4);
    let more_columns = tool_bar::tool_columns(session, ui.available_height()) - 1;
    let width = TOOLS_WIDTH + more_columns as f32 * tool_bar::TOOL_PITCH;
    let tools = egui::Panel::left("tools").frame(frame).exact_size(width).resizable(false);
    tools.show(ui, |ui| tool_bar::show_tools(ui, session, commands));
    if session.shows_left_panel {
        let panel = egui::Panel::left("palette").exact_size(side_width(LEFT_WIDTHS));
        panel.resizable(false).show(ui, |ui| left_panel::show(ui, workspace, commands));
    }
    let Some(session) = &mut workspace.session else { return };
    if session.shows_right_panel {
        let panel = egui::Panel::right("inspector").exact_size(side_width(RIGHT_WIDTHS));
        panel.resizable(false).show(ui, |ui| side_panel::show(ui, session, commands));
    }
    session.tools.follow_owners(session.document.draft());
    if !is_timeline_wide {
        timeline::show(ui, session, is_timeline_open, commands);
    }
    egui::CentralPanel::no_frame().show(ui, |ui| show_field(ui, session));
    finish_edits(ui, session);
    session.listening.take_if(|listening| !std::mem::take(&mut listening.is_shown));
    if let Some(field) = session.wants_file.take() {
        workspace.ask_for_file(field);
    }
    difficulty::show(ui, workspace, commands);
}

fn show_field(ui: &mut Ui, session: &mut Session) {
    if session.preview.stage.is_some() && session.preview.uses_game_camera {
        session.pointer = None;
        Paint::Preview.at(ui, ui.max_rect());
    } else {
        field::show(ui, session);
    }
}

fn show_top(ui: &mut Ui, workspace: &mut Workspace, commands: &mut Vec<Command>) {
    let has_one_row = ui.available_width() >= ONE_ROW_WIDTH;
    let bar = |ui: &mut Ui, workspace: &Workspace, commands: &mut Vec<Command>| {
        egui::MenuBar::new().ui(ui, |ui| menus::show(ui, workspace, commands));
    };
    if !has_one_row {
        bar(ui, workspace, commands);
    }
    let row = egui::vec2(ui.available_width(), TOOL_BAR_HEIGHT);
    ui.allocate_ui_with_layout(row, egui::Layout::left_to_right(egui::Align::Center), |ui| {
        if has_one_row {
            let size = egui::vec2(MENUS_WIDTH, ui.spacing().interact_size.y);
            ui.allocate_ui(size, |ui| bar(ui, workspace, commands));
            ui.separator();
        }
        if let Some(session) = &mut workspace.session {
            tool_bar::show(ui, session, commands);
        }
    });
}

/// Ends an edit in the inspector once it is let go of, and checks the level if it has changed.
fn finish_edits(ui: &Ui, session: &mut Session) {
    value::end_typing_if_hidden(session);
    let is_dragging = session.tools.is_dragging() || session.preview.drag.is_some();
    if is_dragging || ui.ctx().egui_is_using_pointer() || session.input.is_some() {
        return;
    }
    session.document.end_gesture();
    par_button::take_result(ui, session);
    if session.check_level() {
        ui.ctx().request_repaint();
    }
}
