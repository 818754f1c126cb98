//! The window that lists the keys, from the tables that bind them, and the mouse gestures.

use egui::{KeyboardShortcut, RichText, Ui};
use tama_engine::language::{tr, tr_in};

use super::question::{ask, body_height, set_width_within_window};
use super::theme;
use super::tool_bar::{TOOLS, tool_help};
use super::wording::{key_text, keys_text, reaches_editor};
use crate::workspace::{SHORTCUTS, Session, Shortcut};

/// In points.
const WIDTH: f32 = 1040.0;
const LEAST_COLUMN_WIDTH: f32 = 320.0;
const SCROLL_BAR_ROOM: f32 = 12.0;
const GESTURE_WIDTH: f32 = 190.0;

/// Returns whether it has been closed.
pub(super) fn show(ui: &Ui, session: Option<&Session>) -> bool {
    let answer = ask(ui, tr("Keys and mouse"), &[(tr("Close"), ())], |ui| {
        set_width_within_window(ui, WIDTH);
        let height = body_height(ui);
        egui::ScrollArea::vertical()
            .auto_shrink([false, true])
            .max_height(height)
            .min_scrolled_height(height)
            .show(ui, |ui| {
                ui.set_width(ui.available_width() - SCROLL_BAR_ROOM);
                ui.spacing_mut().item_spacing = egui::vec2(24.0, 2.0);
                ui.spacing_mut().interact_size.y = 18.0;
                show_keys(ui);
                show_gestures(ui, session);
            });
    });
    answer.is_some()
}

/// Each group goes in the column that is the shortest so far.
fn show_keys(ui: &mut Ui) {
    let count = (ui.available_width() / LEAST_COLUMN_WIDTH).max(1.0) as usize;
    ui.columns(count, |columns| {
        for (heading, group) in SHORTCUTS {
            let top = |ui: &&mut Ui| ui.cursor().top();
            let shortest = columns.iter_mut().min_by(|a, b| top(a).total_cmp(&top(b)));
            let Some(ui) = shortest else { return };
            theme::caption(ui, tr(heading));
            for alike in group.chunk_by(|a, b| a.words == b.words) {
                show_line(ui, alike);
            }
        }
    });
}

fn show_line(ui: &mut Ui, alike: &[Shortcut]) {
    let keys = alike.iter().flat_map(|shortcut| shortcut.keys);
    let mut caps: Vec<String> = Vec::new();
    let mut last_modifiers = None;
    for &(modifiers, key) in keys.filter(|&&keys| reaches_editor(ui, keys)) {
        match caps.last_mut() {
            // Such keys as the four arrows share a cap.
            Some(cap) if alike.len() > 1 && last_modifiers == Some(modifiers) => {
                *cap += &format!("  {}", key_text(key));
            }
            _ => caps.push(keys_text(ui, KeyboardShortcut::new(modifiers, key))),
        }
        last_modifiers = Some(modifiers);
    }
    if caps.is_empty() {
        return;
    }
    ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = 4.0;
        ui.label(alike[0].name());
        ui.with_layout(egui::Layout::right_to_left(egui::Align::Center), |ui| {
            for cap in caps.iter().rev() {
                theme::key_cap(ui, cap);
            }
        });
    });
}

fn show_gestures(ui: &mut Ui, session: Option<&Session>) {
    theme::caption(ui, tr("Mouse"));
    for (what, how) in [
        (tr_in("gesture", "Pan"), tr("Wheel, middle button, or Space and drag")),
        (tr_in("gesture", "Zoom"), tr("Ctrl and wheel")),
        (tr_in("gesture", "Erase"), tr("Right button, with most tools")),
        (tr("Snap the other way"), tr("Hold Ctrl")),
        (tr("Change a number"), tr("Drag it, or click it and type")),
        (tr("Paint or select by a property"), tr("Right-click its label")),
        (tr("Select more in the list"), tr("Ctrl or Shift and click")),
    ] {
        show_gesture(ui, what, how);
    }
    let Some(session) = session else { return };
    for (tool, _, name) in TOOLS {
        if tool.is_for(session.document.game()) {
            show_gesture(ui, tr_in("tool", name), tool_help(tool, &session.tools));
        }
    }
}

fn show_gesture(ui: &mut Ui, what: &str, how: &str) {
    ui.horizontal_top(|ui| {
        ui.spacing_mut().item_spacing.x = 0.0;
        let width = ui.label(what).rect.width();
        ui.add_space((GESTURE_WIDTH - width).max(0.0));
        ui.add(egui::Label::new(RichText::new(how).color(theme::DIM)).wrap());
    });
}
