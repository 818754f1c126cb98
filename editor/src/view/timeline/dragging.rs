//! Selecting marks, and dragging them to another delay or another wave.

use egui::{Align2, CursorIcon, Pos2, Rect, Response, StrokeKind, TextStyle, Ui, vec2};
use tama_engine::language::tr;
use tama_engine::level::Scroll;

use super::lanes::{PlacedLane, Selected};
use super::scale::Scale;
use crate::model::{Document, Draft, Layer, Mark, Tool, Toolbox};
use crate::timeline::Lane;
use crate::view::theme;
use crate::view::wording::seconds_text;
use crate::workspace::{LaneDrag, MarkDrag};

/// A press is a click until the pointer has moved so many points.
const CLICK_SLACK: f32 = 3.0;

/// Delays snap to the shortest round time that is at least so many points long.
const SNAP_POINTS: f32 = 4.0;

/// Without snapping they are rounded to so many seconds.
const FINEST_STEP: f64 = 0.01;

/// A mark starts a new wave when it is so many points under the last lane.
const NEW_WAVE_GAP: f32 = 8.0;

/// What the pointer can change in the lanes.
pub(super) struct Editing<'a> {
    pub document: &'a mut Document,
    pub tools: &'a mut Toolbox,
    pub drag: &'a mut Option<LaneDrag>,
}

/// The lanes as they are in the window.
#[derive(Clone, Copy)]
pub(super) struct Layout<'a> {
    pub lanes: &'a [Lane],
    pub placed: &'a [PlacedLane],
    pub scale: Scale,
}

impl<'a> Layout<'a> {
    fn marks(self) -> impl Iterator<Item = (&'a Lane, &'a Mark, Rect)> {
        self.lanes.iter().zip(self.placed).flat_map(|(lane, placed)| {
            lane.marks.iter().zip(&placed.marks).map(move |(mark, area)| (lane, mark, *area))
        })
    }

    /// The one in front.
    fn mark_at(self, point: Pos2) -> Option<(&'a Lane, &'a Mark)> {
        let (lane, mark, _) = self.marks().filter(|(.., area)| area.contains(point)).last()?;
        Some((lane, mark))
    }

    /// The lane whose band is at a point.
    fn band_at(self, point: Pos2) -> Option<&'a Lane> {
        let index = self.placed.iter().position(|lane| lane.area.y_range().contains(point.y))?;
        let lane = &self.lanes[index];
        let time = self.scale.seconds_at(point.x);
        lane.spans.iter().any(|span| span.contains(&time)).then_some(lane)
    }

    /// The room under a wave's lane.
    fn room_under(self, wave: u32) -> Option<Rect> {
        let index = self.lanes.iter().position(|lane| lane.wave == Some(wave))?;
        let top = self.placed[index].area.max.y + NEW_WAVE_GAP;
        Some(Rect::from_x_y_ranges(self.scale.across, top..=f32::INFINITY))
    }
}

impl Editing<'_> {
    /// `response` is that of the whole area of the lanes.
    pub(super) fn follow_pointer(&mut self, ui: &Ui, response: &Response, layout: Layout) {
        let pointer = ui.input(|input| input.pointer.clone());
        let Some(point) = pointer.interact_pos() else {
            if !pointer.primary_down() {
                *self.drag = None;
            }
            return;
        };
        if pointer.primary_pressed() && response.is_pointer_button_down_on() {
            self.press(ui, layout, point);
        }
        match *self.drag {
            Some(LaneDrag::Marks(drag)) => self.drag_marks(ui, layout, drag, point),
            Some(LaneDrag::SelectionBox(corner)) => {
                let area = Rect::from_two_pos(corner, point);
                let fill = theme::CYAN.gamma_multiply(0.12);
                ui.painter().rect(area, 0.0, fill, (1.0, theme::CYAN), StrokeKind::Inside);
            }
            None if response.contains_pointer() && layout.mark_at(point).is_some() => {
                ui.ctx().set_cursor_icon(CursorIcon::ResizeHorizontal);
            }
            None => {}
        }
        if !pointer.primary_down()
            && let Some(drag) = self.drag.take()
        {
            self.release(ui, layout, drag, point);
        }
    }

    fn press(&mut self, ui: &Ui, layout: Layout, point: Pos2) {
        if let Some(refusal) = self.tools.layers.refusal(Layer::Pieces) {
            self.document.notify(refusal);
            return;
        }
        let adds = ui.input(|input| input.modifiers.shift);
        let Some((lane, mark)) = layout.mark_at(point) else {
            if !adds {
                self.document.edit(|draft| draft.select_none());
            }
            *self.drag = Some(LaneDrag::SelectionBox(point));
            return;
        };
        if self.tools.wave.is_some() && lane.wave.is_some() {
            self.tools.wave = lane.wave;
        }
        let selected = Selected::of(mark, |piece| self.document.draft().is_selected(piece));
        if adds {
            self.select(&mark.pieces, selected != Selected::All);
            return;
        }
        // Pieces that were picked out of a mark in the field can be dragged away from the others.
        if selected == Selected::None {
            self.document.edit(|draft| draft.select_none());
            self.select(&mark.pieces, true);
        }
        *self.drag = Some(LaneDrag::Marks(MarkDrag {
            wave: lane.wave,
            lag: mark.lag,
            delay: mark.delay,
            piece: mark.pieces[0],
            grip: layout.scale.seconds_at(point.x) - lane.start - mark.start(),
            pressed_at: point,
            has_moved: false,
        }));
    }

    /// `pieces` are in rising order.
    fn select(&mut self, pieces: &[usize], is_wanted: bool) {
        self.tools.tool = Tool::Select;
        self.document.edit(|draft| {
            draft.select(|index, _, is_selected| {
                if pieces.binary_search(&index).is_ok() { is_wanted } else { is_selected }
            });
            self.tools.deselect_what_is_not_editable(draft);
        });
    }

    fn drag_marks(&mut self, ui: &Ui, layout: Layout, drag: MarkDrag, point: Pos2) {
        if !drag.has_moved && drag.pressed_at.distance(point) < CLICK_SLACK {
            return;
        }
        *self.drag = Some(LaneDrag::Marks(MarkDrag { has_moved: true, ..drag }));
        let Some(home) = layout.lanes.iter().find(|lane| lane.wave == drag.wave) else { return };
        let game = self.document.game();
        let draft = self.document.restart_gesture();
        let is_one_wave = draft
            .selected()
            .all(|piece| self.tools.wave_of(piece).is_none_or(|wave| Some(wave) == drag.wave));
        // Where the field scrolls, a piece's place decides which band it is in.
        let may_leave = is_one_wave && drag.wave.is_some() && Scroll::of(draft.level()).is_none();
        if may_leave
            && let Some(last) = last_wave_that_remains(self.tools, draft)
            && let Some(room) = layout.room_under(last)
        {
            if room.contains(point) {
                draft.shift_delays(game, -drag.delay);
                draft.move_to_wave(game, last + 1);
                return;
            }
            let font = TextStyle::Small.resolve(ui.style());
            let hint = tr("Drag it here for a new wave");
            ui.painter().text(room.min, Align2::LEFT_TOP, hint, font, theme::DIM);
        }
        let lane = layout.band_at(point).filter(|_| may_leave).unwrap_or(home);
        let lag = if lane.wave == drag.wave { drag.lag } else { 0.0 };

        let snaps = self.tools.grid.snaps != ui.input(|input| input.modifiers.command);
        let step =
            if snaps { f64::from(layout.scale.step(SNAP_POINTS).min(1.0)) } else { FINEST_STEP };
        let wanted = f64::from(layout.scale.seconds_at(point.x) - drag.grip - lane.start - lag);
        let delay = ((wanted / step).round() * step).max(0.0);
        draft.shift_delays(game, delay - drag.delay);
        if lane.wave != drag.wave
            && let Some(wave) = lane.wave
        {
            draft.move_to_wave(game, wave);
        }
        ui.ctx().set_cursor_icon(CursorIcon::ResizeHorizontal);
        self.show_delay(ui, layout);
    }

    /// Says, over its mark, when the first of the selection now arrives.
    fn show_delay(&self, ui: &Ui, layout: Layout) {
        let is_dragged =
            |mark: &Mark| mark.pieces.iter().any(|&piece| self.document.draft().is_selected(piece));
        let Some((_, mark, place)) = layout.marks().find(|(_, mark, _)| is_dragged(mark)) else {
            return;
        };
        let layer = egui::LayerId::new(egui::Order::Tooltip, ui.scope_id().with("delay"));
        let painter = ui.ctx().layer_painter(layer);
        let font = TextStyle::Body.resolve(ui.style());
        let text = painter.layout_no_wrap(seconds_text(mark.delay), font, theme::GOLD);
        let area = Align2::LEFT_BOTTOM.anchor_size(place.min + vec2(3.0, -5.0), text.size());
        painter.rect_filled(area.expand(3.0), 0.0, ui.visuals().window_fill);
        painter.galley(area.min, text, theme::GOLD);
    }

    fn release(&mut self, ui: &Ui, layout: Layout, drag: LaneDrag, point: Pos2) {
        match drag {
            LaneDrag::SelectionBox(corner) => {
                let area = Rect::from_two_pos(corner, point);
                let inside = layout.marks().filter(|(.., mark)| mark.intersects(area));
                let mut pieces: Vec<_> =
                    inside.flat_map(|(_, mark, _)| &mark.pieces).copied().collect();
                pieces.sort_unstable();
                if !pieces.is_empty() {
                    self.select(&pieces, true);
                }
            }
            LaneDrag::Marks(drag) if drag.has_moved => {
                self.document.end_gesture();
                // The selection may have left the wave that is shown.
                if self.tools.wave.is_some() {
                    let mut selected = self.document.draft().selected();
                    self.tools.wave = selected.find_map(|piece| self.tools.wave_of(piece));
                }
            }
            LaneDrag::Marks(drag) => {
                let clicked = layout.marks().find(|(_, mark, _)| mark.pieces[0] == drag.piece);
                if let Some((_, mark, _)) = clicked {
                    self.document.edit(|draft| draft.select_none());
                    self.select(&mark.pieces, true);
                }
            }
        }
        ui.ctx().request_repaint();
    }
}

/// The level's last wave, unless it would be empty without the selection.
fn last_wave_that_remains(tools: &Toolbox, draft: &Draft) -> Option<u32> {
    let level = draft.level();
    let last = tools.last_wave(level);
    let mut pieces = level.pieces().iter().enumerate();
    let remains = pieces.any(|(index, piece)| {
        tools.wave_of(piece) == Some(last) && !draft.is_selected(level.whole(index))
    });
    remains.then_some(last)
}
