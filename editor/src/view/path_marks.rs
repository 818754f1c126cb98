//! Paths on the field: their lines, their handles, and the members of trains.
//!
//! `point` is the length of one of the window's points in pixels of the level.

use tama_engine::gfx::{Canvas, Color, Sprite, Text, palette};
use tama_engine::language::{tr, tr_in};
use tama_engine::level::Piece;
use tama_engine::{PathEnd, Rect, Vec2, View};

use super::wording::{path_end_name, seconds_text};
use crate::model::{PathHandle, PathTag, PiecePath, Tool, members_of_trains};
use crate::workspace::{REACH, Session};

/// At most so many paths are drawn of all pieces, and as many again of the selected ones.
const MAX_PATHS: usize = 200;

/// Only so many pieces are searched for paths, apart from the selected ones.
const MAX_SEARCHED_FOR_PATHS: usize = 1000;

/// The opacities of the members of a train: selected, in a wave that is in focus, and neither.
const SELECTED_MEMBER: f32 = 0.85;
const MEMBER: f32 = 0.55;
const UNFOCUSED_MEMBER: f32 = 0.22;

const PATH: f32 = 0.5;
const UNFOCUSED_PATH: f32 = 0.16;

/// In points.
const ARROW_LENGTH: f32 = 9.0;
const DASH_LENGTH: f32 = 7.0;

/// The way out, after the last point, is shown by so many dashes.
const LEAVING_DASHES: usize = 5;

/// Each member as its game draws the piece.
pub(super) fn draw_members(session: &Session, view: &View, canvas: &mut Canvas) {
    let Session { document, tools, .. } = session;
    let draft = document.draft();
    let is_in_focus = tools.focus(draft);
    let only_last = document.game().train_keys().and_then(|keys| keys.only_last);
    for member in members_of_trains(document.game(), draft, |piece| tools.is_shown(piece)) {
        let mut piece = draft.level().pieces()[member.train].clone();
        piece.set_position(member.center.as_dvec2());
        if let Some(property) = only_last.and_then(|key| piece.kind().property(key)) {
            piece.set(property.name, property.default_value());
        }
        let opacity = if draft.is_selected(member.train) {
            SELECTED_MEMBER
        } else if is_in_focus(&piece) {
            MEMBER
        } else {
            UNFOCUSED_MEMBER
        };
        canvas.faded(opacity, |canvas| view.draw_piece(&piece, canvas));
    }
}

pub(super) fn draw_paths(session: &Session, point: f32, canvas: &mut Canvas) {
    let tools = &session.tools;
    let draft = session.document.draft();
    let searched = draft.level().pieces().iter().take(MAX_SEARCHED_FOR_PATHS);
    let is_in_focus = tools.focus(draft);
    let shown = searched.filter(|piece| tools.is_shown(piece));
    let (bright, dim): (Vec<_>, Vec<_>) = shown.partition(|piece| is_in_focus(piece));
    for (pieces, opacity) in [(dim, UNFOCUSED_PATH), (bright, PATH)] {
        for path in distinct_paths(pieces.into_iter()) {
            draw_line(&path, palette::VIOLET.faded(opacity), 1.2 * point, point, canvas);
        }
    }
    for path in distinct_paths(draft.selected().take(MAX_PATHS)) {
        draw_line(&path, palette::GOLD, 2.4 * point, point, canvas);
        draw_arrows(&path, point, canvas);
    }
    // With the Path tool, the tags are among the handles.
    if tools.tool != Tool::Path
        && let Some(path) = draft.edited_path()
    {
        for (tag, at) in tools.path_tags(&path, REACH / session.viewpoint.zoom) {
            draw_tag(tag, at, palette::INK, point, canvas);
        }
    }
}

/// A path that several of the pieces share comes once.
fn distinct_paths<'a>(pieces: impl Iterator<Item = &'a Piece>) -> Vec<PiecePath<'a>> {
    let mut paths: Vec<PiecePath> = Vec::new();
    for path in pieces.filter_map(PiecePath::of).filter(|path| !path.course.is_empty()) {
        let is_same = |other: &PiecePath| {
            other.piece.position() == path.piece.position() && other.course == path.course
        };
        if !paths.iter().any(is_same) {
            paths.push(path);
        }
        if paths.len() == MAX_PATHS {
            break;
        }
    }
    paths
}

fn draw_line(path: &PiecePath, color: Color, width: f32, point: f32, canvas: &mut Canvas) {
    let legs = path.course.legs(path.piece.center());
    let steps = legs.iter().flat_map(|leg| leg.windows(2));
    for step in steps.clone() {
        canvas.draw(Sprite::line(step[0], step[1], width).tint(color));
    }
    let end_of = |step: &[Vec2]| Some((step[1], (step[1] - step[0]).try_normalize()?));
    if path.course.end == PathEnd::Leave
        && let Some((last, heading)) = steps.rev().find_map(end_of)
    {
        let dash = heading * DASH_LENGTH * point;
        for index in 1..=LEAVING_DASHES {
            let from = last + dash * 2.0 * index as f32;
            canvas.draw(Sprite::line(from, from + dash, width).tint(color));
        }
    }
}

/// One on each leg that has room, a quarter of the way along. A path that goes back has both ways.
fn draw_arrows(path: &PiecePath, point: f32, canvas: &mut Canvas) {
    let length = ARROW_LENGTH * point;
    for mut leg in path.course.legs(path.piece.center()) {
        if leg[0].distance(leg[leg.len() - 1]) < 6.0 * length {
            continue;
        }
        draw_arrow(&leg, length, canvas);
        if path.course.end == PathEnd::Back {
            leg.reverse();
            draw_arrow(&leg, length, canvas);
        }
    }
}

fn draw_arrow(leg: &[Vec2], length: f32, canvas: &mut Canvas) {
    let steps_along = (leg.len() - 1) as f32 / 4.0;
    let from = leg[steps_along as usize];
    let to = leg[steps_along as usize + 1];
    let at = from.lerp(to, steps_along.fract());
    let ahead = (to - from).normalize_or_zero() * length * 0.6;
    let corners = [at + ahead, at - ahead + ahead.perp(), at - ahead - ahead.perp()];
    canvas.draw(Sprite::polygon(&corners).tint(palette::GOLD));
}

/// A smooth point is round, and a corner is square.
pub(super) fn draw_handle(
    session: &Session,
    handle: PathHandle,
    at: Vec2,
    point: f32,
    canvas: &mut Canvas,
) {
    match handle {
        PathHandle::Point { index, is_corner } => {
            let shape = |radius: f32| match is_corner {
                true => Sprite::rect(Rect::centered(at, Vec2::splat(2.0 * (radius - 0.5) * point))),
                false => Sprite::circle(at, radius * point),
            };
            let is_chosen = session.tools.tool == Tool::Path && session.tools.path_point == index;
            canvas.draw(shape(10.0).tint(if is_chosen { palette::TEXT } else { palette::INK }));
            canvas.draw(shape(8.0).tint(palette::GOLD));
            let number = Text::new(index, at, 11.0 * point);
            canvas.text(number.display().centered().color(palette::INK));
        }
        PathHandle::NewPoint(_) => {
            canvas.draw(Sprite::circle(at, 6.5 * point).tint(palette::GOLD));
            canvas.draw(Sprite::circle(at, 5.5 * point).tint(palette::INK));
            for arm in [Vec2::X, Vec2::Y].map(|axis| axis * 3.0 * point) {
                canvas.draw(Sprite::line(at - arm, at + arm, 1.5 * point).tint(palette::GOLD));
            }
        }
        PathHandle::Tag(tag) => draw_tag(tag, at, palette::GOLD, point, canvas),
    }
}

fn draw_tag(tag: PathTag, at: Vec2, edge: Color, point: f32, canvas: &mut Canvas) {
    let words = match tag {
        PathTag::Pause { seconds: 0.0, .. } => tr_in("tag", "+ pause").to_owned(),
        PathTag::Pause { seconds, .. } => seconds_text((seconds * 100.0).round() / 100.0),
        PathTag::End(end) => path_end_name(end),
        PathTag::Train { count: ..=1, .. } => tr_in("tag", "+ train").to_owned(),
        PathTag::Train { count, .. } => tr!("train {count}", count),
    };
    let area = Rect::centered(at, PathTag::SIZE * REACH * point);
    canvas.draw(Sprite::rect(area).tint(palette::INK));
    canvas.draw(Sprite::rect(area).outline(point).tint(edge));
    canvas.text(Text::new(&words, at, 12.0 * point).centered().color(palette::GOLD));
}
