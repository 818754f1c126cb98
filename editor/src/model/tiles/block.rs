//! Rectangles of cells. Edits go run by run, so a large area costs little more than its outline.

use tama_engine::level::{MAX_TILES_ACROSS, Tile, TileGrid, TileLayer};
use tama_engine::{IVec2, Rect, Vec2, ivec2};

/// The cells from a top left one to a bottom right one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Block {
    pub first: IVec2,
    pub last: IVec2,
}

impl Block {
    /// Every cell that a layer can have.
    pub(crate) const ALL: Self = Self::sized(IVec2::splat(MAX_TILES_ACROSS));

    /// So many columns and rows from the origin.
    pub(crate) const fn sized(size: IVec2) -> Self {
        Self { first: IVec2::ZERO, last: ivec2(size.x - 1, size.y - 1) }
    }

    pub(crate) fn between(corner: IVec2, opposite: IVec2) -> Self {
        Self { first: corner.min(opposite), last: corner.max(opposite) }
    }

    /// The cells that an area touches.
    pub(crate) fn under(area: Rect, layer: &TileLayer) -> Self {
        Self { first: cell_at(area.min, layer), last: cell_at(area.max, layer) }
    }

    pub(crate) fn size(self) -> IVec2 {
        self.last - self.first + 1
    }

    pub(crate) fn cell_count(self) -> usize {
        self.size().as_usizevec2().element_product()
    }

    pub(crate) fn contains(self, position: IVec2) -> bool {
        position.cmpge(self.first).all() && position.cmple(self.last).all()
    }

    pub(crate) fn intersection(self, other: Self) -> Option<Self> {
        let first = self.first.max(other.first);
        let last = self.last.min(other.last);
        first.cmple(last).all().then_some(Self { first, last })
    }

    pub(super) fn union(self, other: Self) -> Self {
        Self { first: self.first.min(other.first), last: self.last.max(other.last) }
    }

    pub(super) fn moved(self, by: IVec2) -> Self {
        Self { first: self.first + by, last: self.last + by }
    }

    /// In the level's pixels.
    pub(crate) fn area(self, layer: &TileLayer) -> Rect {
        layer.area_of(self.first).union(layer.area_of(self.last))
    }

    /// Row by row.
    pub(crate) fn positions(self) -> impl Iterator<Item = IVec2> {
        let Self { first, last } = self;
        (first.y..=last.y).flat_map(move |y| (first.x..=last.x).map(move |x| ivec2(x, y)))
    }
}

/// The cell at a point. One that is absurdly far out is brought nearer, so that no sum overflows.
pub(super) fn cell_at(point: Vec2, layer: &TileLayer) -> IVec2 {
    const FARTHEST: IVec2 = IVec2::splat(4 * MAX_TILES_ACROSS);
    layer.position_of(point).clamp(-FARTHEST, FARTHEST)
}

/// Cells side by side that have the same tile.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Run {
    pub block: Block,
    pub tile: &'static Tile,
}

impl Run {
    /// Mirrored across or down, so that each position and its image add up to `sum` on that axis.
    pub(super) fn flipped(self, layer: &TileLayer, is_across: bool, sum: IVec2) -> Self {
        let Block { first, last } = self.block;
        if is_across {
            let block = Block::between(first.with_x(sum.x - first.x), last.with_x(sum.x - last.x));
            Self { block, tile: layer.mirrored(self.tile) }
        } else {
            let block = Block::between(first.with_y(sum.y - first.y), last.with_y(sum.y - last.y));
            Self { block, tile: layer.flipped(self.tile) }
        }
    }

    pub(super) fn write(self, grid: &mut TileGrid) {
        grid.fill(self.block.first, self.block.last, Some(self.tile));
    }
}

/// The tiles of a block, row by row.
pub(crate) fn runs(grid: &TileGrid, block: Block) -> impl Iterator<Item = Run> {
    (block.first.y..=block.last.y).flat_map(move |y| {
        let mut x = block.first.x;
        std::iter::from_fn(move || {
            let (start, tile) =
                (x..=block.last.x).find_map(|x| Some((x, grid.get(ivec2(x, y))?)))?;
            x = start + 1;
            while x <= block.last.x && is_same(grid.get(ivec2(x, y)), Some(tile)) {
                x += 1;
            }
            Some(Run { block: Block { first: ivec2(start, y), last: ivec2(x - 1, y) }, tile })
        })
    })
}

/// For two cells of one grid. It is asked millions of times, so it does not compare names.
pub(super) fn is_same(a: Option<&Tile>, b: Option<&Tile>) -> bool {
    a.map(std::ptr::from_ref) == b.map(std::ptr::from_ref)
}
