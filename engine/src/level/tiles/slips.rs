//! Slips in a game's tile layers. Like those in its kinds, they are found while compiling.

use glam::Vec2;

use super::chunk::Code;
use super::{EMPTY_SYMBOL, Tile, TileLayer};
use crate::level::slips::{Slip, is_bare_key, is_equal};

pub(in crate::level) const fn slip_in_layers(layers: &[TileLayer]) -> Option<Slip> {
    let mut index = 0;
    while index < layers.len() {
        let layer = &layers[index];
        let (earlier, _) = layers.split_at(index);
        if let Some(fault) = fault_of_layer(layer, earlier) {
            return Some(Slip::new(&["the tile layer `", layer.name(), "` ", fault]));
        }
        if let Some(slip) = slip_in_tiles(layer) {
            return Some(slip);
        }
        index += 1;
    }
    None
}

const fn fault_of_layer(layer: &TileLayer, mut earlier: &[TileLayer]) -> Option<&'static str> {
    while let [other, later @ ..] = earlier {
        if is_equal(other.name(), layer.name()) {
            return Some("is declared twice: rename or remove one of the two");
        }
        earlier = later;
    }
    let size = layer.cell_size();
    if !is_bare_key(layer.name()) {
        Some("cannot be a key: use only ASCII letters, digits, `_` and `-`")
    } else if !(size.x >= 1.0 && size.y >= 1.0 && size.x.is_finite() && size.y.is_finite()) {
        Some("has cells of no size: make them 1 pixel or more")
    } else if layer.tiles().is_empty() || layer.tiles().len() > Code::MAX as usize {
        Some("must have from 1 to 255 tiles")
    } else {
        None
    }
}

const fn slip_in_tiles(layer: &TileLayer) -> Option<Slip> {
    let mut index = 0;
    while index < layer.tiles().len() {
        let tile = &layer.tiles()[index];
        let (earlier, _) = layer.tiles().split_at(index);
        if let Some(fault) = fault_of_tile(tile, earlier, layer.scroll_speed()) {
            let layer = layer.name();
            return Some(Slip::new(&[
                "in the tile layer `",
                layer,
                "`, `",
                tile.name(),
                "` ",
                fault,
            ]));
        }
        index += 1;
    }
    None
}

const fn fault_of_tile(tile: &Tile, mut earlier: &[Tile], speed: Vec2) -> Option<&'static str> {
    let symbol = tile.symbol();
    while let [other, later @ ..] = earlier {
        if is_equal(other.name(), tile.name()) {
            return Some("is declared twice: rename or remove one of the two");
        }
        if other.symbol() == symbol {
            return Some("has the symbol of another tile: give it its own");
        }
        earlier = later;
    }
    if matches!(symbol, EMPTY_SYMBOL | '\'' | '\0'..=' ' | '\x7f'..='\u{a0}') {
        Some("cannot have a full stop, a single quote or a blank as its symbol: choose another")
    } else if !is_convex_in_cell(tile.corners()) {
        Some("needs corners from 0 to 1, in order round a convex outline")
    } else if tile.layer().is_some() && (speed.x != 1.0 || speed.y != 1.0) {
        Some("collides, but its layer has parallax: move it to a layer that has none")
    } else {
        None
    }
}

/// Every corner is then strictly on one and the same side of every edge that it is not an end of.
const fn is_convex_in_cell(corners: &[Vec2]) -> bool {
    let count = corners.len();
    let mut first_side = 0.0;
    let mut edge = 0;
    while edge < count {
        let from = corners[edge];
        let to = corners[(edge + 1) % count];
        if !(0.0 <= from.x && from.x <= 1.0 && 0.0 <= from.y && from.y <= 1.0) {
            return false;
        }
        let mut ahead = 2;
        while ahead < count {
            let other = corners[(edge + ahead) % count];
            let side = (to.x - from.x) * (other.y - from.y) - (to.y - from.y) * (other.x - from.x);
            if first_side == 0.0 {
                first_side = side;
            }
            if side * first_side <= 0.0 {
                return false;
            }
            ahead += 1;
        }
        edge += 1;
    }
    true
}
