//! The level as its game draws it, and the editor's marks over that.
//!
//! Marks keep their size at any zoom. So their functions take `point`, the length of one of the
//! window's points in pixels of the level.

use tama_engine::gfx::{Camera, Canvas, Color, Sprite, Text, palette};
use tama_engine::level::Piece;
use tama_engine::{Rect, View, vec2};

use super::marks::{draw_handles, draw_link_picking, draw_links, fill_piece, frame_piece};
use super::path_marks::{draw_members, draw_paths};
use super::preview;
use super::selection_marks::draw_selection;
use super::tile_marks::{draw_layer, draw_tile_marks};
use super::{scroll_marks, stamps};
use crate::model::{Layer, Stack, Tool, Toolbox, Trial, mirror_image};
use crate::workspace::{Dots, HeatMap, Session, Tab};

/// With more of them in view, counts of stacks would hide the level, and frames each other.
const MAX_MARKS: usize = 200;

/// A grid whose cells are smaller than this many points is too dense to be of use.
const FINEST_GRID: f32 = 5.0;

/// The opacity of the other waves while one is shown, and of those out of focus while all are.
const OTHER_WAVE_OPACITY: f32 = 0.2;
const UNFOCUSED_WAVE_OPACITY: f32 = 0.4;

/// When more pieces than this are seen, those that are shorter than so many pixels are plain
/// rectangles. Their art would cost much and show little.
const MAX_SMALL_PIECES: usize = 8192;
const SMALL_PIECE_PIXELS: f32 = 12.0;

/// The paddle or the ship is faint, since it cannot be selected.
const START_OPACITY: f32 = 0.6;

/// How far a piece may draw outside its bounds, as a boss does, in pixels of the level.
const MAX_OVERHANG: f32 = 100.0;

const LIFE_LOST_COLOR: Color = Color::hex(0xff5030);
const CLEARED_FIRST_COLOR: Color = Color::hex(0x2040a0);

/// `area` is in the units of the canvas's camera, which are the window's points.
pub(crate) fn draw_field(session: &mut Session, view: &View, area: Rect, canvas: &mut Canvas) {
    session.update_hitboxes();
    let mut dots = std::mem::take(&mut session.dots);
    draw_level_and_marks(session, &mut dots, view, area, canvas);
    session.dots = dots;
}

fn draw_level_and_marks(
    session: &Session,
    dots: &mut Dots,
    view: &View,
    area: Rect,
    canvas: &mut Canvas,
) {
    let viewport = canvas.camera().area_to_canvas(area);
    let scale = canvas.camera().zoom();
    let viewpoint = session.viewpoint;
    let camera = Camera::new(viewpoint.center, viewport.center().round(), viewpoint.zoom * scale);
    let point = scale.round().max(1.0) / camera.zoom();
    let level = session.document.level();
    let ghosts = ghosts(session);
    if let Some(stage) = &session.preview.stage {
        preview::draw(session, stage, view, camera, viewport, point, canvas);
        if session.pointer.is_some() || session.document.draft().has_selection() {
            canvas.view(camera, viewport, |canvas| draw_marks(session, &ghosts, point, canvas));
        }
        return;
    }

    // Each of these is a view of its own, so that it covers every layer of those before it.
    for screen in scroll_marks::screens_in(level, camera.area_to_world(viewport)) {
        let seen = camera.area_to_canvas(screen.intersection(level.field())).intersection(viewport);
        canvas.view(camera, seen, |canvas| view.draw_backdrop(level, screen, 0.0, canvas));
    }
    let layers = &session.tools.layers;
    for &layer in layers.all().iter().rev() {
        // The grid lies over the active layer's tiles, or under its pieces.
        if let Layer::Tiles(tiles) = layer
            && layers.is_shown(layer)
        {
            canvas.view(camera, viewport, |canvas| draw_layer(session, tiles, view, point, canvas));
        }
        if layer == layers.active {
            canvas.view(camera, viewport, |canvas| draw_grid(session, point, canvas));
        }
        if layer == Layer::Pieces {
            canvas.view(camera, viewport, |canvas| {
                canvas.faded(START_OPACITY, |canvas| view.draw_start(level, canvas));
            });
            canvas.view(camera, viewport, |canvas| draw_pieces(session, dots, view, canvas));
        }
    }
    canvas.view(camera, viewport, |canvas| {
        for ghost in &ghosts {
            view.draw_piece(ghost, canvas);
        }
        stamps::draw_ghosts(session, view, point, canvas);
    });
    canvas.view(camera, viewport, |canvas| draw_marks(session, &ghosts, point, canvas));
}

fn draw_pieces(session: &Session, dots: &mut Dots, view: &View, canvas: &mut Canvas) {
    let tools = &session.tools;
    if !tools.layers.is_shown(Layer::Pieces) {
        return;
    }
    let visible = canvas.visible().grown(MAX_OVERHANG);
    let is_in_focus = tools.focus(session.document.draft());
    let level = session.document.draft().shared_level();
    let pieces = level.pieces();
    let mut seen = Vec::with_capacity(pieces.len());
    for (index, piece) in pieces.iter().enumerate() {
        if piece.bounds().touches(visible) && tools.is_on_field(piece) {
            seen.push((index, is_in_focus(piece)));
        }
    }
    let colors = if seen.len() > MAX_SMALL_PIECES { dots.colors(level, view) } else { &[] };
    let small = SMALL_PIECE_PIXELS / canvas.zoom();
    let draw_all = |are_in_focus: bool, canvas: &mut Canvas| {
        for &(index, _) in seen.iter().filter(|(_, is_in_focus)| *is_in_focus == are_in_focus) {
            let bounds = pieces[index].bounds();
            match colors.get(index) {
                Some(&color) if bounds.size().max_element() < small => {
                    canvas.draw(Sprite::rect(bounds).tint(color));
                }
                _ => view.draw_piece(&pieces[index], canvas),
            }
        }
    };
    let opacity = if tools.wave.is_some() { OTHER_WAVE_OPACITY } else { UNFOCUSED_WAVE_OPACITY };
    canvas.faded(opacity, |canvas| draw_all(false, canvas));
    draw_members(session, view, canvas);
    draw_all(true, canvas);
}

fn draw_marks(session: &Session, ghosts: &[Piece], point: f32, canvas: &mut Canvas) {
    // Hitboxes, warnings and stacks are out of date until a drag ends.
    let is_dragging = session.tools.is_dragging();
    for ghost in ghosts {
        draw_ghost_frame(session, ghost, point, canvas);
    }
    scroll_marks::draw_screens(session.document.level(), point, canvas);
    draw_tile_marks(session, point, canvas);
    draw_heat_map(session, canvas);
    draw_paths(session, point, canvas);
    if !is_dragging {
        draw_hitboxes(session, point, canvas);
        draw_warnings(session, point, canvas);
    }
    draw_selection(session.document.draft().selected(), point, canvas);
    draw_piece_to_paint(session, point, canvas);
    draw_links(session, point, canvas);
    draw_link_picking(session, point, canvas);
    if !is_dragging && session.tools.layers.is_shown(Layer::Pieces) {
        draw_stack_counts(&session.stacks, point, canvas);
    }
    if let Some(area) = session.tools.selection_box {
        canvas.draw(Sprite::rect(area).tint(palette::CYAN.faded(0.12)));
        canvas.draw(Sprite::rect(area).outline(point).tint(palette::CYAN));
    }
    draw_handles(session, point, canvas);
}

/// The pieces that a click would place.
fn ghosts(session: &Session) -> Vec<Piece> {
    let Some(pointer) = session.pointer else { return Vec::new() };
    if session.tools.is_dragging() {
        return Vec::new();
    }
    let Some(ghost) = session.tools.ghost(pointer) else { return Vec::new() };
    if !session.tools.mirrors {
        return vec![ghost];
    }
    let mirrored = mirror_image(&ghost, session.document.level());
    vec![ghost, mirrored]
}

fn draw_ghost_frame(session: &Session, ghost: &Piece, point: f32, canvas: &mut Canvas) {
    let is_blocked = session.tools.is_blocked(session.document.draft(), ghost);
    let fill = if is_blocked { palette::ROSE } else { palette::INK };
    let edge = if is_blocked { palette::ROSE } else { palette::CYAN };
    fill_piece(ghost, fill.faded(0.4), canvas);
    frame_piece(ghost, 0.0, point, edge, canvas);
}

/// Frames the piece under the mouse while a property is painted: in red if it lacks that.
fn draw_piece_to_paint(session: &Session, point: f32, canvas: &mut Canvas) {
    let tools = &session.tools;
    let draft = session.document.draft();
    if tools.tool == Tool::PaintProperty
        && let Some(brush) = &tools.property_brush
        && let Some(pointer) = session.pointer
        && let Some(index) = draft.piece_at(pointer.at.as_vec2(), |piece| tools.is_editable(piece))
    {
        let piece = &draft.level().pieces()[index];
        let color = if brush.can_paint(piece) { palette::CYAN } else { palette::ROSE };
        frame_piece(piece, 2.0 * point, 2.0 * point, color, canvas);
    }
}

fn draw_grid(session: &Session, point: f32, canvas: &mut Canvas) {
    let field = session.document.level().field();
    let cell = session.tools.cell().as_vec2();
    let seen = field.intersection(canvas.visible());
    let vertical_line = |x| Sprite::rect(Rect::new(seen.min.with_x(x), seen.size().with_x(point)));
    let horizontal_line =
        |y| Sprite::rect(Rect::new(seen.min.with_y(y), seen.size().with_y(point)));

    if session.shows_grid && cell.min_element() / point >= FINEST_GRID {
        let mut lines = vec![(0.0, palette::TEXT.faded(0.1))];
        if session.tools.layers.has_tiles() {
            // Tiles can be of any brightness, so each light line has a dark one beside it.
            lines.push((-point, palette::INK.faded(0.16)));
        }
        let first = (seen.min / cell).ceil().as_ivec2();
        let end = (seen.max / cell).ceil().as_ivec2();
        for (offset, color) in lines {
            for column in first.x..end.x {
                canvas.draw(vertical_line(column as f32 * cell.x + offset).tint(color));
            }
            for row in first.y..end.y {
                canvas.draw(horizontal_line(row as f32 * cell.y + offset).tint(color));
            }
        }
    }
    if session.tools.mirrors {
        canvas.draw(vertical_line(field.center().x).tint(palette::GOLD.faded(0.7)));
    }
    canvas.draw(Sprite::rect(field.grown(point)).outline(point).tint(palette::DIM));
}

fn draw_hitboxes(session: &Session, point: f32, canvas: &mut Canvas) {
    if session.shows_hitboxes
        && session.preview.stage.is_none()
        && let Some(hitboxes) = &session.hitboxes
    {
        for hitbox in hitboxes {
            let sprite = match &hitbox.compound {
                Some(compound) => Sprite::compound(compound, &hitbox.shape),
                None => Sprite::shape(&hitbox.shape),
            };
            canvas.draw(sprite.outline(1.5 * point).tint(palette::MINT));
        }
    }
}

fn draw_warnings(session: &Session, point: f32, canvas: &mut Canvas) {
    let pieces = session.document.level().pieces();
    let warned = session.warnings.iter().filter_map(|warning| pieces.get(warning.piece?));
    let visible = canvas.visible();
    let seen = warned.filter(|it| it.bounds().touches(visible) && session.tools.is_shown(it));
    let is_crowded = seen.clone().nth(MAX_MARKS).is_some();
    for piece in seen {
        if is_crowded && piece.size().min_element() < SMALL_PIECE_PIXELS * point {
            fill_piece(piece, palette::GOLD.faded(0.4), canvas);
        } else {
            frame_piece(piece, point, 2.0 * point, palette::GOLD, canvas);
        }
    }
}

fn draw_stack_counts(stacks: &[Stack], point: f32, canvas: &mut Canvas) {
    let visible = canvas.visible();
    let seen = stacks.iter().filter(|stack| visible.contains(stack.center));
    if seen.clone().nth(MAX_MARKS).is_none() {
        seen.for_each(|stack| draw_stack_count(stack, point, canvas));
    }
}

fn draw_stack_count(stack: &Stack, point: f32, canvas: &mut Canvas) {
    let at = stack.center + vec2(16.0, -14.0) * point;
    canvas.draw(Sprite::rect(Rect::centered(at, vec2(28.0, 15.0) * point)).tint(palette::INK));
    let count = format!("×{}", stack.count);
    canvas.text(Text::new(&count, at, 12.0 * point).display().centered().color(palette::GOLD));
}

fn draw_heat_map(session: &Session, canvas: &mut Canvas) {
    let Some(trial) = &session.trial else { return };
    if session.tab != Tab::Bot {
        return;
    }
    match session.heat_map {
        HeatMap::None => {}
        HeatMap::LivesLost => draw_lives_lost(trial, canvas),
        HeatMap::LeftUntilLast => draw_lateness(trial, &session.tools, canvas),
    }
}

fn draw_lives_lost(trial: &Trial, canvas: &mut Canvas) {
    let places = trial.runs.iter().flat_map(|run| &run.lives_lost);
    // The glows add up, so each is fainter the more there are.
    let strength = (4.0 / (places.clone().count() as f32).sqrt()).min(0.9);
    for &at in places {
        let glow = Sprite::glow(at, 1.0).size(vec2(84.0, 84.0));
        canvas.draw(glow.tint(LIFE_LOST_COLOR).faded(strength));
    }
}

/// Tints the pieces from blue for the first to be cleared, through gold, to red for the last.
fn draw_lateness(trial: &Trial, tools: &Toolbox, canvas: &mut Canvas) {
    let mut cleared = Vec::new();
    let mut earliest = 1.0_f32;
    let mut latest = 0.0_f32;
    for (piece, lateness) in trial.level.pieces().iter().zip(trial.lateness()) {
        if let Some(lateness) = lateness
            && tools.is_shown(piece)
        {
            cleared.push((piece, lateness));
            earliest = earliest.min(lateness);
            latest = latest.max(lateness);
        }
    }
    let spread = (latest - earliest).max(1e-3);
    for (piece, lateness) in cleared {
        // From 0 to 2, with gold at 1.
        let heat = (lateness - earliest) / spread * 2.0;
        let color = if heat < 1.0 {
            CLEARED_FIRST_COLOR.mix(palette::GOLD, heat)
        } else {
            palette::GOLD.mix(palette::ROSE, heat - 1.0)
        };
        fill_piece(piece, color.faded(0.85), canvas);
    }
}
