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
    Remove(usize),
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
        let is_new = std::mem::replace(&mut self.shown_in_pack, open) != open;
        let mut wish = None;
        ui.horizontal_wrapped(|ui| {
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
                (
                    "Remove",
                    "Move the open level's file into the pack's folder `removed`.",
                    open.map(Wish::Remove),
                ),
            ];
            for (label, help, own) in wishes {
                if ui.add_enabled(own.is_some(), Button::new(label)).on_hover_text(help).clicked() {
                    wish = own;
                }
            }
        });
        let mut list = egui::ScrollArea::vertical().id_salt("pack").auto_shrink(false);
        if let Some(row) = open.filter(|_| is_new).map(|open| open / 2) {
            list = list.vertical_scroll_offset(
                (row as f32 - 0.5).max(0.0) * (CARD.y + ui.spacing().item_spacing.y),
            );
        }
        // Only the rows in sight are read and drawn.
        list.show_rows(ui, CARD.y, count.div_ceil(2), |ui, rows| {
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
                            // It is in sight, so the list stays where it is.
                            self.shown_in_pack = Some(index);
                            wish = Some(Wish::Open(entry.path.clone()));
                        }
                    }
                });
            }
        });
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
            Wish::Remove(index) => {
                let kept = folder.remove(index)?;
                document.moved_to(&kept);
                self.status = format!("Out of the pack, and kept as {}", kept.display());
                return Ok(());
            }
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
