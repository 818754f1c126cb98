//! The middle of the window: zooming, panning, and the mouse's way to the tools.

use egui::{CursorIcon, Event, PointerButton, Sense, Ui};
use tama_engine::{Rect, Vec2, vec2};

use super::Paint;
use super::desk::{Desk, Lens, Tab};
use crate::model::{Button, Handle, Pointer, Tool};

/// In the window's points: the room around a fitted field, and how near a handle can be grabbed.
const MARGIN: f32 = 28.0;
const REACH: f32 = 8.0;

const DOUBLE_CLICK_SECONDS: f64 = 0.5;

const MAX_ZOOM: f32 = 16.0;

/// Zoomed out all the way, the field's longer side is still so many of the window's points.
const SMALLEST_FIELD: f32 = 64.0;

fn least_zoom(field: Rect) -> f32 {
    SMALLEST_FIELD / field.size().max_element()
}

impl Lens {
    /// Zoomed by a factor, with the point that is this far from the middle staying where it is.
    pub(super) fn zoomed(self, factor: f32, about: Vec2, field: Rect) -> Self {
        let zoom = (self.zoom * factor).clamp(least_zoom(field), MAX_ZOOM);
        Self { center: self.center + about / self.zoom - about / zoom, zoom }
    }
}

impl Desk {
    pub(super) fn show_field(&mut self, ui: &mut Ui) {
        let (rect, response) = ui.allocate_exact_size(ui.available_size(), Sense::click_and_drag());
        response.widget_info(|| egui::WidgetInfo::labeled(egui::Role::Canvas, true, "Field"));
        let from_middle =
            |point: egui::Pos2| vec2(point.x - rect.center().x, point.y - rect.center().y);
        let field = self.document.level().field();
        let room = (vec2(rect.width(), rect.height()) - 2.0 * MARGIN).max(Vec2::ONE);
        let zoom = (room / field.size()).min_element().max(least_zoom(field));
        let fitted = Lens { center: field.center(), zoom };
        // In twentieths, the usual grids fall on whole pixels.
        let mut lens = self.lens.unwrap_or(Lens {
            zoom: if fitted.zoom > 0.5 { (fitted.zoom * 20.0).floor() / 20.0 } else { fitted.zoom },
            ..fitted
        });

        let is_typing = ui.ctx().text_edit_focused();
        let (pans, scrolled, zoomed) = ui.input(|input| {
            (
                input.key_down(egui::Key::Space) && !is_typing,
                input.smooth_scroll_delta,
                input.zoom_delta(),
            )
        });
        let is_panning = response.dragged_by(PointerButton::Middle) || (pans && response.dragged());
        let slid = if is_panning {
            response.drag_delta()
        } else {
            scrolled * f32::from(response.hovered())
        };
        if slid != egui::Vec2::ZERO || (response.hovered() && zoomed != 1.0) {
            lens.center -= vec2(slid.x, slid.y) / lens.zoom;
            lens = lens.zoomed(zoomed, response.hover_pos().map_or(Vec2::ZERO, from_middle), field);
            self.lens = Some(lens);
        }
        self.seen_through = lens;

        // Event by event, so that a whole drag within one frame is still a drag.
        let (events, mut modifiers) = ui.input(|input| (input.events.clone(), input.modifiers));
        let pointer = |point, modifiers: egui::Modifiers| Pointer {
            at: (lens.center + from_middle(point) / lens.zoom).as_dvec2(),
            reach: REACH / lens.zoom,
            shift: modifiers.shift,
            ctrl: modifiers.command,
        };
        // The second half of a double click on a question's button comes when that has gone.
        let now = ui.input(|input| input.time);
        let answered = self.answered.filter(|(time, _)| now - time < DOUBLE_CLICK_SECONDS);
        let is_open_to_clicks = |point| {
            rect.contains(point)
                && answered.is_none_or(|(_, at)| at.distance(point) > REACH)
                && !pans
                && !egui::Popup::is_any_open(ui.ctx())
                && ui.ctx().layer_id_at(point) == Some(ui.layer_id())
        };
        for (index, event) in events.iter().enumerate() {
            match *event {
                Event::PointerButton {
                    pos,
                    button: button @ (PointerButton::Primary | PointerButton::Secondary),
                    pressed,
                    modifiers: own,
                } => {
                    modifiers = own;
                    if !pressed && self.tools.is_dragging() {
                        self.tools.release(&mut self.document);
                    } else if pressed && is_open_to_clicks(pos) {
                        ui.memory_mut(|memory| memory.stop_text_input());
                        self.tools.press(
                            &mut self.document,
                            if button == PointerButton::Primary {
                                Button::Left
                            } else {
                                Button::Right
                            },
                            pointer(pos, own),
                        );
                        self.tab = if self.tools.tool == Tool::Select && self.tab == Tab::Level {
                            Tab::Piece
                        } else {
                            self.tab
                        };
                    }
                }
                // Only a stroke has a use for every place on the way.
                Event::PointerMoved(_)
                    if !matches!(self.tools.tool, Tool::Pencil | Tool::Eraser)
                        && matches!(events.get(index + 1), Some(Event::PointerMoved(_))) => {}
                Event::PointerMoved(to) => {
                    self.tools.drag_to(&mut self.document, pointer(to, modifiers))
                }
                Event::WindowFocused(false) => self.tools.release(&mut self.document),
                _ => {}
            }
        }
        self.pointer =
            response.hover_pos().filter(|_| !pans).map(|point| pointer(point, modifiers));
        if response.hovered() {
            ui.ctx().set_cursor_icon(if pans || is_panning {
                CursorIcon::Grab
            } else {
                self.cursor()
            });
        }
        Paint::Field.at(ui, rect);
        self.show_notice(ui, rect);
    }

    fn cursor(&self) -> CursorIcon {
        match self.pointer.and_then(|pointer| self.tools.handle_at(self.document.draft(), pointer))
        {
            Some(Handle::PathPoint(_)) => CursorIcon::Move,
            Some(Handle::Resize(side)) if side.y == 0.0 => CursorIcon::ResizeHorizontal,
            Some(Handle::Resize(side)) if side.x == 0.0 => CursorIcon::ResizeVertical,
            Some(Handle::Resize(side)) if side.x == side.y => CursorIcon::ResizeNwSe,
            Some(Handle::Resize(_)) => CursorIcon::ResizeNeSw,
            None if self.tools.tool == Tool::Select => CursorIcon::Default,
            None => CursorIcon::Crosshair,
        }
    }
}
