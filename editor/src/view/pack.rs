//! The levels of the open folder.

use std::sync::Arc;

use egui::{Button, Ui, vec2};
use tama_engine::gfx::one_line;
use tama_engine::level::{Level, Report};

use super::dialogs::Dialog;
use super::{Paint, Workspace, theme};
use crate::model::{Card, Document, Folder};

const CARD: egui::Vec2 = vec2(114.0, 104.0);

enum Wish {
    Add,
    Duplicate,
    Remove(usize),
    Move(usize, usize),
    Show(Card),
}

impl Workspace {
    pub(super) fn show_pack(&mut self, ui: &mut Ui) {
        let (Some(folder), Some(desk)) = (&mut self.folder, &self.desk) else { return };
        let shown = &desk.document;
        ui.separator();
        let name = folder.path.file_name().unwrap_or_default().to_string_lossy();
        theme::caption(ui, &format!("Pack: {}", one_line(&name, 40)));
        let place = folder.place_of(shown);
        let mut wish = buttons(ui, place, folder.entries.len());

        let cards = folder.cards(shown);
        let mut list = egui::ScrollArea::vertical().id_salt("pack").auto_shrink(false);
        let is_new = std::mem::replace(&mut self.shown_in_pack, place) != place;
        if let Some(row) = place.filter(|_| is_new).map(|place| place / 2) {
            let pitch = CARD.y + ui.spacing().item_spacing.y;
            list = list.vertical_scroll_offset((row as f32 - 0.5).max(0.0) * pitch);
        }
        // Only the rows in sight are read and drawn.
        list.show_rows(ui, CARD.y, cards.len().div_ceil(2), |ui, rows| {
            for row in cards.chunks(2).skip(rows.start).take(rows.len()) {
                ui.horizontal(|ui| {
                    for &card in row {
                        if show_card(ui, folder, card, shown, &self.games) {
                            wish = Some(Wish::Show(card));
                        }
                    }
                });
            }
        });
        if let Some(Wish::Show(Card::File(index))) = wish {
            // It is in sight, so the list stays where it is.
            self.shown_in_pack = Some(index);
        }
        if let Some(wish) = wish {
            self.grant(wish);
            ui.ctx().request_repaint();
        }
    }

    fn grant(&mut self, wish: Wish) {
        let (Some(folder), Some(desk)) = (&mut self.folder, &mut self.desk) else { return };
        desk.end_edits();
        let shown = &mut desk.document;
        let to_show: Result<Option<Card>, Report> = match wish {
            Wish::Show(card) => Ok(Some(card)),
            Wish::Add => {
                let level = Level::new(shown.level().schema(), "New Level");
                folder.add_empty(&level, shown).map(Some)
            }
            Wish::Duplicate => {
                folder.add(shown.level().name(), &shown.source().to_bytes(), shown).map(Some)
            }
            Wish::Remove(index) => folder.remove(index, shown).map(|kept| {
                self.status = format!("Out of the pack, and kept as {}", kept.display());
                None
            }),
            Wish::Move(from, to) => folder.reorder(from, to, shown).map(|()| None),
        };
        match to_show {
            Ok(Some(card)) => self.show_in_pack(card),
            Ok(None) => {}
            Err(report) => {
                self.dialog = Some(Dialog::error("The pack could not be changed", report))
            }
        }
    }

    /// The level that was shown keeps its edits and its history.
    pub(super) fn show_in_pack(&mut self, card: Card) {
        let (Some(folder), Some(desk)) = (&mut self.folder, &mut self.desk) else { return };
        desk.end_edits();
        if folder
            .document_of(card, &desk.document)
            .is_some_and(|own| own.id() == desk.document.id())
        {
            return;
        }
        match folder.take(card, &self.games) {
            Ok(document) => {
                folder.put_away(desk.show(document));
                self.status.clear();
                // Its file may have changed while it was not shown.
                self.watched_at = f64::NEG_INFINITY;
            }
            Err(report) => self.dialog = Some(Dialog::error("That cannot be opened", report)),
        }
    }
}

/// `place` is that of the level that is shown, if it is in the pack.
fn buttons(ui: &mut Ui, place: Option<usize>, count: usize) -> Option<Wish> {
    let earlier = place.filter(|place| *place > 0);
    let later = place.filter(|place| place + 1 < count);
    let wishes = [
        ("Add", "Add an empty level at the end.", Some(Wish::Add)),
        ("Duplicate", "Add a copy of the open level at the end.", Some(Wish::Duplicate)),
        (
            "Earlier",
            "Move the open level one place up. The files are numbered anew.",
            earlier.map(|place| Wish::Move(place, place - 1)),
        ),
        (
            "Later",
            "Move the open level one place down. The files are numbered anew.",
            later.map(|place| Wish::Move(place, place + 1)),
        ),
        (
            "Remove",
            "Move the open level's file into the pack's folder `removed`.",
            place.map(Wish::Remove),
        ),
    ];
    let mut chosen = None;
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().button_padding.x = 5.0;
        for (label, help, wish) in wishes {
            if ui.add_enabled(wish.is_some(), Button::new(label)).on_hover_text(help).clicked() {
                chosen = wish;
            }
        }
    });
    chosen
}

/// Returns whether it was clicked.
fn show_card(
    ui: &mut Ui,
    folder: &mut Folder,
    card: Card,
    shown: &Document,
    games: &[tama_engine::Cartridge],
) -> bool {
    let preview = folder.preview(card, shown, games);
    let document = folder.document_of(card, shown);
    let name = preview.as_ref().map_or("(has errors)", |preview| preview.level.name());
    let name = one_line(name, 40);
    let (label, path) = match card {
        Card::File(index) => (format!("{} {name}", index + 1), Some(&*folder.entries[index].path)),
        Card::Open(_) => (format!("({name})"), document.and_then(Document::path)),
    };
    let is_shown = document.is_some_and(|own| own.id() == shown.id());
    let (response, picture) = theme::card(ui, CARD, &label, is_shown);
    if let Some(preview) = &preview {
        Paint::Thumbnail(preview.game, Arc::clone(&preview.level)).at(ui, picture);
    }
    let mut help = path.map_or("It has no file".to_owned(), |path| path.display().to_string());
    if matches!(card, Card::Open(_)) {
        help += "\nIt is not one of the pack's files.";
    }
    if document.is_some_and(Document::is_unsaved) {
        help += "\nIt has changes that are not saved.";
        let dot = picture.right_top() + vec2(-7.0, 7.0);
        ui.painter().circle(dot, 5.0, theme::GOLD, egui::Stroke::new(1.5, egui::Color32::BLACK));
    }
    response.on_hover_text(help).clicked()
}
