//! What each tool means on a tile layer, and the brush that each of those layers has.

use tama_engine::DVec2;
use tama_engine::language::tr;
use tama_engine::level::{Level, Tile, TileGrid, TileLayer};

use super::tiles::{Block, Figure, Pattern, Stroke, runs};
use super::wording::name_in_sentence;
use super::{Axis, Button, Document, Draft, Layer, Pointer, Tool, Toolbox};

impl Toolbox {
    /// The brush of the active layer, unless that is the pieces.
    pub(crate) fn pattern(&self) -> Option<&Pattern> {
        let layer = self.layers.active_tiles()?;
        self.patterns.iter().find(|pattern| pattern.layer() == layer)
    }

    /// Makes it the brush, and its layer the active one.
    pub(crate) fn use_pattern(&mut self, pattern: Pattern) {
        self.layers.active = Layer::Tiles(pattern.layer());
        self.patterns.retain(|old| old.layer() != pattern.layer());
        self.patterns.push(pattern);
    }

    /// Whether *Flip* is for the brush, and not for the selection.
    pub(crate) fn paints_tiles(&self) -> bool {
        self.tool.paints() && self.pattern().is_some()
    }

    /// Flips the stamp in hand, or the brush while tiles are being painted, or else the selection.
    pub(crate) fn flip(&mut self, document: &mut Document, axis: Axis) {
        if self.stamp_in_hand().is_some() {
            self.stamps[self.stamp].flip(axis);
            return;
        }
        let left_as_it_is = if self.paints_tiles() {
            self.flip_pattern(axis);
            match self.pattern() {
                Some(Pattern::Several { tiles, bounds }) => first_unflippable(tiles, *bounds, axis),
                Some(&Pattern::Single { layer, tile }) => {
                    (!has_counterpart(layer, tile, axis)).then_some(tile)
                }
                None => None,
            }
        } else {
            document.edit(|draft| draft.flip(axis));
            let mut parts = document.draft().selected_tiles().parts().iter();
            parts.find_map(|part| first_unflippable(&part.tiles, part.bounds, axis))
        };
        if let Some(tile) = left_as_it_is {
            let name = name_in_sentence(tile.name());
            document
                .notify(tr!("The game has no flipped \"{name}\", so that keeps its shape.", name));
        }
    }

    pub(super) fn flip_pattern(&mut self, axis: Axis) {
        if let Some(pattern) = self.pattern() {
            self.use_pattern(pattern.flipped(axis));
        }
    }

    /// The grid that is shown: that of the active layer.
    pub(crate) fn cell(&self) -> DVec2 {
        self.layers.active_tiles().map_or(self.grid.cell, |layer| layer.cell_size().as_dvec2())
    }

    /// The one that is being drawn on a tile layer.
    pub(crate) fn stroke(&self) -> Option<&Stroke> {
        self.stroke.as_ref()
    }

    /// What a click would paint or erase first on a tile layer.
    pub(crate) fn tile_ghost(&self, level: &Level, pointer: Pointer) -> Option<Stroke> {
        let figure = match self.figure(Button::Left)? {
            Figure::Fill => Figure::Rectangle,
            other => other,
        };
        self.new_stroke(figure, Button::Left, level, pointer)
    }

    /// What a button draws or erases, if it does either.
    pub(super) fn figure(&self, button: Button) -> Option<Figure> {
        match (self.tool, button) {
            (Tool::Line, _) => Some(Figure::Line),
            (Tool::Rectangle, _) => Some(Figure::Rectangle),
            (Tool::Fill, _) => Some(Figure::Fill),
            (Tool::Pencil | Tool::Eraser, _)
            | (Tool::Select | Tool::Eyedropper | Tool::Stamp, Button::Right) => {
                Some(Figure::Freehand)
            }
            _ => None,
        }
    }

    fn erases(&self, button: Button) -> bool {
        button == Button::Right || self.tool == Tool::Eraser
    }

    /// `None` if the pieces are the active layer.
    pub(super) fn new_stroke(
        &self,
        figure: Figure,
        button: Button,
        level: &Level,
        pointer: Pointer,
    ) -> Option<Stroke> {
        let pattern = self.pattern()?;
        let paint = (!self.erases(button)).then(|| pattern.clone());
        let stroke = Stroke::new(figure, pattern.layer(), paint, pointer.at);
        Some(if self.mirrors { stroke.mirrored_in(level) } else { stroke })
    }

    /// Why painting or erasing here may do nothing.
    pub(super) fn hint_for(
        &self,
        button: Button,
        draft: &Draft,
        pointer: Pointer,
    ) -> Option<String> {
        let point = pointer.at.as_vec2();
        let active = self.layers.active;
        if !self.erases(button) {
            let is_outside = active != Layer::Pieces && !draft.level().field().contains(point);
            return is_outside.then(|| {
                tr("Tiles stay inside the field. The Level tab sets its size.").to_owned()
            });
        }
        let layer = self.layer_under(draft, pointer).filter(|&layer| layer != active)?;
        Some(tr!(
            "That is on the layer \"{layer}\", and only the active layer, \"{active}\", is erased.",
            layer = layer.name(),
            active = active.name()
        ))
    }

    /// The frontmost shown layer that has something under the pointer.
    pub(super) fn layer_under(&self, draft: &Draft, pointer: Pointer) -> Option<Layer> {
        self.layers.shown().find(|layer| match layer {
            Layer::Pieces => self.piece_under(draft, pointer).is_some(),
            Layer::Tiles(layer) => {
                let position = layer.position_of(pointer.at.as_vec2());
                draft.level().tiles(layer).get(position).is_some()
            }
        })
    }

    /// Whether a drag from here would move them.
    pub(crate) fn is_on_selected_tiles(&self, draft: &Draft, pointer: Pointer) -> bool {
        let frame = draft.selected_tiles().bounds();
        let is_inside = frame.is_some_and(|frame| frame.contains(pointer.at.as_vec2()));
        is_inside && self.tool == Tool::Select && !pointer.shift
    }
}

fn has_counterpart(layer: &TileLayer, tile: &'static Tile, axis: Axis) -> bool {
    match axis {
        Axis::X => layer.can_mirror(tile),
        Axis::Y => layer.can_flip(tile),
    }
}

fn first_unflippable(grid: &TileGrid, block: Block, axis: Axis) -> Option<&'static Tile> {
    let layer = grid.layer();
    let unflippable: Vec<_> =
        layer.tiles().iter().filter(|tile| !has_counterpart(layer, tile, axis)).collect();
    if unflippable.is_empty() {
        return None;
    }
    runs(grid, block).map(|run| run.tile).find(|tile| unflippable.contains(tile))
}
