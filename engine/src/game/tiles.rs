//! Draws the part of a tile layer that is seen.

use glam::{IVec2, UVec2, Vec2};

use crate::Rect;
use crate::gfx::{Canvas, Color, Image, Picture, Sprite};
use crate::level::tiles::CHUNK_SIDE;
use crate::level::{Cell, Tile, TileGrid};

/// When more cells than this are seen and each is narrower than so many pixels, their art would
/// cost much and show little.
const MAX_SMALL_CELLS: f32 = 8192.0;
const SMALL_CELL_PIXELS: f32 = 8.0;

/// A tile's art may stick out of its cell by so many cells, and is not cut off at the view's edge.
const OVERHANG: f32 = 1.0;

/// Draws a layer where the camera's place in the field puts it.
pub(super) fn draw_scrolled(
    grid: &TileGrid,
    field: Rect,
    canvas: &mut Canvas,
    draw_tile: impl Fn(&Cell, &mut Canvas),
) {
    let camera = canvas.camera();
    let lag = (canvas.visible().center() - field.center()) * (1.0 - grid.layer().scroll_speed());
    let pixels = camera.to_canvas(lag) - camera.to_canvas(Vec2::ZERO);
    canvas.view(camera.moved(pixels.round()), canvas.bounds(), |canvas| {
        draw_seen(grid, canvas, draw_tile);
    });
}

pub(super) fn draw_seen(
    grid: &TileGrid,
    canvas: &mut Canvas,
    draw_tile: impl Fn(&Cell, &mut Canvas),
) {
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
        let color = |pixel: UVec2| grid.get(origin + pixel.as_ivec2()).map_or(Color::CLEAR, Tile::tint);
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
    } else {
        canvas.draw(Sprite::shape(&shape).tint(color));
    }
}
