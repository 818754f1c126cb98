//! The dialog of an import: the level as it will be, which tile is which, and what is left out.

use std::sync::Arc;

use egui::{Button, Label, Rangef, Rect, RichText, Sense, Ui, vec2};
use tama_engine::gfx::one_line;
use tama_engine::import::{Sort, Target, Width};
use tama_engine::language::{tr, tr_in};
use tama_engine::level::Level;
use tama_engine::{Cartridge, DVec2, Vec2};

use super::paint::Paint;
use super::question::{ask, body_height, set_width_within_window};
use super::theme;
use super::wording::{display_name, piece_count, sentence};
use crate::model::Layer;
use crate::workspace::{Destination, Dialog, ImportForm, Workspace};

/// In points, as are those below.
const WIDTH: f32 = 860.0;
const MAX_HEIGHT: f32 = 480.0;

/// What the row of destinations takes of the body's height.
const FOOT_HEIGHT: f32 = 34.0;
const ROW_HEIGHT: f32 = 34.0;
const PICTURE_SIZE: egui::Vec2 = vec2(40.0, 28.0);
const CHOICE_WIDTHS: Rangef = Rangef { min: 96.0, max: 150.0 };

/// The share of a row that its dropdown takes, within those.
const CHOICE_SHARE: f32 = 0.36;
const RADIO_GAP: f32 = 16.0;

/// The share of its column's height that the preview may take.
const PREVIEW_SHARE: f32 = 0.56;

/// The slider ends at so many pieces, unless more are suggested. Beyond it they are specks.
const MAX_COLUMNS: u32 = 160;

/// In characters.
const LONGEST_NAME: usize = 60;

/// Of a longer list of what is left out, the rest is only counted.
const MAX_NOTES: usize = 100;

pub(super) fn show(ui: &Ui, workspace: &mut Workspace, mut form: Box<ImportForm>) {
    let name = form.import().path().file_name().unwrap_or_default().to_string_lossy();
    let title = tr!("Import {file}", file = one_line(&name, LONGEST_NAME));
    let has_open_list = egui::Popup::is_any_open(ui.ctx());
    let answer = ask(ui, &title, &[(tr("Import"), true), (tr("Cancel"), false)], |ui| {
        set_width_within_window(ui, WIDTH);
        let height = (body_height(ui) - FOOT_HEIGHT).min(MAX_HEIGHT);
        ui.spacing_mut().item_spacing.x = 18.0;
        ui.columns_const(|[left, right]| {
            for column in [&mut *left, &mut *right] {
                column.spacing_mut().item_spacing.x = 6.0;
                column.set_height(height);
            }
            let result = egui::ScrollArea::vertical().id_salt("result").auto_shrink(false);
            result.max_height(height).show(left, |ui| {
                ui.vertical(|ui| show_result(ui, &workspace.games, &mut form, height));
            });
            show_sorts(right, &mut form);
        });
        ui.spacing_mut().item_spacing.x = 6.0;
        ui.separator();
        show_destinations(ui, workspace, &mut form);
    });
    // While a list is open, Enter and Esc are for that.
    match answer.filter(|_| !has_open_list) {
        Some(true) if form.is_ready() => workspace.submit_import(*form),
        Some(false) => {}
        _ => workspace.dialog = Some(Dialog::Import(form)),
    }
}

fn show_result(ui: &mut Ui, games: &[Cartridge], form: &mut ImportForm, height: f32) {
    if games.len() > 1 {
        ui.horizontal_wrapped(|ui| {
            ui.spacing_mut().item_spacing.x = RADIO_GAP;
            for &game in games {
                let is_chosen = form.import().game().name() == game.name();
                if ui.radio(is_chosen, tr(game.title())).clicked() && !is_chosen {
                    form.set_game(game);
                }
            }
        });
    }
    show_preview(ui, form, height * PREVIEW_SHARE);
    if let Some(width) = form.import().width() {
        show_width(ui, form, width);
    }
    show_notes(ui, form);
}

fn show_preview(ui: &mut Ui, form: &mut ImportForm, height: f32) {
    let (area, _) = ui.allocate_exact_size(vec2(ui.available_width(), height), Sense::hover());
    ui.painter().rect_filled(area, 0.0, ui.visuals().extreme_bg_color);
    let Some((index, level)) = form.preview() else {
        ui.label(tr("No level can be made"));
        return;
    };
    let field = fitted(level.field().size(), area);
    Paint::Thumbnail(Box::new(form.import().game()), Arc::clone(level)).at(ui, field);
    let summary = summary_of(level);
    let count = form.levels().len();
    ui.horizontal(|ui| {
        if count > 1 {
            if ui.add_enabled(index > 0, Button::new(tr("Previous"))).clicked() {
                form.show_level(index - 1);
            }
            if ui.add_enabled(index + 1 < count, Button::new(tr("Next"))).clicked() {
                form.show_level(index + 1);
            }
            ui.label(tr!("{done} of {total}", done = index + 1, total = count));
        }
        ui.add(Label::new(RichText::new(summary).color(theme::DIM)).truncate());
    });
}

/// The largest rectangle of these proportions in the middle of an area.
fn fitted(size: Vec2, area: Rect) -> Rect {
    let size = vec2(size.x, size.y);
    Rect::from_center_size(area.center(), size * (area.size() / size).min_elem())
}

fn summary_of(level: &Level) -> String {
    let name = one_line(level.name(), LONGEST_NAME);
    let pieces = piece_count(level.pieces().len());
    let DVec2 { x: width, y: height } = level.size();
    if level.tile_grids().iter().all(|grid| grid.is_empty()) {
        tr!("{name}: {pieces}, {width}×{height} px", name, pieces, width, height)
    } else {
        tr!("{name}: {pieces} and tiles, {width}×{height} px", name, pieces, width, height)
    }
}

fn show_width(ui: &mut Ui, form: &mut ImportForm, width: Width) {
    let most = width.most.min(MAX_COLUMNS.max(width.suggested));
    let mut columns = width.chosen;
    ui.horizontal(|ui| {
        let label = ui.label(tr("Pieces across"));
        ui.spacing_mut().slider_width = (ui.available_width() - 64.0).max(40.0);
        ui.add(egui::Slider::new(&mut columns, 1..=most)).labelled_by(label.id);
    });
    if columns != width.chosen {
        form.set_width(columns);
    }
}

fn show_notes(ui: &mut Ui, form: &ImportForm) {
    let conversion = match form.conversion() {
        Ok(conversion) => conversion,
        Err(report) => {
            ui.label(RichText::new(report.summary()).color(theme::ROSE));
            return;
        }
    };
    for change in conversion.changes() {
        ui.label(RichText::new(sentence(change)).color(theme::DIM));
    }
    let mut lines: Vec<_> = conversion.omissions().iter().map(ToString::to_string).collect();
    let undecided: usize = form.undecided().map(Sort::count).sum();
    if undecided > 0 {
        lines.insert(0, tr!("{undecided} × not chosen yet", undecided));
    }
    if lines.is_empty() {
        ui.label(RichText::new(tr("Nothing is left out.")).color(theme::MINT));
        return;
    }
    theme::caption(ui, tr("Left out"));
    for line in lines.iter().take(MAX_NOTES) {
        ui.label(RichText::new(line).color(theme::GOLD));
    }
    if lines.len() > MAX_NOTES {
        ui.label(tr!("and {count} more", count = lines.len() - MAX_NOTES));
    }
}

fn show_sorts(ui: &mut Ui, form: &mut ImportForm) {
    let game = form.import().game();
    let count = form.import().sorts().len();
    ui.horizontal(|ui| {
        ui.with_layout(egui::Layout::right_to_left(egui::Align::Center), |ui| {
            if count > 1 {
                show_choice_for_many(ui, form);
            }
            ui.with_layout(egui::Layout::left_to_right(egui::Align::Center), |ui| {
                ui.add(Label::new(tr("Which is which")).truncate());
            });
        });
    });
    let list = egui::ScrollArea::vertical().id_salt("sorts").auto_shrink(false);
    list.max_height(ui.available_height()).show_rows(ui, ROW_HEIGHT, count, |ui, rows| {
        for row in rows {
            let size = vec2(ui.available_width(), ROW_HEIGHT);
            let layout = egui::Layout::right_to_left(egui::Align::Center);
            let chosen = ui
                .allocate_ui_with_layout(size, layout, |ui| show_sort(ui, game, form.sort_at(row)));
            if let Some(target) = chosen.inner {
                form.choose(row, target);
            }
        }
    });
}

/// For those that have no target, or once all have one, for all.
fn show_choice_for_many(ui: &mut Ui, form: &mut ImportForm) {
    let game = form.import().game();
    if form.undecided().next().is_some() {
        let shown = RichText::new(tr_in("menu", "The rest…")).color(theme::GOLD);
        if let Some(target) = show_targets(ui, game, tr("The rest"), shown, None) {
            form.choose_for_the_rest(target);
        }
    } else if let Some(target) =
        show_targets(ui, game, tr("All of them"), tr_in("menu", "All…").into(), None)
    {
        form.choose_for_all(target);
    }
}

/// A row, from the right. Returns the target that has just been chosen.
fn show_sort(ui: &mut Ui, game: Cartridge, sort: &Sort) -> Option<Target> {
    let name = one_line(sort.name(), LONGEST_NAME).to_string();
    let shown = match sort.target() {
        Some(target) => RichText::new(words_for(target, game)),
        None => RichText::new(tr("Choose…")).color(theme::GOLD),
    };
    let chosen = show_targets(ui, game, &name, shown, sort.target());
    let (area, _) = ui.allocate_exact_size(PICTURE_SIZE, Sense::hover());
    if let Some(target) = sort.target() {
        Paint::Target(Box::new(game), target).at(ui, area);
    }
    ui.with_layout(egui::Layout::left_to_right(egui::Align::Center), |ui| {
        let (area, _) = ui.allocate_exact_size(PICTURE_SIZE, Sense::hover());
        if let Some(picture) = sort.picture() {
            Paint::Picture(picture.clone()).at(ui, fitted(picture.size(), area));
        }
        ui.vertical(|ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            ui.add(Label::new(name).truncate());
            ui.label(RichText::new(format!("× {}", sort.count())).small().color(theme::DIM));
        });
    });
    chosen
}

/// A dropdown of all that the game has, in their pictures. Returns the one that has been clicked.
fn show_targets(
    ui: &mut Ui,
    game: Cartridge,
    name: &str,
    shown: RichText,
    current: Option<Target>,
) -> Option<Target> {
    const CARD_SIZE: egui::Vec2 = vec2(84.0, 54.0);
    const COLUMNS: usize = 4;
    let targets: Vec<_> = Target::all(game.schema()).chain([Target::Nothing]).collect();
    let width = CHOICE_WIDTHS.clamp(ui.available_width() * CHOICE_SHARE);
    let mut clicked = None;
    let dropdown = egui::ComboBox::from_id_salt(ui.next_auto_id()).selected_text(shown).truncate();
    let list = dropdown.width(width).height(420.0).show_ui(ui, |ui| {
        ui.spacing_mut().item_spacing = vec2(4.0, 4.0);
        for row in targets.chunks(COLUMNS) {
            ui.horizontal(|ui| {
                for &target in row {
                    let words = words_for(target, game);
                    let (card, picture) =
                        theme::card(ui, CARD_SIZE, &words, current == Some(target));
                    Paint::Target(Box::new(game), target).at(ui, picture);
                    if card.on_hover_text(words).clicked() {
                        clicked = Some(target);
                    }
                }
            });
        }
    });
    list.response.widget_info(|| egui::WidgetInfo::labeled(egui::Role::ComboBox, true, name));
    clicked
}

/// A tile has its layer's name only if another layer has it too.
fn words_for(target: Target, game: Cartridge) -> String {
    match target {
        Target::Piece(kind) => display_name(kind.name()),
        Target::Tile(layer, tile) => {
            let tiles = game.schema().tile_layers().iter().flat_map(|layer| layer.tiles());
            let name = display_name(tile.name());
            let is_unique = tiles.filter(|other| other.name() == tile.name()).count() == 1;
            if is_unique { name } else { format!("{name} ({})", Layer::Tiles(layer).name()) }
        }
        _ => tr("Leave out").to_owned(),
    }
}

fn show_destinations(ui: &mut Ui, workspace: &Workspace, form: &mut ImportForm) {
    if form.conversion().is_ok() && !form.is_ready() {
        let reason = match form.import().sorts() {
            [] => tr("There is nothing to import: no layer that is shown has a tile or an object."),
            _ => tr("There is nothing to import yet. Choose what at least one of these becomes."),
        };
        ui.horizontal_wrapped(|ui| ui.label(RichText::new(reason).color(theme::GOLD)));
        return;
    }
    let current = workspace.destination(form);
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing.x = RADIO_GAP;
        ui.label(tr("Put it in"));
        for destination in workspace.destinations(form) {
            let words = match destination {
                Destination::OpenPack => tr("This pack"),
                Destination::NewLevel => tr("A new level"),
                Destination::ShownLevel => tr("The level that is open"),
                Destination::NewPack => tr("A new pack"),
            };
            let mut radio = ui.radio(current == destination, words);
            if destination == Destination::NewPack {
                radio = radio.on_hover_ui(|ui| {
                    let folder = workspace.folder_for_import(form.import().game(), &form.title());
                    ui.label(tr!(
                        "It will be the folder {folder}",
                        folder = workspace.shown(&folder)
                    ));
                });
            }
            if radio.clicked() {
                form.chosen_destination = Some(destination);
            }
        }
    });
}
