//! The layers from the front to the back, each with an eye and a lock.

use egui::{Button, Response, RichText, Sense, Ui, vec2};
use tama_engine::language::tr;

use super::icons::Icon;
use super::theme;
use super::wording::shortcut_text;
use crate::model::{Layer, Switch};
use crate::workspace::{Command, Session};

const ROW_HEIGHT: f32 = 22.0;
const ROW_GAP: f32 = 2.0;
const CAPTION_HEIGHT: f32 = 36.0;

/// The share of the side panel that the list may take.
const MAX_HEIGHT_SHARE: f32 = 0.35;

/// It takes the bottom of the panel. A game without tiles has none.
pub(super) fn show(ui: &mut Ui, session: &Session, commands: &mut Vec<Command>) {
    let layers = &session.tools.layers;
    if !layers.has_tiles() {
        return;
    }
    let wanted = CAPTION_HEIGHT + (ROW_HEIGHT + ROW_GAP) * layers.all().len() as f32;
    let height = wanted.min(ui.available_height() * MAX_HEIGHT_SHARE);
    egui::Panel::bottom("layers").frame(egui::Frame::NONE).exact_size(height).show(ui, |ui| {
        theme::caption(ui, tr("Layers"));
        egui::ScrollArea::vertical().id_salt("layers").auto_shrink(false).show(ui, |ui| {
            ui.spacing_mut().item_spacing = vec2(ROW_GAP, ROW_GAP);
            for &layer in layers.all() {
                ui.horizontal(|ui| show_row(ui, session, layer, commands));
            }
        });
    });
}

fn show_row(ui: &mut Ui, session: &Session, layer: Layer, commands: &mut Vec<Command>) {
    let layers = &session.tools.layers;
    let is_shown = layers.is_shown(layer);
    for (switch, is_on) in [(Switch::Hide, !is_shown), (Switch::Lock, layers.is_locked(layer))] {
        if show_switch(ui, switch, layer, is_on).clicked() {
            let others = ui.input(|input| input.modifiers.shift);
            commands.push(Command::Toggle { switch, layer: Some(layer), others });
        }
    }

    let is_active = layers.active == layer;
    let mut name = RichText::new(layer.name());
    if !is_shown {
        name = name.color(theme::DIM);
    }
    let button = Button::selectable(is_active, name)
        .right_text(RichText::new(summary(session, layer)).small())
        .truncate()
        .min_size(vec2(ui.available_width(), ROW_HEIGHT));
    let help = tr!(
        "Paint and erase on this layer.\nKeys: {front} and {behind}",
        front = shortcut_text(ui, Command::NextLayer(-1)),
        behind = shortcut_text(ui, Command::NextLayer(1))
    );
    let response = ui.add(button).on_hover_text(help);
    let label = tr!("Layer {name}", name = layer.name());
    response
        .widget_info(|| egui::WidgetInfo::selected(egui::Role::Button, true, is_active, &label));
    if response.clicked() {
        commands.push(Command::Activate(layer));
    }
}

/// How many pieces it has, or how many cells.
fn summary(session: &Session, layer: Layer) -> String {
    let level = session.document.level();
    match layer {
        Layer::Pieces => level.pieces().len().to_string(),
        Layer::Tiles(layer) => {
            let size = level.tiles(layer).size();
            format!("{} × {}", size.x, size.y)
        }
    }
}

/// `is_on` if the layer is hidden, or locked.
fn show_switch(ui: &mut Ui, switch: Switch, layer: Layer, is_on: bool) -> Response {
    let (rect, response) = ui.allocate_exact_size(egui::Vec2::splat(ROW_HEIGHT), Sense::click());
    let name = layer.name();
    let (label, icon) = match (switch, is_on) {
        (Switch::Hide, false) => (tr!("Hide {name}", name), Icon::Eye),
        (Switch::Hide, true) => (tr!("Show {name}", name), Icon::ClosedEye),
        (Switch::Lock, false) => (tr!("Lock {name}", name), Icon::OpenLock),
        (Switch::Lock, true) => (tr!("Unlock {name}", name), Icon::Lock),
    };
    response.widget_info(|| egui::WidgetInfo::labeled(egui::Role::Button, true, &label));
    if response.hovered() || response.has_focus() {
        ui.painter().rect_filled(rect, 0.0, ui.style().interact(&response).weak_bg_fill);
    }
    let color = if is_on { theme::GOLD } else { theme::DIM };

    icon.paint(ui, rect.center(), color);
    let key = shortcut_text(ui, Command::Toggle { switch, layer: None, others: false });
    response.on_hover_text(match switch {
        Switch::Hide => {
            tr!(
                "{label}. Shift+click to hide all the others.\nKey for the active layer: {key}",
                label,
                key
            )
        }
        Switch::Lock => {
            tr!(
                "{label}. Shift+click to lock all the others.\nKey for the active layer: {key}",
                label,
                key
            )
        }
    })
}
