//! Marks that follow a piece's angle and outline, the arrows of links, and the handles.
//!
//! `point` is the length of one of the window's points in pixels of the level.

use tama_engine::gfx::{Canvas, Color, Sprite, Text, palette};
use tama_engine::level::{Piece, Value};
use tama_engine::{Rect, Vec2};

use super::path_marks;
use super::wording::property_label;
use crate::model::{Handle, LinkSource, Tool, edge_towards, links_of};
use crate::workspace::{REACH, Session};

/// At most so many arrows are drawn, and as many pieces are framed as fit targets.
const MAX_ARROWS: usize = 1000;

/// In points.
const ARROW_HEAD: f32 = 11.0;

/// The angle between an arrow's shaft and each side of its head, in radians.
const ARROW_HEAD_ANGLE: f32 = 0.45;

/// The opacity of an arrow that is not the selection's.
const DIM_ARROW: f32 = 0.55;

const LINK_COLOR: Color = palette::MINT;

pub(super) fn fill_piece(piece: &Piece, color: Color, canvas: &mut Canvas) {
    if piece.has_outline() {
        canvas.draw(Sprite::polygon(&piece.corners()).tint(color));
    } else {
        canvas.draw(rectangle_of(piece, 0.0).tint(color));
    }
}

/// A line along a piece's edge. That of a rectangle is inside the edge, moved out by `margin`.
pub(super) fn frame_piece(
    piece: &Piece,
    margin: f32,
    width: f32,
    color: Color,
    canvas: &mut Canvas,
) {
    if !piece.has_outline() {
        canvas.draw(rectangle_of(piece, margin).outline(width).tint(color));
        return;
    }
    let mut points = piece.corners();
    points.push(points[0]);
    canvas.draw(Sprite::polyline(&points, width).tint(color));
}

fn rectangle_of(piece: &Piece, margin: f32) -> Sprite<'static> {
    Sprite::rect(Rect::centered(piece.center(), piece.size()).grown(margin)).rotate(piece.angle())
}

/// An arrow for each link. Those from and to the selection are bright.
pub(super) fn draw_links(session: &Session, point: f32, canvas: &mut Canvas) {
    let draft = session.document.draft();
    let level = draft.level();
    if !level.schema().has_links() {
        return;
    }
    draw_setting_links(session, point, canvas);
    let mut dim_count = 0;
    let mut bright_count = 0;
    for (index, piece) in level.pieces().iter().enumerate() {
        for (property, link) in links_of(piece) {
            // An arrow from each part would hide its owner.
            let is_to_owner = piece.kind().owner_link().is_some_and(|it| it.name == property.name);
            if is_to_owner && (!draft.is_selected(index) || piece.kind().is_phase()) {
                continue;
            }
            let Some(target_index) = level.target_index(&link) else { continue };
            let target = &level.pieces()[target_index];
            let is_seen = piece.bounds().union(target.bounds()).touches(canvas.visible());
            if !is_seen || !session.tools.is_shown(piece) {
                continue;
            }
            let is_bright = draft.is_selected(index) || draft.is_selected(target_index);
            let count = if is_bright { &mut bright_count } else { &mut dim_count };
            *count += 1;
            if *count <= MAX_ARROWS {
                let opacity = if is_bright { 1.0 } else { DIM_ARROW };
                draw_arrow(
                    piece.center(),
                    edge_towards(target, piece.center()),
                    opacity,
                    point,
                    canvas,
                );
            }
        }
    }
}

/// A setting has no place for an arrow to start, so its arrow starts at its name.
fn draw_setting_links(session: &Session, point: f32, canvas: &mut Canvas) {
    let level = session.document.level();
    for setting in level.schema().settings() {
        if let Some(Value::Link(link)) = level.value(setting.name)
            && let Some(target) = level.target(&link)
            && session.tools.is_shown(target)
        {
            let bounds = target.bounds();
            let from = bounds.center().with_y(bounds.min.y - 2.5 * ARROW_HEAD * point);
            draw_arrow(from, edge_towards(target, from), DIM_ARROW, point, canvas);
            let name = property_label(*setting);
            let label = Text::new(&name, from - Vec2::Y * 11.0 * point, 12.0 * point);
            canvas.text(label.centered().color(LINK_COLOR));
        }
    }
}

/// While a link is picked: the pieces that would do, and arrows that follow the mouse.
pub(super) fn draw_link_picking(session: &Session, point: f32, canvas: &mut Canvas) {
    let draft = session.document.draft();
    let Tool::Link(source) = session.tools.tool else { return };
    let Some(property) = draft.link_property(source) else { return };
    let pieces = draft.level().pieces();
    let visible = canvas.visible();
    let fit = pieces.iter().filter(|piece| {
        property.can_link_to(piece.kind())
            && session.tools.is_shown(piece)
            && piece.bounds().touches(visible)
    });
    for piece in fit.take(MAX_ARROWS) {
        frame_piece(piece, 3.0 * point, 2.0 * point, LINK_COLOR, canvas);
    }

    let Some(pointer) = session.pointer else { return };
    let target = session.tools.link_target(draft, pointer).map(|index| &pieces[index]);
    if let Some(target) = target {
        fill_piece(target, LINK_COLOR.faded(0.4), canvas);
    }
    if let LinkSource::Selection(_) = source {
        for from in draft.selected().take(MAX_ARROWS).map(Piece::center) {
            let to = target.map_or(pointer.at.as_vec2(), |target| edge_towards(target, from));
            draw_arrow(from, to, 1.0, point, canvas);
        }
    }
}

fn draw_arrow(from: Vec2, to: Vec2, opacity: f32, point: f32, canvas: &mut Canvas) {
    let color = LINK_COLOR.faded(opacity);
    let Some(back) = (from - to).try_normalize() else {
        // A piece that links to itself has a loop.
        canvas.draw(Sprite::circle(from, 7.0 * point).outline(2.0 * point).tint(color));
        return;
    };
    let barb = |angle: f32| to + Vec2::from_angle(angle).rotate(back) * ARROW_HEAD * point;
    let head = [to, barb(ARROW_HEAD_ANGLE), barb(-ARROW_HEAD_ANGLE)];
    let neck = head[1].midpoint(head[2]);
    // The dark line under it shows on a light backdrop.
    canvas.draw(Sprite::line(from, neck, 4.0 * point).tint(palette::INK.faded(0.5 * opacity)));
    canvas.draw(Sprite::line(from, neck, 2.0 * point).tint(color));
    canvas.draw(Sprite::circle(from, 3.0 * point).tint(color));
    canvas.draw(Sprite::polygon(&head).tint(color));
}

pub(super) fn draw_handles(session: &Session, point: f32, canvas: &mut Canvas) {
    let draft = session.document.draft();
    if let Some([before, corner, after]) = session.tools.refused_sides(draft) {
        for end in [before, after] {
            canvas.draw(Sprite::line(corner, end, 2.0 * point).tint(palette::ROSE));
        }
        canvas.draw(Sprite::circle(corner, 4.0 * point).tint(palette::ROSE));
    }
    for (handle, at) in session.tools.handles(draft, REACH / session.viewpoint.zoom) {
        draw_handle(session, handle, at, point, canvas);
    }
}

fn draw_handle(session: &Session, handle: Handle, at: Vec2, point: f32, canvas: &mut Canvas) {
    let dot = |radius: f32, color: Color| Sprite::circle(at, radius * point).tint(color);
    match handle {
        Handle::Resize { side, outwards } => {
            let square = |length: f32| {
                let area = Rect::centered(at, Vec2::splat(length * point));
                let angle = if side == outwards { 0.0 } else { side.angle_to(outwards) };
                Sprite::rect(area).rotate(angle)
            };
            canvas.draw(square(9.0).tint(palette::INK));
            canvas.draw(square(7.0).tint(palette::CYAN));
        }
        Handle::Turn { foot } => {
            canvas.draw(Sprite::line(foot, at, 1.5 * point).tint(palette::CYAN));
            canvas.draw(dot(6.5, palette::INK));
            canvas.draw(dot(5.5, palette::CYAN));
            canvas.draw(dot(2.0, palette::INK));
        }
        Handle::Path(handle) => path_marks::draw_handle(session, handle, at, point, canvas),
        Handle::Corner(_) => {
            canvas.draw(dot(6.0, palette::INK));
            canvas.draw(dot(5.0, palette::GOLD));
        }
        Handle::NewCorner(_) => {
            canvas.draw(dot(4.0, palette::GOLD));
            canvas.draw(dot(2.5, palette::INK));
        }
    }
}
