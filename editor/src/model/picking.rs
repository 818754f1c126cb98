//! Which layers give their tiles to a box that is drawn over them.

use tama_engine::level::{Level, TileLayer};
use tama_engine::{Rect, Vec2};

use super::tiles::{Block, Pattern};
use super::{Draft, Layer, Layers};

pub(super) fn select_all_tiles(draft: &mut Draft, layers: &Layers) {
    select_tiles(draft, layers, |_| Some(Block::ALL));
}

/// While the pieces are the active layer, a box that has caught some takes no tiles.
pub(super) fn select_tiles_in(area: Rect, draft: &mut Draft, layers: &Layers) {
    let has_only_pieces = draft.has_selected_at_least(1) && draft.selected_tiles().is_empty();
    if layers.active == Layer::Pieces && has_only_pieces {
        return;
    }
    select_tiles(draft, layers, |layer| {
        // In play, what has parallax is somewhere else than the rest.
        let is_with_the_rest = layer.scroll_speed() == Vec2::ONE;
        let is_taken = is_with_the_rest || layers.active_tiles() == Some(layer);
        is_taken.then(|| Block::under(area, layer))
    });
}

/// Adds to the selection from every layer that is shown and not locked.
fn select_tiles(draft: &mut Draft, layers: &Layers, block: impl Fn(&TileLayer) -> Option<Block>) {
    draft.edit_selected_tiles(|selection, level| {
        for grid in level.tile_grids() {
            if layers.is_editable(Layer::Tiles(grid.layer()))
                && let Some(block) = block(grid.layer())
            {
                selection.add(grid, block);
            }
        }
    });
}

pub(super) fn keep_selected_tiles(draft: &mut Draft, is_kept: impl Fn(Layer) -> bool) {
    draft.edit_selected_tiles(|selection, _| {
        selection.keep_layers(|layer| is_kept(Layer::Tiles(layer)));
    });
}

/// What the eyedropper takes. A click takes the tile in front. A box prefers the active layer.
pub(super) fn pattern_in(area: Rect, level: &Level, layers: &Layers) -> Option<Pattern> {
    let taken_from = |layer: Layer| match layer {
        Layer::Tiles(layer) => Pattern::taken_from(level.tiles(layer), Block::under(area, layer)),
        Layer::Pieces => None,
    };
    if let Some(active) = layers.active_tiles()
        && layers.is_shown(layers.active)
        && Block::under(area, active).cell_count() > 1
        && let Some(pattern) = taken_from(layers.active)
    {
        return Some(pattern);
    }
    layers.shown().find_map(taken_from)
}

impl Draft {
    pub(crate) fn deselect_other_layers(&mut self, kept: Layer) {
        keep_selected_tiles(self, |layer| layer == kept);
        if kept != Layer::Pieces {
            self.select(|_, _, _| false);
        }
    }
}
