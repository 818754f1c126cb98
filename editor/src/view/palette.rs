//! The kinds to place and the tiles to paint, in their real pictures.

use egui::{RichText, Ui, vec2};
use tama_engine::language::tr;
use tama_engine::level::TileLayer;

use super::paint::Paint;
use super::wording::{display_name, explained, key_in_file};
use super::{stamps, theme};
use crate::model::{Layer, Pattern, Tool, Toolbox};
use crate::workspace::{Session, Tab};

/// A card is as much wider as it takes to fill its row.
const LEAST_CARD_SIZE: egui::Vec2 = vec2(62.0, 54.0);

/// So many points above and below a layer's cards come into sight with them.
const SCROLL_MARGIN: f32 = 16.0;

/// The share of the panel that the palette may take above a pack.
const MAX_HEIGHT_SHARE: f32 = 0.5;

/// With no pack, only so many points are left, for the help.
const HELP_HEIGHT: f32 = 72.0;

/// A lower panel has no room for the help.
const LEAST_HEIGHT_FOR_HELP: f32 = 360.0;

pub(super) fn show(ui: &mut Ui, session: &mut Session, has_pack: bool) {
    let tools = &mut session.tools;
    let has_help = !has_pack && ui.available_height() >= LEAST_HEIGHT_FOR_HELP;
    let max_height = if has_pack {
        ui.available_height() * MAX_HEIGHT_SHARE
    } else if has_help {
        ui.available_height() - HELP_HEIGHT
    } else {
        ui.available_height()
    };
    // A layer that becomes active by other means is scrolled to.
    let is_newly_active = session.layer_in_palette != tools.layers.active;
    let mut has_chosen = false;
    let mut has_chosen_stamp = false;
    egui::ScrollArea::vertical().id_salt("palette").max_height(max_height).show(ui, |ui| {
        ui.spacing_mut().item_spacing = vec2(4.0, 4.0);
        for layer in tools.layers.all().to_vec() {
            let group = ui.vertical(|ui| has_chosen |= show_layer(ui, tools, layer));
            if is_newly_active && layer == tools.layers.active {
                ui.scroll_to_rect(group.response.rect.expand(SCROLL_MARGIN), None);
            }
        }
        has_chosen_stamp = stamps::show_cards(ui, tools, card_size(ui));
    });
    if has_chosen_stamp {
        session.tab = Tab::Piece;
    }
    session.layer_in_palette = tools.layers.active;
    if has_chosen {
        session.tab = Tab::Piece;
        if !tools.tool.paints() {
            tools.tool = Tool::Pencil;
        }
    }
    let help = match tools.pattern() {
        Some(pattern) => pattern.single().map(|tile| tile.help()),
        None => tools.brushes.get(tools.kind).map(|brush| brush.piece().kind().help()),
    };
    // Where there is no room for it, each card's tooltip has it.
    if let Some(help) = help.filter(|_| has_help && uses_brush(tools)) {
        ui.label(RichText::new(tr(help)).color(theme::DIM));
    }
}

/// These two tools have settings of their own, so no card is shown as theirs.
fn uses_brush(tools: &Toolbox) -> bool {
    !matches!(tools.tool, Tool::Stamp | Tool::PaintProperty)
}

fn card_size(ui: &Ui) -> egui::Vec2 {
    vec2(theme::card_width(ui, LEAST_CARD_SIZE.x), LEAST_CARD_SIZE.y)
}

/// Returns whether a card was clicked, as do the functions below.
fn show_layer(ui: &mut Ui, tools: &mut Toolbox, layer: Layer) -> bool {
    if tools.layers.has_tiles() {
        let is_active = layer == tools.layers.active;
        let color = if is_active { ui.visuals().text_color() } else { theme::DIM };
        ui.label(RichText::new(layer.name()).color(color));
    }
    let cards = ui.horizontal_wrapped(|ui| match layer {
        Layer::Pieces => show_kinds(ui, tools),
        Layer::Tiles(layer) => show_tiles(ui, tools, layer),
    });
    cards.inner
}

fn show_kinds(ui: &mut Ui, tools: &mut Toolbox) -> bool {
    let mut has_chosen = false;
    for (index, brush) in tools.brushes.iter().enumerate() {
        let kind = brush.piece().kind();
        // A phase has no place to be put at. Its owner's outline adds one.
        if kind.is_phase() {
            continue;
        }
        let name = display_name(kind.name());
        let is_in_use =
            tools.layers.active == Layer::Pieces && index == tools.kind && uses_brush(tools);
        let (response, picture) = theme::card(ui, card_size(ui), &name, is_in_use);
        if ui.is_rect_visible(picture) {
            Paint::Sample(brush.piece().clone()).at(ui, picture);
        }
        let help = format!("{}\n{}", explained(&name, tr(kind.help())), key_in_file(kind.name()));
        if response.on_hover_text(help).clicked() {
            tools.kind = index;
            tools.layers.active = Layer::Pieces;
            has_chosen = true;
        }
    }
    has_chosen
}

fn show_tiles(ui: &mut Ui, tools: &mut Toolbox, layer: &'static TileLayer) -> bool {
    let mut has_chosen = false;
    for tile in layer.tiles() {
        let pattern = Pattern::Single { layer, tile };
        let name = display_name(tile.name());
        let is_in_use = tools.pattern() == Some(&pattern);
        let (response, picture) = theme::card(ui, card_size(ui), &name, is_in_use);
        if ui.is_rect_visible(picture) {
            Paint::Pattern(pattern.clone()).at(ui, picture);
        }
        if response.on_hover_text(explained(&name, tr(tile.help()))).clicked() {
            tools.use_pattern(pattern);
            has_chosen = true;
        }
    }
    has_chosen
}
