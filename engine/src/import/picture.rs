//! A picture as a drawing, with a cell for each pixel.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use glam::{DVec2, UVec2, uvec2};

use super::Width;
use super::art::{Art, average};
use super::drawing::{Cell, Drawing, Edges, Flip, Layer, Patch, Sheet, Symbol};
use super::reading::{error, title_of};
use super::sort::Sort;
use crate::gfx::Image;
use crate::language::{tr, tr_args};
use crate::level::{MAX_PIECES, MAX_TILES_ACROSS};
use crate::math::Color;
use crate::report::Report;

/// The kind that a pixel becomes, in a game that has it.
const CLASS: &str = "block";

/// A pixel with at least this much opacity counts as opaque.
const MIN_OPACITY: u8 = 128;

/// Up to so many colours are each a sort, which can become something of its own.
const MAX_SORTS: usize = 32;

/// The name of the one sort of a picture that has more.
const ALL_COLORS: &str = "pixels";

/// Up to so many pixels a side, a picture is suggested as it is, even if it could be enlarged art.
const MAX_PLAIN_SIDE: u32 = 64;

/// Art is at least so many pixels a side; fewer are only stripes.
const MIN_ART_SIDE: u32 = 3;

/// A picture that is scaled down is suggested to have at most so many columns and rows.
const SUGGESTED_SIZE: UVec2 = uvec2(40, 20);

/// The most cells that a picture is sampled to, empty or not.
const MAX_CELLS: u32 = 512 * 512;

/// The same for a picture whose opaque pixels all fit in a level.
const MAX_SPARSE_CELLS: u32 = 2048 * 2048;

/// A cell of a scaled photograph is the average of so many pixels across, and as many down.
const SAMPLES: u32 = 4;

pub(super) struct Pixels {
    name: String,
    image: Image,
    /// How many pixels across make one of the art.
    enlargement: u32,
    has_few_colors: bool,
    width: Width,
}

impl Pixels {
    pub(super) fn decode(path: &Path, bytes: &[u8]) -> Result<Self, Report> {
        let image = Image::from_png_or_jpeg(bytes).map_err(|fault| {
            let cure =
                if fault.is_too_large() { tr("scale it down") } else { tr("export it again") };
            error(path, tr_args!("the picture cannot be read: {fault}", fault), cure)
        })?;
        let enlargement = enlargement_of(&image);
        let size = image.size();
        let opaque = || pixels_of(&image).filter(|&[.., alpha]| alpha >= MIN_OPACITY);
        let count = opaque().count();
        if count == 0 {
            return Err(error(
                path,
                tr("the picture has no opaque pixel"),
                tr("draw something in it"),
            ));
        }
        let mut colors = BTreeSet::new();
        let has_few_colors = opaque().all(|[r, g, b, _]| {
            colors.insert([r, g, b]);
            colors.len() <= MAX_SORTS
        });

        let max_cells = if count <= MAX_PIECES { MAX_SPARSE_CELLS } else { MAX_CELLS };
        let fits = |columns: &u32| {
            let scaled = scaled_to(size, *columns);
            scaled.max_element() <= MAX_TILES_ACROSS as u32 && scaled.element_product() <= max_cells
        };
        let most = (1..=size.x).rev().find(fits).unwrap_or(1);
        let art = size / enlargement;
        let suggested = if art.max_element() <= MAX_PLAIN_SIDE {
            art.x
        } else {
            (SUGGESTED_SIZE.y * size.x / size.y).clamp(1, SUGGESTED_SIZE.x.min(most))
        };
        let is_too_large = count > MAX_PIECES || most < size.x;
        let chosen = if is_too_large { suggested } else { size.x };
        let width = Width { chosen, most, suggested, is_too_large };
        Ok(Self { name: title_of(path), image, enlargement, has_few_colors, width })
    }

    pub(super) fn width(&self) -> Width {
        self.width
    }

    pub(super) fn set_columns(&mut self, columns: u32) {
        self.width.chosen = columns.clamp(1, self.width.most);
    }

    pub(super) fn drawing(&self) -> Drawing {
        let size = scaled_to(self.image.size(), self.width.chosen);
        let image = Image::from_fn(size, |cell| self.sample(cell, size));
        let mut drawing = Drawing::default();
        self.note_scaling(size, &mut drawing);

        let mut symbols = BTreeMap::new();
        let mut cells = Vec::new();
        let mut faint = 0;
        for [r, g, b, alpha] in pixels_of(&image) {
            if alpha < MIN_OPACITY {
                faint += usize::from(alpha > 0);
                cells.push(Cell::EMPTY);
                continue;
            }
            let color = Color { r, g, b, a: u8::MAX };
            let symbol =
                symbols.entry([r, g, b]).or_insert_with(|| self.add_symbol(color, &mut drawing));
            cells.push(Cell::new(*symbol, Flip::default()));
        }
        drawing.notes.leave_out(faint, tr("a pixel that is more than half transparent"));

        if !self.has_few_colors
            && let Some(all) = drawing.sorts.first_mut()
        {
            all.art = Art::Whole(image);
        }

        let columns = size.x as usize;
        let patch = Patch { corner: DVec2::ZERO, cell_size: DVec2::ONE, columns, cells };
        drawing.add_sheet(Sheet {
            name: self.name.clone(),
            size: size.as_dvec2(),
            edges: Edges::Picture,
            layers: vec![Layer { patches: vec![patch], ..Layer::default() }],
            ..Sheet::default()
        });
        drawing
    }

    fn add_symbol(&self, color: Color, drawing: &mut Drawing) -> usize {
        let name = if self.has_few_colors { color.to_hex() } else { ALL_COLORS.to_owned() };
        let sort = Sort::new(&name, vec![CLASS.to_owned()], Art::Color(color));
        drawing.add_symbol(sort, Symbol { color: Some(color), ..Symbol::default() })
    }

    fn note_scaling(&self, size: UVec2, drawing: &mut Drawing) {
        let UVec2 { x: width, y: height } = self.image.size();
        let UVec2 { x: columns, y: rows } = size;
        if size != self.image.size() {
            let change = tr!(
                "scaled the picture from {width}×{height} to {columns}×{rows}",
                width,
                height,
                columns,
                rows
            );
            drawing.notes.change(change);
        }
    }

    /// Art keeps its own colours, and a photograph is averaged.
    fn sample(&self, cell: UVec2, cells: UVec2) -> Color {
        let is_exact =
            self.has_few_colors || (cells * self.enlargement).cmpge(self.image.size()).all();
        let samples = if is_exact { 1 } else { SAMPLES };
        let pixel = |index: u32| {
            let part = cell * samples + uvec2(index % samples, index / samples);
            let middle = (2 * part + 1) * self.image.size() / (2 * samples * cells);
            self.image.pixel(middle)
        };
        average((0..samples * samples).map(pixel))
    }
}

fn pixels_of(image: &Image) -> impl Iterator<Item = [u8; 4]> {
    image.bytes().as_chunks().0.iter().copied()
}

/// A size of the same proportions.
fn scaled_to(size: UVec2, columns: u32) -> UVec2 {
    uvec2(columns, ((size.y * columns + size.x / 2) / size.x).max(1))
}

/// The side of the squares of one colour that a large picture is made of.
fn enlargement_of(image: &Image) -> u32 {
    let size = image.size();
    if size.max_element() <= MAX_PLAIN_SIDE {
        return 1;
    }
    let differ = |a: &[u8; 4], b: &[u8; 4]| a != b && (a[3] > 0 || b[3] > 0);
    let (pixels, _) = image.bytes().as_chunks::<4>();
    let mut side = common_divisor(size.x, size.y);
    let mut above: &[[u8; 4]] = &[];
    for (y, row) in (0..).zip(pixels.chunks(size.x as usize)) {
        if row == above {
            continue;
        }
        if row.iter().zip(above).any(|(a, b)| differ(a, b)) {
            side = common_divisor(side, y);
        }
        for (x, pair) in (1..).zip(row.windows(2)) {
            if differ(&pair[0], &pair[1]) {
                side = common_divisor(side, x);
            }
        }
        if side == 1 {
            break;
        }
        above = row;
    }
    if size.min_element() / side >= MIN_ART_SIDE { side } else { 1 }
}

fn common_divisor(a: u32, b: u32) -> u32 {
    if b == 0 { a } else { common_divisor(b, a % b) }
}
