//! Draws the part of a tile layer that is seen.

use glam::{IVec2, UVec2, Vec2};

use crate::Rect;
use crate::gfx::{Camera, Canvas, Color, Image, Picture, Sprite};
use crate::level::tiles::CHUNK_SIDE;
use crate::level::{Cell, Tile, TileGrid};

/// When more cells than this are seen and each is narrower than so many pixels, their art would
/// cost much and show little.
const MAX_SMALL_CELLS: f32 = 8192.0;
const SMALL_CELL_PIXELS: f32 = 8.0;

/// A tile's art may stick out of its cell by so many cells, and is not cut off at the view's edge.
const OVERHANG: f32 = 1.0;

/// Where a layer is, as against the entities.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Depth {
    Behind,
    InFront,
}

impl Depth {
    pub(super) fn has(self, grid: &TileGrid) -> bool {
        grid.layer().is_in_front() == (self == Self::InFront)
    }
}

/// Draws a layer where the camera's place in the field puts it.
pub(super) fn draw_scrolled(
    grid: &TileGrid,
    field: Rect,
    canvas: &mut Canvas,
    draw_tile: impl Fn(&Cell, &mut Canvas),
) {
    let camera = canvas.camera();
    let lag = (canvas.visible().center() - field.center()) * (1.0 - grid.layer().scroll_speed());
    // In whole pixels, so that pixel art stays on them.
    let lag = (lag * camera.zoom()).round() / camera.zoom();
    draw_seen(grid, camera.moved(-lag), canvas, draw_tile);
}

/// Each layer is a pass of its own, so that its sprites' layers count only among themselves.
pub(super) fn draw_seen(
    grid: &TileGrid,
    camera: Camera,
    canvas: &mut Canvas,
    draw_tile: impl Fn(&Cell, &mut Canvas),
) {
    canvas.view(camera, canvas.bounds(), |canvas| draw_pass(grid, canvas, draw_tile));
}

fn draw_pass(grid: &TileGrid, canvas: &mut Canvas, draw_tile: impl Fn(&Cell, &mut Canvas)) {
    let cell_size = grid.layer().cell_size();
    let seen = canvas.visible().grown(cell_size.max_element() * OVERHANG);
    let cells_seen = (seen.size() / cell_size).min(grid.size().as_vec2()).element_product();
    let is_small = cell_size.min_element() * canvas.zoom() < SMALL_CELL_PIXELS;
    if is_small && cells_seen > MAX_SMALL_CELLS {
        draw_overview(grid, seen, canvas);
        return;
    }
    for cell in grid.cells_in(seen) {
        draw_tile(&cell, canvas);
    }
}

/// A pixel of its tile's colour for each cell.
fn draw_overview(grid: &TileGrid, seen: Rect, canvas: &mut Canvas) {
    let picture_of_chunk = |origin: IVec2| {
        let color =
            |pixel: UVec2| grid.get(origin + pixel.as_ivec2()).map_or(Color::CLEAR, Tile::tint);
        Picture::new(Image::from_fn(UVec2::splat(CHUNK_SIDE as u32), color))
    };
    for (origin, picture) in grid.overviews(seen, picture_of_chunk) {
        let first = grid.layer().area_of(origin);
        let last = grid.layer().area_of(origin + (CHUNK_SIDE - 1));
        canvas.draw(Sprite::tile(picture, first.union(last)));
    }
}

/// A tile's shape in its colour, for a game that has no art for it.
pub(super) fn draw_plain(cell: &Cell, canvas: &mut Canvas) {
    let shape = cell.shape();
    let color = cell.tile().tint();
    if cell.tile().is_rect() {
        canvas.draw(Sprite::plain_tile(color, shape.bounds()));
        return;
    }
    // A smooth edge would show as a seam, so where the terrain goes on it reaches a pixel into that.
    let area = cell.area();
    let pixel = canvas.zoom().recip();
    let reach = |side: IVec2| if cell.joins(side) { side.as_vec2() * pixel } else { Vec2::ZERO };
    let before = reach(IVec2::NEG_X) + reach(IVec2::NEG_Y);
    let after = reach(IVec2::X) + reach(IVec2::Y);
    let wider = Rect { min: area.min + before, max: area.max + after };
    canvas.draw(Sprite::shape(&cell.tile().shape(wider)).tint(color));
}
