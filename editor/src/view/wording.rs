//! Names, counts and times as the window shows them.

use egui::{Key, KeyboardShortcut, Ui};
pub(super) use tama_engine::level::in_words as display_name;
use tama_engine::sim::TICKS_PER_SECOND;

use crate::workspace::Command;

/// `1 piece`, `2 pieces`.
pub(super) fn counted(count: usize, noun: &str) -> String {
    let ending = if count == 1 { "" } else { "s" };
    format!("{count} {noun}{ending}")
}

/// With a capital, and a full stop unless it is a question.
pub(super) fn sentence(words: &str) -> String {
    let mut letters = words.chars();
    let capital: String = letters.next().into_iter().flat_map(char::to_uppercase).collect();
    with_stop(&format!("{capital}{}", letters.as_str()))
}

pub(super) fn with_stop(words: &str) -> String {
    let stop = if words.ends_with(['?', '.', ':']) { "" } else { "." };
    format!("{words}{stop}")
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
    match command.shortcut() {
        Some(shortcut) => keys_text(ui, shortcut),
        None => String::new(),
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
        _ => key.name(),
    }
}
