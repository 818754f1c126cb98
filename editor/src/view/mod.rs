//! The editor's window, in egui. It shows the model, and turns clicks and keys into its edits.

mod commands;
mod desk;
mod dialogs;
mod field;
mod files;
mod inspector;
mod menus;
mod overlay;
mod pack;
mod palette;
mod report;
mod start;
#[cfg(test)]
mod tests;
mod theme;
mod value;
mod watch;

use std::path::{Path, PathBuf};
use std::sync::Arc;

use egui::Ui;
use serde::{Deserialize, Serialize};
use tama_engine::level::{Level, Piece};
use tama_engine::storage::Stored;
use tama_engine::{Cartridge, Flow};

use self::desk::Desk;
use self::dialogs::Dialog;
use self::start::Shelf;
use crate::model::{Folder, Recovered, Recovery};

const PREFERENCES_FORMAT: u32 = 1;

/// A part of the window that a game draws.
pub(crate) enum Paint {
    Field,
    Stage,
    Sample(Piece),
    Thumbnail(Cartridge, Arc<Level>),
}

impl Paint {
    fn at(self, ui: &Ui, rect: egui::Rect) {
        ui.painter().add(egui::PaintCallback { rect, callback: Arc::new(self) });
    }
}

#[derive(Serialize, Deserialize)]
#[serde(default)]
struct Preferences {
    ui_scale: f32,
    /// The latest first.
    recent: Vec<PathBuf>,
}

impl Default for Preferences {
    fn default() -> Self {
        Self { ui_scale: 1.0, recent: Vec::new() }
    }
}

pub(crate) struct Workspace {
    games: Vec<Cartridge>,
    data_folder: PathBuf,
    preferences: Stored<Preferences>,
    /// The level that is open. With none, the start screen shows.
    pub desk: Option<Desk>,
    folder: Option<Folder>,
    /// The level that the pack's list was last scrolled to.
    shown_in_pack: Option<usize>,
    shelf: Shelf,
    dialog: Option<Dialog>,
    /// Whether to ask the system for its file dialog. Tests do not.
    uses_system_dialogs: bool,
    recovery: Recovery,
    recovered: Vec<Recovered>,
    /// Once some work is recovered, the rest is offered when that is closed.
    postpones_recovery: bool,
    watched_at: f64,
    status: String,
    /// What the app is to do after this frame.
    pub exit: Option<Flow>,
    pub export: Option<PathBuf>,
    pub wants_paste: bool,
}

impl Workspace {
    pub(crate) fn new(games: &[Cartridge], data_folder: &Path) -> Self {
        let recovery = Recovery::new(data_folder.join("editor").join("recovery"));
        let found = recovery.found(games);
        let status = found.unreadable.first().map(|file| {
            format!("Some unsaved work cannot be recovered. Its text is in {}", file.display())
        });
        Self {
            games: games.to_vec(),
            data_folder: data_folder.to_owned(),
            preferences: Stored::open(
                data_folder.join("editor").join("preferences.toml"),
                PREFERENCES_FORMAT,
            ),
            desk: None,
            folder: None,
            shown_in_pack: None,
            shelf: Shelf::default(),
            dialog: None,
            uses_system_dialogs: !cfg!(test),
            recovered: found.work,
            recovery,
            postpones_recovery: false,
            watched_at: 0.0,
            status: status.unwrap_or_default(),
            exit: None,
            export: None,
            wants_paste: false,
        }
    }

    pub(crate) fn dress(&self, context: &egui::Context) {
        theme::apply(context);
        context.set_zoom_factor(
            Some(self.preferences.get().ui_scale)
                .filter(|scale| (0.5..=4.0).contains(scale))
                .unwrap_or(1.0),
        );
    }

    pub(crate) fn title(&self) -> String {
        let Some(desk) = &self.desk else { return crate::TITLE.to_owned() };
        format!(
            "{}{} - {}",
            if desk.document.is_unsaved() { "*" } else { "" },
            desk.document.file_name(),
            crate::TITLE
        )
    }

    pub(crate) fn show(&mut self, ui: &mut Ui) {
        let now = ui.input(|input| input.time);
        self.preferences.poll(ui.input(|input| input.unstable_dt));
        if let Some(notice) = self.preferences.take_notice() {
            self.status = notice;
        }
        self.keep_watch(now);
        let is_asking = self.dialog.is_some() || self.is_offering_recovery();
        if let Some(desk) = &mut self.desk {
            desk.end_typing_on_a_click_elsewhere(ui);
        }
        let mut chosen = if is_asking { Vec::new() } else { self.take_keys(ui) };
        match &mut self.desk {
            Some(desk) if desk.playtest.is_some() => desk.show_playtest(ui),
            Some(_) => self.show_desk(ui, &mut chosen),
            None => self.show_start(ui, &mut chosen),
        }
        for command in chosen {
            self.obey(command, ui);
            ui.ctx().request_repaint();
        }
        self.show_dialog(ui);
        let click =
            ui.input(|input| input.pointer.interact_pos().filter(|_| input.pointer.any_released()));
        if let Some((desk, at)) = self.desk.as_mut().zip(click).filter(|_| is_asking) {
            desk.answered = Some((now, at));
        }
        self.update_recovery(now);
    }

    fn show_desk(&mut self, ui: &mut Ui, chosen: &mut Vec<commands::Command>) {
        // The sides are equally wide, so that the field is in the middle of the window.
        let side = (ui.available_width() * 0.35).min(256.0);
        egui::Panel::top("menus").show(ui, |ui| self.show_menus(ui, chosen));
        egui::Panel::bottom("status").show(ui, |ui| self.show_status(ui));
        egui::Panel::left("palette").exact_size(side).resizable(false).show(ui, |ui| {
            self.desk.iter_mut().for_each(|desk| desk.show_palette(ui));
            self.show_pack(ui);
        });
        let Some(desk) = &mut self.desk else { return };
        egui::Panel::right("inspector")
            .exact_size(side)
            .resizable(false)
            .show(ui, |ui| desk.show_side(ui, chosen));
        egui::CentralPanel::no_frame().show(ui, |ui| desk.show_field(ui));
        desk.settle(ui);
    }
}
