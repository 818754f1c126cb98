//! One drag of a painting tool or of the eraser over a tile layer.

use tama_engine::level::{Level, TileGrid, TileLayer};
use tama_engine::{DVec2, IVec2};

use super::block::{Block, cell_at};
use super::flood::flood;
use super::pattern::Pattern;
use crate::model::Axis;
use crate::model::grid::Lattice;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Figure {
    Freehand,
    Line,
    Rectangle,
    Fill,
}

#[derive(Clone, Debug)]
pub(crate) struct Stroke {
    figure: Figure,
    layer: &'static TileLayer,
    /// With none, it erases.
    pattern: Option<Pattern>,
    mirror: Option<Mirror>,
    start: IVec2,
    /// Where the pointer was when it was last drawn, and where it is now.
    previous: IVec2,
    end: IVec2,
}

/// What happens on the other side of the field's middle.
#[derive(Clone, Debug)]
struct Mirror {
    /// A column and its image add up to this.
    last_column: i32,
    pattern: Option<Pattern>,
}

impl Mirror {
    fn of(&self, position: IVec2) -> IVec2 {
        position.with_x(self.last_column - position.x)
    }

    fn of_block(&self, block: Block) -> Block {
        Block::between(self.of(block.first), self.of(block.last))
    }
}

impl Stroke {
    pub(crate) fn new(
        figure: Figure,
        layer: &'static TileLayer,
        pattern: Option<Pattern>,
        at: DVec2,
    ) -> Self {
        let start = cell_at(at.as_vec2(), layer);
        Self { figure, layer, pattern, mirror: None, start, previous: start, end: start }
    }

    /// Makes it act on both sides of a level's middle.
    pub(crate) fn mirrored_in(self, level: &Level) -> Self {
        let columns = (level.field().size() / self.layer.cell_size()).x.round() as i32;
        let pattern = self.pattern.as_ref().map(|pattern| pattern.flipped(Axis::X));
        Self { mirror: Some(Mirror { last_column: columns - 1, pattern }), ..self }
    }

    pub(crate) fn layer(&self) -> &'static TileLayer {
        self.layer
    }

    pub(crate) fn erases(&self) -> bool {
        self.pattern.is_none()
    }

    /// Whether what it has drawn so far is to be taken back before it draws again.
    pub(crate) fn starts_over(&self) -> bool {
        self.figure != Figure::Freehand
    }

    /// The cells between its ends, if it is a line or a rectangle.
    pub(crate) fn span(&self) -> Option<Block> {
        let has_ends = matches!(self.figure, Figure::Line | Figure::Rectangle);
        has_ends.then_some(Block::between(self.start, self.end))
    }

    /// Follows the pointer. Returns whether it has to be drawn again.
    pub(crate) fn move_to(&mut self, at: DVec2) -> bool {
        let end = cell_at(at.as_vec2(), self.layer);
        if end == self.end || self.figure == Figure::Fill {
            return false;
        }
        self.previous = self.end;
        self.end = end;
        true
    }

    /// The cells that it covers at its start, and their image if it is mirrored.
    pub(crate) fn tips(&self) -> impl Iterator<Item = Block> {
        let tip = self.tip_at(self.start);
        std::iter::once(tip).chain(self.mirror.as_ref().map(|mirror| mirror.of_block(tip)))
    }

    /// A pencil and a line hold a pattern by its middle. The other figures repeat it cell by cell.
    fn tip_at(&self, position: IVec2) -> Block {
        match (&self.pattern, self.figure) {
            (Some(pattern), Figure::Freehand | Figure::Line) => {
                Block::sized(pattern.size()).moved(position - pattern.size() / 2)
            }
            _ => Block::between(position, position),
        }
    }

    fn blocks(&self, grid: &TileGrid) -> Vec<Block> {
        let from = match self.figure {
            Figure::Freehand => self.previous,
            Figure::Line => self.start,
            Figure::Rectangle => return vec![Block::between(self.start, self.end)],
            Figure::Fill => return flood(grid, self.start),
        };
        let pitch = self.tip_at(self.start).size().as_dvec2();
        let lattice = Lattice { origin: self.start.as_dvec2(), pitch };
        let places = lattice.line(from.as_dvec2(), self.end.as_dvec2());
        places.map(|place| self.tip_at(place.as_ivec2())).collect()
    }

    pub(crate) fn draw(&self, grid: &mut TileGrid) {
        let blocks = self.blocks(grid);
        let origin = match self.figure {
            Figure::Rectangle => self.start.min(self.end),
            _ => self.tip_at(self.start).first,
        };
        // The image comes first, so that where the two meet, the designer's own side stays.
        if let Some(mirror) = &self.mirror {
            let images = match self.figure {
                // The other side may have other walls.
                Figure::Fill => flood(grid, mirror.of(self.start)),
                _ => blocks.iter().map(|&block| mirror.of_block(block)).collect(),
            };
            cover(grid, &images, mirror.pattern.as_ref(), mirror.of(origin) + IVec2::X);
        }
        cover(grid, &blocks, self.pattern.as_ref(), origin);
    }
}

/// Erasing reaches beyond the field, where tiles stay when that is made smaller.
fn cover(grid: &mut TileGrid, blocks: &[Block], pattern: Option<&Pattern>, origin: IVec2) {
    for &block in blocks {
        match pattern {
            Some(pattern) => pattern.paint(grid, block, origin),
            None => grid.fill(block.first, block.last, None),
        }
    }
}
