//! The levels of the open folder.

use std::path::PathBuf;
use std::sync::Arc;

use egui::{Button, Ui, vec2};
use tama_engine::level::Level;

use super::dialogs::Dialog;
use super::files::Next;
use super::{Paint, Workspace, theme};

const CARD: egui::Vec2 = vec2(114.0, 104.0);

enum Wish {
    Add,
    Duplicate,
    Move(usize, usize),
    Open(PathBuf),
}

impl Workspace {
    pub(super) fn show_pack(&mut self, ui: &mut Ui) {
        let (Some(folder), Some(desk)) = (&mut self.folder, &self.desk) else { return };
        ui.separator();
        theme::caption(
            ui,
            &format!("Pack: {}", folder.path.file_name().unwrap_or_default().to_string_lossy()),
        );
        let (open, count) = (
            folder.entries.iter().position(|entry| Some(&*entry.path) == desk.document.path()),
            folder.entries.len(),
        );
        let mut wish = None;
        ui.horizontal(|ui| {
            ui.spacing_mut().button_padding.x = 5.0;
            let (earlier, later) =
                (open.filter(|open| *open > 0), open.filter(|open| open + 1 < count));
            let wishes = [
                ("Add", "Add an empty level at the end.", Some(Wish::Add)),
                ("Duplicate", "Add a copy of the open level at the end.", Some(Wish::Duplicate)),
                (
                    "Earlier",
                    "Move the open level one place up. The files are numbered anew.",
                    earlier.map(|open| Wish::Move(open, open - 1)),
                ),
                (
                    "Later",
                    "Move the open level one place down. The files are numbered anew.",
                    later.map(|open| Wish::Move(open, open + 1)),
                ),
            ];
            for (label, help, own) in wishes {
                if ui.add_enabled(own.is_some(), Button::new(label)).on_hover_text(help).clicked() {
                    wish = own;
                }
            }
        });
        // Only the rows in sight are read and drawn.
        egui::ScrollArea::vertical().id_salt("pack").auto_shrink(false).show_rows(
            ui,
            CARD.y,
            count.div_ceil(2),
            |ui, rows| {
                for row in rows {
                    ui.horizontal(|ui| {
                        for (index, entry) in
                            folder.entries.iter_mut().enumerate().skip(2 * row).take(2)
                        {
                            let preview = entry.preview(&self.games).cloned();
                            let label = format!(
                                "{} {}",
                                index + 1,
                                preview.as_ref().map_or("(has errors)", |(_, level)| level.name())
                            );
                            let (response, picture) =
                                theme::card(ui, CARD, &label, open == Some(index));
                            preview.into_iter().for_each(|(game, level)| {
                                Paint::Thumbnail(game, Arc::clone(&level)).at(ui, picture)
                            });
                            if response.on_hover_text(entry.path.display().to_string()).clicked()
                                && open != Some(index)
                            {
                                wish = Some(Wish::Open(entry.path.clone()));
                            }
                        }
                    });
                }
            },
        );
        if let Some(Err(error)) = wish.map(|wish| self.grant(wish)) {
            self.dialog = Some(Dialog::error("The pack could not be changed", error));
        }
    }

    fn grant(&mut self, wish: Wish) -> std::io::Result<()> {
        let (Some(folder), Some(desk)) = (&mut self.folder, &mut self.desk) else { return Ok(()) };
        let document = &mut desk.document;
        let path = match wish {
            Wish::Add => folder.add(
                "new level",
                Level::new(document.level().schema(), "New Level").to_string().as_bytes(),
            )?,
            Wish::Duplicate => {
                folder.add(document.level().name(), &document.source().to_bytes())?
            }
            Wish::Open(path) => path,
            Wish::Move(from, to) => {
                return folder.reorder(from, to, |old, new| {
                    if document.path() == Some(old) {
                        document.moved_to(new);
                    }
                });
            }
        };
        self.request(Next::Open(path));
        Ok(())
    }
}
