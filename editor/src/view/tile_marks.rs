//! Tile layers on the field, with the brush's ghost, the selection and the hitboxes.
//!
//! As in `overlay`, `point` is the length of one of the window's points in pixels of the level.

use tama_engine::gfx::{Camera, Canvas, Sprite, palette};
use tama_engine::level::{Cell, TileGrid, TileLayer};
use tama_engine::{IVec2, Rect, View, ivec2};

use crate::model::{Block, Layer, Pattern, Stroke, Tool, runs};
use crate::workspace::Session;

/// Smaller than this many points, cells are not marked one by one.
const SMALLEST_MARKED_CELL: f32 = 4.0;

/// Smaller than this, a layer may be drawn from pictures that a ghost would have made anew each frame.
const SMALLEST_GHOST_CELL: f32 = 8.0;

/// A ghost's frame is at least this many points wide, so that it can be found from far away.
const SMALLEST_FRAME: f32 = 5.0;

const MAX_GHOST_CELLS: usize = 10_000;

/// A tile in the palette is at most this many points to a pixel.
const MAX_SAMPLE_ZOOM: f32 = 4.0;

/// What a click would start.
fn ghost(session: &Session) -> Option<Stroke> {
    if session.tools.is_dragging() {
        return None;
    }
    session.tools.tile_ghost(session.document.level(), session.pointer?)
}

/// The layer is drawn as a click would leave it, so the tiles around the ghost fit themselves to it.
pub(super) fn draw_layer(
    session: &Session,
    layer: &'static TileLayer,
    view: &View,
    point: f32,
    canvas: &mut Canvas,
) {
    let mut grid = session.document.level().tiles(layer).clone();
    if let Some(ghost) = ghost(session)
        && ghost.layer() == layer
        && !ghost.erases()
        && session.tools.layers.is_editable(Layer::Tiles(layer))
        && layer.cell_size().min_element() >= SMALLEST_GHOST_CELL * point
        && ghost.tips().all(|tip| tip.cell_count() <= MAX_GHOST_CELLS)
    {
        ghost.draw(&mut grid);
    }
    view.draw_tiles(&grid, 0.0, canvas);
}

pub(super) fn draw_tile_marks(session: &Session, point: f32, canvas: &mut Canvas) {
    if session.shows_hitboxes {
        draw_hitboxes(session, point, canvas);
    }
    draw_selection(session, point, canvas);
    draw_ghost_frames(session, point, canvas);
    if let Some(stroke) = session.tools.stroke()
        && let Some(span) = stroke.span()
        && session.tools.tool == Tool::Rectangle
    {
        let color = if stroke.erases() { palette::ROSE } else { palette::CYAN };
        canvas.draw(Sprite::rect(span.area(stroke.layer())).outline(point).tint(color));
    }
}

fn draw_ghost_frames(session: &Session, point: f32, canvas: &mut Canvas) {
    let Some(ghost) = ghost(session) else { return };
    let layer = ghost.layer();
    let field = Block::sized(session.document.level().tiles(layer).size());
    for tip in ghost.tips() {
        let is_in_reach = ghost.erases() || tip.intersection(field).is_some();
        let is_blocked = !is_in_reach || !session.tools.layers.is_editable(Layer::Tiles(layer));
        let area = tip.area(layer);
        let least_size = area.size().map(|side| side.max(SMALLEST_FRAME * point));
        let area = Rect::centered(area.center(), least_size);
        if is_blocked {
            canvas.draw(Sprite::rect(area).tint(palette::ROSE.faded(0.4)));
        } else if ghost.erases() {
            canvas.draw(Sprite::rect(area).tint(palette::INK.faded(0.5)));
        }
        let edge = if is_blocked { palette::ROSE } else { palette::CYAN };
        canvas.draw(Sprite::rect(area.grown(2.0 * point)).outline(point).tint(palette::INK));
        canvas.draw(Sprite::rect(area.grown(point)).outline(point).tint(edge));
    }
}

fn draw_selection(session: &Session, point: f32, canvas: &mut Canvas) {
    let selection = session.document.draft().selected_tiles();
    let Some(frame) = selection.bounds() else { return };
    let tint = palette::CYAN.faded(0.3);
    let is_marked = |layer: &TileLayer| is_large_enough(layer, point);
    if selection.parts().iter().all(|part| is_marked(part.layer())) {
        for part in selection.parts() {
            let seen = Block::under(canvas.visible(), part.layer()).intersection(part.bounds);
            for run in seen.into_iter().flat_map(|seen| runs(&part.tiles, seen)) {
                canvas.draw(Sprite::rect(run.block.area(part.layer())).tint(tint));
            }
        }
    } else {
        canvas.draw(Sprite::rect(frame).tint(tint));
    }
    canvas.draw(Sprite::rect(frame.grown(2.0 * point)).outline(point).tint(palette::INK));
    canvas.draw(Sprite::rect(frame.grown(point)).outline(point).tint(palette::TEXT));
}

fn is_large_enough(layer: &TileLayer, point: f32) -> bool {
    layer.cell_size().min_element() >= SMALLEST_MARKED_CELL * point
}

/// Only the tiles at the surface are outlined, since nothing gets at the rest.
fn draw_hitboxes(session: &Session, point: f32, canvas: &mut Canvas) {
    for layer in session.tools.layers.shown() {
        let Layer::Tiles(layer) = layer else { continue };
        if !is_large_enough(layer, point) {
            continue;
        }
        let grid = session.document.level().tiles(layer);
        for cell in grid.cells_in(canvas.visible()) {
            if cell.tile().layer().is_some() && !is_buried(&cell, grid) {
                canvas.draw(Sprite::shape(&cell.shape()).outline(1.5 * point).tint(palette::MINT));
            }
        }
    }
}

fn is_buried(cell: &Cell, grid: &TileGrid) -> bool {
    let is_alike = |side: IVec2| grid.get(cell.position() + side) == Some(cell.tile());
    [ivec2(0, -1), ivec2(1, 0), ivec2(0, 1), ivec2(-1, 0)].into_iter().all(is_alike)
}

/// Draws a brush in the middle of an area of the window.
pub(crate) fn draw_pattern(pattern: &Pattern, view: &View, area: Rect, canvas: &mut Canvas) {
    let cells = match pattern {
        Pattern::Single { layer, .. } => layer.area_of(IVec2::ZERO),
        Pattern::Several { tiles, bounds } => bounds.area(tiles.layer()),
    };
    let outer = canvas.camera();
    let mut zoom = (area.size() / cells.size()).min_element().min(MAX_SAMPLE_ZOOM) * outer.zoom();
    if zoom > 1.0 {
        // Pixel art stays even.
        zoom = zoom.floor();
    }
    let camera = Camera::new(cells.center(), outer.to_canvas(area.center()).round(), zoom);
    canvas.view(camera, outer.area_to_canvas(area.grown(3.0)), |canvas| match pattern {
        Pattern::Single { layer, tile } => view.draw_tile(&Cell::alone(layer, tile), 0.0, canvas),
        Pattern::Several { tiles, .. } => view.draw_tiles(tiles, 0.0, canvas),
    });
}
