//! The start screen: a new level, a recent one, or a copy of one that a game ships.

use std::sync::Arc;

use egui::{Button, RichText, Ui, vec2};
use tama_engine::level::{Level, Source};
use tama_engine::play::Pack;

use super::commands::Command;
use super::files::Next;
use super::{Paint, Workspace, theme};

/// The shipped levels of each game, read when they are first shown.
#[derive(Default)]
pub(super) struct Shelf(Vec<Vec<(Source, Arc<Level>)>>);

impl Workspace {
    pub(super) fn show_start(&mut self, ui: &mut Ui, chosen: &mut Vec<Command>) {
        let mut next = None;
        let frame = egui::Frame::side_top_panel(ui.style()).inner_margin(24);
        egui::Panel::left("start").frame(frame).exact_size(340.0).resizable(false).show(ui, |ui| {
            ui.label(RichText::new(crate::TITLE).size(30.0).color(theme::CYAN));
            let mut button = |ui: &mut Ui, label: &str, command| {
                chosen.extend(
                    ui.add_sized([292.0, 36.0], Button::new(label)).clicked().then_some(command),
                )
            };
            theme::caption(ui, "New level");
            self.games
                .iter()
                .enumerate()
                .for_each(|(index, game)| button(ui, game.title(), Command::New(index)));
            theme::caption(ui, "Open");
            button(ui, "A level or a set…", Command::Open);
            button(ui, "A folder of levels…", Command::OpenFolder);
            for (index, path) in
                self.preferences.get().recent.iter().filter(|path| path.exists()).enumerate()
            {
                if index == 0 {
                    theme::caption(ui, "Recent");
                }
                let name = Button::new(path.file_name().unwrap_or_default().to_string_lossy())
                    .truncate()
                    .frame_when_inactive(false);
                if ui.add(name).on_hover_text(path.display().to_string()).clicked() {
                    next = Some(Next::Open(path.clone()));
                }
            }
            ui.with_layout(egui::Layout::bottom_up(egui::Align::Min), |ui| {
                button(ui, "Quit", Command::Quit);
                ui.label(RichText::new(&self.status).color(theme::GOLD));
            });
        });
        egui::CentralPanel::no_frame().frame(egui::Frame::NONE.inner_margin(24)).show(ui, |ui| {
            ui.heading("Or start from a copy of one of these");
            egui::ScrollArea::vertical()
                .auto_shrink(false)
                .show(ui, |ui| next = self.show_shelf(ui).or(next.take()));
        });
        if let Some(next) = next {
            self.request(next);
            ui.ctx().request_repaint();
        }
    }

    fn show_shelf(&mut self, ui: &mut Ui) -> Option<Next> {
        let mut next = None;
        for (index, &game) in self.games.iter().enumerate() {
            if self.shelf.0.len() == index {
                let sources = Pack::campaign(game)
                    .iter()
                    .flat_map(Pack::levels)
                    .filter_map(|level| level.source(game).ok())
                    .collect::<Vec<_>>();
                let read = |source: Source| {
                    Some((Arc::new(source.parse(game.schema()).ok()?.into_level()), source))
                        .map(|(level, source)| (source, level))
                };
                self.shelf.0.push(sources.into_iter().filter_map(read).collect());
            }
            theme::caption(ui, game.title());
            ui.horizontal_wrapped(|ui| {
                for (source, level) in &self.shelf.0[index] {
                    let (response, picture) =
                        theme::card(ui, vec2(120.0, 108.0), level.name(), false);
                    if ui.is_rect_visible(picture) {
                        Paint::Thumbnail(game, Arc::clone(level)).at(ui, picture);
                    }
                    next = next.take().or(response.clicked().then(|| Next::CopyOf(source.clone())));
                }
            });
        }
        next
    }
}
