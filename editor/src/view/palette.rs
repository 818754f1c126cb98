//! The kinds to place and the tiles to paint, in their real pictures.

use egui::{RichText, Ui, vec2};
use tama_engine::level::TileLayer;

use super::paint::Paint;
use super::theme;
use super::wording::display_name;
use crate::model::{Layer, Pattern, Tool, Toolbox};
use crate::workspace::{Session, Tab};

const CARD_SIZE: egui::Vec2 = vec2(76.0, 56.0);
const TILE_CARD_SIZE: egui::Vec2 = vec2(76.0, 58.0);

/// So many points above and below a layer's cards come into sight with them.
const SCROLL_MARGIN: f32 = 16.0;

/// The share of the panel that the palette may take above a pack.
const MAX_HEIGHT_SHARE: f32 = 0.6;

/// With no pack, only so many points are left, for the help.
const HELP_HEIGHT: f32 = 64.0;

pub(super) fn show(ui: &mut Ui, session: &mut Session, has_pack: bool) {
    theme::caption(ui, "Palette");
    let tools = &mut session.tools;
    let max_height = if has_pack || !tools.layers.has_tiles() {
        ui.available_height() * MAX_HEIGHT_SHARE
    } else {
        ui.available_height() - HELP_HEIGHT
    };
    // A layer that becomes active by other means is scrolled to.
    let is_newly_active = session.layer_in_palette != tools.layers.active;
    let mut has_chosen = false;
    egui::ScrollArea::vertical().id_salt("palette").max_height(max_height).show(ui, |ui| {
        ui.spacing_mut().item_spacing = vec2(4.0, 4.0);
        for layer in tools.layers.all().to_vec() {
            let group = ui.vertical(|ui| has_chosen |= show_layer(ui, tools, layer));
            if is_newly_active && layer == tools.layers.active {
                ui.scroll_to_rect(group.response.rect.expand(SCROLL_MARGIN), None);
            }
        }
    });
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
    if let Some(help) = help {
        ui.label(RichText::new(help).color(theme::DIM));
    }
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
        let is_in_use = tools.layers.active == Layer::Pieces && index == tools.kind;
        let (response, picture) = theme::card(ui, CARD_SIZE, &display_name(kind.name()), is_in_use);
        Paint::Sample(brush.piece().clone()).at(ui, picture);
        if response.on_hover_text(kind.help()).clicked() {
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
        let (response, picture) = theme::card(ui, TILE_CARD_SIZE, &name, is_in_use);
        if ui.is_rect_visible(picture) {
            Paint::Pattern(pattern.clone()).at(ui, picture);
        }
        if response.on_hover_text(format!("{name}: {}", tile.help())).clicked() {
            tools.use_pattern(pattern);
            has_chosen = true;
        }
    }
    has_chosen
}
