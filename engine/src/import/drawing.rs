//! What any of the formats holds, in the other program's pixels and with no game in mind.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::rc::Rc;

use glam::{DVec2, UVec2, dvec2};

use super::art::Art;
use super::notes::Notes;
use super::reading::error;
use super::sort::Sort;
use crate::language::tr;
use crate::level::MAX_TILES_ACROSS;
use crate::math::Color;
use crate::report::Report;

/// The cells of all layers of all levels, empty or not: two of the largest layers, in 128 MiB.
const MAX_CELLS: u64 = 2 * (MAX_TILES_ACROSS as u64).pow(2);

#[derive(Default)]
pub(super) struct Drawing {
    pub sheets: Vec<Sheet>,
    pub sorts: Vec<Sort>,
    pub symbols: Vec<Symbol>,
    pub notes: Notes,
    sort_indices: BTreeMap<String, usize>,
    cell_count: u64,
}

impl Drawing {
    /// Returns its index. It is of the sort with this name; the first of a sort gives the rest.
    pub(super) fn add_symbol(&mut self, sort: Sort, symbol: Symbol) -> usize {
        let next = self.sorts.len();
        let index = *self.sort_indices.entry(sort.name().to_owned()).or_insert(next);
        if index == next {
            self.sorts.push(sort);
        }
        self.symbols.push(Symbol { sort: index, ..symbol });
        self.symbols.len() - 1
    }

    /// The same for a symbol with nothing of its own.
    pub(super) fn add_plain_symbol(&mut self, name: &str, class: Option<&str>, art: Art) -> usize {
        let classes = class.map(str::to_owned).into_iter().collect();
        self.add_symbol(Sort::new(name, classes, art), Symbol::default())
    }

    pub(super) fn sort_of(&self, symbol: usize) -> &Sort {
        &self.sorts[self.symbols[symbol].sort]
    }

    /// To be called before a patch is unpacked, since a small file can ask for any size.
    pub(super) fn make_room(&mut self, path: &Path, size: UVec2) -> Result<usize, Report> {
        let cells = u64::from(size.x) * u64::from(size.y);
        self.cell_count = self.cell_count.saturating_add(cells);
        if self.cell_count > MAX_CELLS {
            let message = tr("its layers have more than 33 million cells in all");
            return Err(error(
                path,
                message,
                tr("make it smaller, or split it into several files"),
            ));
        }
        Ok(cells as usize)
    }

    /// Adds a level, and counts what is on it.
    pub(super) fn add_sheet(&mut self, sheet: Sheet) {
        for symbol in sheet.symbols() {
            self.sorts[self.symbols[symbol].sort].count += 1;
        }
        self.sheets.push(sheet);
    }
}

/// One level.
#[derive(Default)]
pub(super) struct Sheet {
    pub name: String,
    pub size: DVec2,
    pub edges: Edges,
    pub properties: Properties,
    pub backdrop: Option<PathBuf>,
    /// From the back to the front.
    pub layers: Vec<Layer>,
    /// The lines that are only there for a property to refer to, by their ids.
    pub guides: BTreeMap<String, Object>,
}

impl Sheet {
    /// That of each cell and each object.
    fn symbols(&self) -> impl Iterator<Item = usize> {
        self.layers.iter().flat_map(|layer| {
            let cells = layer.patches.iter().flat_map(|patch| &patch.cells);
            cells.filter_map(|cell| cell.symbol()).chain(layer.objects.iter().map(|it| it.symbol))
        })
    }
}

/// How a sheet's size gives that of the field.
#[derive(Clone, Copy, Default)]
pub(super) enum Edges {
    #[default]
    Fixed,
    /// The field grows, by whole cells of this size, to hold all that is drawn.
    Open(DVec2),
    /// Each cell is one pixel, which must be enlarged.
    Picture,
}

#[derive(Default)]
pub(super) struct Layer {
    pub name: String,
    /// What everything on it inherits, from the outermost group inwards.
    pub properties: Vec<Properties>,
    pub patches: Vec<Patch>,
    pub objects: Vec<Object>,
}

/// What all uses of one tile, one class or one colour share.
#[derive(Default)]
pub(super) struct Symbol {
    pub sort: usize,
    pub properties: Properties,
    /// Of a pixel.
    pub color: Option<Color>,
    /// Where a tile is drawn, from the bottom left corner of its cell, unless it fills that.
    pub area: Option<Area>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Area {
    pub corner: DVec2,
    pub size: DVec2,
}

impl Area {
    pub(super) fn around(points: &[DVec2]) -> Self {
        let corner = points.iter().copied().reduce(DVec2::min).unwrap_or_default();
        let end = points.iter().copied().reduce(DVec2::max).unwrap_or_default();
        Self { corner, size: end - corner }
    }

    pub(super) fn center(self) -> DVec2 {
        self.corner + self.size / 2.0
    }

    pub(super) fn end(self) -> DVec2 {
        self.corner + self.size
    }
}

/// A rectangle of cells, row by row.
pub(super) struct Patch {
    pub corner: DVec2,
    pub cell_size: DVec2,
    pub columns: usize,
    pub cells: Vec<Cell>,
}

impl Patch {
    /// The symbol, the flip and the area of each cell that is not empty.
    pub(super) fn filled(&self) -> impl Iterator<Item = (usize, Flip, Area)> {
        self.cells.iter().enumerate().filter_map(|(index, cell)| {
            let symbol = cell.symbol()?;
            let position = dvec2((index % self.columns) as f64, (index / self.columns) as f64);
            let corner = self.corner + position * self.cell_size;
            Some((symbol, cell.flip(), Area { corner, size: self.cell_size }))
        })
    }
}

/// A symbol and a flip in four bytes, since a map may have millions. The flip is in the top bits,
/// where Tiled has it.
#[derive(Clone, Copy)]
pub(super) struct Cell(u32);

impl Cell {
    pub(super) const EMPTY: Self = Self(0);

    pub(super) fn new(symbol: usize, flip: Flip) -> Self {
        Self((symbol as u32 + 1) | flip.0)
    }

    pub(super) fn symbol(self) -> Option<usize> {
        ((self.0 & !Flip::BITS) as usize).checked_sub(1)
    }

    fn flip(self) -> Flip {
        Flip::of_gid(self.0)
    }
}

/// How a tile is mirrored: first along its diagonal, then across, then down.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) struct Flip(u32);

impl Flip {
    const ACROSS: u32 = 1 << 31;
    const DOWN: u32 = 1 << 30;
    const DIAGONAL: u32 = 1 << 29;
    /// The fourth is for hexagons.
    pub(super) const BITS: u32 = 0xf << 28;

    pub(super) fn new(across: bool, down: bool) -> Self {
        Self((u32::from(across) * Self::ACROSS) | (u32::from(down) * Self::DOWN))
    }

    pub(super) fn of_gid(gid: u32) -> Self {
        Self(gid & (Self::ACROSS | Self::DOWN | Self::DIAGONAL))
    }

    /// Where it takes an offset from the tile's centre.
    pub(super) fn apply(self, offset: DVec2) -> DVec2 {
        let sign = |bit: u32| if self.0 & bit == 0 { 1.0 } else { -1.0 };
        let offset = if self.0 & Self::DIAGONAL == 0 { offset } else { dvec2(offset.y, offset.x) };
        offset * dvec2(sign(Self::ACROSS), sign(Self::DOWN))
    }
}

#[derive(Clone, Default)]
pub(super) struct Object {
    pub symbol: usize,
    /// What references know it by.
    pub id: String,
    pub name: String,
    /// The point that it is turned about.
    pub origin: DVec2,
    /// From the origin, before it is turned. Its size is zero if it is a point.
    pub area: Area,
    /// In degrees, clockwise.
    pub angle: f64,
    pub flip: Flip,
    pub form: Form,
    /// Its template's, and then its own.
    pub properties: Vec<Properties>,
}

impl Object {
    /// Where an offset from its origin is on the sheet.
    pub(super) fn place(&self, offset: DVec2) -> DVec2 {
        let (sin, cos) = libm::sincos(self.angle.to_radians());
        self.origin + dvec2(cos, sin).rotate(offset)
    }

    /// Those of a polygon or a polyline, on the sheet.
    pub(super) fn points(&self) -> Vec<DVec2> {
        match &self.form {
            Form::Polygon(points) | Form::Polyline(points) => {
                points.iter().map(|&point| self.place(point)).collect()
            }
            Form::Rectangle | Form::Ellipse => Vec::new(),
        }
    }

    /// The upright rectangle around it.
    pub(super) fn bounds(&self) -> Area {
        let Area { corner, size } = self.area;
        let shares = [DVec2::ZERO, DVec2::X, DVec2::Y, DVec2::ONE];
        Area::around(&shares.map(|share| self.place(corner + share * size)))
    }
}

/// Points are offsets from the object's origin, before it is turned.
#[derive(Clone, Default)]
pub(super) enum Form {
    #[default]
    Rectangle,
    Ellipse,
    Polygon(Rc<[DVec2]>),
    Polyline(Rc<[DVec2]>),
}

/// Shared by all that inherit them.
pub(super) type Properties = Rc<[Property]>;

pub(super) struct Property {
    pub name: String,
    pub value: Given,
}

/// A property's value in the other program.
pub(super) enum Given {
    Flag(bool),
    Number(f64),
    Text(String),
    Color(Color),
    File(PathBuf),
    /// The id of an object.
    Reference(String),
    /// Places on the sheet.
    Points(Vec<DVec2>),
    /// Of a type that no level has.
    Other,
}
