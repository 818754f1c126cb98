//! The cells of one tile layer in one level.

use std::fmt;
use std::sync::Arc;

use glam::{IVec2, Vec2};

use super::chunk::{CHUNK_SIDE, Chunk, Code, EMPTY, positions};
use super::{Cell, MAX_TILES_ACROSS, Tile, TileLayer};
use crate::collision::{Shape, overlaps};
use crate::language::tr;
use crate::level::Warning;
use crate::math::Rect;

/// Rows of chunks, each only as long as it has to be. An empty chunk is `None`.
type Chunks = Vec<Arc<Vec<Option<Arc<Chunk>>>>>;

/// The cells of one tile layer. A position is a column and a row, counted from 0.
///
/// A clone costs nothing, and a change then copies only the cells near it, so a large grid can go
/// into every snapshot and every undo step.
#[derive(Clone)]
pub struct TileGrid {
    layer: &'static TileLayer,
    size: IVec2,
    chunks: Arc<Chunks>,
}

impl TileGrid {
    /// An empty grid for a field of this size.
    pub(crate) fn new(layer: &'static TileLayer, field: Vec2) -> Self {
        let mut grid = Self { layer, size: IVec2::ZERO, chunks: Arc::default() };
        grid.cover(field);
        grid
    }

    /// Follows a change in the size of the field. Tiles that are then outside it are kept.
    pub(crate) fn cover(&mut self, field: Vec2) {
        let size = (field / self.layer.cell_size()).ceil().as_ivec2();
        self.size = size.clamp(IVec2::ONE, IVec2::splat(MAX_TILES_ACROSS));
    }

    /// Its declaration.
    pub fn layer(&self) -> &'static TileLayer {
        self.layer
    }

    /// How many columns and rows cover the field.
    pub fn size(&self) -> IVec2 {
        self.size
    }

    /// Whether it has no tile at all.
    pub fn is_empty(&self) -> bool {
        self.chunks().next().is_none()
    }

    /// The tile at a position, if there is one.
    #[inline]
    pub fn get(&self, position: IVec2) -> Option<&'static Tile> {
        self.tile_of(self.code(position))
    }

    /// Puts a tile at a position, or with `None` empties it. Returns whether that changed anything:
    /// it does not for a position that is negative, or past [`MAX_TILES_ACROSS`].
    ///
    /// # Panics
    /// If the layer does not have that tile.
    #[track_caller]
    pub fn set(&mut self, position: IVec2, tile: Option<&Tile>) -> bool {
        self.set_code(position, self.code_of(tile))
    }

    /// The same as [`set`](Self::set) at every position from the top left one to the bottom right
    /// one, and much faster.
    ///
    /// # Panics
    /// If the layer does not have that tile.
    #[track_caller]
    pub fn fill(&mut self, first: IVec2, last: IVec2, tile: Option<&Tile>) {
        let code = self.code_of(tile);
        let first = first.max(IVec2::ZERO);
        let last = last.min(IVec2::splat(MAX_TILES_ACROSS - 1));
        if first.cmpgt(last).any() {
            return;
        }
        for place in positions(first / CHUNK_SIDE, last / CHUNK_SIDE) {
            let origin = place * CHUNK_SIDE;
            let first = first.max(origin);
            let last = last.min(origin + (CHUNK_SIDE - 1));
            let is_done = self.chunk(place).map_or(code == EMPTY, |chunk| {
                positions(first, last).all(|position| chunk.get(position) == code)
            });
            if !is_done {
                self.change_chunk(place, |chunk| chunk.fill(first, last, code));
            }
        }
    }

    /// A grid of the same layer and size that has no tiles.
    #[must_use]
    pub fn cleared(&self) -> Self {
        Self { chunks: Arc::default(), ..*self }
    }

    #[track_caller]
    fn code_of(&self, tile: Option<&Tile>) -> Code {
        let Some(tile) = tile else { return EMPTY };
        let Some(index) = self.layer.tiles().iter().position(|known| known == tile) else {
            panic!(
                "the layer `{}` has no tile `{}`: list it in the layer's tiles",
                self.layer.name(),
                tile.name()
            );
        };
        index as Code + 1
    }

    /// The tile at a position, with how it lies among its neighbours.
    #[inline]
    pub fn cell(&self, position: IVec2) -> Option<Cell> {
        Some(Cell::new(self, position, self.get(position)?))
    }

    /// Every cell that has a tile, row by row.
    pub fn cells(&self) -> impl Iterator<Item = Cell> {
        self.cells_between(IVec2::ZERO, IVec2::MAX)
    }

    /// The same for the cells that an area touches.
    pub fn cells_in(&self, area: Rect) -> impl Iterator<Item = Cell> {
        let (first, last) = self.span(area);
        self.cells_between(first, last)
    }

    /// The cells whose tile's own shape overlaps this one. The list borrows nothing, so a loop over
    /// it can change the tiles.
    pub fn overlapping(&self, shape: &Shape) -> impl ExactSizeIterator<Item = Cell> + use<> {
        let near = self.cells_in(shape.bounds());
        let found: Vec<_> = near.filter(|cell| overlaps(&cell.shape(), shape)).collect();
        found.into_iter()
    }

    /// The positions at which the two differ. What they share since one was cloned from the other
    /// is not looked at.
    #[doc(hidden)]
    pub fn differences(&self, other: &Self) -> impl Iterator<Item = IVec2> {
        let changed = self.unshared_places(other).filter(|&place| {
            self.chunk(place).map(Chunk::codes) != other.chunk(place).map(Chunk::codes)
        });
        let cells = changed.flat_map(|place| {
            let first = place * CHUNK_SIDE;
            positions(first, first + (CHUNK_SIDE - 1))
        });
        cells.filter(|&position| self.code(position) != other.code(position))
    }

    /// About how many bytes of memory the two do not share: what it costs to keep both.
    #[doc(hidden)]
    pub fn unshared_bytes(&self, other: &Self) -> usize {
        let bytes = |place| self.chunk(place).or(other.chunk(place)).map_or(0, Chunk::bytes);
        self.unshared_places(other).map(bytes).sum()
    }

    fn unshared_places(&self, other: &Self) -> impl Iterator<Item = IVec2> {
        let last = self.chunk_count().max(other.chunk_count()) - 1;
        positions(IVec2::ZERO, last).filter(|&place| {
            self.chunk(place).map(std::ptr::from_ref) != other.chunk(place).map(std::ptr::from_ref)
        })
    }

    /// The squares of [`CHUNK_SIDE`] cells that an area touches and that have tiles: each with its
    /// first position, and a value that `make` gives once, and again only after a change there.
    pub(crate) fn overviews<T: Send + Sync + 'static>(
        &self,
        area: Rect,
        make: impl Fn(IVec2) -> T,
    ) -> impl Iterator<Item = (IVec2, &T)> {
        let (first, last) = self.span(area);
        self.chunks_between(first, last).filter_map(move |(origin, chunk)| {
            let overview = chunk.overview.get_or_init(|| Box::new(make(origin)));
            Some((origin, overview.downcast_ref()?))
        })
    }

    /// Tiles outside the field are easily forgotten, and so is a level's `size`.
    pub(crate) fn warning(&self) -> Option<Warning> {
        let extent = self.extent();
        if extent.cmple(self.size).all() {
            return None;
        }
        let message =
            tr!("the layer \"{layer}\" has tiles outside the field", layer = self.layer.name());
        let Vec2 { x, y } = extent.max(self.size).as_vec2() * self.layer.cell_size();
        Some(Warning::new(message, tr!("make the field's size {x} by {y}, or remove them", x, y)))
    }

    fn cells_between(&self, first: IVec2, last: IVec2) -> impl Iterator<Item = Cell> {
        let last = last.min(self.chunk_count() * CHUNK_SIDE - 1);
        positions(first.max(IVec2::ZERO), last).filter_map(|position| self.cell(position))
    }

    /// The first and the last position that an area touches, be it only with its edge.
    pub(super) fn span(&self, area: Rect) -> (IVec2, IVec2) {
        let first = (area.min / self.layer.cell_size()).ceil() - 1.0;
        (first.as_ivec2(), self.layer.position_of(area.max))
    }

    /// The chunks that have any of these positions, each with its own first position.
    pub(super) fn chunks_between(
        &self,
        first: IVec2,
        last: IVec2,
    ) -> impl Iterator<Item = (IVec2, &Chunk)> {
        let first = first.max(IVec2::ZERO) / CHUNK_SIDE;
        let last = last.min(IVec2::splat(MAX_TILES_ACROSS)).div_euclid(IVec2::splat(CHUNK_SIDE));
        positions(first, last).filter_map(|place| Some((place * CHUNK_SIDE, self.chunk(place)?)))
    }

    pub(super) fn chunks(&self) -> impl Iterator<Item = (IVec2, &Chunk)> {
        self.chunks_between(IVec2::ZERO, self.chunk_count() * CHUNK_SIDE - 1)
    }

    /// How many columns and rows it takes to hold every tile.
    pub fn extent(&self) -> IVec2 {
        let mut extent = IVec2::ZERO;
        for (origin, chunk) in self.chunks() {
            let last = origin + (CHUNK_SIDE - 1);
            if last.cmplt(extent).all() {
                continue;
            }
            for y in origin.y..=last.y {
                if let Some(x) = chunk.row(y).iter().rposition(|&code| code != EMPTY) {
                    extent = extent.max(IVec2::new(origin.x + x as i32, y) + 1);
                }
            }
        }
        extent
    }

    #[inline]
    pub(super) fn tile_of(&self, code: Code) -> Option<&'static Tile> {
        self.layer.tiles().get(usize::from(code.checked_sub(1)?))
    }

    #[inline]
    pub(super) fn code(&self, position: IVec2) -> Code {
        let place = position >> CHUNK_SIDE.ilog2();
        self.chunk(place).map_or(EMPTY, |chunk| chunk.get(position))
    }

    pub(super) fn set_code(&mut self, position: IVec2, code: Code) -> bool {
        let is_allowed = position.min_element() >= 0 && position.max_element() < MAX_TILES_ACROSS;
        if !is_allowed || self.code(position) == code {
            return false;
        }
        self.change_chunk(position / CHUNK_SIDE, |chunk| chunk.set(position, code));
        true
    }

    /// Writes the first cells of a row that is still empty.
    pub(super) fn add_row(&mut self, y: i32, codes: &[Code]) {
        for (column, codes) in (0..).zip(codes.chunks(CHUNK_SIDE as usize)) {
            if codes.iter().any(|&code| code != EMPTY) {
                let place = IVec2::new(column, y / CHUNK_SIDE);
                self.change_chunk(place, |chunk| chunk.set_row(y, codes));
            }
        }
    }

    /// The first cells of a row.
    pub(super) fn row(&self, y: i32, columns: i32) -> Vec<Code> {
        let mut row = vec![EMPTY; columns.max(0) as usize];
        for (column, codes) in (0..).zip(row.chunks_mut(CHUNK_SIDE as usize)) {
            if let Some(chunk) = self.chunk(IVec2::new(column, y.div_euclid(CHUNK_SIDE))) {
                codes.copy_from_slice(&chunk.row(y)[..codes.len()]);
            }
        }
        row
    }

    fn change_chunk(&mut self, place: IVec2, change: impl FnOnce(&mut Chunk)) {
        let column = place.x as usize;
        let row = place.y as usize;
        let rows = Arc::make_mut(&mut self.chunks);
        if rows.len() <= row {
            rows.resize_with(row + 1, Arc::default);
        }
        let row = Arc::make_mut(&mut rows[row]);
        if row.len() <= column {
            row.resize(column + 1, None);
        }
        let slot = &mut row[column];
        let chunk = Arc::make_mut(slot.get_or_insert_with(|| Arc::new(Chunk::new())));
        change(chunk);
        if chunk.is_empty() {
            *slot = None;
        }
    }

    #[inline]
    fn chunk(&self, place: IVec2) -> Option<&Chunk> {
        let row = self.chunks.get(usize::try_from(place.y).ok()?)?;
        row.get(usize::try_from(place.x).ok()?)?.as_deref()
    }

    fn chunk_count(&self) -> IVec2 {
        let columns = self.chunks.iter().map(|row| row.len()).max().unwrap_or(0);
        IVec2::new(columns as i32, self.chunks.len() as i32)
    }
}

impl PartialEq for TileGrid {
    fn eq(&self, other: &Self) -> bool {
        self.layer == other.layer
            && (Arc::ptr_eq(&self.chunks, &other.chunks)
                || self.differences(other).next().is_none())
    }
}

/// A checksum stands for the cells, so that a simulation's state hash follows them.
impl fmt::Debug for TileGrid {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        const PRIME: u64 = 0x0100_0000_01b3;
        let mut checksum = 0_u64;
        for (origin, chunk) in self.chunks() {
            let place = origin.to_array().map(i32::to_le_bytes);
            for &byte in place.as_flattened().iter().chain(chunk.codes()) {
                checksum = (checksum ^ u64::from(byte)).wrapping_mul(PRIME);
            }
        }
        write!(formatter, "TileGrid({:?}, {checksum:016x})", self.layer.name())
    }
}
