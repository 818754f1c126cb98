//! The middle of the window: zooming, panning, and passing the mouse to the tools.

use egui::{CursorIcon, Event, Modifiers, PointerButton, Pos2, Response, Sense, Ui};
use tama_engine::language::tr;
use tama_engine::{Vec2, vec2};

use super::notice;
use super::paint::Paint;
use crate::model::{Button, Handle, PathHandle, Pointer, Tool};
use crate::workspace::{REACH, Session, Tab, Viewpoint};

/// The room around a fitted field, in the window's points.
const MARGIN: f32 = 28.0;
/// In a small view, it is no more than this share of the shorter side.
const MAX_MARGIN_SHARE: f32 = 0.06;

/// A drag that is within so many points of the edge, or past it, scrolls the view.
const SCROLL_EDGE: f32 = 8.0;
/// In points a second, for each point that the mouse is into that edge.
const SCROLL_RATE: f32 = 24.0;
const MAX_SCROLL_SPEED: f32 = 900.0;
/// Scrolling stops when the view reaches this far past the field, in pixels of the level.
const SCROLL_REACH: f32 = 160.0;
/// A slow frame scrolls no further than one of this many seconds.
const LONGEST_FRAME: f32 = 0.05;

const DOUBLE_CLICK_SECONDS: f64 = 0.5;

pub(super) fn show(ui: &mut Ui, session: &mut Session) {
    let (area, response) = ui.allocate_exact_size(ui.available_size(), Sense::click_and_drag());
    response.widget_info(|| egui::WidgetInfo::labeled(egui::Role::Canvas, true, tr("Field")));

    let is_typing = ui.ctx().text_edit_focused();
    let holds_pan_key = !is_typing && ui.input(|input| input.key_down(egui::Key::Space));
    let is_panning =
        response.dragged_by(PointerButton::Middle) || (holds_pan_key && response.dragged());
    pan_and_zoom(ui, session, area, &response, is_panning);

    let modifiers = pass_mouse_to_tools(ui, session, area, holds_pan_key);
    if session.tools.is_dragging() && response.dragged() {
        scroll_at_the_edge(ui, session, area, modifiers);
    }
    session.pointer = match response.hover_pos() {
        Some(point) if !holds_pan_key => {
            Some(pointer_at(point, modifiers, area, session.viewpoint))
        }
        _ => None,
    };
    if response.hovered() {
        let icon =
            if holds_pan_key || is_panning { CursorIcon::Grab } else { tool_cursor(session) };
        ui.ctx().set_cursor_icon(icon);
    }
    Paint::Field.at(ui, area);
    notice::show(ui, session, area);
}

fn pan_and_zoom(
    ui: &Ui,
    session: &mut Session,
    area: egui::Rect,
    response: &Response,
    is_panning: bool,
) {
    let field = session.document.level().field();
    let margin = MARGIN.min(area.size().min_elem() * MAX_MARGIN_SHARE);
    let room = (vec2(area.width(), area.height()) - 2.0 * margin).max(Vec2::ONE);
    let fitted = Viewpoint::fitting(session.area_to_fit(), room);
    let mut viewpoint = session.chosen_viewpoint.unwrap_or(fitted);
    // A preview takes the view along, unless that would pull it from under a tool.
    if !session.tools.is_dragging()
        && let Some(seen) = session.preview.take_camera_move()
    {
        let fitted = Viewpoint::fitting(seen, room);
        viewpoint = Viewpoint { zoom: session.chosen_viewpoint.unwrap_or(fitted).zoom, ..fitted };
        session.chosen_viewpoint = Some(viewpoint);
    }

    let pan = if is_panning {
        response.drag_delta()
    } else if response.hovered() {
        ui.input(|input| input.smooth_scroll_delta)
    } else {
        egui::Vec2::ZERO
    };
    let zoom_factor = ui.input(|input| input.zoom_delta());
    if pan != egui::Vec2::ZERO || (response.hovered() && zoom_factor != 1.0) {
        viewpoint.center -= vec2(pan.x, pan.y) / viewpoint.zoom;
        let about = response.hover_pos().map_or(Vec2::ZERO, |point| from_middle(point, area));
        viewpoint = viewpoint.zoomed(zoom_factor, about, field);
        session.chosen_viewpoint = Some(viewpoint);
    }
    session.viewpoint = viewpoint;
}

/// The drag goes on with the view, although the mouse is still.
fn scroll_at_the_edge(ui: &Ui, session: &mut Session, area: egui::Rect, modifiers: Modifiers) {
    let Some(point) = ui.input(|input| input.pointer.latest_pos()) else { return };
    if !ui.input(|input| input.pointer.is_decidedly_dragging()) {
        return;
    }
    let half = vec2(area.width(), area.height()) / 2.0;
    let inner = (half - SCROLL_EDGE).max(Vec2::ZERO);
    let offset = from_middle(point, area);
    let speed =
        ((offset - offset.clamp(-inner, inner)) * SCROLL_RATE).clamp_length_max(MAX_SCROLL_SPEED);
    let seconds = ui.input(|input| input.unstable_dt).min(LONGEST_FRAME);

    let Viewpoint { center, zoom } = session.viewpoint;
    let reach = session.document.level().field().grown(SCROLL_REACH);
    let least = (reach.min + half / zoom).min(center);
    let most = (reach.max - half / zoom).max(center);
    if (center + speed).clamp(least, most) == center {
        return;
    }
    session.viewpoint.center = (center + speed * seconds / zoom).clamp(least, most);
    session.chosen_viewpoint = Some(session.viewpoint);
    let pointer = pointer_at(point, modifiers, area, session.viewpoint);
    session.tools.drag_to(&mut session.document, pointer);
    ui.ctx().request_repaint();
}

/// This goes event by event, so that a whole drag within one frame is still a drag. Returns the
/// modifier keys as of the last event.
fn pass_mouse_to_tools(
    ui: &Ui,
    session: &mut Session,
    area: egui::Rect,
    holds_pan_key: bool,
) -> Modifiers {
    let events = ui.input(|input| input.events.clone());
    let mut modifiers = ui.input(|input| input.modifiers);
    for (index, event) in events.iter().enumerate() {
        match *event {
            Event::PointerButton { pos, button, pressed, modifiers: held } => {
                let button = match button {
                    PointerButton::Primary => Button::Left,
                    PointerButton::Secondary => Button::Right,
                    _ => continue,
                };
                modifiers = held;
                if !pressed && session.tools.is_dragging() {
                    session.tools.release(&mut session.document);
                } else if pressed && !holds_pan_key && accepts_click(ui, session, area, pos) {
                    let pointer = pointer_at(pos, modifiers, area, session.viewpoint);
                    press(ui, session, button, pointer);
                }
            }
            Event::PointerMoved(to) => {
                // Only a stroke needs every point on the way. The other tools need the last.
                let is_stroke =
                    matches!(session.tools.tool, Tool::Pencil | Tool::Eraser | Tool::PaintProperty)
                        || session.tools.stroke().is_some_and(|stroke| !stroke.starts_over());
                let is_last = !matches!(events.get(index + 1), Some(Event::PointerMoved(_)));
                if is_stroke || is_last {
                    let pointer = pointer_at(to, modifiers, area, session.viewpoint);
                    session.tools.drag_to(&mut session.document, pointer);
                }
            }
            Event::WindowFocused(false) => session.tools.release(&mut session.document),
            _ => {}
        }
    }
    modifiers
}

fn accepts_click(ui: &Ui, session: &Session, area: egui::Rect, point: Pos2) -> bool {
    // The second half of a double click on a dialog's button comes when the dialog has gone.
    let now = ui.input(|input| input.time);
    let repeats_dialog_click = session.last_dialog_click.is_some_and(|click| {
        now - click.time < DOUBLE_CLICK_SECONDS && click.position.distance(point) <= REACH
    });
    let is_covered =
        egui::Popup::is_any_open(ui.ctx()) || ui.ctx().layer_id_at(point) != Some(ui.layer_id());
    area.contains(point) && !repeats_dialog_click && !is_covered
}

fn press(ui: &Ui, session: &mut Session, button: Button, pointer: Pointer) {
    ui.memory_mut(|memory| memory.stop_text_input());
    let is_selecting = session.tools.tool == Tool::Select;
    session.tools.press(&mut session.document, button, pointer);
    if is_selecting && session.tab == Tab::Level {
        session.tab = Tab::Piece;
    }
}

fn from_middle(point: Pos2, area: egui::Rect) -> Vec2 {
    vec2(point.x - area.center().x, point.y - area.center().y)
}

/// The mouse at a point of the window, in the level's coordinates.
fn pointer_at(
    point: Pos2,
    modifiers: Modifiers,
    area: egui::Rect,
    viewpoint: Viewpoint,
) -> Pointer {
    Pointer {
        at: (viewpoint.center + from_middle(point, area) / viewpoint.zoom).as_dvec2(),
        reach: REACH / viewpoint.zoom,
        shift: modifiers.shift,
        ctrl: modifiers.command,
    }
}

fn tool_cursor(session: &Session) -> CursorIcon {
    let draft = session.document.draft();
    let handle = session.pointer.and_then(|pointer| session.tools.handle_at(draft, pointer));
    let is_on_tiles = |pointer| session.tools.is_on_selected_tiles(draft, pointer);
    match handle {
        None if session.pointer.is_some_and(is_on_tiles) => CursorIcon::Move,
        Some(Handle::Path(PathHandle::Point { .. }) | Handle::Corner(_)) => CursorIcon::Move,
        Some(Handle::Path(PathHandle::Tag(_))) => CursorIcon::PointingHand,
        Some(Handle::Path(PathHandle::NewPoint(_)) | Handle::NewCorner(_)) => CursorIcon::Crosshair,
        Some(Handle::Turn { .. }) => CursorIcon::Grab,
        Some(Handle::Resize { outwards, .. }) => resize_cursor(outwards),
        None if matches!(session.tools.tool, Tool::Select | Tool::Outline) => CursorIcon::Default,
        None => CursorIcon::Crosshair,
    }
}

/// The double arrow that is nearest to a direction.
fn resize_cursor(direction: Vec2) -> CursorIcon {
    let eighths_of_a_turn = (direction.to_angle() / std::f32::consts::FRAC_PI_4).round() as i32;
    match eighths_of_a_turn.rem_euclid(4) {
        0 => CursorIcon::ResizeHorizontal,
        1 => CursorIcon::ResizeNwSe,
        2 => CursorIcon::ResizeVertical,
        _ => CursorIcon::ResizeNeSw,
    }
}
