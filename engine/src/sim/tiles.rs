//! A level's tiles in play: they collide, and the rules can change them.

use glam::{IVec2, Vec2};
use specs::{Component, DenseVecStorage};

use super::id::Id;
use super::state::State;
use super::tick::Tick;
use crate::Rect;
use crate::collision::{Body, Compound, Layer, Layers, Parts, Shape};
use crate::level::{Cell, Schema, Tile, TileGrid, TileLayer};

/// A contact's point is within so many pixels of its tile, whatever rounding has done.
const CONTACT_MARGIN: f32 = 0.05;

/// A tile layer as it is now. As a component, it is in snapshots and in the state hash.
#[derive(Clone, Debug, Component)]
struct LiveGrid {
    grid: TileGrid,
    /// Around the field, and every tile that there has been.
    bounds: Rect,
}

/// Marks the body of all the tiles of one tile layer that collide on one layer.
#[derive(Clone, Copy, Debug, Component)]
struct TileBody {
    /// The entity that has the [`LiveGrid`].
    grid: Id,
}

#[derive(Debug)]
struct Solids {
    live: LiveGrid,
    layer: Layer,
}

impl Parts for Solids {
    fn bounds(&self) -> Rect {
        self.live.bounds
    }

    fn near(&self, region: Rect, visit: &mut dyn FnMut(&Shape)) {
        self.live.grid.solids_near(region, self.layer, visit);
    }
}

impl State<'_> {
    /// The cells of a tile layer as they are now. Those of the [`level`](Self::level) stay as they
    /// were painted.
    ///
    /// # Panics
    /// If the game does not declare the layer.
    #[track_caller]
    pub fn tiles(&self, layer: &TileLayer) -> &TileGrid {
        let painted = self.level().tiles(layer);
        self.tile_grids().find(|grid| grid.layer() == layer).unwrap_or(painted)
    }

    /// The cell that a [`Touch`](super::Touch), an impact or a sweep has hit at this point, if the
    /// entity that it names is the body of some tiles.
    ///
    /// A hit on several tiles at once is one touch, since their seams are not felt, and this is one
    /// of them. [`TileGrid::overlapping`] finds all that are in a region.
    pub fn tile_hit(&self, id: Id, point: Vec2) -> Option<Cell> {
        let grid = &self.get::<LiveGrid>(self.get::<TileBody>(id)?.grid)?.grid;
        let layer = self.body_ref(id)?.layer;
        let near = grid.overlapping(&Shape::circle(point, CONTACT_MARGIN));
        let distance = |cell: &Cell| cell.area().center().distance_squared(point);
        let solid = near.filter(|cell| cell.tile().layer() == Some(layer));
        solid.min_by(|a, b| distance(a).total_cmp(&distance(b)))
    }

    /// From the back to the front.
    pub(crate) fn tile_grids(&self) -> impl Iterator<Item = &TileGrid> {
        self.query::<&LiveGrid>().map(|live| &live.grid)
    }

    /// Whether the entity is one that the engine keeps for the tiles.
    #[inline]
    pub(crate) fn is_of_tiles(&self, id: Id) -> bool {
        !self.level().tile_grids().is_empty()
            && (self.has::<TileBody>(id) || self.has::<LiveGrid>(id))
    }
}

impl<E: Send + Sync> Tick<'_, E> {
    /// Puts a tile at a column and row, or with `None` empties the cell. It collides so at once.
    /// Returns whether that changed anything.
    ///
    /// ```
    /// use tama_engine::game::*;
    ///
    /// const SOLID: Layer = Layer::new(0);
    /// const CRATE: Tile = Tile::new('x', "crate", "A shot breaks it.").on(SOLID);
    /// const WALLS: TileLayer = TileLayer::new("walls", 32.0, &[CRATE]);
    ///
    /// fn fly(shot: Id, tick: &mut Tick) {
    ///     for touch in tick.bounce(shot) {
    ///         if let Some(cell) = tick.tile_hit(touch.other, touch.point) {
    ///             tick.set_tile(&WALLS, cell.position(), None);
    ///         }
    ///     }
    /// }
    /// ```
    ///
    /// # Panics
    /// If the game does not declare the layer, or the layer does not have that tile.
    #[track_caller]
    pub fn set_tile(&mut self, layer: &TileLayer, position: IVec2, tile: Option<&Tile>) -> bool {
        let index = self.level().schema().index_of(layer);
        let Some(id) = self.ids::<LiveGrid>().nth(index) else { return false };
        let Some(live) = self.get_mut::<LiveGrid>(id) else { return false };
        if !live.grid.set(position, tile) {
            return false;
        }
        live.bounds = live.bounds.union(layer.area_of(position));
        let live = live.clone();
        for body in self.ids::<TileBody>() {
            if self.get::<TileBody>(body).is_some_and(|body| body.grid == id) {
                self.shape_tile_body(body, &live);
            }
        }
        true
    }

    /// Makes the entities for the level's tiles, before the rules make any.
    pub(super) fn spawn_tiles(&mut self) {
        let schema = self.level().schema();
        for grid in self.level().tile_grids() {
            let last = grid.layer().area_of(grid.extent() - 1);
            let bounds = Rect::new(Vec2::ZERO, last.max).union(self.level().field());
            let live = LiveGrid { grid: grid.clone(), bounds };
            let id = self.spawn(live.clone()).id();
            for layer in layers_of(grid.layer()) {
                let body = Body::new(Shape::rect(bounds.center(), bounds.size()));
                let body = body.on(layer).hitting(all_but_other_tiles(schema, grid.layer(), layer));
                let body = self.spawn(body).with(TileBody { grid: id }).id();
                self.shape_tile_body(body, &live);
            }
        }
    }

    fn shape_tile_body(&mut self, id: Id, live: &LiveGrid) {
        let Some(body) = self.body(id) else { return };
        let compound = Compound::new(Solids { live: live.clone(), layer: body.layer });
        if compound.shape() != body.shape
            && let Some(body) = self.get_mut::<Body>(id)
        {
            body.shape = compound.shape();
        }
        self.insert(id, compound);
    }
}

fn every_layer() -> impl Iterator<Item = Layer> {
    (0..u32::BITS as u8).map(Layer::new)
}

/// The layers that any of its tiles collide on.
fn layers_of(tiles: &TileLayer) -> impl Iterator<Item = Layer> {
    every_layer().filter(|&layer| tiles.tiles().iter().any(|tile| tile.layer() == Some(layer)))
}

/// The mask for one body of tiles. Two of them that met would report an impact in every tick.
fn all_but_other_tiles(schema: Schema, own_tiles: &TileLayer, own_layer: Layer) -> Layers {
    let has_other_tiles = |layer: Layer| {
        let others = schema.tile_layers().iter();
        let mut others = others.filter(|&tiles| tiles != own_tiles || layer != own_layer);
        others.any(|tiles| tiles.tiles().iter().any(|tile| tile.layer() == Some(layer)))
    };
    let free = every_layer().filter(|&layer| !has_other_tiles(layer));
    free.fold(Layers::NONE, |mask, layer| mask | layer)
}
