//! The middle of the window: zooming, panning, and passing the mouse to the tools.

use egui::{CursorIcon, Event, Modifiers, PointerButton, Pos2, Response, RichText, Sense, Ui};
use tama_engine::{Vec2, vec2};

use super::paint::Paint;
use super::theme;
use crate::model::{Button, Handle, Pointer, Tool};
use crate::workspace::{REACH, Session, Tab, Viewpoint};

/// The room around a fitted field, in the window's points.
const MARGIN: f32 = 28.0;

const DOUBLE_CLICK_SECONDS: f64 = 0.5;

pub(super) fn show(ui: &mut Ui, session: &mut Session) {
    let (area, response) = ui.allocate_exact_size(ui.available_size(), Sense::click_and_drag());
    response.widget_info(|| egui::WidgetInfo::labeled(egui::Role::Canvas, true, "Field"));

    let is_typing = ui.ctx().text_edit_focused();
    let holds_pan_key = !is_typing && ui.input(|input| input.key_down(egui::Key::Space));
    let is_panning =
        response.dragged_by(PointerButton::Middle) || (holds_pan_key && response.dragged());
    pan_and_zoom(ui, session, area, &response, is_panning);

    let modifiers = pass_mouse_to_tools(ui, session, area, holds_pan_key);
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
    show_notice(ui, session, area);
}

fn pan_and_zoom(
    ui: &Ui,
    session: &mut Session,
    area: egui::Rect,
    response: &Response,
    is_panning: bool,
) {
    let field = session.document.level().field();
    let room = (vec2(area.width(), area.height()) - 2.0 * MARGIN).max(Vec2::ONE);
    let mut viewpoint = session.chosen_viewpoint.unwrap_or(Viewpoint::fitting(field, room));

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
                let is_stroke = matches!(session.tools.tool, Tool::Pencil | Tool::Eraser)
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
        Some(Handle::PathPoint(_) | Handle::Corner(_)) => CursorIcon::Move,
        Some(Handle::NewCorner(_)) => CursorIcon::Crosshair,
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

fn show_notice(ui: &Ui, session: &mut Session, area: egui::Rect) {
    let Some(text) = session.current_notice(ui.input(|input| input.time)) else { return };
    let frame = egui::Frame::popup(ui.style()).inner_margin(10).stroke((1.0, theme::GOLD));
    egui::Area::new(egui::Id::unique(("notice", text)))
        .pivot(egui::Align2::CENTER_TOP)
        .fixed_pos(area.center_top() + egui::vec2(0.0, 8.0))
        .default_width((area.width() - 40.0).max(200.0))
        .interactable(false)
        .show(ui.ctx(), |ui| {
            frame.show(ui, |ui| ui.label(RichText::new(text).color(theme::GOLD)));
        });
}
