//! The layers from the front to the back, each with an eye and a lock.

use egui::{Button, Color32, Pos2, Response, RichText, Sense, Shape, Stroke, Ui, vec2};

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
        theme::caption(ui, "Layers");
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
    let help = format!(
        "Paint and erase on this layer.\nKeys: {} and {}",
        shortcut_text(ui, Command::NextLayer(-1)),
        shortcut_text(ui, Command::NextLayer(1)),
    );
    let response = ui.add(button).on_hover_text(help);
    let label = format!("Layer {}", layer.name());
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
    let (verb, opposite) = match switch {
        Switch::Hide => ("Hide", "Show"),
        Switch::Lock => ("Lock", "Unlock"),
    };
    let label = format!("{} {}", if is_on { opposite } else { verb }, layer.name());
    response.widget_info(|| egui::WidgetInfo::labeled(egui::Role::Button, true, &label));
    if response.hovered() || response.has_focus() {
        ui.painter().rect_filled(rect, 0.0, ui.style().interact(&response).weak_bg_fill);
    }
    let color = if is_on { theme::GOLD } else { theme::DIM };
    ui.painter().extend(match switch {
        Switch::Hide => eye(rect.center(), color, is_on),
        Switch::Lock => lock(rect.center(), color, is_on),
    });
    let key = shortcut_text(ui, Command::Toggle { switch, layer: None, others: false });
    let verb = verb.to_lowercase();
    response.on_hover_text(format!(
        "{label}. Shift+click to {verb} all the others.\nKey for the active layer: {key}"
    ))
}

const ICON_LINE: f32 = 1.4;

fn eye(center: Pos2, color: Color32, is_crossed_out: bool) -> Vec<Shape> {
    let stroke = Stroke::new(ICON_LINE, color);
    let lid = |bulge: f32| {
        let point = |step: i8| {
            let x = f32::from(step) / 4.0;
            center + vec2(7.5 * x, bulge * (1.0 - x * x))
        };
        Shape::line((-4..=4).map(point).collect(), stroke)
    };
    let middle = match is_crossed_out {
        true => Shape::line_segment([center + vec2(-6.0, 6.0), center + vec2(6.0, -6.0)], stroke),
        false => Shape::circle_filled(center, 2.3, color),
    };
    vec![lid(-4.8), lid(4.8), middle]
}

fn lock(center: Pos2, color: Color32, is_closed: bool) -> Vec<Shape> {
    const SHACKLE: [[f32; 2]; 6] =
        [[-3.0, -1.0], [-3.0, -4.5], [-1.5, -6.3], [1.5, -6.3], [3.0, -4.5], [3.0, -1.0]];
    let stroke = Stroke::new(ICON_LINE, color);
    let body = egui::Rect::from_center_size(center + vec2(0.0, 3.0), vec2(10.0, 8.0));
    let shackle = SHACKLE.map(|[x, y]| center + vec2(x, y));
    if is_closed {
        return vec![Shape::rect_filled(body, 1.0, color), Shape::line(shackle.to_vec(), stroke)];
    }
    let swung_open = shackle[..5].iter().map(|&point| point + vec2(5.0, 0.0)).collect();
    vec![
        Shape::rect_stroke(body, 1.0, stroke, egui::StrokeKind::Inside),
        Shape::line(swung_open, stroke),
    ]
}
