//! Which layers are shown, which are locked, and which one is painted on. None of it is saved.

use tama_engine::language::tr;
use tama_engine::level::{Schema, TileLayer};

use super::wording::name_in_sentence;

/// One of a game's tile layers, or all its pieces.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Layer {
    Pieces,
    Tiles(&'static TileLayer),
}

impl Layer {
    pub(crate) fn name(self) -> String {
        match self {
            Self::Pieces => tr("pieces").to_owned(),
            Self::Tiles(layer) => name_in_sentence(layer.name()),
        }
    }
}

pub(crate) struct Layers {
    /// From the front to the back.
    all: Vec<Layer>,
    hidden: Vec<Layer>,
    locked: Vec<Layer>,
    pub active: Layer,
}

impl Layers {
    pub(super) fn new(schema: Schema) -> Self {
        let tile_layers = schema.tile_layers();
        let side = |is_in_front| {
            let layers = tile_layers.iter().rev();
            layers.filter(move |layer| layer.is_in_front() == is_in_front).map(Layer::Tiles)
        };
        let has_pieces = !schema.kinds().is_empty() || tile_layers.is_empty();
        let pieces = has_pieces.then_some(Layer::Pieces);
        Self {
            all: side(true).chain(pieces).chain(side(false)).collect(),
            hidden: Vec::new(),
            locked: Vec::new(),
            active: main_tile_layer(schema).map_or(Layer::Pieces, Layer::Tiles),
        }
    }

    /// From the front to the back.
    pub(crate) fn all(&self) -> &[Layer] {
        &self.all
    }

    /// From the front to the back.
    pub(crate) fn shown(&self) -> impl DoubleEndedIterator<Item = Layer> {
        self.all.iter().copied().filter(|&layer| self.is_shown(layer))
    }

    pub(crate) fn has_tiles(&self) -> bool {
        self.all != [Layer::Pieces]
    }

    /// The active layer, unless that is the pieces.
    pub(crate) fn active_tiles(&self) -> Option<&'static TileLayer> {
        match self.active {
            Layer::Pieces => None,
            Layer::Tiles(layer) => Some(layer),
        }
    }

    /// Activates the layer so many places behind the active one, going round at the ends.
    pub(crate) fn activate_next(&mut self, places: isize) {
        let index = self.all.iter().position(|&layer| layer == self.active).unwrap_or(0);
        let next = (index as isize + places).rem_euclid(self.all.len() as isize);
        self.active = self.all[next as usize];
    }

    pub(crate) fn is_shown(&self, layer: Layer) -> bool {
        !self.hidden.contains(&layer)
    }

    pub(crate) fn is_locked(&self, layer: Layer) -> bool {
        self.locked.contains(&layer)
    }

    pub(crate) fn is_editable(&self, layer: Layer) -> bool {
        self.is_shown(layer) && !self.is_locked(layer)
    }

    pub(crate) fn toggle(&mut self, switch: Switch, layer: Layer) {
        let list = self.list(switch);
        match list.iter().position(|&listed| listed == layer) {
            Some(index) => _ = list.remove(index),
            None => list.push(layer),
        }
    }

    /// Hides or locks every other layer and not this one. If that is so already, it frees them all.
    pub(crate) fn toggle_others(&mut self, switch: Switch, layer: Layer) {
        let others: Vec<_> = self.all.iter().copied().filter(|&other| other != layer).collect();
        let list = self.list(switch);
        let is_alone = list.len() == others.len() && !list.contains(&layer);
        *list = if is_alone { Vec::new() } else { others };
    }

    fn list(&mut self, switch: Switch) -> &mut Vec<Layer> {
        match switch {
            Switch::Hide => &mut self.hidden,
            Switch::Lock => &mut self.locked,
        }
    }

    /// Why a layer cannot be changed, if it cannot.
    pub(crate) fn refusal(&self, layer: Layer) -> Option<String> {
        let name = || layer.name();
        Some(match (self.is_shown(layer), self.is_locked(layer)) {
            (true, false) => return None,
            (true, true) => tr!(
                "The layer \"{name}\" is locked. Click its lock under Layers to edit it.",
                name = name()
            ),
            (false, false) => tr!(
                "The layer \"{name}\" is hidden. Click its eye under Layers to edit it.",
                name = name()
            ),
            (false, true) => tr!(
                "The layer \"{name}\" is hidden and locked. Click its eye and its lock under Layers \
                 to edit it.",
                name = name()
            ),
        })
    }
}

/// What each layer has a button for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Switch {
    Hide,
    Lock,
}

/// The first of those with the most solid tiles. A level starts with it.
pub(super) fn main_tile_layer(schema: Schema) -> Option<&'static TileLayer> {
    let solid_count =
        |layer: &&TileLayer| layer.tiles().iter().filter(|tile| tile.layer().is_some()).count();
    schema.tile_layers().iter().rev().max_by_key(solid_count)
}
