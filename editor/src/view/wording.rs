//! Names, counts and times as the window shows them.

use std::fmt::Display;
use std::path::Path;

use egui::{Id, Key, KeyboardShortcut, Modifiers, Ui};
use tama_engine::PathEnd;
use tama_engine::language::{tr, tr_in};
use tama_engine::level::in_words;

use tama_engine::sim::{Skill, TICKS_PER_SECOND};

pub(super) use crate::model::{display_name, level_title, listed, property_label};
use crate::workspace::{Command, Workspace, is_kept_by_browsers, shown_path};

pub(super) fn piece_count(count: usize) -> String {
    tr!("{count} pieces", count)
}

pub(super) fn seconds_text(seconds: impl Display) -> String {
    tr!("{seconds} s", seconds)
}

pub(super) fn path_end_name(end: PathEnd) -> String {
    tr_in("path", &in_words(end.name())).to_owned()
}

pub(super) fn skill_name(skill: Skill) -> &'static str {
    tr_in("skill", skill.name())
}

/// What a kind or a property is called in a level's file.
pub(super) fn key_in_file(key: &str) -> String {
    tr!("In the file: {key}", key)
}

/// A name, and what is said of it.
pub(super) fn explained(name: &str, explanation: &str) -> String {
    tr!("{name}: {explanation}", name, explanation)
}

/// With a capital, and a full stop unless it is a question.
pub(super) fn sentence(words: &str) -> String {
    let mut letters = words.chars();
    let capital: String = letters.next().into_iter().flat_map(char::to_uppercase).collect();
    with_stop(&format!("{capital}{}", letters.as_str()))
}

pub(super) fn with_stop(words: &str) -> String {
    if words.ends_with(['?', '.', ':', '？', '。', '：']) {
        return words.to_owned();
    }
    tr!("{sentence}.", sentence = words)
}

/// As minutes and seconds: `1:05`.
pub(super) fn duration(ticks: u32) -> String {
    let seconds = ticks / TICKS_PER_SECOND;
    format!("{}:{:02}", seconds / 60, seconds % 60)
}

/// The same with tenths: `1:05.2`.
pub(super) fn exact_duration(ticks: u32) -> String {
    let tenths = ticks % TICKS_PER_SECOND * 10 / TICKS_PER_SECOND;
    format!("{}.{tenths}", duration(ticks))
}

/// The keys of a command. The text is empty if it has none.
pub(super) fn shortcut_text(ui: &Ui, command: Command) -> String {
    match command.keys().iter().find(|&&keys| reaches_editor(ui, keys)) {
        Some(&(modifiers, key)) => keys_text(ui, KeyboardShortcut::new(modifiers, key)),
        None => String::new(),
    }
}

/// Keys that a browser keeps for itself are not shown there.
pub(super) fn reaches_editor(ui: &Ui, keys: (Modifiers, Key)) -> bool {
    !(is_in_browser(ui) && is_kept_by_browsers(keys))
}

/// Lets the widgets that are not given the workspace know.
pub(super) fn set_in_browser(ui: &Ui, is_in_browser: bool) {
    ui.data_mut(|data| _ = data.insert_temp(Id::unique("in browser"), is_in_browser));
}

pub(super) fn is_in_browser(ui: &Ui) -> bool {
    ui.data(|data| data.get_temp(Id::unique("in browser"))).unwrap_or_default()
}

pub(super) fn path_text(ui: &Ui, path: &Path) -> String {
    shown_path(path, is_in_browser(ui))
}

/// In a browser there is nothing to quit, and leaving the editor leads to the game's page.
pub(super) fn quit_label(workspace: &Workspace) -> &'static str {
    match workspace.games.len() {
        _ if !workspace.is_in_browser() => tr("Quit"),
        1 => tr("Go to the game"),
        _ => tr("Go to the games"),
    }
}

pub(super) fn keys_text(ui: &Ui, shortcut: KeyboardShortcut) -> String {
    let key = shortcut.logical_key;
    ui.ctx().format_shortcut(&shortcut).replace(key.name(), key_text(key))
}

/// A sign is shown as it is on the key: `/`, and not `Slash`. A comma would be too small to see.
pub(super) fn key_text(key: Key) -> &'static str {
    match key {
        Key::Plus | Key::Minus | Key::Equals | Key::Slash => key.symbol_or_name(),
        Key::Comma => ",",
        Key::Period => ".",
        Key::ArrowLeft => "←",
        Key::ArrowRight => "→",
        Key::ArrowUp => "↑",
        Key::ArrowDown => "↓",
        _ => key.name(),
    }
}
