//! The timeline itself: a ruler over the lanes, and the playhead through both.

use egui::{Align2, Button, Color32, Rangef, Rect, RichText, Sense, TextStyle, Ui, pos2, vec2};
use tama_engine::language::{tr, tr_in};

use super::dragging::{Editing, Layout};
use super::lanes::{self, Lanes};
use super::ruler;
use super::scale::Scale;
use crate::model::{has_lanes, seconds};
use crate::timeline::{Lane, Timeline};
use crate::view::theme;

/// For the lanes' names on the left, and the scroll bar on the right, in points.
const NAME_WIDTH: f32 = 62.0;
const RIGHT_MARGIN: f32 = 12.0;

/// It fills the room that is left. Without `editing` the lanes are only looked at, and scrub as
/// the ruler does. Returns the tick that the designer asks for.
pub(super) fn show(
    ui: &mut Ui,
    timeline: &mut Timeline,
    shows_playhead: bool,
    editing: Option<Editing>,
) -> Option<u32> {
    let whole = ui.available_rect_before_wrap();
    let left = whole.min.x + NAME_WIDTH;
    let across = Rangef::new(left, (whole.max.x - RIGHT_MARGIN).max(left + 1.0));
    let scale = Scale::of(ui, timeline, whole, across);

    ui.spacing_mut().item_spacing.y = 0.0;
    let (row, _) = ui.allocate_exact_size(vec2(whole.width(), ruler::HEIGHT), Sense::hover());
    let ruler = Rect::from_x_y_ranges(across, row.y_range());
    let mut wanted = ruler::show(ui, ruler, scale, &timeline.playback);
    if timeline.zoom.is_some() {
        let corner = row.with_max_x(left - 4.0).shrink2(vec2(0.0, 3.0));
        let fit = ui.place(corner, Button::new(tr_in("timeline", "Fit")).small());
        if fit.on_hover_text(tr("Show the whole time again.")).clicked() {
            timeline.zoom = None;
        }
    }

    if has_lanes(timeline.playback.recording.script.game) {
        let list = egui::ScrollArea::vertical().id_salt("lanes").auto_shrink(false);
        let scrubbed =
            list.min_scrolled_height(0.0).show(ui, |ui| show_lanes(ui, timeline, scale, editing));
        wanted = wanted.or(scrubbed.inner);
    }

    let bottom = ui.min_rect().max.y;
    let painter =
        ui.painter().with_clip_rect(Rect::from_x_y_ranges(across.expand(5.0), row.min.y..=bottom));
    for sign in ruler::signs(&timeline.playback.recording) {
        let x = scale.x(seconds(sign.tick)).round();
        painter.vline(x, row.max.y..=bottom, (1.0, sign.color.gamma_multiply(0.6)));
    }
    if shows_playhead {
        let x = scale.x(seconds(timeline.playback.tick())).round();
        painter.vline(x, row.min.y..=bottom, (2.0, theme::GOLD));
        let head = [vec2(-5.0, 0.0), vec2(5.0, 0.0), vec2(0.0, 8.0)];
        let corners = head.map(|offset| pos2(x, row.min.y) + offset).to_vec();
        painter.add(egui::Shape::convex_polygon(corners, theme::GOLD, egui::Stroke::NONE));
    }
    wanted
}

fn show_lanes(
    ui: &mut Ui,
    timeline: &mut Timeline,
    scale: Scale,
    editing: Option<Editing>,
) -> Option<u32> {
    let room = ui.available_rect_before_wrap();
    let is_dragging = editing.as_ref().is_some_and(|editing| editing.drag.is_some());
    let placed = lanes::place(&mut timeline.lanes, scale, room.min.y, is_dragging);
    let bottom = placed.last().map_or(0.0, |lane| lane.area.max.y).max(room.max.y);
    ui.allocate_space(vec2(room.width(), bottom - room.min.y));
    let area = Rect::from_x_y_ranges(scale.across, room.min.y..=bottom);
    let response = ui.interact(area, ui.scope_id().with("lanes"), Sense::DRAG);
    response.widget_info(|| egui::WidgetInfo::labeled(egui::Role::Canvas, true, tr("Lanes")));
    let name_area =
        |lane: Rect| Rect::from_x_y_ranges(room.min.x..=lane.min.x - 4.0, lane.y_range());
    if let Some(entered) = timeline.take_lane_entered() {
        ui.scroll_to_rect(placed[entered].area, None);
    }
    let lanes = &timeline.lanes;
    let level = &timeline.level;

    let Some(mut editing) = editing else {
        let is_selected = &|_| false;
        Lanes { lanes, placed: &placed, level, scale, shown_wave: None, is_selected }.paint(ui);
        for (lane, placed) in lanes.iter().zip(&placed) {
            let name = RichText::new(lanes::name(lane)).small().color(lanes::color(lane));
            ui.place(name_area(placed.area), egui::Label::new(name));
        }
        return ruler::scrubbed(&response, scale);
    };

    if lanes.is_empty() {
        let hint = tr("What you place appears here, in a lane for each wave.");
        let font = TextStyle::Body.resolve(ui.style());
        ui.painter().text(area.center(), Align2::CENTER_CENTER, hint, font, theme::DIM);
    }
    let draft = editing.document.draft();
    // The marks are out of date during a stroke of the eraser.
    let is_selected = &|piece| piece < draft.level().pieces().len() && draft.is_selected(piece);
    let shown_wave = editing.tools.wave;
    Lanes { lanes, placed: &placed, level, scale, shown_wave, is_selected }.paint(ui);
    for (lane, placed) in lanes.iter().zip(&placed) {
        show_wave_button(ui, name_area(placed.area), lane, &mut editing);
    }
    editing.follow_pointer(ui, &response, Layout { lanes, placed: &placed, scale });
    None
}

fn show_wave_button(ui: &mut Ui, area: Rect, lane: &Lane, editing: &mut Editing) {
    let is_shown = lane.wave.is_some() && editing.tools.wave == lane.wave;
    let color = if is_shown { Color32::WHITE } else { lanes::color(lane) };
    let text = RichText::new(lanes::name(lane)).small().color(color);
    let button = Button::new(text).small().selected(is_shown);
    let response = ui.place(area, button.truncate().frame_when_inactive(is_shown));
    let name = tr!("Lane of {wave}", wave = lanes::name(lane).to_lowercase());
    response.widget_info(|| egui::WidgetInfo::selected(egui::Role::Button, true, is_shown, &name));
    let help = if is_shown {
        tr("Show all waves in the field.")
    } else {
        tr("Show this wave in the field.")
    };
    if response.on_hover_text(help).clicked() {
        editing.tools.wave = if is_shown { None } else { lane.wave };
        editing.document.edit(|draft| editing.tools.deselect_what_is_not_editable(draft));
    }
}
