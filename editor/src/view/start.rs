//! The start screen: a new level or pack, a recent one, or a copy of one that a game ships.

use std::sync::Arc;

use egui::{Button, RichText, Ui, vec2};
use tama_engine::Cartridge;
use tama_engine::language::{tr, tr_in};
use tama_engine::play::Pack;
use tama_engine::system::files;

use super::paint::Paint;
use super::wording::{level_title, quit_label};
use super::{menus, own_levels, theme};
use crate::workspace::{Command, Next, PackCommand, ShippedLevel, TITLE, Workspace};

pub(super) fn show(ui: &mut Ui, workspace: &mut Workspace, commands: &mut Vec<Command>) {
    let mut next = None;
    let frame = egui::Frame::side_top_panel(ui.style()).inner_margin(24);
    egui::Panel::left("start").frame(frame).exact_size(340.0).resizable(false).show(ui, |ui| {
        ui.label(RichText::new(tr(TITLE)).size(30.0).color(theme::CYAN));
        if !workspace.status.is_empty() {
            ui.label(RichText::new(&workspace.status).color(theme::GOLD));
        }
        egui::ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
            theme::caption(ui, tr("New level"));
            for (index, game) in workspace.games.iter().enumerate() {
                show_button(ui, tr(game.title()), Command::New(index), commands);
            }
            theme::caption(ui, tr("Packs"));
            show_button(ui, tr_in("menu", "New pack…"), Command::Pack(PackCommand::New), commands);
            theme::caption(ui, tr("Open"));
            show_button(ui, tr("A level, a .tama or a set…"), Command::Open, commands);
            show_button(ui, tr("A folder of levels…"), Command::OpenFolder, commands);
            show_button(ui, tr("A picture or a map, to import…"), Command::Import, commands);
            show_button(ui, tr("A link to a level…"), Command::OpenLink, commands);
            if !workspace.is_in_browser() {
                show_recent(ui, workspace, &mut next);
            }
            ui.add_space(12.0);
            show_button(ui, quit_label(workspace), Command::Quit, commands);
            menus::show_languages(ui, workspace, commands);
        });
    });
    egui::CentralPanel::no_frame().frame(egui::Frame::NONE.inner_margin(24)).show(ui, |ui| {
        egui::ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
            if !workspace.own_items().is_empty() {
                ui.heading(tr("Your levels"));
                if own_levels::show_cards(ui, workspace) {
                    ui.ctx().request_repaint();
                }
                ui.add_space(12.0);
            }
            ui.heading(tr("Or start from a copy of one of these"));
            show_shipped_levels(ui, workspace, &mut next);
        });
    });
    if let Some(next) = next {
        workspace.request(next);
        ui.ctx().request_repaint();
    }
}

fn show_button(ui: &mut Ui, label: &str, command: Command, commands: &mut Vec<Command>) {
    if ui.add_sized([292.0, 36.0], Button::new(label)).clicked() {
        commands.push(command);
    }
}

fn show_recent(ui: &mut Ui, workspace: &Workspace, next: &mut Option<Next>) {
    let recent = &workspace.preferences.get().recent;
    let existing: Vec<_> = recent.iter().filter(|path| files::exists(path)).collect();
    if !existing.is_empty() {
        theme::caption(ui, tr("Recent"));
    }
    for path in existing {
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        let button = Button::new(name).truncate().frame_when_inactive(false);
        if ui.add(button).on_hover_text(path.display().to_string()).clicked() {
            *next = Some(Next::Open(path.clone()));
        }
    }
}

fn show_shipped_levels(ui: &mut Ui, workspace: &mut Workspace, next: &mut Option<Next>) {
    if workspace.shipped_levels.is_empty() {
        workspace.shipped_levels = workspace.games.iter().copied().map(read_shipped).collect();
    }
    for (&game, levels) in workspace.games.iter().zip(&workspace.shipped_levels) {
        theme::caption(ui, tr(game.title()));
        ui.horizontal_wrapped(|ui| {
            for ShippedLevel { source, level } in levels {
                let (response, picture) =
                    theme::card(ui, vec2(120.0, 108.0), level_title(level), false);
                if ui.is_rect_visible(picture) {
                    Paint::Thumbnail(Box::new(game), Arc::clone(level)).at(ui, picture);
                }
                if response.clicked() {
                    *next = Some(Next::CopyOf(source.clone()));
                }
            }
        });
    }
}

/// The campaign, then the arenas. A level with errors is left out.
fn read_shipped(game: Cartridge) -> Vec<ShippedLevel> {
    let packs = [Pack::campaign(game), Pack::versus(game)];
    let mut levels = Vec::new();
    for entry in packs.iter().flatten().flat_map(Pack::levels) {
        let Ok(source) = entry.source(game) else { continue };
        let Ok(parsed) = source.parse(game.schema()) else { continue };
        levels.push(ShippedLevel { level: Arc::new(parsed.into_level()), source });
    }
    levels
}
