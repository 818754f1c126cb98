//! Where a sheet goes on a level's field, and how large that is.

use glam::{DVec2, dvec2};

use super::drawing::{Area, Drawing, Edges, Object, Sheet};
use super::notes::Notes;
use super::target::Target;
use crate::game::Cartridge;
use crate::language::{tr, tr_args};
use crate::level::{Level, MAX_COORDINATE};

/// A picture starts this many pixels below the top, so that a ball can get behind it.
const TOP_MARGIN: f64 = 40.0;

/// The share of the field's height that a picture may reach down to. The player has the rest.
const PICTURE_DEPTH: f64 = 0.7;

/// Rather than make a picture's pieces smaller than so many pixels, the field is made larger.
const MIN_PIECE_SIDE: f64 = 4.0;

/// Numbers are rounded to so many parts of a pixel, which hides the errors of turning.
const PARTS_OF_A_PIXEL: f64 = 1000.0;

pub(super) struct Frame {
    pub scale: DVec2,
    /// Added after scaling.
    shift: DVec2,
    pub field: DVec2,
}

impl Frame {
    pub(super) fn of(sheet: &Sheet, drawing: &Drawing, game: Cartridge, notes: &mut Notes) -> Self {
        let tile_scale = tile_scale(sheet, drawing);
        let area = match sheet.edges {
            Edges::Picture if tile_scale.is_none() => {
                return Self::of_picture(sheet.size, drawing, game);
            }
            Edges::Picture | Edges::Fixed => Area { corner: DVec2::ZERO, size: sheet.size },
            Edges::Open(cell) => drawn_area(sheet, cell),
        };
        let scale = tile_scale.unwrap_or(DVec2::ONE);
        if scale != DVec2::ONE && !matches!(sheet.edges, Edges::Picture) {
            let DVec2 { x, y } = rounded(scale);
            let factor = if x == y { x.to_string() } else { tr!("{x} across and {y} down", x, y) };
            notes.change(tr_args!("scaled it by {factor}, to fit the game's tiles", factor));
        }
        let shift = -area.corner * scale;
        if shift != DVec2::ZERO {
            let DVec2 { x, y } = rounded(shift);
            notes.change(tr_args!("moved it {x} pixels right and {y} down, onto the field", x, y));
        }
        Self { scale, shift, field: rounded(area.size * scale) }
    }

    /// In the middle of the upper part of the field: on the game's grid if there is room, and
    /// otherwise with smaller, square cells.
    fn of_picture(cells: DVec2, drawing: &Drawing, game: Cartridge) -> Self {
        let usual_field = Level::new(game.schema(), "").size();
        let room = dvec2(usual_field.x, usual_field.y * PICTURE_DEPTH - TOP_MARGIN);
        let grid = game.grid().as_dvec2().max(DVec2::ONE);
        let rigid_sizes = drawing.sorts.iter().filter_map(|sort| match sort.target()? {
            Target::Piece(kind) if !kind.is_resizable() => Some(kind.size().as_dvec2()),
            _ => None,
        });
        let cell = if let Some(largest) = rigid_sizes.reduce(DVec2::max) {
            (largest / grid).ceil().max(DVec2::ONE) * grid
        } else if (cells * grid).cmple(room).all() {
            grid
        } else {
            let fitting = (room / cells).min(grid).min_element();
            DVec2::splat(fitting.floor().max(MIN_PIECE_SIDE))
        };
        let size = cells * cell;
        let needed = dvec2(size.x, ((size.y + TOP_MARGIN) / PICTURE_DEPTH).floor());
        let field = usual_field.max(needed);
        let left = ((field.x - size.x) / 2.0 / cell.x).floor() * cell.x;
        let top = (TOP_MARGIN / cell.y).floor() * cell.y;
        Self { scale: cell, shift: dvec2(left, top), field }
    }

    /// Where a point of the sheet is on the field.
    pub(super) fn point(&self, point: DVec2) -> DVec2 {
        rounded(point * self.scale + self.shift)
    }

    /// That of an object on the field, unless it is further away than any piece can be.
    pub(super) fn center_of(&self, object: &Object) -> Option<DVec2> {
        let center = self.point(object.place(object.area.center()));
        center.abs().cmple(DVec2::splat(MAX_COORDINATE)).all().then_some(center)
    }

    /// A size or an offset of the sheet, on the field.
    pub(super) fn length(&self, length: DVec2) -> DVec2 {
        rounded(length * self.scale)
    }
}

pub(super) fn rounded(point: DVec2) -> DVec2 {
    // Adding zero turns -0 into 0.
    (point * PARTS_OF_A_PIXEL).round() / PARTS_OF_A_PIXEL + 0.0
}

/// If any cells become tiles, the scale at which most of those are as large as their tiles.
fn tile_scale(sheet: &Sheet, drawing: &Drawing) -> Option<DVec2> {
    let mut votes: Vec<(DVec2, usize)> = Vec::new();
    for patch in sheet.layers.iter().flat_map(|layer| &layer.patches) {
        for symbol in patch.cells.iter().filter_map(|cell| cell.symbol()) {
            let Some(Target::Tile(layer, _)) = drawing.sort_of(symbol).target() else { continue };
            // Far layers often have larger cells, and many of them.
            let weight = usize::from(layer.scroll_speed() == glam::Vec2::ONE);
            let scale = layer.cell_size().as_dvec2() / patch.cell_size;
            match votes.iter_mut().find(|(known, _)| *known == scale) {
                Some((_, count)) => *count += weight,
                None => votes.push((scale, weight)),
            }
        }
    }
    votes.into_iter().max_by_key(|&(_, count)| count).map(|(scale, _)| scale)
}

/// The whole cells that hold the sheet's own size and all that is drawn on it.
fn drawn_area(sheet: &Sheet, cell: DVec2) -> Area {
    let mut corner = DVec2::ZERO;
    let mut end = sheet.size;
    for layer in &sheet.layers {
        let cells = layer.patches.iter().flat_map(|patch| patch.filled()).map(|(.., area)| area);
        for area in cells.chain(layer.objects.iter().map(|object| object.bounds())) {
            corner = corner.min(rounded(area.corner));
            end = end.max(rounded(area.end()));
        }
    }
    let corner = (corner / cell).floor() * cell;
    Area { corner, size: (end / cell).ceil() * cell - corner }
}
